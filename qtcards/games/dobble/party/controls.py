"""Who sits at one screen, and what each of them plays with."""

from collections.abc import Sequence
from typing import Annotated, Final, Literal, TypeAlias, get_args

import msgspec
from msgspec import Meta

from qtcards.dobble.deck import SIZES
from qtcards.dobble.party.rules import MODES, PLAYERS
from qtcards.dobble.party.waits import LONGEST_WAIT
from qtcards.storage.settings import Sent, Setting, choice

# "usual" is whatever works the window: the arrow keys, or the gamepad or switch in its settings.
Kind: TypeAlias = Literal[
    "usual", "pointer", "digits", "left", "right", "pad", "switch", "switches"
]
KINDS: Final[tuple[Kind, ...]] = get_args(Kind)
MOST_PEOPLE: Final = 4
DIGITS: Final = "1234567890"
# Up, left, down and right, and then the key that picks.
LETTERS: Final[dict[Kind, str]] = {"left": "WASDQ", "right": "IJKLU"}
_MOVES: Final = ("up", "left", "down", "right", "pick")
_USUAL_KEYS: Final = ("Up", "Left", "Down", "Right", "Return")


class Seated(msgspec.Struct, frozen=True):
    """A computer of some `level`, or with none a person. `wait` is one that is set by hand."""

    name: str
    level: Literal["casual", "steady", "counter", "expert"] | None = None
    controls: Kind = "usual"
    pad: Annotated[int, Meta(ge=0, lt=MOST_PEOPLE)] = 0
    first_switch: Sent = "key:Space"
    second_switch: Sent = "key:Return"
    wait: Annotated[int, Meta(ge=0, le=LONGEST_WAIT)] | None = None

    @property
    def presses(self) -> dict[str, str]:
        """Map the `id` of each press that is theirs to what it does."""
        match None if self.level else self.controls:
            case "usual" | "left" | "right":
                keys = LETTERS.get(self.controls, _USUAL_KEYS)
                return {f"key:{key}": move for key, move in zip(keys, _MOVES, strict=True)}
            case "digits":
                digits = {f"key:{digit}": str(place) for place, digit in enumerate(DIGITS)}
                return digits | {"key:Backspace": "back"}
            case "pad":  # Button 1 is A on a pad whose layout is not known.
                return {f"pad:{move}": move for move in _MOVES[:4]} | {
                    "pad:a": "pick",
                    "pad:1": "pick",
                }
            case "switch":
                return {self.first_switch: "pick"}
            case "switches":
                return {self.first_switch: "step", self.second_switch: "pick"}
        return {}

    def clashes_with(self, other: "Seated") -> bool:
        """Tell whether one press would count for both."""
        own_pads = self.controls == other.controls == "pad" and self.pad != other.pad
        return not own_pads and bool(self.presses.keys() & other.presses.keys())


def free_controls(others: Sequence[Seated]) -> Kind:
    """Suggest what another person could play with."""
    taken = {each.controls for each in others if not each.level}
    usual: tuple[Kind, ...] = ("usual", "pointer", "left", "right")
    return next((each for each in usual if each not in taken), "pointer")


# The last set-up.
SEATS: Final = Setting[list[Seated]](
    "dobble.together.seats", [], Annotated[list[Seated], Meta(max_length=PLAYERS[-1])]
)
MODE: Final = choice("dobble.together.mode", *MODES)
TURNS: Final = choice("dobble.together.turns", False, True)
TEAM: Final = choice("dobble.together.team", False, True)
EVEN: Final = choice("dobble.together.even", False, True)
SIZE: Final = choice("dobble.together.size", 6, *(size for size in SIZES if size != 6))
