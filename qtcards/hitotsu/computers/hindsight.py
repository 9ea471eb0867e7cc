"""Looking back on a game for moves that `expert` would have made clearly better.

Each move is judged from its own seat's view at the time, so no verdict rests on a hidden card.
"""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from enum import StrEnum, auto
from itertools import zip_longest
from typing import Final, NamedTuple

from qtcards.hitotsu.cards import is_wild, kind_of
from qtcards.hitotsu.computers.advice import Advice, Why
from qtcards.hitotsu.computers.beliefs import Beliefs
from qtcards.hitotsu.computers.counter import ranked, worth_weighing
from qtcards.hitotsu.computers.expert import expert
from qtcards.hitotsu.computers.playouts import chances
from qtcards.hitotsu.game import Game
from qtcards.hitotsu.moves import Catch, Draw, Move, Pass, Play, Take
from qtcards.hitotsu.view import View

TIPS: Final = 3
_LAST_MOVES: Final = 2000  # of a long game, that are looked at
_JUDGED: Final = 20  # of those, that the expert thinks about
_SAMPLES: Final = (150, 800)  # for a first look, and to be sure
_CLEARLY: Final = 0.05  # the least gain in the chance of winning the hand


class Slip(StrEnum):
    """What was wrong with a move, where no reason for the better one is needed."""

    NO_CALL = auto()
    NO_CARD = auto()


class Moment(NamedTuple):
    """A seat's `move`, which came after `number` others, and its `view` before it."""

    number: int
    view: View
    move: Move


class Tip(NamedTuple):
    """A better move, and the chances of winning the hand with the one made and with that."""

    moment: Moment
    advice: Advice
    slip: Slip | None
    made: float
    better: float


def doubtful(game: Game, seats: Collection[int]) -> list[Moment]:
    """List the moves of some seats that are worth judging, by the quick weights of `counter`."""
    doubts = [(_doubt(moment), moment) for moment in _choices(game, seats)]
    return [moment for _, moment in sorted(doubts, key=lambda each: -each[0])[:_JUDGED]]


def judge(moment: Moment) -> Tip | None:
    """Return a tip, if the expert's move is clearly better than the one made."""
    _, view, made = moment
    best = expert(view)
    if _essence(best) == _essence(made):
        return None
    for samples, least in zip(_SAMPLES, (_CLEARLY / 2, _CLEARLY), strict=True):
        chance = chances(view, (made, best), samples)
        if chance[best] - chance[made] < least:
            return None
    return Tip(moment, _advice(view, made, best), _slip(view, made, best), *chance.values())


def weightiest(tips: Iterable[Tip]) -> list[Tip]:
    """Keep the few tips that gain the most, in the order of the game."""
    kept = sorted(tips, key=lambda tip: tip.made - tip.better)[:TIPS]
    return sorted(kept, key=lambda tip: tip.moment.number)


def _choices(game: Game, seats: Collection[int]) -> Iterator[Moment]:
    first = max(0, len(moves := game.moves) - _LAST_MOVES)
    then, rest = game.rewound(first), moves[first:]
    for number, (move, following) in enumerate(zip_longest(rest, rest[1:]), first):
        if then.turn in seats and isinstance(move, Play | Draw | Pass | Take):
            view = then.view(then.turn)
            if isinstance(following, Catch):  # Then the missed call did cost two cards.
                view = replace(view, rules=replace(view.rules, catching=False))
            if any(isinstance(m, Play) and _essence(m) != _essence(move) for m in view.legal_moves):
                yield Moment(number, view, move)
        then = then.play(move)


def _essence(move: Move) -> object:
    """Leave out which of two equal cards is played."""
    if not isinstance(move, Play):
        return move
    return [*map(kind_of, (move.card, *move.more))], move.colour, move.swap, bool(move.call)


def _doubt(moment: Moment) -> float:
    _, view, move = moment
    if _misses_call(view, move):
        return float("inf")
    options = ranked(view, Beliefs(view), [*worth_weighing(view), move])
    return options[0].worth - next(each.worth for each in options if each.move == move)


def _misses_call(view: View, move: Move) -> bool:
    due = isinstance(move, Play) and not move.call and view.ways((move.card, *move.more))[0].call
    return bool(due) and not view.rules.catching


def _slip(view: View, made: Move, best: Move) -> Slip | None:
    if _misses_call(view, made):
        return Slip.NO_CALL
    return Slip.NO_CARD if isinstance(made, Draw | Pass) and isinstance(best, Play) else None


def _advice(view: View, made: Move, best: Move) -> Advice:
    """Give a reason that speaks for the better move, and not for the other one just as much."""
    beliefs = Beliefs(view)
    advice, other = (ranked(view, beliefs, [move])[0].advice() for move in (best, made))
    wild = [isinstance(move, Play) and is_wild(move.card) for move in (made, best)]
    if wild == [True, False] and advice.why not in (Why.GOES_OUT, Why.STACKS):
        return advice._replace(why=Why.KEEPS_WILD)
    return advice._replace(why=Why.BEST_REST) if advice[1:] == other[1:] else advice
