"""House rules. Each is a field of `Rules`, and a preset is a value of it."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from types import MappingProxyType
from typing import Final, Literal

from qtcards.hitotsu.cards import DECK, Card
from qtcards.hitotsu.errors import InvalidSetup

SEAT_COUNTS: Final = range(2, 9)
SIZES: Final = (1, 200, 500)

_CHOICES: Final[Mapping[str, tuple[object, ...]]] = {
    "stacking": ("off", "same", "any"),
    "wild_four": ("challenge", "strict", "free"),
    "deal": (7, 5),
}


def choices(rule: str) -> tuple[object, ...]:
    """Return the values that a field of `Rules` may have."""
    return _CHOICES.get(rule, (False, True))


def is_one_of(value: object, allowed: tuple[object, ...]) -> bool:
    """Test membership without taking `True` for 1."""
    return any(type(value) is type(each) and value == each for each in allowed)


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The house rules of one game. The defaults are the classic game."""

    stacking: Literal["off", "same", "any"] = "off"
    jump_in: bool = False
    seven_zero: bool = False
    draw_to_match: bool = False
    wild_four: Literal["challenge", "strict", "free"] = "challenge"
    deal: Literal[7, 5] = 7
    first_seat_starts: bool = False
    actions_by_colour: bool = False
    reverse_skips: bool = False
    victim_plays: bool = False
    draw_ends_turn: bool = False
    call: bool = True
    reshuffle: bool = True

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            if not is_one_of(value, choices(field.name)):
                raise InvalidSetup(field.name, value)

    @property
    def deck(self) -> tuple[Card, ...]:
        """The cards that these rules play with, before the shuffle."""
        return DECK


CLASSIC: Final = Rules()
PARTY: Final = Rules(stacking="any", jump_in=True, seven_zero=True, deal=5)
DUEL: Final = Rules(
    wild_four="free",
    first_seat_starts=True,
    actions_by_colour=True,
    reverse_skips=True,
    victim_plays=True,
    draw_ends_turn=True,
    call=False,
    reshuffle=False,
)
PRESETS: Final = MappingProxyType({"classic": CLASSIC, "party": PARTY, "duel": DUEL})


def preset_of(rules: Rules) -> str | None:
    """Return the name of the preset that `rules` equal, if any."""
    return next((name for name, preset in PRESETS.items() if preset == rules), None)


def usual_seats(rules: Rules) -> int:
    """Return how many play under `rules` when nobody says."""
    return 2 if rules == DUEL else 4
