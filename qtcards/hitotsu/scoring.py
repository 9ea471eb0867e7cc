"""How a hand ends, what it scores, and when that ends the game."""

from collections.abc import Sequence

from qtcards.hitotsu.cards import points
from qtcards.hitotsu.events import Ending, GameEnded, HandEnded
from qtcards.hitotsu.position import Position


def end_hand_if_over(position: Position) -> None:
    """Score the hand if the last move ended it; then deal the next one or end the game."""
    ending = _ending(position)
    if ending is None:
        return
    held = [sum(map(points, hand)) for hand in position.hands]
    measure = held if ending == "blocked" else [len(hand) for hand in position.hands]
    winners = _seats_with(min(measure), measure)
    won = sum(held[seat] for seat in position.seats if seat not in winners)
    position.scores = scores = tuple(
        score + won if seat in winners else score for seat, score in enumerate(position.scores)
    )
    position.pending, position.challenge, position.drawn = 0, None, None
    position.events.append(HandEnded(winners, won, scores, ending))

    if position.size > 1 and max(scores) < position.size:
        position.deal(position.hand_number + 1)
        return
    position.winners = winners if position.size == 1 else _seats_with(max(scores), scores)
    position.events.append(GameEnded(position.winners))


def _ending(position: Position) -> Ending | None:
    if not all(position.hands):
        return "out"
    if not position.stock and not position.rules.reshuffle:
        return "stock"
    return "blocked" if position.passes == len(position.hands) else None


def _seats_with(wanted: int, values: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat, value in enumerate(values) if value == wanted)
