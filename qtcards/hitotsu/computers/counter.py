"""The computer player `counter`. It counts cards, infers from draws, and can say why."""

from qtcards.hitotsu.cards import COLOURS, is_wild, kind_of
from qtcards.hitotsu.computers.advice import Advice, RatedMove, Why
from qtcards.hitotsu.computers.beliefs import OF_COLOUR, Beliefs
from qtcards.hitotsu.computers.steady import THREATENING_HAND, seat_to_play
from qtcards.hitotsu.moves import CHALLENGE, TAKE, Move, Name, Play
from qtcards.hitotsu.view import View


def counter(view: View) -> Move:
    """Choose a move for the seat to play. Raises `IllegalMove` for another's."""
    moves = worth_weighing(view)
    return moves[0] if len(moves) == 1 else advise(view).move


def advise(view: View) -> Advice:
    """Choose as `counter` does, and give the reason."""
    moves, beliefs = worth_weighing(view), Beliefs(view)
    if not isinstance(moves[0], Play):
        return _without_a_card(view, beliefs)
    advice = ranked(view, beliefs, moves)[0].advice()
    alone = len(moves) == 1 and advice.why not in (Why.GOES_OUT, Why.STACKS)
    return advice._replace(why=Why.ONLY_CARD) if alone else advice


def ranked(view: View, beliefs: Beliefs, moves: list[Move]) -> list[RatedMove]:
    """Weigh moves, and list the best first."""
    return sorted((RatedMove(view, beliefs, move) for move in moves), key=lambda each: -each.worth)


def worth_weighing(view: View) -> list[Move]:
    """List the plays that really differ, each with its call. Only a wild is worth holding back."""
    seat_to_play(view)
    plays: dict[object, Play] = {}
    for move in view.legal_moves:
        if isinstance(move, Play):
            top = kind_of((move.more or (move.card,))[-1])
            plays.setdefault((top, len(move.more), move.colour, move.swap), move)
    if all(is_wild(play.card) for play in plays.values()):
        others = [move for move in view.legal_moves if not isinstance(move, Play)]
        return [*plays.values(), *(others[:1] if plays else others)]
    return [*plays.values()]


def _without_a_card(view: View, beliefs: Beliefs) -> Advice:
    if view.naming:
        colour = max(COLOURS, key=lambda each: (beliefs.unseen & OF_COLOUR[each]).bit_count())
        return Advice(Name(colour), Why.LIKELY_COLOUR, colour=colour)
    if (suspect := view.challengeable) is None:
        return Advice(view.legal_moves[0], Why.NOTHING_FITS)
    if suspect in beliefs.loose and view.counts[suspect] > THREATENING_HAND:
        return Advice(CHALLENGE, Why.LIKELY_BLUFF, suspect)
    return Advice(TAKE, Why.LIKELY_FAIR, suspect)
