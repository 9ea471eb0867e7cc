"""The scores under a result, and the cards that each player still held."""

from typing import Final

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QFontMetrics, QPainter
from typing_extensions import override

from qtcards.models.lines import Standings
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.lists.keyed_list import Delegate
from qtcards.views.widgets.lists.placed_view import PlacedView
from qtcards.views.widgets.tiles.svg_row import SvgRow
from qtcards.words.turns import Standing

_GAP: Final = 5
_WIDE: Final = 38  # sizes of the text, from which cards lie between a label and its figure
_CARDS: Final = 50, 110  # pixels: the least and the most that cards add to a line
_UNLIMITED: Final = 2**24 - 1  # Qt's largest size
_ABOVE: Final = paint.Align.AlignLeft | paint.Align.AlignTop
_BELOW: Final = paint.Align.AlignRight | paint.Align.AlignBottom


def _has_cards(line: Standing) -> bool:
    return bool(line.pictures or line.note)


class StandingDelegate(Delegate[Standing]):
    """Draws a label and its figure, and any cards between or under them."""

    view: "StandingsView"

    @override
    def draw(self, painter: QPainter, rect: QRect, value: Standing, *, focused: bool) -> None:
        theme, em, words = self.view.context.theme, paint.em(self.view), QRect(rect)
        paint.box(painter, rect, 10, theme.tile, theme.on_felt if value.marked else None, 2)
        if self.view.is_wide(self.view.viewport().width()):
            figures = [self._width(row.figure) for row in self.view.source.rows]
            labels = min(12 * em, max(self._width(row.label) for row in self.view.source.rows))
            after = max(figures) + 2 * em if any(figures) else em
            cards = rect.adjusted(labels + 2 * em, 3, -after, -3)
            self._draw_cards(painter, cards, value)
            font = paint.styled(self.view.font(), 1.05, bold=value.marked)
            name = QRect(rect.x() + em, rect.y(), labels + em // 2, rect.height())
            paint.text(painter, name, value.label, font, theme.on_felt, paint.LEADING)
            words.adjust(em, 0, -em, 0)
            paint.text(painter, words, value.figure, font, theme.on_felt, paint.TRAILING)
        else:
            words.setHeight(self.view.words_size(self.view.viewport().width()).height())
            self._draw_words(painter, words, value)
            self._draw_cards(painter, rect.adjusted(em, words.height(), -em, -5), value)
        if focused:
            paint.ring(painter, rect, 10)

    def _width(self, text: str) -> int:
        return QFontMetrics(paint.styled(self.view.font(), 1.05, bold=True)).horizontalAdvance(text)

    def _draw_cards(self, painter: QPainter, rect: QRect, value: Standing) -> None:
        """Draw the cards from the left, and then their note."""
        if not _has_cards(value):
            return
        font, gap = self.view.font(), paint.em(self.view) * 2 // 3 if value.pictures else 0
        note = min(QFontMetrics(font).horizontalAdvance(value.note) + gap + 2, rect.width() // 2)
        width = min(rect.width() - note, len(value.pictures) * (rect.height() * 2 // 3 + 4))
        if sources := tuple(self.view.source.pictures[name] for name in value.pictures):
            SvgRow(sources)(painter, QRect(rect.x(), rect.y(), width, rect.height()))
        rest = rect.adjusted(width + gap, 0, 0, 0)
        font = paint.fitted(value.note, font, rest.size(), wraps=False)
        paint.text(painter, rest, value.note, font, self.view.context.theme.on_felt, paint.LEADING)

    def _draw_words(self, painter: QPainter, rect: QRect, value: Standing) -> None:
        theme, em = self.view.context.theme, paint.em(self.view)
        font = paint.styled(self.view.font(), 1.05, bold=value.marked)
        inside, total = rect.adjusted(em, 0, -em, 0), value.figure
        taken = QFontMetrics(font).horizontalAdvance(total) + em // 2
        name = inside.adjusted(0, 0, -taken, 0)
        if rect.height() > 3 * em:
            inside.adjust(0, em // 4, 0, -em // 4)
            paint.paragraph(painter, inside, value.label, font, theme.on_felt, _ABOVE)
            paint.paragraph(painter, inside, total, font, theme.on_felt, _BELOW)
        else:
            paint.text(painter, name, value.label, font, theme.on_felt, paint.LEADING)
            paint.text(painter, inside, total, font, theme.on_felt, paint.TRAILING)


class StandingsView(PlacedView[Standing]):
    """The lines, one under another. Lines with cards grow into the room that they are given."""

    source: Standings

    def __init__(self, context: Context, source: Standings) -> None:
        super().__init__(context, source)
        self.setItemDelegate(StandingDelegate(self))

    @qt_override
    def heightForWidth(self, width: int) -> int:
        return self._height(width, 0)

    @override
    def arrange(self, size: QSize) -> list[QRect]:
        """Put the lines in a centred column."""
        spare = max(0, size.height() - self.heightForWidth(size.width()))
        growing = sum(map(_has_cards, self.source.rows))
        sizes, places, top = self._sizes(size.width(), spare // max(1, growing)), [], paint.RING
        for each in sizes:
            places.append(QRect(QPoint((size.width() - each.width()) // 2, top), each))
            top += each.height() + _GAP
        return places

    def is_wide(self, space: int) -> bool:
        """Tell whether lines have their cards between the words, in a view of some width."""
        least = _WIDE if any(row.figure for row in self.source.rows) else _WIDE // 2
        return self.source.have_cards and space >= least * paint.em(self)

    @override
    def _forget_places(self) -> None:
        """Also ask for no more room than the largest cards need."""
        most = self._height(self.width(), _CARDS[1]) if self.source.have_cards else _UNLIMITED
        self.setMaximumHeight(most)
        super()._forget_places()

    def _height(self, width: int, spare: int) -> int:
        return sum(size.height() + _GAP for size in self._sizes(width, spare)) + 2 * paint.RING

    def _sizes(self, space: int, spare: int) -> list[QSize]:
        rows, em, words = self.source.rows, paint.em(self), self.words_size(space)
        cards = min(_CARDS[0] + spare, _CARDS[1])
        if not self.is_wide(space):
            under = QSize(0, max(cards, em * 3 // 2))
            return [words + under if _has_cards(row) else words for row in rows]
        width = min(space - 2 * paint.RING, 48 * em)
        if len(rows) == 1:  # It lines up with nothing, so it can be as narrow as its content.
            label = paint.paragraph_size(rows[0].label, self.font(), space).width()
            width = min(width, label + 5 * em + len(rows[0].pictures) * (cards * 2 // 3 + 4))
        return [QSize(width, max(words.height(), cards if _has_cards(row) else 0)) for row in rows]

    def words_size(self, space: int) -> QSize:
        """Put the figures beside the labels, or if they leave too little room, under them."""
        em, font = paint.em(self), paint.styled(self.font(), 1.05, bold=True)
        width = min(space - 2 * paint.RING, 28 * em)
        sizes = [
            [paint.paragraph_size(text, font, width - 2 * em) for text in (row.label, row.figure)]
            for row in self.source.rows
        ]
        line = min(em * 7 // 3, em + 30)
        rows, measure = self.source.rows, QFontMetrics(font).horizontalAdvance
        roomy = space > 24 * em and all(measure(row.figure) < width - 11 * em for row in rows)
        if roomy or all(measure(row.label) + measure(row.figure) < width - 3 * em for row in rows):
            return QSize(width, line)
        heights = [label.height() + figure.height() for label, figure in sizes]
        return QSize(width, max([em * 11 // 4, *heights]) + em // 2 + 1)
