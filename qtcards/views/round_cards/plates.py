"""The players on the felt, each on a plate, and the name of the game."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QMargins, QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter
from typing_extensions import override

from qtcards.art.faces import BACKGROUND
from qtcards.art.marks import WHITE
from qtcards.models.rows import Rows
from qtcards.models.safety import qt_override
from qtcards.table.round_cards import Plate, RoundCards
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.faces import draw_face
from qtcards.views.round_cards.painting import RIGHT, WRONG, Art, draw_arc, draw_dial, draw_picture
from qtcards.views.widgets.lists.keyed_list import Delegate
from qtcards.views.widgets.lists.placed_view import Looks, PlacedView
from qtcards.words.translator import tr

_CORNER: Final = 16


class _Plates(Rows[Plate]):
    @override
    def name(self, value: Plate) -> str:
        return value.spoken


def _line(
    painter: QPainter, rect: QRect, texts: Sequence[str], font: QFont, ink: str, align: paint.Align
) -> None:
    """Draw the first of some texts that fits at a size that can be read."""
    for text in texts:
        fitted = paint.fitted(text, font, rect.size(), wraps=False)
        if QFontMetrics(fitted).horizontalAdvance(text) <= rect.width():
            paint.text(painter, rect, text, fitted, ink, align)
            return


class _PlateDelegate(Delegate[Plate]):
    view: "Plates"

    @override
    def draw(self, painter: QPainter, rect: QRect, value: Plate, *, focused: bool) -> None:
        theme = self.view.context.theme
        fill, ink = (theme.accent, theme.on_accent) if value.marked else (theme.tile, theme.on_felt)
        paint.box(painter, rect, _CORNER, fill, ink if theme.high_contrast else None)
        if rect.height() > rect.width() * 3 // 4 and rect.height() > 120:
            self._draw_upright(painter, rect - QMargins(6, 10, 6, 8), value, ink)
        else:
            self._draw_lying(painter, rect - QMargins(6, 4, 8, 4), value, ink)
        if focused:
            paint.ring(painter, rect, _CORNER)

    def _draw_upright(self, painter: QPainter, rect: QRect, plate: Plate, ink: str) -> None:
        em, height = paint.em(self.view), rect.height()
        line_height = max(20, min(em * 7 // 5, height // 8))
        heights = [min(em * 8 // 5, height // 6), min(em * 11 // 5, height // 4), 2 * line_height]
        side = min(height - sum(heights) - 2, rect.width() * 3 // 5)
        top = rect.y() + (height - side - sum(heights)) // 2
        self._draw_face(painter, QRect(rect.center().x() - side // 2, top, side, side), plate)
        line = QRect(rect.x(), top + side + 2, rect.width(), 0)
        lines = self._name(plate, rect.width()), (plate.score, plate.figure)
        for texts, scale, tall in zip(lines, (1.15, 1.6), heights, strict=False):
            line = QRect(line.x(), line.y() + line.height(), line.width(), tall)
            _line(painter, line, texts, self._font(scale), ink, paint.CENTRE)
        line = QRect(line.x(), line.bottom(), line.width(), heights[-1] + 4)
        for text in filter(None, [plate.note, *plate.controls]):
            font = paint.fitted(text, self.view.font(), line.size())
            if paint.paragraph_size(text, font, line.width()).height() <= line.height():
                paint.paragraph(painter, line, text, font, ink, paint.CENTRE)
                return

    def _draw_lying(self, painter: QPainter, rect: QRect, plate: Plate, ink: str) -> None:
        side = min(rect.height(), rect.width() * 2 // 5)
        self._draw_face(painter, QRect(rect.x(), rect.center().y() - side // 2, side, side), plate)
        words = rect.adjusted(side + 6, 0, 0, 0)
        figure = QRect(words)
        figure.setLeft(max(words.left(), words.right() - min(side, words.width() // 3)))
        if plate.face is None:  # The deck's figure is a fraction.
            figure.setLeft(words.right() - words.width() * 2 // 5)
        if words.width() < 100:
            if words.width() > 48 and words.height() > 44:
                name = words.adjusted(0, 0, 0, -words.height() * 11 // 20)
                _line(
                    painter, name, self._name(plate, name.width()), self._font(1), ink, paint.CENTRE
                )
                words.setTop(name.bottom())
            _line(painter, words, (plate.figure,), self._font(1.7), ink, paint.CENTRE)
            return
        _line(painter, figure, (plate.figure,), self._font(1.7), ink, paint.TRAILING)
        taken = QFontMetrics(self._font(1.7)).horizontalAdvance(plate.figure)
        words.setRight(max(figure.left(), words.right() - taken) - 4)
        if notes := [*filter(None, [plate.note, *plate.controls])]:
            words.setHeight(words.height() // 2)
            note = words.translated(0, words.height())
            _line(painter, note, notes, self.view.font(), ink, paint.LEADING)
        _line(painter, words, self._name(plate, words.width()), self._font(1.1), ink, paint.LEADING)

    def _draw_face(self, painter: QPainter, disc: QRect, plate: Plate) -> None:
        """Draw their face; or the picture that they found, with a tick. A wait runs round it."""
        inset = QMargins() + disc.width() // 9
        if plate.face is None:
            paint.svg(painter, disc, "round back", self.view.art.back)
            if plate.countdown:
                draw_dial(painter, disc, plate.countdown)
            return
        if plate.found:
            paint.box(painter, disc, disc.width(), BACKGROUND, RIGHT, inset.left() / 1.5)
            draw_picture(self.view.art, painter, disc - inset, plate.found)
        else:
            paint.box(painter, disc, disc.width(), plate.colour or BACKGROUND)
            draw_face(painter, disc - inset / 1.5 if plate.colour else disc, plate.face)
        locked = plate.countdown and plate.countdown.locked
        if plate.countdown:
            draw_arc(painter, disc, plate.countdown)
        if locked or plate.found:
            badge = QRect(0, 0, disc.width() * 2 // 5, disc.width() * 2 // 5)
            badge.moveTopRight(disc.topRight())
            paint.box(painter, badge, badge.width(), WRONG if locked else RIGHT, WHITE, 1)
            mark = badge - (QMargins() + badge.width() // 4)
            paint.icon(painter, mark, "cross" if locked else "tick", WHITE)

    def _name(self, plate: Plate, width: int) -> tuple[str, str]:
        (least := QFont(self._font(1))).setPointSizeF(paint.SMALLEST_POINTS)
        short = QFontMetrics(least).elidedText(plate.name, Qt.TextElideMode.ElideRight, width - 2)
        return plate.name, short

    def _font(self, scale: float) -> QFont:
        return paint.styled(self.view.font(), scale, bold=True)


class Plates(PlacedView[Plate]):
    """Lies under the whole table."""

    mirrors = False

    def __init__(self, context: Context, art: Art) -> None:
        super().__init__(context, _Plates())
        self.source.setParent(self)
        self.art = art
        self.spots: dict[int, QRect] = {}  # by seat
        self.heading, self.lines = QRect(), ("", "", "")  # the game, its goal, and how far it is
        self.setItemDelegate(_PlateDelegate(self))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def follow(self, plates: Sequence[Plate], table: RoundCards) -> None:
        """Show the players. A screen reader is told only if what it would read has changed."""
        self.lines = table.title, table.goal, table.progress
        if (name := tr("Players")) != self.accessibleName():
            self.setAccessibleName(name)
        if [each.spoken for each in plates] != [each.spoken for each in self.source.rows]:
            self.source.refresh(plates)
        elif plates:
            self.source.rows = [*plates]
            self.show_changes()

    def place(self, spots: dict[int, QRect], heading: QRect) -> None:
        """Put each seat's plate, and the heading, in their places."""
        if (spots, heading) != (self.spots, self.heading):
            self.spots, self.heading = spots, heading
            self.rearrange()

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Take what is given."""
        return 0

    @override
    def arrange(self, size: QSize) -> list[QRect]:
        return [self.spots.get(each.seat, QRect()) for each in self.source.rows]

    @override
    def looks(self) -> Looks:
        plates = zip(self.places, self.source.rows, strict=True)
        return {(self.heading, self.lines), *((self.extent(at), each) for at, each in plates)}

    @override
    def draw_under(self, painter: QPainter) -> None:
        """Draw the heading: in three lines between the cards, or else in one above them."""
        rect, theme, (title, goal, progress) = QRect(self.heading), self.context.theme, self.lines
        if rect.isEmpty() or not self.is_stale(rect):
            return
        bold, soft = paint.styled(self.font(), 1.5, bold=True), theme.on_felt_soft
        if rect.height() > 4 * paint.em(self):
            rect.setHeight(rect.height() * 2 // 5)
            _line(painter, rect, (title,), bold, theme.on_felt, paint.CENTRE)
            for text in (goal, progress):
                rect = QRect(rect.x(), rect.bottom(), rect.width(), self.heading.height() * 3 // 10)
                _line(painter, rect, (text,), self.font(), soft, paint.CENTRE)
            return
        side = QMargins(rect.width() * 5 // 8, 0, paint.RING, 0)
        _line(painter, rect - side, (progress,), self.font(), soft, paint.TRAILING)
        side = QMargins(paint.RING, 0, rect.width() * 5 // 8, 0)
        _line(painter, rect - side, (goal,), self.font(), soft, paint.LEADING)
        side = QMargins(rect.width() * 3 // 8, 0, rect.width() * 3 // 8, 0)
        _line(painter, rect - side, (title,), bold, theme.on_felt, paint.CENTRE)
