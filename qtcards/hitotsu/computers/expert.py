"""The computer player `expert`. It deals the hidden cards as they might lie, and plays on."""

from collections.abc import Callable
from typing import Final

from qtcards.hitotsu import legality
from qtcards.hitotsu.cards import (
    HAND_ORDER,
    NO_COLOUR,
    PENALTIES,
    REVERSE,
    SKIP,
    Card,
    colours_in,
)
from qtcards.hitotsu.computers.beliefs import BIT, Beliefs
from qtcards.hitotsu.computers.counter import counter, ranked, worth_weighing
from qtcards.hitotsu.computers.dice import dice_for
from qtcards.hitotsu.computers.steady import steady_in
from qtcards.hitotsu.effects import make
from qtcards.hitotsu.fitting import fitting_for
from qtcards.hitotsu.moves import Move, Play
from qtcards.hitotsu.position import Position
from qtcards.hitotsu.shuffle import SeededShuffle
from qtcards.hitotsu.view import View

SAMPLES: Final = 240
_ROUND: Final = 20  # samples between two looks at which options still have a chance
_HOPELESS: Final = 0.45  # an option is dropped once it trails by this times the root of the samples
_OPTIONS: Final = 4
_HORIZON: Final = 12  # moves for each seat, after which a sample is judged as it stands
_TRUST: Final = 0.002  # the chance of winning that a point of `counter`'s weights stands for
_AGAIN: Final = frozenset({SKIP, REVERSE, *PENALTIES})


def expert(view: View) -> Move:
    """Choose a move for the seat to play. Raises `IllegalMove` for another's."""
    moves = worth_weighing(view)
    if len(moves) == 1 or not isinstance(moves[0], Play):
        return counter(view)
    beliefs, roll, seat = Beliefs(view), dice_for(view), view.seat or 0
    worth = {each.move: _TRUST * each.worth for each in ranked(view, beliefs, moves)[:_OPTIONS]}
    totals = dict.fromkeys(worth, 0.0)
    for done in range(1, SAMPLES + 1):
        world = _imagine(view, beliefs, roll)
        for move in totals:
            totals[move] += worth[move] + _play_out(world.copy(), move, seat)
        if done % _ROUND == 0:
            lead = max(totals.values())
            totals = {
                m: total for m, total in totals.items() if (lead - total) ** 2 < _HOPELESS**2 * done
            }
            if len(totals) == 1:
                break
    return max(totals, key=totals.__getitem__)


def _imagine(view: View, beliefs: Beliefs, roll: Callable[[], float]) -> Position:
    """Deal the unseen cards in a way that agrees with the beliefs, as far as that goes."""
    unseen = [card for card in view.rules.cards if BIT[card] & beliefs.unseen]
    unseen.sort(key=lambda _: roll())
    hands: list[list[Card]] = [[] for _ in view.players]
    hidden = [
        (could, s) for s, hand in enumerate(beliefs.hands) if s != view.seat for could in hand
    ]
    for could, seat in sorted(hidden, key=lambda entry: entry[0].bit_count()):
        place = next((place for place, card in enumerate(unseen) if BIT[card] & could), 0)
        hands[seat].append(unseen.pop(place))
    hands[view.seat or 0] = list(view.hand)
    unseen.sort(key=lambda _: roll())  # The cards that were passed over must not stay together.
    return Position(
        view.rules,
        fitting_for(view.rules),
        size=1,
        shuffle=SeededShuffle(int(roll() * 2**32)),
        scores=(0,) * len(hands),
        hands=[sorted(hand, key=HAND_ORDER.__getitem__) for hand in hands],
        stock=unseen,
        pile=list(view.pile),
        colour=view.colour,
        turn=view.seat or 0,
        direction=view.direction,
        pending=view.pending,
        drawn=view.drawn,
        out=view.out,
        silent=True,
    )


def _play_out(world: Position, move: Move, seat: int) -> float:
    """Return the chance that `seat` wins after `move`, if the others play as `steady` does."""
    for _ in range(_HORIZON * len(world.hands)):
        make(world, move)
        if world.winners:
            return (seat in world.winners) / len(world.winners)
        move = _habit(world) if world.turn == seat else steady_in(world)
    strengths = [_strength(hand) for hand in world.hands]
    return strengths[seat] / sum(strengths)


def _strength(hand: list[Card]) -> float:
    wilds = colours_in(hand).count(NO_COLOUR)
    return (1 + wilds) / (len(hand) + 2 - wilds / 2) if hand else 0


def _habit(world: Position) -> Move:
    """Play quickly and sensibly: wilds last, the longest colour, and a turn more when it pays."""
    cards, hand = legality.playable(world), world.hands[world.turn]
    if not cards:
        return legality.cardless_moves(world, cards)[0]
    held, best, most = colours_in(hand), None, 0.0
    for card in cards:
        if card[0] != NO_COLOUR:
            value: float = held.count(card[0])
            if card[1] in _AGAIN:
                value += 5 if value > 1 else -0.5
            if value > most:
                best, most = card, value
    if best is None or world.rules.play_several or world.rules.seven_zero:
        return steady_in(world)
    if len(hand) > 2:
        return legality.PLAIN_WAYS[best][0]
    return legality.ways(world, world.turn, (best,))[0]
