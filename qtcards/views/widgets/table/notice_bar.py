"""Where trouble, offers and tips are shown without stopping the game."""

from collections.abc import Callable
from typing import Final, NamedTuple

from PySide6.QtCore import QRect, QSize, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget
from typing_extensions import override

from qtcards.access.scanner import NEEDS_PIN
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.buttons import Fit, KeyButton
from qtcards.views.widgets.labels import grows_downward
from qtcards.views.widgets.table.paged_text import PagedText
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr

_SHARE: Final = 0.135  # of the window's height, at most
_LOWEST: Final = paint.TARGET + 2 * paint.RING
_INDENT: Final = 14
_ROOMY: Final = 36  # sizes of the text, from which the bar is wide enough for every label


class Offer(NamedTuple):
    """A button beside a notice."""

    label: str
    key: str
    run: Callable[[], object]
    needs_pin: bool = False


class _NoticeButton(KeyButton):
    """It has either a label or an icon."""

    def fit_within(self, room: QSize) -> None:
        """Leave the key out, and then make the text smaller, until it fits."""

        def fits(fit: Fit) -> bool:
            return room.expandedTo(self.size_with(fit)) == room

        font = paint.shrunk(self.font(), lambda font: fits(Fit(font, key=False)))
        self.fit = Fit() if fits(Fit()) else Fit(font, key=False)
        self.setFixedSize(self.sizeHint())

    @override
    def draw_mark(self, painter: QPainter, rect: QRect, ink: str) -> None:
        rect.moveCenter(self.rect().center())
        super().draw_mark(painter, rect, ink)


class NoticeBar(QFrame):
    """Shows and speaks notices until they are dismissed. It lies at the top of the felt."""

    dismissed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._notices: list[str] = []
        self._tip = ""
        self._offer: Offer | None = None
        self._offered = ""  # the notice that the offer came with
        self._table: object = None
        self._aside: dict[object, tuple[str, str, Offer | None]] = {}
        self.words = PagedText(context)
        self._buttons = [_NoticeButton(context) for _ in range(3)]
        self._accept, self._more, self._dismiss = self._buttons
        self._accept.clicked.connect(self._take_offer)
        self._more.clicked.connect(self._read_on)
        self._dismiss.clicked.connect(self.dismiss)
        box = QHBoxLayout(self)
        box.setContentsMargins(_INDENT, 0, 0, 0)
        box.setSpacing(0)
        box.addWidget(self.words, 1)
        for button in self._buttons:
            box.addWidget(button)
        grows_downward(self)
        context.changed.connect(self._fit_buttons)
        self.hide()

    def tell(self, notice: str, offer: Offer | None = None) -> None:
        """Add a notice; the bar holds the last three."""
        self._notices = [*(old for old in self._notices if old != notice), notice][-3:]
        if offer:
            self._offered, self._offer = notice, offer
        self._refresh()
        self._context.announcer.say(notice)

    def tip(self, text: str) -> None:
        """Show a tip in place of the last one; with no text, take that away."""
        self._tip = text
        self._refresh()
        self._context.announcer.say(text)

    def move_to(self, table: object) -> None:
        """Go with another table. A tip or an offer waits with the table that it was given at."""
        if self._table not in (None, table):
            self._aside[self._table] = self._tip, self._offered, self._offer
            notices = [each for each in self._notices if each != self._offered]
            self._tip, self._offered, self._offer = self._aside.pop(table, ("", "", None))
            self._notices = [*notices, self._offered] if self._offer else notices
            self._refresh()
        self._table = table

    def buttons(self) -> list[QWidget]:
        """List the buttons that are showing."""
        return [button for button in self._buttons if button.isVisible()]

    def dismiss(self) -> None:
        """Close the bar."""
        self._notices, self._tip, self._offered, self._offer = [], "", "", None
        self._refresh()

    @qt_override
    def resizeEvent(self, _event: object) -> None:
        self._fit_buttons()

    def _fit_buttons(self) -> None:
        """Leave the words most of the width: where it is short, only the offer keeps its label."""
        width, height = self.width(), max(_LOWEST, int(self.window().height() * _SHARE))
        roomy = width >= _ROOMY * paint.em(self)
        # i18n: The button that closes a notice at the top of the table.
        dismiss = self._dismiss, tr("Dismiss"), "cross"
        # i18n: The button that shows the next part of a notice that is too long for its place.
        more = self._more, tr("Read on"), "forward"
        for button, name, icon in (dismiss, more):
            button.describe(name if roomy else "", "", "" if roomy else icon, spoken=name)
        for button in self._buttons:
            button.fit_within(QSize(width // 3, height))
        others = [self._accept, self._dismiss] if self._offer else [self._dismiss]
        left = width - _INDENT - sum(button.sizeHint().width() for button in others)
        self.words.set_room(height)
        paged = len(self.words.pages(left)) > 1
        if self._more.hasFocus() and not paged:
            self._dismiss.setFocus()
        self._more.setVisible(paged)

    def _read_on(self) -> None:
        self._context.announcer.say(self.words.turn_page())

    def _refresh(self) -> None:
        text = sentences(*self._notices, self._tip)
        if not text and any(button.hasFocus() for button in self._buttons):
            self.dismissed.emit()
        self.words.show_text(text)
        self._accept.describe(*self._offer[:2] if self._offer else ("", ""))
        self._accept.setProperty(NEEDS_PIN, bool(self._offer and self._offer.needs_pin))
        self._accept.setVisible(self._offer is not None)
        self._dismiss.setAccessibleDescription(text)
        self.setVisible(bool(text))
        self._fit_buttons()

    def _take_offer(self) -> None:
        if offer := self._offer:
            self.dismiss()
            offer.run()
