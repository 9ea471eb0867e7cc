"""What one seat knows. Screens and computer players get this, never the whole game."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from qtcards.hitotsu import legality
from qtcards.hitotsu.cards import Card, Colour, face_of
from qtcards.hitotsu.events import Dealt, Event, Events
from qtcards.hitotsu.log import Log
from qtcards.hitotsu.moves import Call, Catch, Jump, Move, Play
from qtcards.hitotsu.position import Position
from qtcards.hitotsu.rules import Rules

Level: TypeAlias = Literal["casual", "steady", "counter", "expert"]


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """A game as `seat` sees it. An onlooker's `seat` is `None` and its `hand` is empty."""

    seat: int | None
    players: tuple[str, ...]
    levels: tuple[Level | None, ...]
    rules: Rules
    size: int
    hand_number: int
    hand: tuple[Card, ...]
    counts: tuple[int, ...]
    stock: int
    pile: tuple[Card, ...]
    colour: Colour
    turn: int | None
    direction: int
    pending: int
    challengeable: int | None
    drawn: Card | None
    naming: bool
    out: tuple[int, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    legal_moves: tuple[Move, ...]
    jump_ins: tuple[Jump, ...]
    log: Log[Event] = field(repr=False)
    uncalled: int | None = None
    open_hands: tuple[tuple[Card, ...], ...] = ()  # every seat's, under that rule

    @property
    def computers(self) -> tuple[bool, ...]:
        """Whether each seat is a computer's."""
        return tuple(map(bool, self.levels))

    @property
    def top(self) -> Card:
        """The top card of the pile."""
        return self.pile[-1]

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self.turn is None

    @property
    def history(self) -> Events:
        """Every event so far, as an onlooker saw it."""
        return tuple(self.log)

    @property
    def call_or_catch(self) -> Call | Catch | None:
        """This seat's move, in or out of turn, while someone is `uncalled`."""
        if self.uncalled is None or self.seat is None or self.seat in self.out:
            return None
        return Call(self.seat) if self.seat == self.uncalled else Catch(self.seat)

    def this_hand(self) -> list[Event]:
        """Return the events from the last deal on."""
        events = []
        for event in reversed(self.log):
            events.append(event)
            if type(event) is Dealt:
                break
        return events[::-1]

    def fellows(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        """Return the cards that could follow `cards` in one play, if the first is playable."""
        if not self.rules.play_several or self.drawn or self.turn != self.seat:
            return ()
        return tuple(
            card
            for card in self.hand
            if face_of(card) == face_of(cards[0])
            and card not in cards
            and not legality.ends_badly(self.rules, self.hand, (*cards, card))
        )

    def ways(self, cards: tuple[Card, ...]) -> tuple[Play, ...]:
        """Return the moves that play a playable card and any of its `fellows`, in that order."""
        choices = legality.choices_for(self, self.seat or 0, self.hand, cards)
        return legality.spelled_out(cards, *choices)

    def could_call(self) -> bool:
        """Tell whether some play from this hand, now or later, would leave one card."""
        faces = [face_of(card) for card in self.hand]
        together = self.rules.play_several and any(
            faces.count(f) >= len(faces) - 1 > 0 for f in faces
        )
        alone = any(legality.left(self.hand, (card,)) == 1 for card in self.hand)
        return self.rules.call and (alone or together)

    def after(self, seat: int) -> int:
        """Return the seat that follows `seat` in the direction of play."""
        seat = (seat + self.direction) % len(self.players)
        return self.after(seat) if seat in self.out else seat


# Anything that can sit in a seat.
Player: TypeAlias = Callable[[View], Move]


def view_of(
    position: Position,
    seat: int | None,
    players: tuple[str, ...],
    levels: tuple[Level | None, ...],
    log: Log[Event],
) -> View:
    """Return what `seat` can see of a position. `log` holds the public events."""
    to_play = seat == position.turn
    return View(
        seat=seat,
        players=players,
        levels=levels,
        rules=position.rules,
        size=position.size,
        hand_number=position.hand_number,
        hand=() if seat is None else tuple(position.hands[seat]),
        counts=position.counts,
        stock=len(position.stock),
        pile=tuple(position.pile),
        colour=position.colour,
        turn=None if position.winners else position.turn,
        direction=position.direction,
        pending=position.pending,
        challengeable=position.challengeable,
        drawn=position.drawn if to_play else None,
        naming=position.naming,
        out=position.out,
        scores=position.scores,
        winners=position.winners,
        legal_moves=tuple(legality.legal_moves(position)) if to_play else (),
        jump_ins=tuple([jump for jump in legality.jump_ins(position) if jump.seat == seat]),
        log=log,
        uncalled=position.uncalled,
        open_hands=tuple(map(tuple, position.hands)) if position.rules.open_hands else (),
    )
