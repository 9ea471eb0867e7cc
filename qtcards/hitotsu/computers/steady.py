"""The computer player `steady`, which chooses exactly as Hitotsu's own does."""

from collections.abc import Sequence
from typing import Final, TypeVar

from qtcards.hitotsu.cards import (
    ACTIONS,
    COLOURS,
    DRAW_TWO,
    NO_COLOUR,
    POINTS,
    WILD,
    WILD_FOUR,
    Card,
    colours_in,
    face_of,
)
from qtcards.hitotsu.errors import IllegalMove, Reason
from qtcards.hitotsu.legality import legal_moves
from qtcards.hitotsu.moves import CHALLENGE, DRAW, PASS, TAKE, Jump, Move, Name, Play
from qtcards.hitotsu.position import Position
from qtcards.hitotsu.view import View

Way = TypeVar("Way", Play, Jump)

THREATENING_HAND: Final = 2
_SUSPICIOUS_HAND: Final = 6


def seat_to_play(view: View) -> int:
    """Return the viewer's seat, or raise `IllegalMove` if it has no move to make."""
    if view.seat is None or not view.legal_moves:
        raise IllegalMove(PASS, Reason.GAME_OVER if view.over else Reason.NOT_YOUR_TURN)
    return view.seat


def steady(view: View) -> Move:
    """Choose a move for the seat to play, from its view. Raises `IllegalMove` for another's."""
    rival = view.after(seat_to_play(view))
    return _choose(view, view.legal_moves, view.hand, view.counts[rival])


def steady_in(position: Position) -> Move:
    """Choose the same move, for a simulation, which saves a third of its time on the view."""
    moves = legal_moves(position)
    if len(moves) == 1 or moves[1] is DRAW:  # It never draws while it can play.
        return moves[0]
    hands, seat = position.hands, position.turn
    return _choose(position, moves, hands[seat], len(hands[position.after(seat)]))


def steady_jump(view: View) -> Jump | None:
    """Return the jump-in that `steady` would make from this seat, if it has one."""
    return _best_way(view.jump_ins, view.hand, view.counts) if view.jump_ins else None


def _choose(
    table: View | Position, moves: Sequence[Move], hand: Sequence[Card], next_holds: int
) -> Move:
    if table.drawn and table.drawn[0] == NO_COLOUR and len(hand) > 2 and moves[-1] == PASS:
        return PASS
    held, best, most = colours_in(hand), None, -1
    threatened = next_holds <= THREATENING_HAND
    for move in () if table.pending else moves:
        if type(move) is Play and (colour := (card := move.card)[0]) != NO_COLOUR:
            value = POINTS[card] + 10 * held.count(colour)
            if threatened and card[1] in ACTIONS:
                value += 100
            if value > most:
                best, most = move, value
    if best and best.swap is None and not table.rules.play_several:
        return best
    plays = [move for move in moves if type(move) is Play]
    if not plays:
        return Name(max(COLOURS, key=held.count)) if table.naming else _without_a_card(table, moves)
    face = DRAW_TWO if table.pending else WILD_FOUR if threatened else WILD
    best = best or next((play for play in plays if face_of(play.card) == face), plays[0])
    return _best_way([play for play in plays if play.card == best.card], hand, table.counts)


def _without_a_card(table: View | Position, moves: Sequence[Move]) -> Move:
    if (suspect := table.challengeable) is None:
        return moves[0]
    return TAKE if table.counts[suspect] < _SUSPICIOUS_HAND else CHALLENGE


def _best_way(ways: Sequence[Way], hand: Sequence[Card], counts: Sequence[int]) -> Way:
    """Shed the most cards, name the colour held most, and swap with the smallest hand.

    A calling way is listed first.
    """
    colour = max(COLOURS, key=colours_in(hand).count)
    suited = [way for way in ways if way.colour in (None, colour)]
    if len(suited) == 1:
        return suited[0]
    return min(
        suited, key=lambda way: (-len(way.more), 0 if way.swap is None else counts[way.swap])
    )
