"""The computer player `expert`. It looks for a certain win, and else asks a trained network."""

from typing import Final

from qtcards.hitotsu.cards import DISCARD_ALL, WILDS, face_of
from qtcards.hitotsu.computers import network
from qtcards.hitotsu.computers.beliefs import Beliefs
from qtcards.hitotsu.computers.counter import counter, worth_weighing
from qtcards.hitotsu.computers.dice import dice_for
from qtcards.hitotsu.computers.features import Describer
from qtcards.hitotsu.computers.inference import Inference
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
    first, *others = options = options_of(view)
    if not others:
        return first.move
    describe = Describer(view, Inference(view))
    return max(options, key=lambda option: network.score(describe.numbers(option))).move


def options_of(view: View) -> list[Sequel]:
    """List the moves that are left for the network to choose from, which may be just one."""
    moves = worth_weighing(view)
    if not isinstance(moves[0], Play):
        return [Sequel(view, counter(view))]
    options = [Sequel(view, move) for move in moves]
    for option in options:
        if not option.rest:
            return [option]
    if sure := _sure_win(view, options):
        return [sure]
    # Drawing may beat a card that helps the next seat out, or that gives the hand away.
    last, in_danger = view.legal_moves[-1], view.counts[view.after(view.seat or 0)] == 1
    risky = in_danger or all(each.givers or each.played in WILDS for each in options)
    if risky and not view.pending and not isinstance(last, Play) and last not in moves:
        options.append(Sequel(view, last))
    return options


def _sure_win(view: View, options: list[Sequel]) -> Sequel | None:
    starts = [option for option in options if option.plays_again]
    if len(view.hand) > _SEARCHED or not starts:
        return None
    # A run has at most one face that ends the turn. Asking that first spares most searches.
    ends = {face_of(card) for card in view.hand if not starts[0].plays_again_after(face_of(card))}
    if len(ends) > 1 and DISCARD_ALL not in ends:
        return None
    world = imagine(view, Beliefs(view), dice_for(view))
    return next((option for option in options if _is_sure(world, option.move)), None)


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
