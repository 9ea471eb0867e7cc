"""Dobble's settings."""

from typing import Annotated, Final

from msgspec import Meta

from qtcards.dobble.deck import SIZES, USUAL_SIZE, pictures_needed
from qtcards.dobble.rules import SECONDS as ALLOWED_SECONDS
from qtcards.storage.settings import Setting, choice


def _number_or_off(key: str, default: int | None, numbers: range) -> Setting[int | None]:
    return Setting(key, default, Annotated[int, Meta(ge=numbers[0], le=numbers[-1])] | None)


SIZE: Final = choice("dobble.size", USUAL_SIZE, *SIZES)
CARDS: Final = _number_or_off("dobble.cards", None, range(2, pictures_needed(SIZES[-1]) + 1))
SECONDS: Final = _number_or_off("dobble.seconds", 60, ALLOWED_SECONDS)
RIVAL: Final = _number_or_off("dobble.rival", None, range(1, 61))
LIVES: Final = choice("dobble.lives", True, False)
CALM: Final = choice("dobble.calm", False, True)
BY_EAR: Final = Setting[bool | None]("dobble.by_ear", None, bool | None)  # None: while listening
# How long the listener's speech takes, in per cent of `speaking_time`. None: not measured.
READING_TIMES: Final = range(20, 601)
READING_TIME: Final = _number_or_off("dobble.reading_time", None, READING_TIMES)
