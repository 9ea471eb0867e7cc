"""The table as a seat would see it after one of its moves."""

from collections.abc import Sequence
from typing import Final

from qtcards.hitotsu import cards
from qtcards.hitotsu.cards import NO_COLOUR, PENALTIES, Card, Colour, colours_in, is_wild
from qtcards.hitotsu.events import Rotated
from qtcards.hitotsu.fitting import fitting_for
from qtcards.hitotsu.moves import Move, Play
from qtcards.hitotsu.view import View

_LONGEST_RUN: Final = 5


class Sequel:
    """The `colour` and `face` then on top, and the `rest` of the hand.

    `played` is the face that the move plays, and is empty if it plays none.
    """

    def __init__(self, view: View, move: Move) -> None:
        self.move, self._view, self._fitting = move, view, fitting_for(view.rules)
        self._two_seats = len(view.players) - len(view.out) == 2
        self.colour, self.played, self.rest = view.colour, "", list(view.hand)
        self.cards: tuple[Card, ...] = ()
        if isinstance(move, Play):
            self.cards, self.played = (move.card, *move.more), move.card[1]
            self.colour = move.colour or (view.colour if is_wild(move.card) else self.cards[-1][0])
            shed = colours_in(self.cards) if self.played == cards.DISCARD_ALL else ""
            self.rest = [c for c in view.hand if c not in self.cards and c[0] not in shed]
        self.face = self.played or view.top[1]
        self.penalty = PENALTIES.get(self.played, 0) * len(self.cards)
        self.coloured = [card for card in self.rest if card[0] != NO_COLOUR]
        self.fitting = self._fitting[self.colour, self.face, False]
        self.stacking = self._fitting[self.colour, self.face, True]
        self.followers = [card for card in self.coloured if card in self.fitting]
        self.comes_back = self._comes_back(self.played)
        self.plays_again = self.plays_again_after(self.played)
        self.direction = -view.direction if self._reverses() else view.direction
        self.skips = self._skips(self.played)
        self.givers = self._givers()  # for each seat that gets another hand, whose it was
        self.giver = self.givers.get(view.seat or 0)

    def others(self) -> list[int]:
        """List the other seats that are still in, in the order of play."""
        view, count = self._view, len(self._view.players)
        seats = [((view.seat or 0) + self.direction * n) % count for n in range(1, count)]
        return [seat for seat in seats if seat not in view.out]

    def run(self) -> int:
        """Count the most coloured cards of a small hand that can be played in a row from here."""
        small = len(self.coloured) <= _LONGEST_RUN
        return self._run(self.coloured, self.colour, self.face) if small else 0

    def _run(self, hand: Sequence[Card], colour: Colour, face: str) -> int:
        fitting, longest = self._fitting[colour, face, False], 0
        for card in hand:
            if card in fitting:
                rest = [other for other in hand if other != card]
                more = self._run(rest, card[0], card[1]) if self.plays_again_after(card[1]) else 0
                longest = max(longest, 1 + more)
        return longest

    def _givers(self) -> dict[int, int]:
        view, seat = self._view, self._view.seat or 0
        if self.played == "0" and view.rules.seven_zero:
            return Rotated(view.direction, view.out).givers(len(view.players))
        other = self.move.swap if isinstance(self.move, Play) else None
        return {} if other is None else {seat: other, other: seat}

    def _reverses(self) -> bool:
        turns = self.played == cards.REVERSE and not self._view.rules.reverse_skips
        return (turns or self.played == cards.REVERSE_FOUR) and len(self.cards) % 2 == 1

    def _comes_back(self, face: str) -> bool:
        returns = self._two_seats and self._view.rules.reverse_four_returns
        return returns and face == cards.REVERSE_FOUR

    def _skips(self, face: str) -> bool:
        """Tell whether the next seat loses its turn, unless it passes a penalty on."""
        rules = self._view.rules
        if face in PENALTIES:
            return not (rules.victim_plays or self._comes_back(face))
        as_skip = self._two_seats or rules.reverse_skips
        return face == cards.SKIP or (face == cards.REVERSE and as_skip)

    def plays_again_after(self, face: str) -> bool:
        """Tell whether the turn comes straight back after a card with this face."""
        return face == cards.SKIP_EVERYONE or (self._two_seats and self._skips(face))
