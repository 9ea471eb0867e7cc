"""The dialog for choosing a game's pictures from the library. Every change applies at once."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Final

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from qtcards.decks.editor import deck_tiles, deleting
from qtcards.decks.editor.deck_editor import DeckEditor, fill_tool
from qtcards.decks.editor.intake import BUTTONS, Intake
from qtcards.decks.editor.tools import Tool, Tools
from qtcards.decks.kinds import DECK_SUFFIX
from qtcards.decks.models import editing, making
from qtcards.decks.models.library import Library
from qtcards.decks.needs import Needs
from qtcards.decks.words import decks
from qtcards.views.context import Context
from qtcards.views.widgets.forms.file_dialog import ask_to_save, file_dialog
from qtcards.views.widgets.tiles.choices import TileChoice
from qtcards.views.widgets.tiles.dialog import TileDialog
from qtcards.views.widgets.tiles.shapes import Shape
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr

_WAYS: Final = Shape(15, (2, 2))


class PicturesDialog(TileDialog):
    """The set to play with, what can be done with it, and the ways to a new deck."""

    def __init__(self, parent: QWidget, context: Context, library: Library, needs: Needs) -> None:
        # i18n: The title of the dialog for choosing and making sets of pictures.
        super().__init__(parent, context, tr("Picture decks"), BUTTONS)
        self._library, self._needs, self._making = library, needs, False
        library.catch_up()
        self.intake = intake = Intake(self, context, library, needs, self._make)
        self.source = TileChoice(context, deck_tiles.tiles(library), library.key, deck_tiles.SHAPE)
        # i18n: A field in the pictures dialog: which pictures to play with.
        self.form.field(tr("Play with"), self.source)
        self.form.rows.addRow(intake.status)
        # i18n: The spoken name of the buttons for the chosen deck of pictures.
        self.tools = Tools(context, tr("This deck"), unless=intake.busy)
        self.form.rows.addRow(self.tools)
        self.ways = Tools(context, "", _WAYS, intake.busy)
        self.ways.offer(self._ways())
        # i18n: Explains "New deck".
        line = tr("You can also drop or paste pictures here.")
        # i18n: Heads the ways to make a deck of pictures.
        self.form.field(tr("New deck"), self.ways, line)
        for first, second in pairwise(
            [self.source, self.tools, self.ways, *self.buttons.buttons()]
        ):
            self.setTabOrder(first, second)
        self.source.edited.connect(self._choose)
        library.changed.connect(self._loaded)
        self._show()
        self.source.setAccessibleDescription(intake.standing())
        self.source.setFocus()

    def edit(self) -> DeckEditor:
        """Open the chosen set's pictures."""
        self._library.catch_up()
        editor = DeckEditor(self, self._context, self._library, self._needs)
        self.intake.quiet = True
        editor.finished.connect(self._edited)
        editor.open()
        return editor

    def name_them(self) -> None:
        """Open them at the first that has a camera's name."""
        self.edit().name_them()

    def _ways(self) -> Iterator[Tool]:
        # i18n: A way to make a deck of pictures.
        yield Tool(tr("From a folder…"), "folder", self.intake.ask_for_folder)
        # i18n: A way to make a deck of pictures.
        yield Tool(tr("From pictures…"), "picture", self.intake.ask_for_files)
        # i18n: A way to make a deck of pictures.
        yield Tool(tr("From built-in pictures…"), "cards", self.intake.ask_for_builtin)
        # i18n: A way to get a deck of pictures: a file that someone has exported.
        yield Tool(tr("Open a deck file…"), "join", self._ask_to_open)

    def _tools(self) -> Iterator[Tool]:
        if self._library.unnamed():
            yield Tool(decks.name_them(), "pencil", self.name_them)
        # i18n: A button for the chosen deck of pictures.
        yield Tool(tr("Pictures and names…"), "pencil", self.edit)
        yield from fill_tool(self._library, self._needs)
        # i18n: A button for the chosen deck of pictures: saves it for someone else to open.
        yield Tool(tr("Export as a file…"), "export", self._ask_to_export)
        if self._library.deck:
            # i18n: A button for the chosen deck of pictures.
            yield Tool(tr("Delete the deck…"), "bin", self._ask_to_delete)
        elif self._library.set.folder:
            # i18n: A button that takes a folder off the list of decks. Its files stay.
            yield Tool(tr("Forget this folder"), "cross", self._remove)

    def _show(self) -> None:
        self.source.setAccessibleDescription("")
        self.source.offer(deck_tiles.tiles(self._library), self._library.key)
        self.tools.offer(self._tools())
        self.intake.show()

    def _choose(self) -> None:
        self._making = False
        # Not within the list's own signal, since the answer may change its tiles.
        QTimer.singleShot(0, self, lambda: self._library.choose(self.source.value))

    def _make(self, items: Sequence[making.Item]) -> None:
        self._making = True
        making.make(self._library, items)

    def _loaded(self) -> None:
        self._show()
        if self.isVisible():
            self.fit(self.height())
        made, self._making = self._making, False
        in_front = self.edit() if made and self._library.news else self
        if not in_front.intake.quiet:
            in_front.intake.tell_change()

    def _edited(self) -> None:
        self.intake.quiet = False
        self._show()

    def _ask_to_open(self) -> None:
        kinds = {_file_kind(): f"*{DECK_SUFFIX} *.zip"}
        use = partial(making.open_file, self._library)
        # i18n: The title of a file dialog.
        file_dialog(self, tr("Open a deck file"), kinds, use).open()

    def _ask_to_export(self) -> None:
        if not self._library.in_use():
            self.intake.tell("", and_standing=True)
            return
        name = self._library.name + DECK_SUFFIX
        # i18n: The title of a file dialog.
        ask_to_save(self, tr("Export the deck"), _file_kind(), name, self._export)

    def _export(self, path: Path) -> None:
        self.intake.tell(editing.export(self._library, path))
        self.fit(self.height())

    def _ask_to_delete(self) -> None:
        # i18n: Under the question whether to delete a deck of pictures.
        line = tr("Its pictures and names go for good. The files that it was made from stay.")
        line = sentences(line, deleting.warning(self._library))
        deleting.ask(self, self._context, self._library.name, line, self._remove)

    def _remove(self) -> None:
        if trouble := editing.remove_set(self._library):
            self.intake.tell(trouble)
        self.source.setFocus()


def _file_kind() -> str:
    # i18n: In a file dialog and the file manager: the kind of file that an exported deck is.
    return tr("Picture deck")
