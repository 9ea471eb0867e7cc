"""The computer player `expert`. It looks for a certain win, and else asks a trained network."""

from typing import Final

from qtcards.hitotsu.computers import network
from qtcards.hitotsu.computers.beliefs import Beliefs
from qtcards.hitotsu.computers.counter import counter, worth_weighing
from qtcards.hitotsu.computers.dice import dice_for
from qtcards.hitotsu.computers.features import Describer
from qtcards.hitotsu.computers.playouts import imagine
from qtcards.hitotsu.computers.sequel import Sequel
from qtcards.hitotsu.effects import make
from qtcards.hitotsu.legality import legal_moves
from qtcards.hitotsu.moves import TAKE, Move, Play
from qtcards.hitotsu.position import Position
from qtcards.hitotsu.view import View

_SEARCHED: Final = 6  # the most cards of a hand whose every order is tried


def expert(view: View) -> Move:
    """Choose a move for the seat to play. Raises `IllegalMove` for another's."""
    moves = worth_weighing(view)
    if len(moves) == 1 or not isinstance(moves[0], Play):
        return counter(view)
    options = [Sequel(view, move) for move in moves]
    for option in options:
        if not option.rest:
            return option.move
    if len(view.hand) <= _SEARCHED and any(option.plays_again for option in options):
        world = imagine(view, Beliefs(view), dice_for(view))
        options = [option for option in options if _is_sure(world, option.move)] or options
    describe = Describer(view)
    return max(options, key=lambda option: network.score(describe(option))).move


def _is_sure(before: Position, move: Move) -> bool:
    """Tell whether `move` starts a run that wins before another seat can play or a card is drawn.

    So the answer does not depend on the hidden cards of the position.
    """
    if not isinstance(move, Play):
        return False
    seat, world = before.turn, before.copy()
    make(world, move)
    if world.challenge and not world.challenge.bluff and world.rules.stacking == "off":
        make(world, TAKE)
    if world.winners:
        return world.winners == (seat,)
    goes_on = world.turn == seat and set(world.hands[seat]) < set(before.hands[seat])
    return goes_on and any(_is_sure(world, then) for then in legal_moves(world))
