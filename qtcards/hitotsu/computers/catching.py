"""Under the rule of catching: how often each level forgets its call, and notices another's."""

from dataclasses import dataclass, replace
from typing import Final

from qtcards.hitotsu.cards import DIGITS, WILD, face_of
from qtcards.hitotsu.computers.dice import dice_for
from qtcards.hitotsu.computers.levels import LEVELS
from qtcards.hitotsu.moves import Catch, Move, Play
from qtcards.hitotsu.view import Level, View

FORGETS: Final = {"casual": 0.5, "steady": 0.25, "counter": 0.1, "expert": 0}
NOTICES: Final = {"casual": 0.25, "steady": 0.6, "counter": 0.85, "expert": 1}
# Any other card could bring the turn straight back, and leave nobody the time to catch.
_PLAIN: Final = (*DIGITS, WILD)


def catch(level: Level, view: View) -> Catch | None:
    """Return the catch that a computer makes from this seat, if there is one and it notices."""
    move = view.call_or_catch
    return move if isinstance(move, Catch) and dice_for(view)() < NOTICES[level] else None


@dataclass(frozen=True, slots=True)
class AtTable:
    """A level as a player who also catches and forgets, where the rules have that."""

    level: Level

    def __call__(self, view: View) -> Move:
        """Choose a move for the seat to play."""
        move = catch(self.level, view) or LEVELS[self.level](view)
        if not (view.rules.catching and isinstance(move, Play)):
            return move
        if not view.ways((move.card, *move.more))[0].call:
            return move
        own_seat = view.levels[view.seat or 0]  # It does not forget in a person's place.
        forgets = (
            own_seat and face_of(move.card) in _PLAIN and dice_for(view)() < FORGETS[self.level]
        )
        return replace(move, call=None if forgets else True)
