"""The dialog that shows one set's pictures: to tick, name, crop and add to."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from qtcards.decks.editor.gallery import GalleryView, tick_tools
from qtcards.decks.editor.intake import BUTTONS, Intake
from qtcards.decks.editor.name_field import NameField
from qtcards.decks.editor.picture_fields import PictureFields
from qtcards.decks.editor.tools import Tool, Tools
from qtcards.decks.models import editing, making
from qtcards.decks.models.gallery import Gallery
from qtcards.decks.models.library import Library
from qtcards.decks.needs import Needs
from qtcards.decks.words import decks, flaws
from qtcards.decks.words.names import shown_language
from qtcards.models.lines import Lines, fixed
from qtcards.models.safety import qt_override
from qtcards.views.context import Context
from qtcards.views.widgets.forms.form import Button, Dialog
from qtcards.views.widgets.lists.text_list import TextList
from qtcards.views.widgets.tiles.stage_dialog import StageDialog
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr, trn


def fill_tool(library: Library, needs: Needs) -> Iterator[Tool]:
    """Offer to fill a set up, if some of it would sit out or it is too small."""
    if wanted := making.filled(library, needs):
        # i18n: A button: adds built-in pictures until a deck has {n}, so that none sits out.
        title = trn(
            "Fill up to {n} with built-in pictures",
            "Fill up to {n} with built-in pictures",
            wanted,
        )
        yield Tool(title, "add", partial(making.fill_up, library, needs))


class DeckEditor(StageDialog):
    """Every change applies at once. Adding to a set that is no deck makes a deck of it."""

    def __init__(self, parent: QWidget, context: Context, library: Library, needs: Needs) -> None:
        super().__init__(parent, context, library.name, BUTTONS)
        self._library, self._needs = library, needs
        self.intake = intake = Intake(self, context, library, needs, self._add)
        self.gallery = Gallery(self)
        self.view = GalleryView(context, self.gallery)
        self.tools = Tools(context, tr("This deck"), unless=intake.busy)
        self.set_stage([self.view, self.tools], self.view, 66)
        self.fields = fields = PictureFields(self, context, library, intake)
        self.name = NameField()
        self.name.installEventFilter(intake)
        # i18n: A field in the dialog for a deck of pictures.
        self.form.field(tr("Name of the deck"), self.name)
        self.form.rows.addRow(intake.status)
        of_picture = *fields.names.values(), fields.tools, fields.recording.tools
        self.tab_through(self.view, *of_picture, self.name, self.tools)
        self._naming = False  # Enter in a name goes on to the next picture that needs one.
        for field in (*fields.names.values(), self.name):
            field.entered.connect(self._name_entered)
        fields.renamed.connect(self._show)
        self.view.toggled.connect(self._toggle)
        self.view.selectionModel().currentChanged.connect(self._show_picture)
        library.changed.connect(self._loaded)
        self._show()
        self.view.setFocus()

    def name_them(self) -> None:
        """Go through the pictures that have a camera's name, with that ready to be typed over."""
        self._name_one_from(0)

    @qt_override
    def done(self, result: int) -> None:
        """Keep a name that is still being typed."""
        for field in (*self.fields.names.values(), self.name):
            field.keep()
        super().done(result)

    def _tools(self) -> Iterator[Tool]:
        library, intake = self._library, self.intake
        if library.unnamed():
            yield Tool(decks.name_them(), "pencil", self.name_them)
        yield from tick_tools(self._tick_all)
        if library.deck:
            # i18n: A button in the dialog for a deck of pictures.
            yield Tool(tr("Add pictures…"), "picture", intake.ask_for_files)
            # i18n: A button in the dialog for a deck of pictures: adds what has been copied.
            yield Tool(tr("Paste"), "paste", intake.paste)
            # i18n: A button in the dialog for a deck of pictures.
            yield Tool(tr("Add built-in ones…"), "cards", intake.ask_for_builtin)
        else:
            # i18n: A button that copies a folder, or built-in pictures, to a deck of one's own.
            yield Tool(tr("Make a deck of these"), "cards", partial(self._add, []))
        yield from fill_tool(library, self._needs)
        if library.set.skipped:
            # i18n: A button in the dialog for a deck of pictures, and the title of its list.
            yield Tool(tr("Skipped files"), "question", self._list_skipped)

    def _show(self) -> None:
        library, row = self._library, self.view.currentIndex().row()
        pictures, self.gallery.resting = library.set.pictures, library.resting(self._needs)
        self.gallery.show(pictures, library.left_out)
        self.view.only_ticks = not library.set.folder
        self.view.go_to(max(0, min(row, len(pictures) - 1)))
        self.setWindowTitle(library.name)
        self.form.title.show_text(library.name)
        self.form.show_field(self.name, shown=library.deck is not None)
        self.name.edit(library.set.name, self._rename)
        self.tools.offer(self._tools())
        self._show_picture()
        self.intake.show()

    def _name_entered(self) -> None:
        if self._naming and not self.name.hasFocus():
            self._name_one_from(self.view.currentIndex().row() + 1)
        else:
            self.view.setFocus()

    def _name_one_from(self, first: int) -> None:
        unnamed = self._library.unnamed()
        rows = [row for row, each in enumerate(self.gallery.rows) if each in unnamed]
        rows = [row for row in rows if row >= first]
        self._naming = bool(rows)
        if not rows:
            self.view.setFocus()
            return
        self.view.go_to(rows[0])
        field = self.fields.names[shown_language()]
        # i18n: Shown and spoken for each picture while they are being named. {picture} is its old
        # name, such as "IMG 1234".
        ask = tr("Type a name for {picture}, and press Enter.", picture=field.text())
        field.setFocus()
        field.selectAll()
        self.intake.tell(ask)

    def _show_picture(self) -> None:
        self.fields.show(self.view.current())

    def _loaded(self) -> None:
        before = {each.file for each in self.gallery.rows}
        self._show()
        new = [row for row, each in enumerate(self.gallery.rows) if each.file not in before]
        if new:
            self.view.go_to(new[0])
        self.intake.tell_change()

    def _add(self, items: Sequence[making.Item]) -> None:
        self.view.setFocus()
        making.add(self._library, items)

    def _toggle(self) -> None:
        if self.intake.busy():
            self.intake.tell(self.intake.busy())
        elif picture := self.view.current():
            out = picture.file not in self._library.left_out
            self._library.leave_out([picture], out=out)
            self._show()
            if out == (picture.file in self._library.left_out):
                self._context.announcer.say(sentences(_toggled(out=out), self.intake.count()))

    def _tick_all(self, *, out: bool) -> None:
        self._library.leave_out(self.gallery.rows, out=out)
        self._show()
        self.intake.tell("", and_standing=True)

    def _rename(self, name: str) -> None:
        trouble = editing.rename_deck(self._library, name) if name else ""
        self._show()
        if name:
            self.intake.tell(trouble or tr("Renamed."))

    def _list_skipped(self) -> None:
        lines = Lines(self)
        lines.reset([fixed(flaws.skipped_file(each)) for each in self._library.set.skipped])
        title = tr("Skipped files")
        listed = TextList(self._context, lines, title)
        Dialog(self, title, listed, Button.Close, lines=24).open()
        listed.setFocus()


def _toggled(*, out: bool) -> str:
    if out:
        # i18n: Spoken when a picture is unticked.
        return tr("Left out.")
    # i18n: Spoken when a picture is ticked again.
    return tr("Put back.")
