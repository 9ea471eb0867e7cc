"""The dialog for choosing built-in pictures to put in a deck."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from qtcards.decks import builtin
from qtcards.decks.editor.gallery import GalleryView, tick_tools
from qtcards.decks.editor.tools import Tools
from qtcards.decks.models.gallery import Gallery
from qtcards.decks.settings import SOUNDS
from qtcards.decks.words import decks
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.forms.form import Button
from qtcards.views.widgets.labels import Caption
from qtcards.views.widgets.tiles.choices import TileChoice, chips
from qtcards.views.widgets.tiles.stage_dialog import StageDialog
from qtcards.words.translator import tr


class BuiltinPicker(StageDialog):
    """Emits the codes of those that are `picked`."""

    picked = Signal(list)

    def __init__(self, parent: QWidget, context: Context) -> None:
        # i18n: The title of a dialog.
        super().__init__(parent, context, tr("Choose built-in pictures"), Button.Ok | Button.Cancel)
        # i18n: The button that puts the ticked pictures in a deck.
        self.buttons.button(Button.Ok).setText(tr("Use these").replace("&", "&&"))
        self._all = {each.file for each in builtin.load().pictures}
        self._ticked: set[str] = set()
        self.gallery = Gallery(self, picking=True)
        self.view = GalleryView(context, self.gallery)
        self.view.only_ticks = True
        self.set_stage([self.view], self.view, 68)
        kinds = {theme: name for theme, name in decks.set_names().items() if theme != SOUNDS}
        self.theme = TileChoice(context, chips(kinds))
        # i18n: A field in the dialog for choosing built-in pictures: animals, food and so on.
        self.form.field(tr("Kind of picture"), self.theme)
        self.tools, self.status = Tools(context, ""), Caption(context)
        self.tools.offer(tick_tools(self._tick_all))
        # i18n: Heads the buttons "Tick all" and "Tick none".
        self.form.field(tr("Ticks"), self.tools)
        self.status.setContentsMargins(paint.RING, paint.RING, 0, 0)
        self.form.rows.addRow(self.status)
        self.tab_through(self.view, self.theme, self.tools)
        self.theme.edited.connect(self._show)
        self.view.toggled.connect(self._toggle)
        self._show()
        self.view.go_to(0)
        self.view.setFocus()

    @qt_override
    def accept(self) -> None:
        """Hand the pictures over, if any is ticked."""
        if self._ticked:
            super().accept()
            self.picked.emit(sorted(self._ticked))
        else:
            self._context.announcer.say(self.status.text)

    def _show(self) -> None:
        self.gallery.show(builtin.load(self.theme.value).pictures, self._all - self._ticked)
        self.status.show_text(decks.ticked(len(self._ticked)))

    def _toggle(self) -> None:
        if picture := self.view.current():
            self._tick(self._ticked ^ {picture.file})

    def _tick_all(self, *, out: bool) -> None:
        shown = {each.file for each in self.gallery.rows}
        self._tick(self._ticked - shown if out else self._ticked | shown)

    def _tick(self, files: set[str]) -> None:
        self._ticked = files
        self._show()
        self._context.announcer.say(self.status.text)
