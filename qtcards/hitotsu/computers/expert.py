"""The computer player `expert`. It deals the hidden cards as they might lie, and plays on."""

from typing import Final

from qtcards.hitotsu.computers.beliefs import Beliefs
from qtcards.hitotsu.computers.counter import counter, ranked, worth_weighing
from qtcards.hitotsu.computers.dice import dice_for
from qtcards.hitotsu.computers.playouts import imagine, play_out
from qtcards.hitotsu.moves import Move, Play
from qtcards.hitotsu.view import View

SAMPLES: Final = 240
_ROUND: Final = 20  # samples between two looks at which options still have a chance
_HOPELESS: Final = 0.45  # an option is dropped once it trails by this times the root of the samples
_OPTIONS: Final = 4
_TRUST: Final = 0.002  # the chance of winning that a point of `counter`'s weights stands for


def expert(view: View) -> Move:
    """Choose a move for the seat to play. Raises `IllegalMove` for another's."""
    moves = worth_weighing(view)
    if len(moves) == 1 or not isinstance(moves[0], Play):
        return counter(view)
    beliefs, roll, seat = Beliefs(view), dice_for(view), view.seat or 0
    worth = {each.move: _TRUST * each.worth for each in ranked(view, beliefs, moves)[:_OPTIONS]}
    totals = dict.fromkeys(worth, 0.0)
    for done in range(1, SAMPLES + 1):
        world = imagine(view, beliefs, roll)
        for move in totals:
            totals[move] += worth[move] + play_out(world.copy(), move, seat)
        if done % _ROUND == 0:
            lead = max(totals.values())
            totals = {
                m: total for m, total in totals.items() if (lead - total) ** 2 < _HOPELESS**2 * done
            }
            if len(totals) == 1:
                break
    return max(totals, key=totals.__getitem__)
