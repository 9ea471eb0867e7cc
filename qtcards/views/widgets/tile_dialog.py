"""Dialogs in the colours of the table: the usual choices as tiles, and the rest behind "more"."""

from itertools import pairwise
from typing import Final

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QWidget

from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import ON_TABLE, Context
from qtcards.views.widgets.buttons import PanelButton
from qtcards.views.widgets.forms import Button, Dialog
from qtcards.views.widgets.tile_form import TileForm
from qtcards.words.translator import tr

_ROOM_BESIDE_BUTTONS: Final = 44  # sizes of the text. In a narrower dialog, no third button fits.


class TileDialog(Dialog):
    """Shows `form`, and is as tall as that needs. `across` is its width, in sizes of the text."""

    def __init__(
        self, parent: QWidget, context: Context, title: str, buttons: Button, across: int = 74
    ) -> None:
        self._context = context
        self.form, self.pages = TileForm(context, title), QStackedWidget()
        self.pages.addWidget(self.form)
        super().__init__(parent, title, self.pages, buttons)
        self.setProperty(ON_TABLE, True)
        self.resize(min(across * paint.em(parent), self.limit.width()), 0)

    @qt_override
    def open(self) -> None:
        """Open with room for all of the form, if the window has that."""
        self.fit()
        super().open()

    def fit(self, least: int = 0) -> None:
        """Take the height of the form as it is now, or `least` if that is more."""
        for each in (self, *self.findChildren(QWidget)):
            each.ensurePolished()  # which gives it its font
        width, margins = self.width(), self.column
        around = margins.contentsMargins()
        self.form.rows.invalidate()
        inside = self.form.rows.heightForWidth(width - around.left() - around.right())
        foot = self.buttons.sizeHint().height() + margins.spacing() + paint.RING
        height = max(least, inside + foot + around.top() + around.bottom())
        self.resize(QSize(width, height).boundedTo(self.limit))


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
        self.buttons.button(Button.Ok).setText(button.replace("&", "&&"))
        self.more = TileForm(context, more)
        self.pages.addWidget(self.more)
        self.to_more, self.to_usual = PanelButton(context), PanelButton(context)
        self.to_more.describe(more)
        # i18n: A button in a dialog: from its page of rarer choices to the first page.
        self.to_usual.describe(tr("Back to the usual choices"))
        for each, page in ((self.to_more, self.more), (self.to_usual, self.form)):
            each.clicked.connect(lambda _=False, page=page: self._turn_to(page))
            page.complained.connect(lambda page=page: self._show_page(page))

    @qt_override
    def open(self) -> None:
        """Put the ways between the pages beside the buttons, or else at the end of each page."""
        self.ensurePolished()
        foot = QHBoxLayout()
        self.column.addLayout(foot)
        for each, page in ((self.to_more, self.form), (self.to_usual, self.more)):
            if self.limit.width() < _ROOM_BESIDE_BUTTONS * paint.em(self):
                page.button(each)
            else:
                foot.addWidget(each, 1)
                each.ensurePolished()
                each.setMaximumWidth(each.sizeHint().width())
        self.column.removeWidget(self.buttons)
        foot.addStretch()
        foot.addWidget(self.buttons)
        order = [self.to_more, self.to_usual, *map(self.buttons.button, (Button.Ok, Button.Cancel))]
        for first, second in pairwise(order):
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
