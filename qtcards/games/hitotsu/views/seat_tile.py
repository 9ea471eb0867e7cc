"""A seat's tile: a face, a name, cards and points, in as many lines as it has room for."""

from functools import lru_cache
from typing import Final, NamedTuple

from PySide6.QtCore import QMargins, QPointF, QRect, QSize
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter

from qtcards.art.marks import INK, WHITE
from qtcards.art.themes import Theme
from qtcards.games.hitotsu.models import SeatInView
from qtcards.games.hitotsu.views import card_paint
from qtcards.games.hitotsu.words import seats
from qtcards.views import paint
from qtcards.views.faces import draw_face
from qtcards.words import players
from qtcards.words.phrasing import points_won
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


def draw(painter: QPainter, rect: QRect, spot: SeatInView, style: TileStyle, theme: Theme) -> None:
    """Draw a tile. The seat to play has the prompt's colours, and a pointer."""
    view, seat = spot.view, spot.seat
    fill, ink = (
        (theme.accent, theme.on_accent) if seat == view.turn else (theme.tile, theme.on_felt)
    )
    paint.box(painter, rect, 12, fill)
    inside = rect.adjusted(_PAD, 2, -_PAD, -2)
    if style.face:
        top = rect.center().y() + 1 - style.face // 2
        _draw_face(painter, QRect(inside.x(), top, style.face, style.face), spot)
        inside.adjust(style.face + _PAD, 0, 0, 0)
    if style.fan:
        fan = QRect(0, 0, style.fan, min(style.fan, rect.height() - 2 * _PAD, style.em * 9 // 2))
        fan.moveCenter(rect.center())
        fan.moveRight(inside.right())
        card_paint.backs(painter, fan, min(view.counts[seat], 7))
        inside.setRight(fan.left())
    _draw_words(painter, inside, spot, style, ink)


def _draw_face(painter: QPainter, square: QRect, spot: SeatInView) -> None:
    """Veil the face of a player who is away, and put a clock on it."""
    draw_face(painter, square, spot.face)
    if spot.absence or spot.seat in spot.view.out:
        paint.box(painter, square, square.width() / 2, _VEIL)
    if spot.absence:
        badge = square.adjusted(square.width() * 2 // 5, square.width() * 2 // 5, 2, 2)
        paint.box(painter, badge, badge.width() / 2, INK)
        paint.icon(painter, badge - (QMargins() + badge.width() // 12), "wait", WHITE)


def _draw_words(
    painter: QPainter, rect: QRect, spot: SeatInView, style: TileStyle, ink: str
) -> None:
    view, seat, font, em = spot.view, spot.seat, style.font, style.em
    bold, count, scored = paint.styled(font, bold=True), view.counts[seat], view.size > 1
    note = trc("guest", "Away") if spot.absence else points_won(view.scores[seat]) if scored else ""
    if not style.lines:
        _draw_count(painter, rect, count, bold, ink)
        return
    lines = min(style.lines, 3 if note else 2)
    step = min(em * 3 // 2, rect.height() // lines)
    line = QRect(rect.x(), rect.center().y() + 1 - step * lines // 2, rect.width(), step)
    name = QRect(line)
    if seat == view.turn:
        paint.chevron(painter, QPointF(line.x() + em / 4, line.center().y() + 1), em / 2.4, 0, ink)
        name.adjust(em * 3 // 4, 0, 0, 0)
    if lines == 1:
        name.setRight(_draw_count(painter, line, count, bold, ink))
    paint.text(painter, name, players.label(view, seat), bold, ink, paint.LEADING)
    if lines == 1:
        return
    line.translate(0, step)
    holding = seats.holding(view, seat)
    points = seats.short_points(view.scores[seat]) if scored and lines == 2 else ""
    if QFontMetrics(bold).horizontalAdvance(f"{holding} {points}".strip()) > line.width():
        taken = em + QFontMetrics(bold).horizontalAdvance(str(count))
        _draw_count(painter, QRect(line.topLeft(), QSize(taken, step)), count, bold, ink)
    else:
        taken = QFontMetrics(bold).horizontalAdvance(holding)
        paint.text(painter, line, holding, bold if count == 1 else font, ink, paint.LEADING)
    line = line.translated(0, step) if lines == 3 else line.adjusted(taken, 0, 0, 0)
    last, align = (note, paint.LEADING) if lines == 3 else (points, paint.TRAILING)
    small = paint.fitted(last, paint.styled(font, 0.9), line.size() + QSize(0, em), wraps=False)
    paint.text(painter, line, last, small, ink, align)


def _draw_count(painter: QPainter, line: QRect, count: int, font: QFont, ink: str) -> int:
    """Draw a card and a number at the end of a line, and return where they begin."""
    height, digits = paint.em_of(font), str(count)
    back = QRect(0, 0, card_paint.width_for(height), height)
    back.moveCenter(line.center())
    back.moveRight(line.right() - QFontMetrics(font).horizontalAdvance(digits) - height // 4)
    card_paint.card(painter, back, None)
    paint.text(painter, line, digits, font, ink, paint.TRAILING)
    return back.left() - height // 8
