"""The small pictures beside the names of the settings' pages and values."""

from collections.abc import Mapping
from functools import partial
from typing import Any, Final

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from qtcards.art import themes
from qtcards.storage import settings
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.tiles.shapes import Tile

# Any other page is one of keys.
_ICONS: Final = {
    "seeing": "eye",
    "hearing": "speaker",
    "sounds": "music",
    "moving": "cards",
    "switches": "switch",
}


def page_tiles(context: Context, names: Mapping[str, str]) -> list[Tile]:
    """Make a tile with an icon for each page."""

    def draw(page: str, painter: QPainter, rect: QRect) -> None:
        disc = rect.adjusted(-4, -4, 4, 4)
        paint.box(painter, disc, 8, context.theme.felt)
        paint.icon(painter, rect, _ICONS.get(page, "keyboard"), context.theme.on_felt)

    return [Tile(page, name, picture=partial(draw, page)) for page, name in names.items()]


def sound_tiles(context: Context, names: Mapping[str, str]) -> list[Tile]:
    """Make a tile with a loudspeaker for each sound."""

    def draw(painter: QPainter, rect: QRect) -> None:
        paint.icon(painter, rect, "speaker", context.theme.on_felt)

    return [Tile(sound, name, picture=draw) for sound, name in names.items()]


def value_tiles(setting: settings.Setting[Any], values: Mapping[Any, str]) -> list[Tile]:
    """Make a tile for each value, with a dot of its colour if it stands for one."""
    colours: Mapping[str, str] = {}
    if setting == settings.FELT:
        colours = {felt: themes.theme("dark", felt).felt for felt in values}
    elif setting == settings.THEME:
        colours = {name: themes.theme(name).panel for name in themes.BUNDLED}
    elif setting == settings.HIGHLIGHT_COLOUR:
        colours = themes.HIGHLIGHTS
    dots = {value: partial(_draw_dot, colour) for value, colour in colours.items()}
    return [Tile(value, name, picture=dots.get(value)) for value, name in values.items()]


def _draw_dot(colour: str, painter: QPainter, rect: QRect) -> None:
    paint.box(painter, rect, rect.width() / 2, colour, "#909090")
