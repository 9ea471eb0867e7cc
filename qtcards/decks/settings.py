"""The settings of the decks, which all games share. Their keys are as users have them stored."""

from typing import Final

from qtcards.storage.settings import Setting, choice, text

SOUNDS: Final = "sounds"  # the built-in deck in which each picture has a sound
THEMES: Final = ("all", "animals", "food", "things", SOUNDS)
# Pictures alone; each picture over its word; pictures on one card and words on the other.
STYLES: Final = ("off", "under", "mixed")

PICTURE_SET: Final = choice("dobble.set", *THEMES, "folder")
PICTURE_FOLDER: Final = text("dobble.folder")
# The folder's name of a deck in the library, which outranks the set.
DECK: Final = text("dobble.deck")
# For a folder's path, or "" for the built-in pictures: the files that are left out.
LEFT_OUT: Final = Setting("dobble.left_out", {}, dict[str, list[str]])
# For a set of the user's own: each picture's place in the queue of those that have sat out.
SAT_OUT: Final = Setting("dobble.sat_out", {}, dict[str, dict[str, int]])
WORDS: Final = choice("dobble.words", *STYLES)
WORD_LANGUAGE: Final = text("dobble.word_language")  # "": the interface's
