"""The settings of one game, and what things are worth."""

from dataclasses import dataclass
from typing import Final

from qtcards.dobble.deck import SIZES, USUAL_SIZE, pictures_needed
from qtcards.dobble.errors import InvalidSetup

SECONDS: Final = range(1, 601)
MISS_COST: Final = 50
HINT_COST: Final = 40


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """`None` turns a limit off, and for `cards` means the full deck.

    `rival` is the seconds that a computer needs to find each match, in a race. With `forgiving`,
    a wrong pick rules its picture out, and a picture that is ruled out costs nothing. Without
    `speed_scores`, every find is worth as much as an instant one.
    """

    size: int = USUAL_SIZE
    cards: int | None = None
    seconds: int | None = 60
    lives: int | None = 3
    rival: float | None = None
    forgiving: bool = False
    speed_scores: bool = True

    def __post_init__(self) -> None:
        if type(self.size) is not int or self.size not in SIZES:
            raise InvalidSetup("size", self.size)
        allowed = {
            "cards": range(2, pictures_needed(self.size) + 1),
            "seconds": SECONDS,
            "lives": range(1, 100),
        }
        for field, values in allowed.items():
            value = getattr(self, field)
            if value is not None and (type(value) is not int or value not in values):
                raise InvalidSetup(field, value)
        if self.rival is not None and not (isinstance(self.rival, int | float) and self.rival > 0):
            raise InvalidSetup("rival", self.rival)
        for field in ("forgiving", "speed_scores"):
            if not isinstance(getattr(self, field), bool):
                raise InvalidSetup(field, getattr(self, field))


def points_for(seconds: float) -> int:
    """Return the worth of a find: 200 at once, 150 after five seconds, and never under 100."""
    return 100 + round(500 / (5 + seconds))
