"""Dialogs in the colours of the table: the usual choices as tiles, and the rest behind "more"."""

from itertools import pairwise
from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QStackedLayout, QWidget

from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import ON_TABLE, Context
from qtcards.views.widgets.buttons import PanelButton
from qtcards.views.widgets.forms.form import Button, Dialog
from qtcards.views.widgets.tiles.form import TileForm
from qtcards.words.translator import tr

_ROOM_BESIDE_BUTTONS: Final = 44  # sizes of the text. In a narrower dialog, no third button fits.


class TileDialog(Dialog):
    """Shows `form`, and is as tall as that needs. `across` is its width, in sizes of the text."""

    def __init__(
        self, parent: QWidget, context: Context, title: str, buttons: Button, across: int = 74
    ) -> None:
        self._context, self._across = context, across
        self.form, body = TileForm(context, title), QWidget()
        self.pages = QStackedLayout(body)  # Orca would call a QStackedWidget a "layered pane".
        self.pages.addWidget(self.form)
        super().__init__(parent, title, body, buttons)
        self.setProperty(ON_TABLE, True)
        self.resize(min(across * paint.em(parent), self.limit.width()), 0)
        self._foot = QHBoxLayout()
        self.column.removeWidget(self.buttons)
        self.column.addLayout(self._foot)
        self._foot.addStretch()
        self._foot.addWidget(self.buttons)

    @qt_override
    def open(self) -> None:
        """Open with room for all of the form, if the window has that."""
        self.fit(self.height())
        super().open()

    def fit(self, least: int = 0) -> None:
        """Take the height of the form as it is now, or `least` if that is more."""
        for each in (self, *self.findChildren(QWidget)):
            each.ensurePolished()  # which gives it its font
        wanted, margins = (
            self._across * paint.em(self) + self.contentsMargins().right(),
            self.column,
        )
        width, around = min(wanted, self.limit.width()), margins.contentsMargins()
        around += self.contentsMargins()  # which hold dwell's bar
        self.form.rows.invalidate()
        inside = self.form.rows.heightForWidth(width - around.left() - around.right())
        foot = self.buttons.sizeHint().height() + margins.spacing() + paint.RING
        height = max(least, inside + foot + around.top() + around.bottom())
        height = min(height, self.limit.height())
        if self.isVisible() and height > self.height():
            top = self.screen().availableGeometry().top()
            self.move(self.x(), max(top, self.y() - (height - self.height()) // 2))
        self.resize(width, height)

    def add_side_button(self, button: PanelButton, page: TileForm) -> None:
        """Put a button before the usual ones, or where they leave no room, at the end of `page`."""
        if self.width() < _ROOM_BESIDE_BUTTONS * paint.em(self.parentWidget() or self):
            page.button(button)
        else:
            self._foot.insertWidget(0, button, 1)
            button.ensurePolished()
            button.setMaximumWidth(button.sizeHint().width())


class SetUpDialog(TileDialog):
    """Has a second page, `more`, if that is given a title. A complaint brings its page in sight."""

    def __init__(
        self,
        parent: QWidget,
        context: Context,
        title: str,
        button: str,
        more: str = "",
        across: int = 74,
    ) -> None:
        super().__init__(parent, context, title, Button.Ok | Button.Cancel, across)
        self.name_button(button)
        self.more = TileForm(context, more)
        self.pages.addWidget(self.more)
        self.to_more = PanelButton(context, more, lambda: self._turn_to(self.more))
        # i18n: A button in a dialog: from its page of rarer choices to the first page.
        back = tr("Back to the usual choices")
        self.to_usual = PanelButton(context, back, lambda: self._turn_to(self.form))
        self.ways_out: list[PanelButton] = []  # to other dialogs. Tab reaches them last.
        for page in (self.more, self.form):
            page.complained.connect(lambda page=page: self._show_page(page))

    @qt_override
    def open(self) -> None:
        """Add the ways between the pages, after all the fields."""
        for button in (*self.ways_out, self.to_more):
            self.add_side_button(button, self.form)
        self.add_side_button(self.to_usual, self.more)
        order = [self.to_more, self.to_usual, *map(self.buttons.button, (Button.Ok, Button.Cancel))]
        for first, second in pairwise([*order, *self.ways_out]):
            self.setTabOrder(first, second)
        self._show_page(self.form)
        super().open()

    def _show_page(self, page: TileForm) -> None:
        self.to_more.setVisible(page is self.form and bool(self.to_more.label))
        self.to_usual.setVisible(page is self.more)
        self.pages.setCurrentWidget(page)

    def _turn_to(self, page: TileForm) -> None:
        self.setFocus()  # Else Qt would pass focus from control to control as they are hidden.
        self._show_page(page)
        first = page.nextInFocusChain()
        while first and not (
            page.isAncestorOf(first)
            and first.isVisible()
            and first.focusPolicy() & Qt.FocusPolicy.TabFocus
            and not first.focusProxy()
        ):
            first = first.nextInFocusChain()
        if first:
            first.setFocus(Qt.FocusReason.TabFocusReason)
