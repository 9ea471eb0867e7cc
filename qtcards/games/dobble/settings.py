"""Dobble's settings."""

from typing import Final

from qtcards.dobble.deck import SIZES, USUAL_SIZE, pictures_needed
from qtcards.dobble.rules import SECONDS as ALLOWED_SECONDS
from qtcards.storage.settings import Setting, choice, text


def _number_or_off(key: str, default: int | None, numbers: range) -> Setting[int | None]:
    return Setting(key, default, lambda v: v is None or (type(v) is int and v in numbers))


def _is_names_by_source(value: object) -> bool:
    return isinstance(value, dict) and all(
        isinstance(names, list) and all(isinstance(name, str) for name in names)
        for names in value.values()
    )


PICTURE_THEMES: Final = ("all", "animals", "food", "things")
SIZE: Final = choice("dobble.size", USUAL_SIZE, *SIZES)
CARDS: Final = _number_or_off("dobble.cards", None, range(2, pictures_needed(SIZES[-1]) + 1))
SECONDS: Final = _number_or_off("dobble.seconds", 60, ALLOWED_SECONDS)
RIVAL: Final = _number_or_off("dobble.rival", None, range(1, 61))
LIVES: Final = choice("dobble.lives", True, False)
CALM: Final = choice("dobble.calm", False, True)
BY_EAR: Final = choice("dobble.by_ear", False, True)
PICTURE_SET: Final = choice("dobble.set", *PICTURE_THEMES, "folder")
PICTURE_FOLDER: Final = text("dobble.folder")
# For a folder's path, or "" for the built-in pictures: the files that are left out.
LEFT_OUT: Final = Setting[dict[str, list[str]]]("dobble.left_out", {}, _is_names_by_source)
