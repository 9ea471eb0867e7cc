"""The part of the deck editor that is about the picture at the cursor."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QObject, Signal

from qtcards.decks.editor import deleting
from qtcards.decks.editor.crop_dialog import CropDialog
from qtcards.decks.editor.intake import Intake
from qtcards.decks.editor.name_field import NameField
from qtcards.decks.editor.recording_tools import RecordingTools
from qtcards.decks.editor.tools import Tool, Tools
from qtcards.decks.images.crop import Crop
from qtcards.decks.models import editing
from qtcards.decks.models.library import Library
from qtcards.decks.naming.given import withheld_names
from qtcards.decks.pictures import Flaw, FlawedError, Picture
from qtcards.decks.words import flaws
from qtcards.decks.words.names import LANGUAGES, own_name, shown_language
from qtcards.views.context import Context
from qtcards.views.widgets.tiles.dialog import TileDialog
from qtcards.words import locales, translator
from qtcards.words.phrasing import sentences, with_ellipsis
from qtcards.words.translator import tr


class PictureFields(QObject):
    """Adds a picture's `names`, by language, and its `tools` to the form of a dialog."""

    renamed = Signal()

    def __init__(
        self, dialog: TileDialog, context: Context, library: Library, intake: Intake
    ) -> None:
        super().__init__(dialog)
        self._dialog, self._context, self._library, self._intake = dialog, context, library, intake
        self.names: dict[str, NameField] = {}
        for code in dict.fromkeys([shown_language(), *LANGUAGES]):
            self.names[code] = field = NameField()
            # i18n: A field for what a picture is called. {language} is such as "English".
            dialog.form.field(tr("Name in {language}", language=_named(code)), field)
            field.installEventFilter(intake)
        # i18n: The spoken name of the buttons for the chosen picture of a deck.
        self.tools = Tools(context, tr("This picture"), unless=intake.busy)
        dialog.form.rows.addRow(self.tools)
        self.recording = RecordingTools(dialog, context, library, intake)

    def show(self, picture: Picture | None) -> None:
        """Turn to a picture. Those of a built-in set cannot be changed."""
        self.recording.show(picture)
        picture, form = picture if self._library.set.folder else None, self._dialog.form
        for code, field in self.names.items():
            form.show_field(field, shown=picture is not None)
            if picture:
                with translator.speaking(_catalog_for(code)):
                    name = own_name(picture)
                field.edit(name, partial(self._rename, picture, code))
        tools = [*self._tools(picture)] if picture else []
        form.show_field(self.tools, shown=bool(tools))
        if tools:
            self.tools.offer(tools)

    def _tools(self, picture: Picture) -> Iterator[Tool]:
        if self._library.deck and not picture.is_built_in:
            yield Tool(with_ellipsis(tr("Crop")), "crop", partial(self._ask_to_crop, picture))
        if self._library.deck:
            yield Tool(with_ellipsis(tr("Delete")), "bin", partial(self._ask_to_delete, picture))
        if withheld_names(picture):
            # i18n: A button for a picture that is renamed in one language only. It gives the other
            # language the name of its file, which is otherwise not shown, printed or sent.
            title = tr("Share the file's name too")
            yield Tool(title, "export", partial(self._give_file_name, picture))

    def _give_file_name(self, picture: Picture) -> None:
        trouble = editing.give_withheld_names(self._library, picture)
        next(iter(self.names.values())).setFocus()
        self.renamed.emit()
        # i18n: Shown and spoken after "Share the file's name too".
        self._intake.tell(trouble or tr("The file's name now goes with the picture."))

    def _rename(self, picture: Picture, language: str, name: str) -> None:
        trouble = editing.rename(self._library, picture, language, name)
        self.renamed.emit()
        # i18n: Shown and spoken after a picture or a deck is renamed.
        self._intake.tell(trouble or tr("Renamed."))

    def _ask_to_crop(self, picture: Picture) -> None:
        deck = self._library.deck
        assert deck
        try:
            original = deck.original(picture)
        except (OSError, FlawedError):
            self._intake.tell(flaws.cannot_crop(Flaw.BROKEN))
            return
        frame = deck.details.crops.get(picture.file, Crop())
        dialog = CropDialog(self._dialog, self._context, own_name(picture), original, frame)
        dialog.accepted.connect(
            lambda: self._report(editing.crop(self._library, picture, dialog.area.frame))
        )
        dialog.open()

    def _ask_to_delete(self, picture: Picture) -> None:
        # i18n: Under the question whether to delete a picture from a deck.
        line = tr("To keep it for later, take its tick away instead.")
        line = sentences(deleting.warning(self._library, picture), line)
        remove = partial(self._remove, picture)
        deleting.ask(self._dialog, self._context, own_name(picture), line, remove)

    def _remove(self, picture: Picture) -> None:
        self._report(editing.remove(self._library, picture))

    def _report(self, trouble: str) -> None:
        if trouble:
            self._intake.tell(trouble)


def _catalog_for(code: str) -> str:
    current = translator.current().language
    return current if locales.language_of(current) == code else code


def _named(code: str) -> str:
    return translator.current().locale.languages.get(code) or code
