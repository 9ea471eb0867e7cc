"""House rules. Each is a field of `Rules`, and a preset is a value of it."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from types import MappingProxyType
from typing import Final, Literal

from qtcards.hitotsu.cards import DECK, DIGITS, DRAW_SEVENS, NO_MERCY_DECK, Card, face_of
from qtcards.hitotsu.errors import Clash, InvalidSetup

SEAT_COUNTS: Final = range(2, 9)
# One hand, or a target. A much longer game would have more moves than a save takes.
SIZES: Final = range(1, 10_001)
ORIGINAL_SIZES: Final = (1, 200, 500)
KNOCK_OUT_AT: Final = 25

_DECKS: Final = {
    "classic": DECK,
    "no-mercy": NO_MERCY_DECK,
    "numbers": tuple(card for card in DECK if face_of(card) in DIGITS),
}
_CHOICES: Final[Mapping[str, tuple[object, ...]]] = {
    "stacking": ("off", "same", "any", "rising"),
    "wild_four": ("challenge", "strict", "free"),
    "deal": (7, 5),
    "deck": tuple(_DECKS),
}


def choices(rule: str) -> tuple[object, ...]:
    """Return the values that a field of `Rules` may have."""
    return _CHOICES.get(rule, (False, True))


def is_one_of(value: object, allowed: tuple[object, ...]) -> bool:
    """Test membership without taking `True` for 1."""
    return value in allowed and type(value) is type(allowed[allowed.index(value)])


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The house rules of one game. The defaults are the classic game."""

    stacking: Literal["off", "same", "any", "rising"] = "off"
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
    play_drawn: bool = False
    play_if_able: bool = False
    deck: Literal["classic", "no-mercy", "numbers"] = "classic"
    draw_seven: bool = False
    knock_out: bool = False
    play_several: bool = False
    finish_on_number: bool = False
    lowest_wins: bool = False
    catching: bool = False
    reverse_four_returns: bool = False
    open_hands: bool = False

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            if not is_one_of(value, choices(field.name)):
                raise InvalidSetup(field.name, value)
        if self.play_drawn and self.draw_ends_turn:
            raise InvalidSetup("play_drawn", True, Clash.DRAWN_CARD)
        if self.deck == "no-mercy" and self.reshuffle and not self.knock_out:
            raise InvalidSetup("deck", self.deck, Clash.ENDLESS)

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards that these rules play with, before the shuffle."""
        deck = _DECKS[self.deck]
        return deck + DRAW_SEVENS if self.draw_seven else deck

    @property
    def seat_counts(self) -> range:
        """How many can play."""
        return range(2, 7) if self.deck == "no-mercy" else SEAT_COUNTS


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
NO_MERCY: Final = Rules(
    deck="no-mercy",
    stacking="rising",
    wild_four="free",
    seven_zero=True,
    draw_to_match=True,
    play_drawn=True,
    knock_out=True,
    reverse_four_returns=True,
)
JAPANESE: Final = Rules(stacking="same", play_several=True, finish_on_number=True)
FIRST_STEPS: Final = Rules(deck="numbers", deal=5, call=False, open_hands=True)
PRESETS: Final = MappingProxyType(
    {
        "classic": CLASSIC,
        "party": PARTY,
        "duel": DUEL,
        "no-mercy": NO_MERCY,
        "japanese": JAPANESE,
        "first-steps": FIRST_STEPS,
    }
)
_NAMES: Final = {rules: name for name, rules in PRESETS.items()} | {
    # These two as earlier releases saved them
    replace(NO_MERCY, reverse_four_returns=False): "no-mercy",
    replace(FIRST_STEPS, open_hands=False): "first-steps",
}


def preset_of(rules: Rules) -> str | None:
    """Return the name of the preset that `rules` are, if any."""
    return _NAMES.get(rules)


def is_first_steps(rules: Rules) -> bool:
    """Tell whether `rules` are those for a small child, with the hands open or not."""
    return preset_of(rules) == "first-steps"


def usual_seats(rules: Rules) -> int:
    """Return how many play under `rules` when nobody says."""
    return 2 if rules == DUEL or is_first_steps(rules) else 4
