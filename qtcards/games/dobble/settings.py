"""Dobble's settings."""

from typing import Annotated, Final

from msgspec import Meta

from qtcards.decks.word_cards import STYLES
from qtcards.dobble.deck import SIZES, USUAL_SIZE, pictures_needed
from qtcards.dobble.rules import SECONDS as ALLOWED_SECONDS
from qtcards.storage.settings import Setting, choice, text


def _number_or_off(key: str, default: int | None, numbers: range) -> Setting[int | None]:
    return Setting(key, default, Annotated[int, Meta(ge=numbers[0], le=numbers[-1])] | None)


PICTURE_THEMES: Final = ("all", "animals", "food", "things")
SIZE: Final = choice("dobble.size", USUAL_SIZE, *SIZES)
CARDS: Final = _number_or_off("dobble.cards", None, range(2, pictures_needed(SIZES[-1]) + 1))
SECONDS: Final = _number_or_off("dobble.seconds", 60, ALLOWED_SECONDS)
RIVAL: Final = _number_or_off("dobble.rival", None, range(1, 61))
LIVES: Final = choice("dobble.lives", True, False)
CALM: Final = choice("dobble.calm", False, True)
WORDS: Final = choice("dobble.words", *STYLES)
WORD_LANGUAGE: Final = text("dobble.word_language")  # "": the interface's
BY_EAR: Final = Setting[bool | None]("dobble.by_ear", None, bool | None)  # None: while listening
# How long the listener's speech takes, in per cent of `speaking_time`. None: not measured.
READING_TIMES: Final = range(20, 601)
READING_TIME: Final = _number_or_off("dobble.reading_time", None, READING_TIMES)
PICTURE_SET: Final = choice("dobble.set", *PICTURE_THEMES, "folder")
PICTURE_FOLDER: Final = text("dobble.folder")
# For a folder's path, or "" for the built-in pictures: the files that are left out.
LEFT_OUT: Final = Setting("dobble.left_out", {}, dict[str, list[str]])
# For a set of the user's own: each picture's place in the queue of those that have sat out.
SAT_OUT: Final = Setting("dobble.sat_out", {}, dict[str, dict[str, int]])
DECK: Final = text(
    "dobble.deck"
)  # the folder's name of a deck in the library, which outranks the set
