"""Judging moves by dealing the hidden cards as they might lie, and playing on."""

from collections.abc import Callable, Iterable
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
from qtcards.hitotsu.computers.dice import dice_for
from qtcards.hitotsu.computers.steady import steady_in
from qtcards.hitotsu.effects import make
from qtcards.hitotsu.fitting import fitting_for
from qtcards.hitotsu.moves import Move
from qtcards.hitotsu.position import Position
from qtcards.hitotsu.shuffle import SeededShuffle
from qtcards.hitotsu.view import View

_HORIZON: Final = 12  # moves for each seat, after which a sample is judged as it stands
_AGAIN: Final = frozenset({SKIP, REVERSE, *PENALTIES})


def chances(view: View, moves: Iterable[Move], samples: int = 240) -> dict[Move, float]:
    """Estimate the seat's chance of winning the hand after each move, all on the same deals."""
    beliefs, roll, totals = Beliefs(view), dice_for(view), dict.fromkeys(moves, 0.0)
    for _ in range(samples):
        world = imagine(view, beliefs, roll)
        for move in totals:
            totals[move] += play_out(world.copy(), move, world.turn)
    return {move: total / samples for move, total in totals.items()}


def imagine(view: View, beliefs: Beliefs, roll: Callable[[], float]) -> Position:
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


def play_out(world: Position, move: Move, seat: int) -> float:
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
