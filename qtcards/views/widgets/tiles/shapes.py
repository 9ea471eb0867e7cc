"""What a tile holds, and how tiles are placed and drawn."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil
from typing import Any, Final, NamedTuple, TypeAlias

from PySide6.QtCore import QMargins, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen
from PySide6.QtWidgets import QWidget

from qtcards.art.themes import Theme
from qtcards.views import paint

Drawing: TypeAlias = Callable[[QPainter, QRect], None]

_CORNER: Final = 12
_LARGEST_UNIT: Final = 26  # pixels. Pictures stop growing with the text there, to leave it room.


class Tile(NamedTuple):
    """A value in words. `picture` draws it within a rectangle; `spoken` replaces the words."""

    value: Any
    title: str
    line: str = ""
    picture: Drawing | None = None
    empty: bool = False  # drawn as a dashed outline, like a place that is still to be filled
    spoken: str = ""


class Shape(NamedTuple):
    """The form of a list's tiles, in sizes of the text. With no `width`, each fits its words."""

    width: float = 0  # the least
    picture: tuple[float, float] = 0, 0
    upright: bool = False  # with the picture above the words, where three fit side by side


CHIPS: Final = Shape()
ROWS: Final = Shape(16, (3.2, 3.2))
CARDS: Final = Shape(7.5, (6, 6), upright=True)


class TileLayout:
    """Places and draws tiles of one shape in a widget of some `width`.

    None is smaller than a `target`, and larger targets lie further apart.
    """

    def __init__(self, widget: QWidget, shape: Shape, width: int, target: int) -> None:
        self._target, self._gap = target, (target - 24) // 2
        self._shape, self._font, self._em = shape, widget.font(), paint.em(widget)
        self._room = max(paint.TARGET, width - 2 * paint.RING)
        self._padding = min(self._em * 3 // 4, 18)
        self._upright = shape.upright and self._columns(shape.width) >= 3
        self._least = shape.width * (2 if shape.upright and not self._upright else 1)
        picture = QSize(*(round(side * min(self._em, _LARGEST_UNIT)) for side in shape.picture))
        self._picture = picture * min(1, self._room / 4 / max(1, picture.width()))

    def places(self, tiles: Sequence[Tile]) -> list[QRect]:
        """Place the tiles in rows that wrap. Those of a row are equally tall."""
        places, top = [], paint.RING
        for row in self._rows(tiles):
            left, height = paint.RING, max(self._height_of(*each) for each in row)
            for _, width in row:
                places.append(QRect(left, top, width, height))
                left += width + self._gap
            top += height + self._gap
        return places

    def height(self, tiles: Sequence[Tile]) -> int:
        """Measure all the rows, and the focus ring round them."""
        return max((place.bottom() + 1 + paint.RING for place in self.places(tiles)), default=0)

    def draw(
        self,
        painter: QPainter,
        rect: QRect,
        tile: Tile,
        theme: Theme,
        *,
        chosen: bool,
        hovered: bool,
        focused: bool,
    ) -> None:
        """Draw a tile. The chosen one has its fill and ink the other way round."""
        chosen = chosen and not tile.empty
        inks = (theme.on_accent,) * 2 if chosen else (theme.text, theme.text_soft)
        edge = theme.text if hovered or theme.high_contrast else None
        if tile.empty and not hovered:
            painter.setPen(QPen(QColor(theme.text_soft), 2, Qt.PenStyle.DashLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), _CORNER, _CORNER)
        else:
            fill = theme.accent if chosen else theme.raised
            paint.box(painter, rect, _CORNER, fill, edge, 3 if hovered else 1)
        self._draw_content(painter, rect.marginsRemoved(QMargins() + self._padding), tile, inks)
        if chosen and self._upright:
            size = min(self._em, _LARGEST_UNIT)
            paint.tick(painter, QRect(rect.right() - size - 6, rect.y() + 8, size, size), inks[0])
        if focused:
            paint.ring(painter, rect, _CORNER)

    def _draw_content(
        self, painter: QPainter, inside: QRect, tile: Tile, inks: Sequence[str]
    ) -> None:
        words = inside.adjusted(self._indent(tile), 0, 0, 0)
        heights = self._text_heights(tile, words.width())
        top = words.y() + (words.height() - sum(heights)) // 2
        if tile.picture:
            frame = QRect(QPoint(), self._picture)
            frame.moveCenter(inside.center())
            if self._upright:
                frame.moveTop(inside.top())
                top = frame.bottom() + 1 + self._padding // 2
            else:
                frame.moveLeft(inside.left())
            tile.picture(painter, frame)
        centred = self._upright or tile.empty or not self._shape.width
        for (text, font), height, ink in zip(self._texts(tile), heights, inks, strict=True):
            if text:
                line = QRect(words.x(), top, words.width(), height)
                align = paint.CENTRE if centred else paint.LEADING
                paint.paragraph(painter, line, text, font, ink, align)
                top += height

    def _rows(self, tiles: Sequence[Tile]) -> Iterator[list[tuple[Tile, int]]]:
        row: list[tuple[Tile, int]] = []
        for tile, width in zip(tiles, self._widths(tiles), strict=True):
            if row and sum(each + self._gap for _, each in row) + width > self._room:
                yield row
                row = []
            row.append((tile, width))
        if row:
            yield row

    def _widths(self, tiles: Sequence[Tile]) -> list[int]:
        if not (self._least and tiles):
            return [min(self._room, self._natural_width(tile)) for tile in tiles]
        most = self._columns(self._least)
        # Rows are filled evenly, and a few tiles do not grow to twice their width.
        columns = max(ceil(len(tiles) / ceil(len(tiles) / most)), most // 2 + 1)
        return [(self._room + self._gap) // columns - self._gap] * len(tiles)

    def _columns(self, least: float) -> int:
        return max(1, int((self._room + self._gap) / (least * self._em + self._gap)))

    def _natural_width(self, tile: Tile) -> int:
        words = max(paint.paragraph_size(*each, 10_000).width() for each in self._texts(tile))
        return max(self._target, words + self._indent(tile) + 3 * self._padding)

    def _height_of(self, tile: Tile, width: int) -> int:
        words = sum(self._text_heights(tile, width - 2 * self._padding - self._indent(tile)))
        picture = self._picture.height() if tile.picture else 0
        both = words + picture + self._padding // 2 if self._upright else max(words, picture)
        return max(self._target, both + 2 * self._padding)

    def _indent(self, tile: Tile) -> int:
        return self._picture.width() + self._padding if tile.picture and not self._upright else 0

    def _texts(self, tile: Tile) -> tuple[tuple[str, QFont], ...]:
        return (tile.title, paint.styled(self._font, bold=True)), (tile.line, self._font)

    def _text_heights(self, tile: Tile, width: int) -> list[int]:
        return [
            paint.paragraph_size(text, font, width).height() if text else 0
            for text, font in self._texts(tile)
        ]
