"""The computer player `casual`: any card that fits, and now and then no call or no stack."""

from dataclasses import replace
from typing import Final

from qtcards.hitotsu.computers.dice import dice_for
from qtcards.hitotsu.computers.steady import seat_to_play
from qtcards.hitotsu.moves import TAKE, Move, Play
from qtcards.hitotsu.view import View

_FORGETS: Final = 0.3
_TAKES: Final = 0.5  # of the penalties that it could have passed on


def casual(view: View) -> Move:
    """Choose a move for the seat to play. Raises `IllegalMove` for another's."""
    seat_to_play(view)
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    roll = dice_for(view)
    plays = [move for move in view.legal_moves if isinstance(move, Play)]
    if not plays:
        return view.legal_moves[int(roll() * len(view.legal_moves))]
    if view.pending and roll() < _TAKES:
        return TAKE
    cards = list(dict.fromkeys(play.card for play in plays))
    card = cards[int(roll() * len(cards))]
    ways = [play for play in plays if play.card == card and not play.call]
    way = ways[int(roll() * len(ways))]
    calling = replace(way, call=True)
    return calling if calling in plays and roll() >= _FORGETS else way
