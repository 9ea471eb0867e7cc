"""The small pictures beside the names of the settings' pages and values."""

from collections.abc import Mapping
from functools import partial
from typing import Any, Final

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from qtcards.art import themes
from qtcards.storage import settings
from qtcards.views import highlight, paint
from qtcards.views.context import Context
from qtcards.views.widgets.tile_shapes import Tile

# Lines in a square of 24. A page of keys has the keyboard.
_ICONS: Final = {
    "seeing": "M2 12Q12 -1 22 12Q12 25 2 12ZM9 12a3 3 0 1 0 6 0a3 3 0 1 0 -6 0",
    "hearing": "M3 9H7L12 4V20L7 15H3ZM16 8.5Q19 12 16 15.5M19 5Q25 12 19 19",
    "sounds": "M9 18V5L20 3V16M3 18a3 3 0 1 0 6 0a3 3 0 1 0 -6 0"
    "M14 16a3 3 0 1 0 6 0a3 3 0 1 0 -6 0",
    "moving": "M10 3H21V18H10ZM6.5 6L2 7.5L6.5 22L12 20.5",
    "switches": "M2 16H22V21H2ZM5 16Q5 8 12 8Q19 8 19 16M12 2V4M4 4L5.5 5.5M20 4L18.5 5.5",
    "keys": "M2 5H22V19H2ZM6 10H7M11.5 10H12.5M17 10H18M8 15H16",
    "reset": "M4 4V10H10M4.5 10A8 8 0 1 1 5 16",
}


def draw_icon(name: str, painter: QPainter, rect: QRect, ink: str) -> None:
    """Draw one of the settings' icons."""
    source = (
        f'<svg viewBox="0 0 24 24"><path d="{_ICONS.get(name, _ICONS["keys"])}" fill="none" '
        f'stroke="{ink}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/></svg>'
    )
    paint.svg(painter, rect, f"settings {name} {ink}", lambda: source)


def page_tiles(context: Context, names: Mapping[str, str]) -> list[Tile]:
    """Make a tile with an icon for each page."""

    def draw(page: str, painter: QPainter, rect: QRect) -> None:
        disc = rect.adjusted(-4, -4, 4, 4)
        paint.box(painter, disc, 8, context.theme.felt)
        draw_icon(page, painter, rect, context.theme.on_felt)

    return [Tile(page, name, picture=partial(draw, page)) for page, name in names.items()]


def sound_tiles(context: Context, names: Mapping[str, str]) -> list[Tile]:
    """Make a tile with a loudspeaker for each sound."""

    def draw(painter: QPainter, rect: QRect) -> None:
        draw_icon("hearing", painter, rect, context.theme.on_felt)

    return [Tile(sound, name, picture=draw) for sound, name in names.items()]


def value_tiles(setting: settings.Setting[Any], values: Mapping[Any, str]) -> list[Tile]:
    """Make a tile for each value, with a dot of its colour if it stands for one."""
    colours: Mapping[str, str] = {}
    if setting == settings.FELT:
        colours = {felt: themes.theme("dark", felt).felt for felt in values}
    elif setting == settings.THEME:
        colours = {name: themes.theme(name).panel for name in themes.BUNDLED}
    elif setting == settings.HIGHLIGHT_COLOUR:
        colours = highlight.COLOURS
    dots = {value: partial(_draw_dot, colour) for value, colour in colours.items()}
    return [Tile(value, name, picture=dots.get(value)) for value, name in values.items()]


def _draw_dot(colour: str, painter: QPainter, rect: QRect) -> None:
    paint.box(painter, rect, rect.width() / 2, colour, "#909090")
