"""Where trouble, offers and tips are shown without stopping the game."""

from collections.abc import Callable
from typing import Final, NamedTuple

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QFont, QPaintEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QWidget

from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.buttons import Fit, KeyButton
from qtcards.views.widgets.labels import Caption
from qtcards.views.widgets.layout.flow import Flow
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr

_SHARE: Final = 0.29  # of the window's height, at most


class Offer(NamedTuple):
    """A button beside a notice."""

    label: str
    key: str
    run: Callable[[], object]


class _Words(Caption):
    """A notice, made smaller where it would push the table out of view."""

    @qt_override
    def heightForWidth(self, width: int) -> int:
        return paint.paragraph_size(self.text, self._fitted(width), width).height() + 8

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        font, ink = self._fitted(self.width()), self._context.theme.on_felt
        with paint.painting(self, mirrors=True) as painter:
            paint.paragraph(painter, self.rect(), self.text, font, ink)

    def _fitted(self, width: int) -> QFont:
        return paint.fitted(
            self.text, self.font(), QSize(width, int(self.window().height() * _SHARE))
        )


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
        self.words = _Words(context)
        self._row, self._accept, self._dismiss = Flow(), KeyButton(context), KeyButton(context)
        self._accept.clicked.connect(self._take_offer)
        self._dismiss.clicked.connect(self.dismiss)
        for button in (self._accept, self._dismiss):
            self._row.add(button)
        (policy := self._row.sizePolicy()).setHorizontalPolicy(QSizePolicy.Policy.Fixed)
        self._row.setSizePolicy(policy)
        box = QHBoxLayout(self)
        box.setContentsMargins(14, 4, 4, 4)
        box.addWidget(self.words, 1)
        box.addWidget(self._row)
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
        return [button for button in self._row.items if button.isVisible()]

    def dismiss(self) -> None:
        """Close the bar."""
        self._notices, self._tip, self._offered, self._offer = [], "", "", None
        self._refresh()

    @qt_override
    def resizeEvent(self, _event: object) -> None:
        """Fit the buttons to the new width."""
        self._fit_buttons()

    def _fit_buttons(self) -> None:
        """Leave the words most of the width: make the buttons plainer, and stack them."""
        shown = [each for each in (self._accept, self._dismiss) if not each.isHidden()]
        fit, most = Fit(), max(self.width() * 27 // 100, self.width() - 22 * paint.em(self))
        width = sum(button.size_with(fit).width() for button in shown)
        if width > most:
            room = QSize(most, int(self.window().height() * _SHARE) // max(1, len(shown)))

            def fits(font: QFont) -> bool:
                sizes = (button.size_with(Fit(font, key=False)) for button in shown)
                return all(room.expandedTo(size) == room for size in sizes)

            fit, width = Fit(paint.shrunk(self.font(), fits), key=False), most
        for button in shown:
            button.fit = fit
        self._row.setFixedWidth(width)
        self._row.reflow()

    def _refresh(self) -> None:
        text = sentences(*self._notices, self._tip)
        if not text and any(button.hasFocus() for button in self._row.items):
            self.dismissed.emit()
        self.words.show_text(text)
        self._accept.describe(*self._offer[:2] if self._offer else ("", ""))
        self._accept.setVisible(self._offer is not None)
        # i18n: The button that closes a notice at the top of the table.
        self._dismiss.describe(tr("Dismiss"))
        self._dismiss.setAccessibleDescription(text)
        self.setVisible(bool(text))
        self._fit_buttons()

    def _take_offer(self) -> None:
        if offer := self._offer:
            self.dismiss()
            offer.run()
