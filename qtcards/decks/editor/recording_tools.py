"""The part of the deck editor that makes, plays and deletes a picture's recording."""

from array import array
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Final

from PySide6.QtCore import QObject, QTimer

from qtcards.decks.editor import microphone
from qtcards.decks.editor.intake import Intake
from qtcards.decks.editor.tools import Tool, Tools
from qtcards.decks.models import editing
from qtcards.decks.models.library import Library
from qtcards.decks.pictures import DeckError, Picture
from qtcards.decks.recordings import taking
from qtcards.decks.words import recordings as words
from qtcards.decks.words.names import own_name
from qtcards.storage import audio
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.forms.file_dialog import file_dialog
from qtcards.views.widgets.forms.question import Question
from qtcards.views.widgets.labels import Caption
from qtcards.views.widgets.layout.scrolling import reveal
from qtcards.views.widgets.tiles.dialog import TileDialog
from qtcards.words import aids
from qtcards.words.translator import tr, trc

_TONE_MS: Final = 750  # until the tone has died away


class RecordingTools(QObject):
    """Adds its `tools` to the form of a dialog.

    While the microphone is open nothing is said and no name changes, or a reader would be recorded.
    """

    def __init__(
        self, dialog: TileDialog, context: Context, library: Library, intake: Intake
    ) -> None:
        super().__init__(dialog)
        self._dialog, self._context, self._library = dialog, context, library
        self._picture: Picture | None = None
        self._microphone = microphone.Microphone(self)
        self._microphone.heard.connect(self._take_heard)
        self._tone = QTimer(self, singleShot=True, interval=_TONE_MS)
        self._tone.timeout.connect(self._listen)
        self._news = QTimer(self, singleShot=True)
        self._news.timeout.connect(self._say_kept)
        self.tools = Tools(context, "", unless=intake.busy)
        # i18n: Heads the buttons for the sound that is played in place of a picture's name.
        dialog.form.field(tr("Recording"), self.tools)
        self.status = Caption(context)
        self.status.setContentsMargins(paint.RING, 0, 0, 0)
        dialog.form.rows.addRow(self.status)
        dialog.finished.connect(self._stop)

    def show(self, picture: Picture | None) -> None:
        """Turn to a picture. One of a deck can be recorded, and any that has a sound heard."""
        if picture is not self._picture:
            self._stop()
        self._picture = picture
        tools = [*self._tools(picture)] if picture else []
        self._dialog.form.show_field(self.tools, shown=bool(tools))
        if tools:
            self.tools.offer(tools)
        if not self._microphone.is_open:
            self._show_status("")

    def _tools(self, picture: Picture) -> Iterator[Tool]:
        if self._library.deck:
            # i18n: A button for a picture of a deck: records its name, or any sound.
            yield Tool(trc("sound", "Record"), "microphone", self._record)
            # i18n: A button for a picture of a deck: takes its recording from a sound file.
            yield Tool(tr("From a file…"), "folder", partial(self._ask_for_file, picture))
        if picture.recording:
            # i18n: A button that plays a picture's recording.
            yield Tool(tr("Play it"), "speaker", partial(self._play, picture))
        if picture.recording and self._library.deck:
            # i18n: A button for a picture of a deck.
            yield Tool(tr("Delete the recording…"), "bin", partial(self._ask_to_delete, picture))

    def _record(self) -> None:
        if self._microphone.is_open:
            self._microphone.finish()
            return
        self._stop()
        if microphone.default_device():
            self._context.sounds.play(("turn", 0), anyway=True)
            self._tone.start()
        else:
            self._tell(words.no_microphone())

    def _listen(self) -> None:
        if device := microphone.default_device():
            self._microphone.open(device)
            self._show_status(words.speak_now())
        else:
            self._tell(words.no_microphone())

    def _stop(self) -> None:
        self._show_status("")
        self._microphone.close()
        self._tone.stop()
        self._news.stop()

    def _show_status(self, text: str) -> None:
        """Show some news under the tools, or else how to record."""
        # i18n: Explains "Recording".
        hint = tr("Speak after the tone.") if self._picture and self._library.deck else ""
        self.tools.setAccessibleDescription(hint)
        self.status.show_text(text or hint)
        self._dialog.form.show_field(self.status, shown=bool(text or hint))
        if text:
            QTimer.singleShot(0, self, lambda: reveal(self.status, self.status.rect()))

    def _tell(self, news: str) -> None:
        self._show_status(news)
        self._context.announcer.say(news)

    def _take_heard(self, samples: "array[int]") -> None:
        assert self._picture
        if taking.heard_within(samples):
            self._keep(self._picture, taking.tidied(samples))
        else:
            self._tell(words.nothing_heard())

    def _ask_for_file(self, picture: Picture) -> None:
        self._stop()
        # i18n: In a file dialog: the kind of file that a recording can be taken from.
        kinds = {tr("Sound files"): taking.PATTERNS}
        # i18n: The title of a file dialog.
        title = tr("Choose a sound file")
        file_dialog(self._dialog, title, kinds, partial(self._take_file, picture)).open()

    def _take_file(self, picture: Picture, path: Path) -> None:
        try:
            self._keep(picture, taking.from_file(path))
        except DeckError as error:
            self._tell(str(error))

    def _keep(self, picture: Picture, samples: bytes) -> None:
        """Store a recording and play it. That it is kept is said only after it."""
        if trouble := editing.record(self._library, picture, samples):
            self._tell(trouble)
            return
        self.show(picture)
        self._show_status(words.kept(audio.seconds(samples)))
        played = self._context.sounds.recite(samples, anyway=True)
        self._news.start(round(1000 * audio.seconds(samples)) if played else 0)

    def _say_kept(self) -> None:
        assert self._picture
        self._tell(words.kept(audio.seconds(self._picture.recording)))

    def _play(self, picture: Picture) -> None:
        self._stop()
        self._context.sounds.hush()
        if not self._context.sounds.recite(picture.recording, anyway=True):
            self._show_status(aids.no_sound())  # The window has said it.

    def _ask_to_delete(self, picture: Picture) -> None:
        self._stop()
        # i18n: The title of a dialog. {name} is a picture.
        title = tr("Delete the recording of “{name}”?", name=own_name(picture))
        # i18n: Under the question whether to delete a picture's recording.
        line = tr("The picture stays, and its name is spoken again.")
        question = Question(self._dialog, self._context, title, line, tr("Delete"))
        question.accepted.connect(partial(self._delete, picture))
        question.open()

    def _delete(self, picture: Picture) -> None:
        trouble = editing.record(self._library, picture, b"")
        self.show(picture)
        # i18n: Shown and spoken in the dialog for a deck of pictures.
        self._tell(trouble or tr("The recording is deleted."))
