"""Which moves are legal."""

from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from typing import Final, Protocol, TypeAlias

from qtcards.hitotsu.cards import (
    COLOURS,
    DIGITS,
    DISCARD_ALL,
    EVERY_CARD,
    WILD_FOUR,
    Card,
    colour_of,
    face_of,
    is_wild,
    kind_of,
    names_colour,
)
from qtcards.hitotsu.errors import Reason
from qtcards.hitotsu.moves import CHALLENGE, DRAW, PASS, TAKE, Jump, Move, Name, Play
from qtcards.hitotsu.position import Position
from qtcards.hitotsu.rules import Rules

Cards: TypeAlias = tuple[Card, ...]
Swaps: TypeAlias = tuple[int | None, ...]

NO_SWAP: Final = (None,)
_NAMES: Final = tuple(map(Name, COLOURS))


def legal_moves(position: Position) -> list[Move]:
    """List the moves of the seat to play, in the order that the format gives."""
    if position.winners:
        return []
    seat, rules, cards = position.turn, position.rules, playable(position)
    moves: list[Move] = []
    if len(position.hands[seat]) > 2 and not (rules.seven_zero or rules.deck == "no-mercy"):
        for card in cards:  # No call and no swap can come of these.
            moves += PLAIN_WAYS[card]
    else:
        for card in cards:
            moves += ways(position, seat, (card,))
    if rules.play_several and not position.drawn:
        for card in cards:
            for group in _whole_groups(position, card):
                moves += ways(position, seat, group)
    moves += cardless_moves(position, cards)
    return moves


def plays_from(position: Position, card: Card) -> tuple[Play, ...]:
    """List those of the legal moves that start with a playable card."""
    seat = position.turn
    plays = ways(position, seat, (card,))
    if position.rules.play_several and not position.drawn:
        for group in _whole_groups(position, card):
            plays += ways(position, seat, group)
    return plays


def jump_ins(position: Position) -> list[Jump]:
    """List the moves that can be made out of turn."""
    busy = position.winners or position.pending or position.drawn
    if not position.rules.jump_in or busy or is_wild(position.pile[-1]):
        return []
    twin = kind_of(position.pile[-1])
    return [
        Jump(card, seat, swap=way.swap, call=way.call)
        for seat, hand in enumerate(position.hands)
        if seat != position.turn
        for card in hand
        if kind_of(card) == twin and not barred(position, seat, (card,))
        for way in ways(position, seat, (card,))
    ]


def fitting(position: Position) -> Container[Card]:
    """Return the cards of the deck that go on the pile now."""
    if position.pending:
        return position.fitting[position.colour, position.pile[-1][1], True]
    return position.fitting.on[position.pile[-1]][position.colour]


def playable(position: Position) -> list[Card]:
    """List the cards that the seat to play could play by themselves."""
    if position.drawn or position.naming:
        return [position.drawn] if position.drawn else []
    table, cards = position.fitting, []
    fits = fitting(position) if position.pending else table.on[position.pile[-1]][position.colour]
    for card in position.hands[position.turn]:  # On so few cards, a loop beats a comprehension.
        if card in fits:
            cards.append(card)
    return _unbarred(position, cards) if table.may_bar else cards


def _unbarred(position: Position, cards: list[Card]) -> list[Card]:
    return [card for card in cards if not barred(position, position.turn, (card,))]


def barred(position: Position, seat: int, cards: Cards) -> Reason | None:
    """Say why cards that fit may not be played all the same, if that is so."""
    if not position.fitting.may_bar:
        return None
    rules, face = position.rules, cards[0][1]
    strict = face == WILD_FOUR and rules.wild_four == "strict" and not position.pending
    if strict and position.holds_colour(seat):
        return Reason.HOLDS_COLOUR
    return Reason.NUMBER_LAST if ends_badly(rules, position.hands[seat], cards) else None


def ends_badly(rules: Rules, hand: Sequence[Card], cards: Cards) -> bool:
    """Tell whether playing `cards` would go out on a face that may not be the last."""
    return rules.finish_on_number and cards[0][1] not in DIGITS and not left(hand, cards)


def cardless_moves(position: Position, cards: list[Card]) -> tuple[Move, ...]:
    """List the moves that play no card, given the `playable` cards."""
    if position.naming:
        return _NAMES
    if position.pending:
        return (TAKE, CHALLENGE) if position.challenge else (TAKE,)
    if position.drawn:
        return () if position.rules.play_drawn else (PASS,)
    if position.stock or position.can_take:
        return () if cards and position.rules.play_if_able else (DRAW,)
    return () if cards else (PASS,)


def left(hand: Sequence[Card], cards: Cards) -> int:
    """Count what playing `cards` leaves in a hand."""
    if cards[0][1] == DISCARD_ALL:
        shed = set(map(colour_of, cards))
        return sum(colour_of(card) not in shed for card in hand)
    return len(hand) - len(cards)


def is_called(rules: Rules, face: str) -> bool:
    """Tell whether going down to one card with `face` needs the call."""
    return rules.call and not (rules.seven_zero and face in "07")


def ways(position: Position, seat: int, cards: Cards) -> tuple[Play, ...]:
    """List the ways to play `cards`: each colour to name, each seat to swap with, and the call."""
    return spelled_out(cards, *choices_for(position, seat, position.hands[seat], cards))


class SeatOrder(Protocol):
    """What a position and a view both say of the seats."""

    @property
    def rules(self) -> Rules:
        """The house rules."""

    @property
    def scores(self) -> tuple[int, ...]:
        """A score for each seat."""

    @property
    def out(self) -> tuple[int, ...]:
        """The seats that are knocked out."""


def choices_for(
    table: SeatOrder, seat: int, hand: Sequence[Card], cards: Cards
) -> tuple[Swaps, bool]:
    """Return the seats that playing `cards` may swap with, and whether it is the time to call."""
    face, remaining = cards[0][1], left(hand, cards)
    if face == "7" and table.rules.seven_zero and remaining:
        return tuple(n for n in range(len(table.scores)) if n != seat and n not in table.out), False
    return NO_SWAP, remaining == 1 and is_called(table.rules, face)


@lru_cache(4096)
def spelled_out(cards: Cards, swaps: Swaps, calling: bool) -> tuple[Play, ...]:
    """Make a move of each combination of choices."""
    return tuple(
        Play(cards[0], colour=colour, swap=swap, call=call, more=cards[1:])
        for colour in (COLOURS if names_colour(cards[0]) else (None,))
        for swap in swaps
        for call in ((True, None) if calling else (None,))
    )


PLAIN_WAYS: Final = {card: spelled_out((card,), NO_SWAP, False) for card in EVERY_CARD}


def _whole_groups(position: Position, first: Card) -> Iterator[Cards]:
    """Yield `first` with all its fellows, once for each kind on top. Subsets are too many."""
    hand = position.hands[position.turn]
    fellows = [card for card in hand if face_of(card) == face_of(first) and card != first]
    for top in {kind_of(card): card for card in fellows}.values():
        group = (first, *(card for card in fellows if card != top), top)
        if not barred(position, position.turn, group):
            yield group
