"""How a hand ends, what it scores, and when that ends the game."""

from collections.abc import Mapping
from typing import Final

from qtcards.hitotsu.cards import POINTS
from qtcards.hitotsu.events import Ending, GameEnded, HandEnded
from qtcards.hitotsu.position import Position

KNOCK_OUT_POINTS: Final = 250


def end_hand_if_over(position: Position) -> None:
    """Score the hand if the last move ended it; then deal the next one or end the game."""
    ending = _ending(position)
    if ending is None:
        return
    held = [
        KNOCK_OUT_POINTS if seat in position.out else sum([POINTS[card] for card in hand])
        for seat, hand in enumerate(position.hands)
    ]
    measure = held if ending == "blocked" else [len(hand) for hand in position.hands]
    winners = _lowest({seat: measure[seat] for seat in position.seats_in})
    if position.rules.lowest_wins:
        won, gains = 0, held
    else:
        won = sum(held[seat] for seat in position.seats if seat not in winners)
        gains = [won if seat in winners else 0 for seat in position.seats]
    position.scores = scores = tuple(map(sum, zip(position.scores, gains, strict=True)))
    position.pending, position.challenge, position.drawn, position.naming = 0, None, None, False
    position.events.append(HandEnded(winners, won, scores, ending))

    if position.size > 1 and max(scores) < position.size:
        position.deal(position.hand_number + 1)
        return
    sign = 1 if position.rules.lowest_wins else -1
    leaders = _lowest({seat: sign * score for seat, score in enumerate(scores)})
    position.winners = winners if position.size == 1 else leaders
    position.events.append(GameEnded(position.winners))


def _ending(position: Position) -> Ending | None:
    seats_in = len(position.hands) - len(position.out)
    if position.hands.count([]) > len(position.out):
        return "out"
    if seats_in == 1:
        return "alone"
    if not position.stock and not position.rules.reshuffle:
        return "stock"
    return "blocked" if position.passes == seats_in else None


def _lowest(values: Mapping[int, int]) -> tuple[int, ...]:
    least = min(values.values())
    return tuple([seat for seat, value in values.items() if value == least])
