"""The phone's page and its few files. A path is only ever looked up, never opened."""

import html
import re
from collections.abc import Callable
from dataclasses import asdict
from functools import cache
from http import HTTPStatus
from string import Template
from typing import Final

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from qtcards.art import themes
from qtcards.art.marks import SUITS, icon_svg
from qtcards.bundled import RESOURCES
from qtcards.net import messages
from qtcards.net.admission import Admission
from qtcards.table.spec import GameSpec
from qtcards.words import translator
from qtcards.words.players import LONGEST_NAME
from qtcards.words.together import page

_SVG: Final = "image/svg+xml"
_GUARDS: Final = {
    # Older Safari does not count a WebSocket as 'self'.
    "Content-Security-Policy": "default-src 'self'; connect-src 'self' ws: wss:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
    "Vary": "Accept-Language",
    "Connection": "close",
}


def answer(request: Request, admission: Admission, game: GameSpec) -> Response | None:
    """Answer a request for a file. Return `None` for a WebSocket that may be opened."""

    def header(name: str) -> str:
        return ",".join(request.headers.get_all(name))

    path = request.path.partition("?")[0]
    if "websocket" in header("Upgrade").lower():
        origin = header("Origin") if "Origin" in request.headers else None
        return None if admission.trusts(origin, header("Host")) else _respond(HTTPStatus.FORBIDDEN)
    if path == "/":
        with translator.speaking(language_for(header("Accept-Language"))):
            return _respond(HTTPStatus.OK, "text/html", _index(game))
    if path in _FILES:
        kind, make = _FILES[path]
        return _respond(HTTPStatus.OK, kind, make(game))
    return _respond(HTTPStatus.NOT_FOUND)


def language_for(accepted: str) -> str:
    """Return the first of a browser's languages that we have."""
    wanted = [each.partition(";")[0].strip() for each in accepted.split(",")[:20]]
    return next(filter(None, map(translator.find_language, wanted)), translator.SOURCE_LANGUAGE)


def _respond(status: HTTPStatus, kind: str = "text/plain", text: str = "") -> Response:
    body = (text or status.phrase).encode()
    described = {"Content-Type": f"{kind}; charset=utf-8", "Content-Length": str(len(body))}
    return Response(status.value, status.phrase, Headers({**described, **_GUARDS}), body)


@cache
def _read(name: str) -> str:
    return (RESOURCES / "page" / name).read_text(encoding="utf-8")


def _index(game: GameSpec) -> str:
    return Template(_read("index.html")).substitute(
        {name: html.escape(text) for name, text in page.words(game.title()).items()},
        language=translator.current().language.replace("_", "-"),
        direction="rtl" if translator.current().right_to_left else "ltr",
        version=messages.VERSION,
        longest=LONGEST_NAME,
        emblem="".join(
            f'<svg><use href="cards.svg#{each}"/></svg>' for each in game.seat_presenter.emblem
        ),
    )


@cache
def _styles() -> str:
    """Put the window's themes before the page's own rules."""

    def colours(name: str) -> str:
        entries = asdict(themes.theme(name)).items()
        return "".join(f"--{key}:{value};" for key, value in entries if isinstance(value, str))

    dark, stark = "(prefers-color-scheme:dark)", "(prefers-contrast:more)"
    queries = {"light": "all", "dark": dark, "contrast-light": stark}
    queries["contrast-dark"] = f"{dark} and {stark}"
    blocks = [f"@media {query}{{:root{{{colours(name)}}}}}" for name, query in queries.items()]
    for colour, suit in SUITS.items():
        blocks.append(f"[data-colour={colour}]{{--fill:{suit.fill};--ink:{suit.ink}}}")
    return "\n".join([*blocks, _read("table.css")])


@cache
def _sprite(game: GameSpec) -> str:
    pictures = game.seat_presenter.pictures()
    symbols = (
        re.sub(r'^<svg xmlns="[^"]*"(.*)</svg>$', rf'<symbol id="{name}"\1</symbol>', picture)
        for name, picture in pictures.items()
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg">{"".join(symbols)}</svg>'


_FILES: Final[dict[str, tuple[str, Callable[[GameSpec], str]]]] = {
    "/table.js": ("text/javascript", lambda _game: _read("table.js")),
    "/table.css": ("text/css", lambda _game: _styles()),
    "/cards.svg": (_SVG, _sprite),
    "/icon.svg": (_SVG, lambda _game: icon_svg()),
}
