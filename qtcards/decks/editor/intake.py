"""How pictures come into a dialog, and how it says what has become of them."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QEvent, QMimeData, QObject
from PySide6.QtGui import QDropEvent, QGuiApplication, QImage, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFileDialog

from qtcards.access.keys import pressed
from qtcards.decks import builtin
from qtcards.decks.editor.builtin_picker import BuiltinPicker
from qtcards.decks.kinds import DECK_SUFFIX, PATTERNS
from qtcards.decks.models import making
from qtcards.decks.models.library import Library
from qtcards.decks.needs import Needs
from qtcards.decks.reading.batches import InMemory
from qtcards.decks.word_cards import NO_WORDS
from qtcards.decks.words import decks, flaws, recordings
from qtcards.models.safety import qt_override
from qtcards.storage.settings import SOUND
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.forms.file_dialog import file_dialog, local_paths
from qtcards.views.widgets.forms.form import Button
from qtcards.views.widgets.labels import Caption
from qtcards.views.widgets.tiles.dialog import TileDialog
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr

BUTTONS = Button.Ok | Button.Abort


class Intake(QObject):
    """Gives what is dropped, pasted or chosen to `take`, and keeps the `status` of the library.

    The dialog has the `BUTTONS`. The second, like Escape, stops a reading. It is `quiet` while
    another such dialog lies over it.
    """

    def __init__(
        self,
        dialog: TileDialog,
        context: Context,
        library: Library,
        needs: Needs,
        take: Callable[[Sequence[making.Item]], None],
    ) -> None:
        super().__init__(dialog)
        self._dialog, self._context, self._library, self._take = dialog, context, library, take
        self._needs, self.quiet = needs, False
        self.status = Caption(context)
        self.status.setContentsMargins(paint.RING, 0, 0, 0)
        self._done, self._stop = map(dialog.buttons.button, (Button.Ok, Button.Abort))
        # i18n: The button that closes a dialog whose changes apply at once.
        self._done.setText(tr("Done").replace("&", "&&"))
        # i18n: The button that stops the reading of pictures.
        self._stop.setText(tr("Stop reading").replace("&", "&&"))
        dialog.buttons.rejected.disconnect()
        self._stop.clicked.connect(library.cancel)
        dialog.setAcceptDrops(True)
        dialog.installEventFilter(self)
        library.progressed.connect(self.show)
        library.trouble.connect(self.tell)
        self.show()

    def busy(self) -> str:
        """Say how far the reading is, if there is one."""
        reading = self._library.reading
        return decks.progress(*reading.progress) if reading else ""

    def count(self) -> str:
        """Say how many pictures are ticked, and how many of them a game uses."""
        ticked = len(self._library.in_use())
        return sentences(decks.ticked(ticked), self._needs.explain(ticked))

    def standing(self) -> str:
        """Say that, who sits out, and what would keep the deck from being heard as it is meant."""
        pictures = self._library.in_use()
        resting = [NO_WORDS.name(each, pictures) for each in self._library.resting(self._needs)]
        # i18n: Follows "Ann sits out this time."
        turns = tr("They all take turns.") if resting else ""
        muted = any(each.recording for each in pictures) and not self._context.settings[SOUND]
        unnamed = decks.unnamed(len(self._library.unnamed()))
        off = recordings.sounds_are_off() if muted else ""
        return sentences(unnamed, self.count(), decks.sitting_out(resting), turns, off)

    def show(self, news: str = "") -> None:
        """Show how the library stands."""
        if self._stop.hasFocus() and not self.busy():
            self._done.setFocus()
        self._stop.setVisible(bool(self.busy()))
        if (text := self.busy() or sentences(news, self.standing())) != self.status.text:
            self.status.show_text(text)

    def tell(self, news: str, *, and_standing: bool = False) -> None:
        """Show and say some news."""
        self.show(news)
        if not self.quiet:
            self._context.announcer.say(self.status.text if and_standing else news)

    def tell_change(self) -> None:
        """Show and say how the library stands after a change. Its news is then no longer news."""
        news, self._library.news = self._library.news, ""
        self.tell(news, and_standing=True)

    def ask_for_folder(self) -> None:
        """Take a folder that the user chooses."""
        # i18n: The title of a file dialog.
        title = tr("Choose a folder of pictures")
        dialog = file_dialog(self._dialog, title, {}, lambda path: self._take([path]))
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.open()

    def ask_for_files(self) -> None:
        """Take the files that the user chooses."""
        kinds = {tr("Pictures"): PATTERNS}
        # i18n: The title of a file dialog.
        dialog = file_dialog(self._dialog, tr("Choose pictures"), kinds, lambda _path: None)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        dialog.filesSelected.connect(self._take_files)
        dialog.open()

    def ask_for_builtin(self) -> None:
        """Take the built-in pictures that the user ticks."""
        picker = BuiltinPicker(self._dialog, self._context)
        picker.picked.connect(self._take_builtin)
        picker.open()

    def paste(self) -> None:
        """Take what is on the clipboard."""
        self._take_data(QGuiApplication.clipboard().mimeData())

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Take a drop and a paste, and let Escape stop a reading before it closes the dialog."""
        if isinstance(event, QDropEvent):
            event.setAccepted(_has_pictures(event.mimeData()))
            if event.type() == QEvent.Type.Drop:
                self._take_data(event.mimeData())
            return True
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        if pressed(event) == "Esc" and self._library.reading:
            self._library.cancel()
            return True
        if event.matches(QKeySequence.StandardKey.Paste) and (
            watched is self._dialog or _has_pictures(QGuiApplication.clipboard().mimeData())
        ):
            self.paste()
            return True
        return False

    def _take_files(self, files: list[str]) -> None:
        self._take([*map(Path, files)])

    def _take_builtin(self, codes: list[str]) -> None:
        self._take([each for each in builtin.load().pictures if each.file in codes])

    def _take_data(self, data: QMimeData | None) -> None:
        if self.busy() or not (data and _has_pictures(data)):
            self.tell(self.busy() or flaws.no_pictures())
        elif not (paths := local_paths(data)):
            (buffer := QBuffer()).open(QBuffer.OpenModeFlag.WriteOnly)
            QImage(data.imageData()).save(buffer, "PNG", 90)  # type: ignore[call-overload]
            self._take([InMemory("0000.png", bytes(buffer.data().data()))])
        elif paths[0].suffix.lower() == DECK_SUFFIX:
            making.open_file(self._library, paths[0])
        else:
            self._take(paths)


def _has_pictures(data: QMimeData | None) -> bool:
    return data is not None and (bool(local_paths(data)) or data.hasImage())
