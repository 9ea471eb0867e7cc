"""Dialogs in the colours of the table: the usual choices as tiles, and the rest behind "more"."""

from itertools import pairwise
from typing import Final

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QWidget
from typing_extensions import override

from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import ON_TABLE, Context
from qtcards.views.widgets.buttons import PanelButton
from qtcards.views.widgets.forms import Button, Dialog, Form
from qtcards.views.widgets.labels import Caption
from qtcards.views.widgets.tiles import TileList
from qtcards.words.translator import tr

_LARGE_TEXT: Final = 24  # pixels. Above it, the row of buttons has no room for one more.


class TileForm(Form):
    """A page under a title, whose lists of tiles each have a heading."""

    def __init__(self, context: Context, title: str) -> None:
        super().__init__(context)
        self.title = Caption(context, title, heading=True, scale=1.7)
        self.rows.setContentsMargins(0, 0, 4, 0)
        self.rows.setVerticalSpacing(0)
        self._captions: dict[QWidget, list[Caption]] = {}
        self._add_caption(self.title)

    @override
    def field(
        self, name: str, widget: QWidget, line: str = "", buddy: QWidget | None = None
    ) -> None:
        if not isinstance(widget, TileList):
            super().field(name, widget, line, buddy)
            return
        widget.setAccessibleName(name)
        widget.setAccessibleDescription(line)
        captions = self._captions[widget] = [Caption(self._context, name, heading=True, scale=1.1)]
        captions += [Caption(self._context, line)] if line else []
        for caption in captions:
            self._add_caption(caption)
        self.rows.addRow(widget)

    def show_field(self, widget: QWidget, *, shown: bool) -> None:
        """Show or hide a field, with its heading."""
        for each in (*self._captions.get(widget, ()), widget):
            self.rows.setRowVisible(each, shown)

    def _add_caption(self, caption: Caption) -> None:
        caption.setContentsMargins(paint.RING, 0, 0, 0)  # in line with the tiles, not their ring
        self.rows.addRow(caption)


class TileDialog(Dialog):
    """Shows `form`, and is as tall as that needs. `across` is its width, in sizes of the text."""

    def __init__(
        self, parent: QWidget, context: Context, title: str, buttons: Button, across: int = 68
    ) -> None:
        self._context, self._across = context, across
        self.form, self.pages = TileForm(context, title), QStackedWidget()
        self.pages.addWidget(self.form)
        super().__init__(parent, title, self.pages, buttons)
        self.setProperty(ON_TABLE, True)

    @qt_override
    def open(self) -> None:
        """Open with room for all of the form, if the window has that."""
        self.fit()
        super().open()

    def fit(self, least: int = 0) -> None:
        """Take the height of the form as it is now, or `least` if that is more."""
        self.ensurePolished()
        width, margins = min(self._across * paint.em(self), self.limit.width()), self.column
        around = margins.contentsMargins()
        inside = self.form.rows.heightForWidth(width - around.left() - around.right())
        foot = self.buttons.sizeHint().height() + margins.spacing() + paint.RING
        height = max(least, inside + foot + around.top() + around.bottom())
        self.resize(QSize(width, height).boundedTo(self.limit))


class SetUpDialog(TileDialog):
    """Has a second page, `more`. A complaint on either page brings that page into sight."""

    def __init__(
        self, parent: QWidget, context: Context, title: str, button: str, more: str
    ) -> None:
        super().__init__(parent, context, title, Button.Ok | Button.Cancel)
        self.buttons.button(Button.Ok).setText(button.replace("&", "&&"))
        self.more = TileForm(context, more)
        self.pages.addWidget(self.more)
        self.to_more, self.to_usual = PanelButton(context), PanelButton(context)
        self.to_more.describe(more)
        # i18n: A button in a dialog: from its page of rarer choices to the first page.
        self.to_usual.describe(tr("Back to the usual choices"))
        self._foot = QHBoxLayout()
        for each, page in ((self.to_more, self.more), (self.to_usual, self.form)):
            each.clicked.connect(lambda _=False, page=page: self._turn_to(page))
            page.complained.connect(lambda page=page: self._show_page(page))

    @qt_override
    def open(self) -> None:
        """Put the ways between the pages beside the buttons, or else at the end of each page."""
        self.ensurePolished()
        for each, page in ((self.to_more, self.form), (self.to_usual, self.more)):
            if paint.em(self) > _LARGE_TEXT:
                page.rows.addRow(each)
            else:
                self._foot.addWidget(each, 1)
                each.setMaximumWidth(each.sizeHint().width())
        self.column.addLayout(self._foot)
        self.column.removeWidget(self.buttons)
        self._foot.addStretch()
        self._foot.addWidget(self.buttons)
        order = [self.to_more, self.to_usual, *map(self.buttons.button, (Button.Ok, Button.Cancel))]
        for first, second in pairwise(order):
            self.setTabOrder(first, second)
        self._show_page(self.form)
        super().open()

    def _show_page(self, page: TileForm) -> None:
        self.to_more.setVisible(page is self.form)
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
