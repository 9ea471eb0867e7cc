"""What each face does once it lies on the pile."""

from collections.abc import Callable, Mapping
from typing import Final

from qtcards.hitotsu import events
from qtcards.hitotsu.cards import (
    PENALTIES,
    REVERSE,
    REVERSE_FOUR,
    ROULETTE,
    SKIP,
    SKIP_EVERYONE,
)
from qtcards.hitotsu.moves import Jump, Play
from qtcards.hitotsu.position import Position


def _skip(position: Position, move: Play | Jump) -> None:
    """Skip a seat for each card, but never the player's own."""
    player = position.turn
    position.move_on()
    for _ in (move.card, *move.more):
        if position.turn != player:
            position.events.append(events.skipped(position.turn))
            position.move_on()


def _skip_everyone(position: Position, _move: Play | Jump) -> None:
    position.events.append(events.SkippedAll(position.turn))


def _reverse(position: Position, move: Play | Jump) -> None:
    if position.rules.reverse_skips or len(position.hands) - len(position.out) == 2:
        _skip(position, move)
    else:
        turn_around(position, move)
        position.move_on()


def turn_around(position: Position, move: Play | Jump) -> None:
    """Reverse play once for each card. Between two seats there is no direction."""
    if len(move.more) % 2 == 0 and len(position.seats_in) > 2:
        position.direction = -position.direction
        position.events.append(events.reversed_to(position.direction))


def _threaten(position: Position, _move: Play | Jump) -> None:
    position.move_on()
    if position.challenge or position.rules.stacking != "off":
        position.events.append(events.threatened(position.turn, position.pending))
    else:
        position.take_pending()


def comes_back(position: Position, move: Play | Jump) -> bool:
    """Tell whether a Wild Reverse Draw Four hits its own player. A second one turns it away."""
    two = len(position.hands) - len(position.out) == 2
    return two and position.rules.reverse_four_returns and len(move.more) % 2 == 0


def _threaten_back(position: Position, move: Play | Jump) -> None:
    if comes_back(position, move):
        position.move_on()
        position.events.append(events.skipped(position.turn))
    turn_around(position, move)
    _threaten(position, move)


def _spin(position: Position, _move: Play | Jump) -> None:
    position.naming = True
    position.move_on()


def _swap_hands(position: Position, move: Play | Jump) -> None:
    if move.swap is not None:
        hands, seat = position.hands, position.turn
        hands[seat], hands[move.swap] = hands[move.swap], hands[seat]
        position.events.append(events.Swapped(seat, move.swap))
    position.move_on()


def _rotate_hands(position: Position, _move: Play | Jump) -> None:
    if position.rules.seven_zero:
        event, before = events.Rotated(position.direction, position.out), position.hands.copy()
        for taker, giver in event.givers(len(before)).items():
            position.hands[taker] = before[giver]
        position.events.append(event)
    position.move_on()


# Each face's effect, which includes handing the turn on.
EFFECTS: Final[Mapping[str, Callable[[Position, Play | Jump], None]]] = {
    **dict.fromkeys(PENALTIES, _threaten),
    REVERSE_FOUR: _threaten_back,
    SKIP: _skip,
    SKIP_EVERYONE: _skip_everyone,
    REVERSE: _reverse,
    ROULETTE: _spin,
    "7": _swap_hands,
    "0": _rotate_hands,
}
