"""Weighing a seat's options, each weight with the reason that a hint would give for it."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from typing import Final, NamedTuple, TypeAlias

from qtcards.hitotsu import cards
from qtcards.hitotsu.cards import DIGITS, PENALTIES, Card, Colour, colours_in, is_wild
from qtcards.hitotsu.computers.beliefs import BIT, Beliefs
from qtcards.hitotsu.computers.steady import THREATENING_HAND
from qtcards.hitotsu.events import Rotated
from qtcards.hitotsu.moves import Draw, Move, Play, Take
from qtcards.hitotsu.view import View

_FEW: Final = 4  # cards in a hand that is near its end


class Why(StrEnum):
    """What speaks for a move."""

    NOTHING_FITS = auto()
    ONLY_CARD = auto()
    GOES_OUT = auto()
    SHEDS = auto()
    STACKS = auto()
    SMALLER_HAND = auto()
    BLOCKS = auto()
    PLAYS_AGAIN = auto()
    LACKS_COLOUR = auto()
    HARD_TO_FOLLOW = auto()
    LONG_COLOUR = auto()
    KEEPS_WILD = auto()
    BEST_REST = auto()
    NUMBER_LAST = auto()
    LIKELY_COLOUR = auto()
    LIKELY_BLUFF = auto()
    LIKELY_FAIR = auto()


class Advice(NamedTuple):
    """A move, the best reason for it, and the other seat and the colour that the reason names."""

    move: Move
    why: Why
    seat: int = 0
    colour: Colour = ""


Weights: TypeAlias = Iterator[tuple[float, Why]]


class Option:
    """A move, and the table as it would be afterwards.

    The weights for classic play were fitted by policy gradient, in two-seat hands against `steady`.
    """

    def __init__(self, view: View, beliefs: Beliefs, move: Move) -> None:
        self.move, self._view, self._beliefs = move, view, beliefs
        self._rival = view.after(view.seat or 0)
        self._danger = view.counts[self._rival] <= THREATENING_HAND
        self._colour, self._face, self._rest = view.colour, view.top[1], list(view.hand)
        if isinstance(move, Play):
            played = (move.card, *move.more)
            self._face = move.card[1]
            self._colour = move.colour or (view.colour if is_wild(move.card) else played[-1][0])
            shed = colours_in(played) if self._face == cards.DISCARD_ALL else ""
            self._rest = [card for card in view.hand if card not in played and card[0] not in shed]
        self._coloured = [card for card in self._rest if not is_wild(card)]
        self._weights = [*self._cost(), *self._next_turn(), *self._what_is_left()]
        self.worth = sum(weight for weight, _ in self._weights)

    def advice(self) -> Advice:
        """Give the weightiest reason."""
        _, why = max([(0.5, Why.BEST_REST), *self._weights])
        seat = self._giver() if why is Why.SMALLER_HAND else self._rival
        return Advice(self.move, why, seat, self._colour)

    def _cost(self) -> Weights:
        move, view, held = self.move, self._view, len(self._view.hand)
        if not isinstance(move, Play):
            cost = view.pending * 20 if isinstance(move, Take) else 11 if move == Draw() else 4.5
            yield -cost - 2 * (held > _FEW) - 1, Why.BEST_REST
            yield 1, Why.KEEPS_WILD
            return
        yield 1000 * (not self._rest), Why.GOES_OUT
        yield 12 * (held - 1 - len(self._rest)), Why.SHEDS
        yield 20 * bool(view.pending), Why.STACKS
        yield 10.5 * (self._danger and self._face in PENALTIES), Why.BLOCKS
        if is_wild(move.card):
            yield -16 + 3 * (held == 2) + 3 * self._danger + 2 * (held > _FEW), Why.BEST_REST
            yield -(3 + 5.5 * (held > 6)) * (self._face in PENALTIES), Why.BEST_REST
        else:
            twin = any(c[1] == self._face and c[0] != self._colour for c in self._coloured)
            yield -4 * twin - 1.5 * (self._colour != view.colour), Why.BEST_REST
            yield -(0.7 + 2 * (held > _FEW)) * (self._face in PENALTIES), Why.BEST_REST

    def _next_turn(self) -> Weights:
        fitting = self._beliefs.fitting(self._colour, self._face)
        follows = any(BIT[card] & fitting for card in self._coloured)
        if isinstance(self.move, Play) and self._plays_again(self._face):
            runs_out = self._run(self._coloured, self._colour, self._face) == len(self._coloured)
            wild_follows = len(self._coloured) < len(self._rest)
            yield 11 + 7 * runs_out if follows else 3 * wild_follows, Why.PLAYS_AGAIN
            return
        stuck = self._beliefs.chance_of_none(self._rival, fitting)
        drew = self._colour in self._beliefs.drew_on[self._rival]
        yield stuck * (10.5 + 3.5 * self._danger), Why.LACKS_COLOUR if drew else Why.HARD_TO_FOLLOW
        yield 4.5 * follows, Why.BEST_REST

    def _what_is_left(self) -> Weights:
        view, colours = self._view, colours_in(self._coloured)
        yield 8 * colours.count(self._colour) / max(1, len(colours)), Why.LONG_COLOUR
        yield -5.5 * len(set(colours)), Why.BEST_REST
        if view.rules.finish_on_number and any(card[1] in DIGITS for card in self._rest):
            yield 14, Why.NUMBER_LAST if len(self._rest) <= 2 else Why.BEST_REST
        if view.rules.seven_zero and isinstance(self.move, Play) and self._face in "07":
            yield 8 * (len(self._rest) - view.counts[self._giver()]), Why.SMALLER_HAND

    def _giver(self) -> int:
        """Return the seat whose hand a seven or a zero brings."""
        view = self._view
        if isinstance(self.move, Play) and self.move.swap is not None:
            return self.move.swap
        return Rotated(view.direction, view.out).givers(len(view.players))[view.seat or 0]

    def _plays_again(self, face: str) -> bool:
        two = len(self._view.players) - len(self._view.out) == 2
        robs = face in PENALTIES and not self._view.rules.victim_plays
        return face == cards.SKIP_EVERYONE or (
            two and (robs or face in (cards.SKIP, cards.REVERSE))
        )

    def _run(self, hand: Sequence[Card], colour: Colour, face: str) -> int:
        """Count the most cards of a small hand that can be played before the turn passes."""
        fitting, longest = self._beliefs.fitting(colour, face), 0
        for card in hand if len(hand) <= _FEW + 1 else ():
            if BIT[card] & fitting:
                rest = [other for other in hand if other != card]
                more = self._run(rest, card[0], card[1]) if self._plays_again(card[1]) else 0
                longest = max(longest, 1 + more)
        return longest
