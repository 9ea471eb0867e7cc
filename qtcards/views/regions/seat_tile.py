"""A seat's tile: a face, a name, cards and points, in as many lines as it has room for."""

from functools import lru_cache
from typing import Final, NamedTuple

from PySide6.QtCore import QMargins, QPointF, QRect, QSize
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter

from qtcards.art.marks import INK, WHITE
from qtcards.art.themes import Theme
from qtcards.table.scene import BACK, SeatSummary, Sitter
from qtcards.views import paint
from qtcards.views.faces import draw_face
from qtcards.views.regions import card_paint
from qtcards.views.regions.card_paint import CardArt
from qtcards.words.translator import trc

_PAD: Final = 8
_VEIL: Final = QColor(40, 40, 40, 150)


class TileStyle(NamedTuple):
    """What all the tiles of a table share."""

    font: QFont
    lines: int  # with 0, only the number of cards is beside the face
    face: int  # its side
    fan: int  # the width of the fan of cards, or 0

    @property
    def em(self) -> int:
        """The size of the text in pixels."""
        return paint.em_of(self.font)


@lru_cache(maxsize=64)
def style_for(size: QSize, font: QFont, names: tuple[str, ...], cards: str) -> TileStyle:
    """Find the largest text, up to `font`, that tiles of a size can have. `cards` is a sample."""

    def tried(font: QFont, lines: int) -> TileStyle | None:
        metrics, em = QFontMetrics(paint.styled(font, bold=True)), paint.em_of(font)
        name = max(map(metrics.horizontalAdvance, names)) + em * 3 // 4
        count = metrics.horizontalAdvance(cards if lines > 1 else "88")
        words = (count + em, name + count + em * 5 // 4, max(name, count))[min(lines, 2)]
        spare = size.width() - words - 3 * _PAD
        face = min(size.height() - _PAD, spare, em * max(2, 1 + lines) * 9 // 10)
        if max(1, lines) * em * 6 // 5 > size.height() - 4 or face < em:
            return None
        fan = min(spare - face - em, 6 * em)
        return TileStyle(font, lines, face, fan if lines == 3 and fan >= 3 * em else 0)

    def best(font: QFont) -> TileStyle | None:
        return tried(font, 3) or tried(font, 2) or tried(font, 1)

    named = best(paint.shrunk(font, lambda font: best(font) is not None))
    if named and 2 * named.font.pointSizeF() > font.pointSizeF():
        return named
    font = paint.shrunk(font, lambda font: tried(font, 0) is not None)
    found = filter(None, [named, tried(font, 0)])
    return max(found, key=lambda style: style.em, default=TileStyle(font, 0, 0, 0))


def draw(
    painter: QPainter, rect: QRect, sitter: Sitter, style: TileStyle, theme: Theme, art: CardArt
) -> None:
    """Draw a tile. The seat to play has the prompt's colours, and a pointer."""
    tile = sitter.tile
    fill, ink = (theme.accent, theme.on_accent) if tile.marked else (theme.tile, theme.on_felt)
    paint.box(painter, rect, 12, fill)
    inside = rect.adjusted(_PAD, 2, -_PAD, -2)
    if style.face:
        top = rect.center().y() + 1 - style.face // 2
        _draw_face(painter, QRect(inside.x(), top, style.face, style.face), sitter)
        inside.adjust(style.face + _PAD, 0, 0, 0)
    if style.fan and tile.cards is not None:
        fan = paint.centred(
            rect, style.fan, min(style.fan, rect.height() - 2 * _PAD, style.em * 9 // 2)
        )
        fan.moveRight(inside.right())
        art.backs(painter, fan, min(tile.cards, 7))
        inside.setRight(fan.left())
    _draw_words(painter, inside, sitter, style, ink, art)


def _draw_face(painter: QPainter, square: QRect, sitter: Sitter) -> None:
    """Veil the face of a player who is away, and put a clock on it."""
    draw_face(painter, square, sitter.face)
    if sitter.away or sitter.tile.out:
        paint.box(painter, square, square.width() / 2, _VEIL)
    if sitter.away:
        badge = square.adjusted(square.width() * 2 // 5, square.width() * 2 // 5, 2, 2)
        paint.box(painter, badge, badge.width() / 2, INK)
        paint.icon(painter, badge - (QMargins() + badge.width() // 12), "wait", WHITE)


def _draw_words(
    painter: QPainter, rect: QRect, sitter: Sitter, style: TileStyle, ink: str, art: CardArt
) -> None:
    tile, font, em = sitter.tile, style.font, style.em
    bold, note = paint.styled(font, bold=True), trc("guest", "Away") if sitter.away else tile.score
    if not style.lines:
        _draw_figure(painter, rect, tile, bold, ink, art)
        return
    lines = min(style.lines, 3 if note else 2)
    step = min(em * 3 // 2, rect.height() // lines)
    line = QRect(rect.x(), rect.center().y() + 1 - step * lines // 2, rect.width(), step)
    name = QRect(line)
    if tile.marked:
        paint.chevron(painter, QPointF(line.x() + em / 4, line.center().y() + 1), em / 2.4, 0, ink)
        name.adjust(em * 3 // 4, 0, 0, 0)
    if lines == 1:
        name.setRight(_draw_figure(painter, line, tile, bold, ink, art))
    paint.text(painter, name, tile.name, bold, ink, paint.LEADING)
    if lines == 1:
        return
    line.translate(0, step)
    counted = tile.score and tile.cards is not None  # Else the first note is the score.
    first, points = "".join(tile.notes[:1]), tile.short_score if counted and lines == 2 else ""
    if QFontMetrics(bold).horizontalAdvance(f"{first} {points}".strip()) > line.width():
        taken = em + QFontMetrics(bold).horizontalAdvance(_figure(tile))
        _draw_figure(painter, QRect(line.topLeft(), QSize(taken, step)), tile, bold, ink, art)
    else:
        taken = QFontMetrics(bold).horizontalAdvance(first)
        paint.text(painter, line, first, bold if tile.cards == 1 else font, ink, paint.LEADING)
    line = line.translated(0, step) if lines == 3 else line.adjusted(taken, 0, 0, 0)
    last, align = (note, paint.LEADING) if lines == 3 else (points, paint.TRAILING)
    small = paint.fitted(last, paint.styled(font, 0.9), line.size() + QSize(0, em), wraps=False)
    paint.text(painter, line, last, small, ink, align)


def _figure(tile: SeatSummary) -> str:
    return tile.short_score if tile.cards is None else str(tile.cards)


def _draw_figure(
    painter: QPainter, line: QRect, tile: SeatSummary, font: QFont, ink: str, art: CardArt
) -> int:
    """End a line with a card and their number, or else the score. Return where they begin."""
    height, digits = paint.em_of(font), _figure(tile)
    back = paint.centred(line, card_paint.width_for(height), height)
    back.moveRight(line.right() - QFontMetrics(font).horizontalAdvance(digits) - height // 4)
    if tile.cards is not None:
        art.card(painter, back, BACK)
    paint.text(painter, line, digits, font, ink, paint.TRAILING)
    return back.left() - height // 8
