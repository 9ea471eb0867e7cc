"""The computer player `steady`, which chooses exactly as Hitotsu's own does."""

from collections.abc import Sequence
from functools import cache
from typing import Final, TypeVar

from qtcards.hitotsu.cards import (
    ACTIONS,
    COLOURS,
    DISCARD_ALL,
    DRAW_TWO,
    NO_COLOUR,
    POINTS,
    WILD,
    WILD_FOUR,
    Card,
    Colour,
    colours_in,
    names_colour,
)
from qtcards.hitotsu.errors import IllegalMove, Reason
from qtcards.hitotsu.legality import cardless_moves, playable, plays_from
from qtcards.hitotsu.moves import CHALLENGE, PASS, TAKE, Jump, Move, Name, Play
from qtcards.hitotsu.position import Position
from qtcards.hitotsu.view import View

Way = TypeVar("Way", Play, Jump)

THREATENING_HAND: Final = 2
_SUSPICIOUS_HAND: Final = 6
_URGENT_VALUES: Final = {card: POINTS[card] + (100 if card[1] in ACTIONS else 0) for card in POINTS}
# The cards that leave only themselves on the pile, and name no colour.
_PLAIN_PLAYS: Final = {
    card: Play(card) for card in POINTS if not names_colour(card) and card[1] != DISCARD_ALL
}
_CALLS: Final = {card: Play(card, call=True) for card in _PLAIN_PLAYS}


def seat_to_play(view: View) -> int:
    """Return the viewer's seat, or raise `IllegalMove` if it has no move to make."""
    if view.seat is None or not view.legal_moves:
        raise IllegalMove(PASS, Reason.GAME_OVER if view.over else Reason.NOT_YOUR_TURN)
    return view.seat


def steady(view: View) -> Move:
    """Choose a move for the seat to play, from its view. Raises `IllegalMove` for another's."""
    rival = view.after(seat_to_play(view))
    plays = [move for move in view.legal_moves if type(move) is Play]
    if not plays:
        return _without_a_card(view, view.legal_moves, view.hand)
    if _keeps_drawn_card(view, view.hand):
        return PASS
    card = _best_card([play.card for play in plays], view.hand, view.pending, view.counts[rival])
    return _best_way([play for play in plays if play.card == card], view.hand, view)


def steady_in(position: Position) -> Move:
    """Choose the same move, for a simulation, without making a view or listing every move."""
    cards, hand = playable(position), position.hands[position.turn]
    if not cards:
        moves = cardless_moves(position, cards)
        return moves[0] if len(moves) == 1 else _without_a_card(position, moves, hand)
    if position.drawn and _keeps_drawn_card(position, hand):
        return PASS
    if len(cards) == 1:
        card = cards[0]
    else:
        rival = position.hands[position.after(position.turn)]
        card = _best_card(cards, hand, position.pending, len(rival))
    rules = position.rules
    if not (rules.seven_zero or rules.play_several):
        if card in _PLAIN_PLAYS:
            return _CALLS[card] if len(hand) == 2 and rules.call else _PLAIN_PLAYS[card]
        if names_colour(card):
            return _wild_play(card, _longest_colour(hand), len(hand) == 2 and rules.call)
    return _best_way(plays_from(position, card), hand, position)


def steady_jump(view: View) -> Jump | None:
    """Return the jump-in that `steady` would make from this seat, if it has one."""
    return _best_way(view.jump_ins, view.hand, view) if view.jump_ins else None


@cache
def _wild_play(card: Card, colour: Colour, call: bool) -> Play:
    return Play(card, colour=colour, call=call or None)


def _keeps_drawn_card(table: View | Position, hand: Sequence[Card]) -> bool:
    drew_wild = table.drawn is not None and table.drawn[0] == NO_COLOUR
    return drew_wild and len(hand) > 2 and not table.rules.play_drawn


def _best_card(cards: list[Card], hand: Sequence[Card], pending: int, next_holds: int) -> Card:
    """Take the costliest card of a long colour, or an action if the next seat may soon go out."""
    threatened = next_holds <= THREATENING_HAND
    values, best = _URGENT_VALUES if threatened else POINTS, ""
    for card in () if pending else cards:
        if card[0] == NO_COLOUR:
            continue
        if not best:
            best = card
            continue
        lead = values[card] - values[best]
        if card[0] != best[0]:  # Counting is slow, and within one colour it changes nothing.
            held = colours_in(hand)
            lead += 10 * (held.count(card[0]) - held.count(best[0]))
        if lead > 0:
            best = card
    if best:
        return best
    face = DRAW_TWO if pending else WILD_FOUR if threatened else WILD
    for card in cards:
        if card[1] == face:
            return card
    return cards[0]


def _without_a_card(table: View | Position, moves: Sequence[Move], hand: Sequence[Card]) -> Move:
    if table.naming:
        return Name(_longest_colour(hand))
    if (suspect := table.challengeable) is None:
        return moves[0]
    return TAKE if table.counts[suspect] < _SUSPICIOUS_HAND else CHALLENGE


def _longest_colour(hand: Sequence[Card]) -> Colour:
    counts = [*map(colours_in(hand).count, COLOURS)]
    return COLOURS[counts.index(max(counts))]


def _best_way(ways: Sequence[Way], hand: Sequence[Card], table: View | Position) -> Way:
    """Shed the most cards, name the colour held most, and swap with the smallest hand.

    A calling way is listed first.
    """
    if len(ways) > 1:
        colour = _longest_colour(hand)
        ways = [way for way in ways if way.colour in (None, colour)]
    if len(ways) == 1:
        return ways[0]
    counts = table.counts
    return min(ways, key=lambda way: (-len(way.more), 0 if way.swap is None else counts[way.swap]))
