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
        self.plays_again = self._plays_again(self.played)
        self.giver = self._giver()

    def run(self) -> int:
        """Count the most coloured cards of a small hand that can be played in a row from here."""
        small = len(self.coloured) <= _LONGEST_RUN
        return self._run(self.coloured, self.colour, self.face) if small else 0

    def _run(self, hand: Sequence[Card], colour: Colour, face: str) -> int:
        fitting, longest = self._fitting[colour, face, False], 0
        for card in hand:
            if card in fitting:
                rest = [other for other in hand if other != card]
                more = self._run(rest, card[0], card[1]) if self._plays_again(card[1]) else 0
                longest = max(longest, 1 + more)
        return longest

    def _giver(self) -> int | None:
        """Return the seat whose hand a seven or a zero brings."""
        view = self._view
        if self.played == "0" and view.rules.seven_zero:
            return Rotated(view.direction, view.out).givers(len(view.players))[view.seat or 0]
        return self.move.swap if isinstance(self.move, Play) else None

    def _comes_back(self, face: str) -> bool:
        returns = self._two_seats and self._view.rules.reverse_four_returns
        return returns and face == cards.REVERSE_FOUR

    def _plays_again(self, face: str) -> bool:
        robs = face in PENALTIES and not (self._view.rules.victim_plays or self._comes_back(face))
        skips = robs or face in (cards.SKIP, cards.REVERSE)
        return face == cards.SKIP_EVERYONE or (self._two_seats and skips)
