"""The phone's page and its few files. A path is only ever looked up, never opened."""

import re
from collections.abc import Callable
from dataclasses import asdict
from functools import cache, lru_cache, partial
from http import HTTPStatus
from pathlib import PurePosixPath
from typing import Final
from urllib.parse import parse_qs

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from qtcards.art import faces, themes
from qtcards.art.marks import SUITS, icon_svg
from qtcards.bundled import RESOURCES
from qtcards.net.admission import Admission
from qtcards.net.page.index import index
from qtcards.net.terms import Terms
from qtcards.table.engine import Rules
from qtcards.table.spec import GameSpec
from qtcards.words import translator

_FOLDER: Final = RESOURCES / "page"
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
    "img-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
    "Vary": "Accept-Language",
    "Connection": "close",
}


def answer(request: Request, admission: Admission, terms: Terms) -> Response | None:
    """Answer a request for a file. Return `None` for a WebSocket that may be opened."""

    def header(name: str) -> str:
        return ",".join(request.headers.get_all(name))

    path, _, query = request.path.partition("?")
    if "websocket" in header("Upgrade").lower():
        origin = header("Origin") if "Origin" in request.headers else None
        return None if admission.trusts(origin, header("Host")) else _respond(HTTPStatus.FORBIDDEN)
    if path == "/":
        wanted = ",".join([*parse_qs(query).get("language", ()), header("Accept-Language")])
        with translator.speaking(language_for(wanted)):
            return _respond(HTTPStatus.OK, ".html", index(terms.spec))
    if make := files(terms.spec, terms.rules).get(path):
        return _respond(HTTPStatus.OK, PurePosixPath(path).suffix, make())
    return _respond(HTTPStatus.NOT_FOUND)


def language_for(accepted: str) -> str:
    """Return the first of a browser's languages that we have."""
    wanted = [each.partition(";")[0].strip() for each in accepted.split(",")[:20]]
    return next(filter(None, map(translator.find_language, wanted)), translator.SOURCE_LANGUAGE)


def _respond(status: HTTPStatus, suffix: str = "", content: str | bytes = "") -> Response:
    body = content if isinstance(content, bytes) else (content or status.phrase).encode()
    described = {"Content-Type": _KINDS[suffix], "Content-Length": str(len(body))}
    return Response(status.value, status.phrase, Headers({**described, **_GUARDS}), body)


@lru_cache(maxsize=4)
def files(game: GameSpec, rules: Rules) -> dict[str, Callable[[], str | bytes]]:
    """Return how to make each file that the page loads, by its path."""
    return {
        "/page.css": _styles,
        "/cards.svg": partial(_sprite, game, rules),
        "/icon.svg": icon_svg,
        **{f"/{each.name}": each.read_bytes for each in _FOLDER.glob("*.js")},
        **{f"/sounds/{each.name}": each.read_bytes for each in RESOURCES.glob("sounds/*.wav")},
        **{f"/faces/{each}.svg": partial(faces.animal_svg, each) for each in faces.ANIMALS},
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
    blocks.append(f":root{{--portrait:{faces.BACKGROUND}}}")
    for colour, suit in SUITS.items():
        blocks.append(f"[data-colour={colour}]{{--fill:{suit.fill};--on_fill:{suit.ink}}}")
    own = (_FOLDER / f"{name}.css" for name in ("page", "table", "rounds", "sheets"))
    return "\n".join([*blocks, *(each.read_text(encoding="utf-8") for each in own)])


@lru_cache(maxsize=4)
def _sprite(game: GameSpec, rules: Rules) -> str:
    presenter = game.seat_presenter
    pictures = {**presenter.manual(rules).pictures, **presenter.pictures()}
    symbols = (
        re.sub(r'(?s)^<svg xmlns="[^"]*"(.*)</svg>$', rf'<symbol id="{name}"\1</symbol>', picture)
        for name, picture in pictures.items()
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg">{"".join(symbols)}</svg>'
