"""The screens of the library of decks, for translators and for the tests."""

from collections.abc import Callable
from functools import partial
from typing import Final

from PySide6.QtCore import QBuffer

from qtcards.controllers.window import Window
from qtcards.decks import builtin
from qtcards.decks.editor.builtin_picker import BuiltinPicker
from qtcards.decks.editor.crop_dialog import CropDialog
from qtcards.decks.editor.deck_editor import DeckEditor
from qtcards.decks.images.crop import Crop
from qtcards.decks.models import making
from qtcards.decks.models.library import Library
from qtcards.decks.settings import SOUNDS
from qtcards.decks.words.names import own_name
from qtcards.games.dobble.needs import DobbleNeeds
from qtcards.games.dobble.set_up import DobbleRequest
from qtcards.preview.screens import TourStop, wait_until


def _with_a_deck(window: Window, theme: str = "all") -> Library:
    library: Library = window.games["dobble"].library  # type: ignore[attr-defined]
    making.make(library, builtin.load(theme).pictures[:14])
    wait_until(lambda: library.reading is None)
    window.notices.dismiss()
    return library


def _decks(window: Window) -> None:
    _with_a_deck(window)
    window.commands.run("pictures")


def _editor(window: Window, theme: str = "all") -> None:
    library = _with_a_deck(window, theme)
    DeckEditor(window, window.context, library, DobbleNeeds(window.context.settings)).open()


def _picker(window: Window) -> None:
    BuiltinPicker(window, window.context).open()


def _crop(window: Window) -> None:
    window.table.commands.run("start")
    photo = QBuffer()
    photo.open(QBuffer.OpenModeFlag.WriteOnly)
    window.grab().save(photo, "PNG")
    name, frame = own_name(builtin.load().pictures[0]), Crop(0.1, 0.2, 0.3, 0.5, round=True)
    CropDialog(window, window.context, name, bytes(photo.data().data()), frame).open()


_WAYS: Final[dict[str, Callable[[Window], None]]] = {
    "pictures": _decks,
    "deck-editor": _editor,
    "recordings": partial(_editor, theme=SOUNDS),
    "built-in-pictures": _picker,
    "crop": _crop,
}
SCREENS: Final = {name: TourStop(lambda: DobbleRequest(1, 4), way) for name, way in _WAYS.items()}
