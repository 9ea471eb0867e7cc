"""What the host shows to guests: the code, a QR code and the address, to be read across a room."""

from typing import Final

import segno
from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QBoxLayout, QWidget
from typing_extensions import override

from qtcards.models.lines import Standings
from qtcards.models.safety import qt_override
from qtcards.net import Host, addresses
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.room import Room
from qtcards.views.widgets.lists.keyed_list import Delegate
from qtcards.views.widgets.lists.placed_view import PlacedView
from qtcards.words.together import hosting
from qtcards.words.turns import Standing

_PAD: Final = 16
_MODULES: Final = range(3, 9)  # pixels for a square of the QR code
_USUAL_MODULE: Final = 5  # Only a lack of width makes it smaller.
_BARS: Final = 150  # pixels of the window that the menus and a bar below may take
_NARROWEST: Final = 15  # sizes of the text, which an address needs
_BESIDE: Final = 44  # sizes of the text, from which the card lies beside the rest of a screen


class _LineDelegate(Delegate[Standing]):
    @override
    def draw(self, painter: QPainter, rect: QRect, value: Standing, *, focused: bool) -> None:
        theme, font = self.view.context.theme, self.view.font()
        name = QRect(rect.x(), rect.y(), rect.width(), paint.em(self.view) * 3 // 2)
        paint.text(painter, name, value.label, font, theme.on_felt_soft)
        line = rect.adjusted(0, name.height(), 0, 0)
        large = paint.styled(font, 0.8 * line.height() / paint.em(self.view), bold=True)
        large = paint.fitted(
            value.figure, large, line.size() + QSize(0, line.height()), wraps=False
        )
        paint.text(painter, line, value.figure, large, theme.on_felt)
        if focused:
            paint.ring(painter, rect, 10)


class InvitationCard(PlacedView[Standing]):
    """A list of two lines. The picture between them shrinks to keep the card within `budget`."""

    def __init__(self, context: Context, host: Host) -> None:
        self._host, self._private = host, addresses.is_private(host.url)
        matrix = () if self._private else segno.make_qr(host.link).matrix_iter(border=4)
        self._matrix = [[*row] for row in matrix]
        self.budget = 0
        super().__init__(context, Standings(context))
        self.source.setParent(self)
        self.setItemDelegate(_LineDelegate(self))
        context.changed.connect(self._retranslate)
        self._retranslate()

    def lay_beside(self, rest: QWidget, box: QBoxLayout, room: Room) -> None:
        """Share a screen with the `rest` of `box`: before it where both fit, or else under it."""
        beside, way = room.width >= _BESIDE * room.em and not room.large, QBoxLayout.Direction
        box.setDirection(way.LeftToRight if beside else way.BottomToTop)
        self.setMinimumWidth(_NARROWEST * room.em if beside else 0)
        box.setStretchFactor(self, 3 if beside else 0)
        box.setStretchFactor(rest, 7 if beside else 0)
        self.budget = room.height - _BARS
        self.rearrange()

    @override
    def arrange(self, size: QSize) -> list[QRect]:
        code, _, address, _ = self._parts(size.width())
        in_sight = min(size.height(), self.budget + _BARS // 2)
        spare = (in_sight - self.heightForWidth(size.width())) // 2
        return [each.translated(0, max(0, spare)) for each in (code, address)]

    @qt_override
    def heightForWidth(self, width: int) -> int:
        return self._parts(width)[-1].bottom() + _PAD + paint.RING

    @override
    def draw_under(self, painter: QPainter) -> None:
        theme, whole, edge = self.context.theme, self.viewport().rect(), paint.RING
        card = whole.adjusted(edge, edge, -edge, -edge)
        paint.box(painter, card, 16, theme.tile, theme.on_felt if theme.high_contrast else None, 1)
        code, picture, _, how = self._parts(whole.width())
        down = self.places[0].y() - code.y()
        words, ink = self.accessibleDescription(), theme.on_felt_soft
        paint.paragraph(painter, how.translated(0, down), words, self.font(), ink, paint.CENTRE)
        if self._matrix:
            ratio, key = self.devicePixelRatioF(), f"invitation {self._host.link}"
            drawn = paint.cached(key, picture.size(), ratio, self._draw_code)
            paint.pixmap(painter, picture.translated(0, down).topLeft(), drawn)

    def _draw_code(self, painter: QPainter, box: QRectF) -> None:
        """Draw whole pixels, black on white in every theme, which is what cameras expect."""
        side = round(box.width()) // len(self._matrix)
        paint.box(painter, box, 12, "#FFFFFF")
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for y, row in enumerate(self._matrix):
            for x in (x for x, dark in enumerate(row) if dark):
                painter.fillRect(QRect(x * side, y * side, side, side), Qt.GlobalColor.black)

    def _parts(self, whole: int) -> list[QRect]:
        """Place the code, the picture, the address and the words about them."""
        em, edge = paint.em(self), _PAD + paint.RING
        width = max(paint.TARGET, whole - 2 * edge)
        how = paint.paragraph_size(self.accessibleDescription(), self.font(), width).height()
        code = em * 3 // 2 + min(width // 4, max(96, 2 * em))
        address = em * 3 // 2 + min(width // 6, 2 * em)
        count, left = len(self._matrix), self.budget - code - address - how - 2 * (edge + _PAD)
        room = min(width, max(left, _USUAL_MODULE * count))
        side = count * max(each for each in _MODULES if each == _MODULES[0] or each * count <= room)
        parts, top = [], edge
        for across, down in ((width, code), (side, side), (width, address), (width, how)):
            parts.append(QRect((whole - across) // 2, top, across, down))
            top += down + _PAD // 2
        return parts

    def _retranslate(self) -> None:
        self.setAccessibleName(hosting.invitation_title())
        self.setAccessibleDescription(hosting.how_to_join(private=self._private))
        self.source.refresh(hosting.invitation(addresses.as_typed(self._host.url), self._host.code))
