"""The phone's page and its few files. A path is only ever looked up, never opened."""

import gzip
import re
from collections.abc import Callable
from dataclasses import asdict
from functools import cache, lru_cache, partial
from hashlib import sha256
from http import HTTPStatus
from pathlib import PurePosixPath
from typing import Final, NamedTuple
from urllib.parse import parse_qs

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from qtcards.art import faces, themes
from qtcards.art.marks import SUITS, icon_svg
from qtcards.bundled import RESOURCES
from qtcards.net.host.admission import Admission
from qtcards.net.host.terms import Terms
from qtcards.net.page.index import RETRY_HASH, index
from qtcards.storage import audio
from qtcards.table.engine import Rules
from qtcards.table.spec import GameSpec
from qtcards.words import translator

_FOLDER: Final = RESOURCES / "page"
_CIPHER: Final = RESOURCES / "npm" / "tweetnacl" / "nacl-fast.min.js"  # The build fetches it.
_STYLES: Final = ("page", "table", "banner", "rounds", "sheets", "faces", "aids", "largest", "grid")
_KINDS: Final = {
    "": "text/plain; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".wav": "audio/wav",
}
_GUARDS: Final = {
    # Older Safari does not count a WebSocket as 'self'.
    "Content-Security-Policy": "default-src 'self'; connect-src 'self' ws: wss:; "
    f"script-src 'self' 'sha256-{RETRY_HASH}'; "
    "img-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",  # The browser keeps each file, and asks whether it has changed.
    "Vary": "Accept-Language, Accept-Encoding",
    "Connection": "close",
}


class _File(NamedTuple):
    kind: str
    plain: bytes
    packed: bytes
    tag: str


def answer(
    request: Request,
    admission: Admission,
    terms_marked: Callable[[str], Terms],
    *,
    offers_faces: bool = False,
) -> Response | None:
    """Answer a request for a file. Return `None` for a WebSocket that may be opened."""

    def header(name: str) -> str:
        return ",".join(request.headers.get_all(name))

    path, _, query = request.path.partition("?")
    if "websocket" in header("Upgrade").lower():
        origin = header("Origin") if "Origin" in request.headers else None
        return None if admission.trusts(origin, header("Host")) else _refuse(HTTPStatus.FORBIDDEN)
    asked = parse_qs(query)
    terms = terms_marked(asked.get("art", [""])[0])
    if path == "/":
        wanted = ",".join([*asked.get("language", ()), header("Accept-Language")])
        with translator.speaking(language_for(wanted), kana="kana" in asked):
            file = _prepare(".html", index(terms.spec, terms.mark, offers_faces=offers_faces))
    elif path in files(terms.spec, terms.rules):
        file = _prepared(terms.spec, terms.rules, path)
    else:
        return _refuse(HTTPStatus.NOT_FOUND)
    described = {"Content-Type": file.kind, "ETag": f"W/{file.tag}"}
    if file.tag in header("If-None-Match"):
        return Response(304, "Not Modified", Headers({**described, **_GUARDS}))
    if "gzip" in header("Accept-Encoding"):
        return _respond(HTTPStatus.OK, {**described, "Content-Encoding": "gzip"}, file.packed)
    return _respond(HTTPStatus.OK, described, file.plain)


def language_for(accepted: str) -> str:
    """Return the first of a browser's languages that we have."""
    wanted = [each.partition(";")[0].strip() for each in accepted.split(",")[:20]]
    return next(filter(None, map(translator.find_language, wanted)), translator.SOURCE_LANGUAGE)


def _respond(status: HTTPStatus, described: dict[str, str], body: bytes) -> Response:
    headers = Headers({**described, "Content-Length": str(len(body)), **_GUARDS})
    return Response(status.value, status.phrase, headers, body)


def _refuse(status: HTTPStatus) -> Response:
    return _respond(status, {"Content-Type": _KINDS[""]}, status.phrase.encode())


def _prepare(suffix: str, content: str | bytes) -> _File:
    data = content if isinstance(content, bytes) else content.encode()
    return _File(_KINDS[suffix], data, gzip.compress(data, 6), f'"{sha256(data).hexdigest()[:20]}"')


@lru_cache(maxsize=128)
def _prepared(game: GameSpec, rules: Rules, path: str) -> _File:
    return _prepare(PurePosixPath(path).suffix, files(game, rules)[path]())


@lru_cache(maxsize=4)
def files(game: GameSpec, rules: Rules) -> dict[str, Callable[[], str | bytes]]:
    """Return how to make each file that the page loads, by its path."""
    return {
        "/page.css": _styles,
        "/cards.svg": partial(_sprite, game, rules),
        "/icon.svg": icon_svg,
        "/nacl.js": _CIPHER.read_bytes,
        **{f"/{each.name}": each.read_bytes for each in _FOLDER.glob("*.js")},
        **{f"/sounds/{each.name}": each.read_bytes for each in RESOURCES.glob("sounds/*.wav")},
        **{
            f"/sounds/{audio.key_of(sound)}.wav": partial(audio.to_wav, sound)
            for sound in audio.of_built_in_pictures().values()
        },
    }


@cache
def _styles() -> str:
    """Put the window's themes before the page's own rules."""

    def colours(name: str) -> str:
        theme = themes.theme(name)
        entries = (f"--{key}:{value};" for key, value in asdict(theme).items() if "#" in str(value))
        return f"{{{''.join(entries)}color-scheme:{'dark' if theme.dark else 'light'}}}"

    dark, stark = "(prefers-color-scheme:dark)", "(prefers-contrast:more)"
    queries = {"light": "all", "dark": dark, "contrast-light": stark}
    queries["contrast-dark"] = f"{dark} and {stark}"
    blocks = [f"@media {query}{{:root{colours(name)}}}" for name, query in queries.items()]
    blocks += [f":root[data-theme={name}]{colours(name)}" for name in queries]
    blocks.append(
        f":root{{--portrait:{faces.BACKGROUND};--on_paper:{themes.HIGHLIGHTS['yellow']}}}"
    )
    for name, colour in themes.HIGHLIGHTS.items():
        blocks.append(f":root[data-highlight={name}]{{--highlight:{colour}}}")
    for colour, suit in SUITS.items():
        blocks.append(f"[data-colour={colour}]{{--fill:{suit.fill};--on_fill:{suit.ink}}}")
    own = (_FOLDER / f"{name}.css" for name in _STYLES)
    return "\n".join([*blocks, *(each.read_text(encoding="utf-8") for each in own)])


def _sprite(game: GameSpec, rules: Rules) -> str:
    """Gather all that the page may draw, so that no later request tells what is on the table."""
    presenter = game.seat_presenter
    portraits = {f"face-{each}": faces.animal_svg(each) for each in faces.ALL_ANIMALS}
    pictures = {**presenter.manual(rules).pictures, **presenter.pictures(), **portraits}
    symbols = "".join(_symbol(name, picture) for name, picture in pictures.items())
    return f'<svg xmlns="http://www.w3.org/2000/svg">{symbols}</svg>'


def _symbol(name: str, picture: str) -> str:
    """Make a symbol of an SVG. It joins the page's own document, so it keeps no other id."""
    inside = (
        re.sub(r' (xmlns|id)="[^"]*"', "", picture).partition("<svg")[2].rpartition("</svg>")[0]
    )
    return f'<symbol id="art-{name}"{inside}</symbol>'
