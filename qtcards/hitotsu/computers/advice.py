"""Weighing a seat's options, each weight with the reason that a hint would give for it."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import Final, NamedTuple, TypeAlias

from qtcards.hitotsu.cards import (
    DIGITS,
    PENALTIES,
    REVERSE,
    ROULETTE,
    SKIP,
    WILDS,
    Colour,
    colours_in,
    is_wild,
)
from qtcards.hitotsu.computers.beliefs import Beliefs
from qtcards.hitotsu.computers.sequel import Sequel
from qtcards.hitotsu.computers.steady import THREATENING_HAND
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
    COMES_BACK = auto()
    MAKES_DRAW = auto()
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
_OF_THE_RIVAL: Final = (Why.LACKS_COLOUR, Why.HARD_TO_FOLLOW)


class RatedMove:
    """A move, and its worth.

    The weights were fitted in two-seat hands against `steady`.
    """

    def __init__(self, view: View, beliefs: Beliefs, move: Move) -> None:
        self.move, self._view, self._beliefs = move, view, beliefs
        self._after = Sequel(view, move)
        self._rival = view.after(view.seat or 0)
        self._danger = view.counts[self._rival] <= THREATENING_HAND
        self._weights = [
            *self._cost(),
            *self._attack(),
            *self._next_turn(),
            *self._what_is_left(),
            *self._house_rules(),
        ]
        self.worth = sum(weight for weight, _ in self._weights)

    def advice(self) -> Advice:
        """Give the weightiest reason that is true of the move."""
        after, untrue = self._after, set[Why]()
        if after.giver is not None or after.played == ROULETTE:  # another hand, or another colour
            untrue = {*_OF_THE_RIVAL, Why.LONG_COLOUR, Why.NUMBER_LAST}
        elif after.penalty or after.played in (SKIP, REVERSE):  # The rival does not answer it.
            untrue = {*_OF_THE_RIVAL}
        _, why = max([(0.5, Why.BEST_REST), *(w for w in self._weights if w[1] not in untrue)])
        seat = after.giver if why is Why.SMALLER_HAND else self._rival
        return Advice(self.move, why, seat or 0, after.colour)

    def _cost(self) -> Weights:
        move, view, after, held = self.move, self._view, self._after, len(self._view.hand)
        if not isinstance(move, Play):
            cost = view.pending * 20 if isinstance(move, Take) else 11 if move == Draw() else 4.5
            yield -cost - (2 if held > _FEW else 0) - 1, Why.BEST_REST
            wild = any(isinstance(m, Play) and is_wild(m.card) for m in view.legal_moves)
            yield 1, Why.KEEPS_WILD if wild else Why.BEST_REST
            return
        yield 0 if after.rest else 1000, Why.GOES_OUT
        yield 12 * (held - len(after.cards) - len(after.rest)), Why.SHEDS
        if is_wild(move.card):
            by_size = 3 if held == 2 else 2 if held > _FEW else 0
            yield -16 + by_size + (3 if self._danger else 0), Why.BEST_REST
            if after.penalty:
                yield -8.5 if held > 6 else -3, Why.BEST_REST
        else:
            twin = any(c[1] == after.face and c[0] != after.colour for c in after.coloured)
            yield (-4 if twin else 0) - (0 if after.colour == view.colour else 1.5), Why.BEST_REST
            if after.penalty:
                yield -2.7 if held > _FEW else -0.7, Why.BEST_REST

    def _attack(self) -> Weights:
        after, pending = self._after, self._view.pending
        if not after.comes_back:
            yield 20 if pending and after.played else 0, Why.STACKS
            yield 10.5 if self._danger and after.penalty else 0, Why.BLOCKS
            yield 20 if after.played == ROULETTE else 0, Why.MAKES_DRAW
        elif any(card in after.stacking and card[1] != after.face for card in after.rest):
            yield 33 if pending else 13, Why.COMES_BACK
        else:
            yield -20 * (pending + after.penalty), Why.BEST_REST

    def _next_turn(self) -> Weights:
        after = self._after
        if after.plays_again:
            if after.followers:
                yield 18 if after.run() == len(after.coloured) else 11, Why.PLAYS_AGAIN
            else:
                yield 3 if len(after.coloured) < len(after.rest) else 0, Why.PLAYS_AGAIN
            return
        fitting = self._beliefs.fitting(after.colour, after.face)
        stuck = self._beliefs.chance_of_none(self._rival, fitting)
        drew = after.colour in self._beliefs.drew_on[self._rival]
        why = Why.LACKS_COLOUR if drew else Why.HARD_TO_FOLLOW
        yield stuck * (14 if self._danger else 10.5), why
        yield 4.5 if after.followers else 0, Why.BEST_REST

    def _what_is_left(self) -> Weights:
        colours = colours_in(self._after.coloured)
        yield 8 * colours.count(self._after.colour) / max(1, len(colours)), Why.LONG_COLOUR
        yield -5.5 * len(set(colours)), Why.BEST_REST

    def _house_rules(self) -> Weights:
        view, rules, after = self._view, self._view.rules, self._after
        if rules.stacking != "off":
            yield 6 if any(card[1] in PENALTIES for card in after.rest) else 0, Why.BEST_REST
        if rules.finish_on_number:
            yield 11 if after.played in WILDS and len(view.hand) <= 3 else 0, Why.BEST_REST
            if any(card[1] in DIGITS for card in after.rest):
                yield 14, Why.NUMBER_LAST if len(after.rest) <= 2 else Why.BEST_REST
        if rules.play_several:  # A hand is then as far from its end as it has faces.
            gone = {card[1] for card in view.hand} - {card[1] for card in after.rest}
            gain = sum(10 if face in DIGITS else 16 for face in gone if face not in WILDS)
            yield gain, Why.SHEDS if len(after.cards) > 1 else Why.BEST_REST
            yield -6 * len(after.cards[1:]), Why.BEST_REST
        if after.giver is not None:
            yield 13 * (len(after.rest) - view.counts[after.giver]), Why.SMALLER_HAND
            yield -12 * (len(after.rest) - len(after.coloured)), Why.BEST_REST
