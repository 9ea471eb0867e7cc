"""A user's SVGs, drawn once as bitmaps by resvg. QtSvg misdraws much of what design tools write."""

import base64
import io
import os
import re
import signal
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from threading import Lock
from typing import Final, TypedDict

from PIL import Image

from qtcards.decks.images import raster
from qtcards.decks.limits import MAX_SECONDS
from qtcards.decks.pictures import Artwork, Flaw, FlawedError
from qtcards.storage import files
from qtcards.table.workers import process_pool

_PROBE: Final = 192  # pixels across the drawing in which the margins are measured
# CSS that resvg draws black. It takes rgb() and hsl() only with commas.
_NEW_CSS: Final = re.compile(
    r"(?i)\b(var|light-dark|(ok)?l(ab|ch)|hwb|color(-mix)?)\(|\b(rgb|hsl)a?\([^,()]*\)"
)

# As in a browser, an SVG that is used as an image can load nothing from outside itself.
# resvg loads fonts only if the outer file has a text.
_FRAME: Final = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}"><text/>
    <image width="{width}" height="{height}" preserveAspectRatio="xMidYMid slice"
        href="data:image/svg+xml;base64,{data}"/></svg>"""


class _Fonts(TypedDict, total=False):
    skip_system_fonts: bool
    font_family: str | None
    sans_serif_family: str | None
    serif_family: str | None
    monospace_family: str | None


class Renderer:
    """Draws in a process of its own, since a small file can keep resvg busy for ever."""

    def __init__(self) -> None:
        self._turn = Lock()
        self._pool: ProcessPoolExecutor | None = None
        self._worker = 0
        self._closed = False

    def read(self, data: bytes) -> Artwork:
        """Draw one file. Any thread may call this. Raises `FlawedError`."""
        text = files.decode(data)[0].lstrip()
        fonts = _fonts_for(text)
        restyle = bool(_NEW_CSS.search(text))
        with self._turn:
            if self._closed:
                raise FlawedError(Flaw.UNREADABLE)
            try:
                self._pool = self._pool or process_pool(1)
                self._worker = self._pool.submit(_prepare, fonts, restyle).result()
                return self._pool.submit(_artwork, text, fonts, restyle).result(MAX_SECONDS)
            except (TimeoutError, BrokenExecutor) as error:
                self._stop(at_once=isinstance(error, TimeoutError))
                raise FlawedError(Flaw.TOO_COMPLEX) from None

    def close(self) -> None:
        """End the process, once it has finished the file in hand."""
        self._closed = True
        with self._turn:
            self._stop(at_once=False)

    def _stop(self, *, at_once: bool) -> None:
        if at_once:
            with suppress(OSError):
                os.kill(self._worker, signal.SIGTERM)
        if self._pool:
            self._pool.shutdown()
        self._pool = None


def _fonts_for(text: str) -> _Fonts:
    if not re.search(r"[<:]text\b", text):
        return _Fonts(skip_system_fonts=True)
    from qtcards.decks.painting import fonts  # Only an SVG with text needs Qt.

    sans, serif, mono = fonts.generic_families()
    return _Fonts(
        font_family=sans, sans_serif_family=sans, serif_family=serif, monospace_family=mono
    )


def _prepare(fonts: _Fonts, restyle: bool) -> int:
    """Load the libraries and fonts before a picture's time starts, and return the process's id."""
    _render(_FRAME.format(view="0 0 1 1", width=1, height=1, data=""), 1, fonts)
    if restyle:
        _restyled("<svg/>")
    return os.getpid()


def _restyled(text: str) -> str:
    from qtcards.decks.images import svg_styles

    try:
        return svg_styles.flattened(text)
    except RecursionError:
        raise FlawedError(Flaw.TOO_COMPLEX) from None
    except Exception as error:  # Damaged CSS can make its readers raise almost anything.
        raise FlawedError(Flaw.BROKEN) from error


def _artwork(text: str, fonts: _Fonts, restyle: bool) -> Artwork:
    text = _restyled(text) if restyle else text
    # Of an SVG inside another, resvg tells neither its size nor its faults. So first it is
    # drawn by itself, with no images.
    width, height = _render(re.sub(r"\b(image|feImage)\b", "g", text), _PROBE, fonts).size
    data = base64.b64encode(text.encode(errors="replace")).decode()

    def square(left: int, top: int, side: int, pixels: int) -> Image.Image:
        view = f"{left} {top} {side} {side}"
        return _render(
            _FRAME.format(view=view, width=width, height=height, data=data), pixels, fonts
        )

    left, top, right, bottom = raster.marked_box(square(0, 0, _PROBE, _PROBE))
    image = square(left - 1, top - 1, max(right - left, bottom - top) + 2, raster.SIDE)
    return raster.artwork(image.crop(raster.marked_box(image)))


def _render(text: str, side: int, fonts: _Fonts) -> Image.Image:
    import resvg_py

    try:
        png = resvg_py.svg_to_bytes(text, width=side, height=side, dpi=96, **fonts)
    except BaseException as error:  # A panic in Rust is no `Exception`.
        raise FlawedError(Flaw.TOO_COMPLEX if "limit" in str(error) else Flaw.BROKEN) from None
    return Image.open(io.BytesIO(png))
