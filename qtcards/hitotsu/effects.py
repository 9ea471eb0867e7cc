"""What each move does to a position."""

from collections.abc import Callable, Mapping
from typing import Final

from qtcards.hitotsu import events, legality, scoring
from qtcards.hitotsu.cards import (
    DRAW_TWO,
    PENALTIES,
    REVERSE,
    SKIP,
    WILD_FOUR,
    colour_of,
    face_of,
)
from qtcards.hitotsu.errors import IllegalMove
from qtcards.hitotsu.moves import Challenge, Draw, Jump, Move, Pass, Play, Take
from qtcards.hitotsu.position import OpenChallenge, Position

MISSED_CALL_PENALTY: Final = 2
LOST_CHALLENGE_PENALTY: Final = 2


def step(position: Position, move: Move) -> None:
    """Make `move` in place, or raise `IllegalMove` and change nothing."""
    if reason := legality.why_not(position, move):
        raise IllegalMove(move, reason)
    match move:
        case Play() | Jump():
            _play(position, move)
        case Draw():
            _draw(position)
        case Pass():
            _pass(position)
        case Take():
            _take(position)
        case Challenge():
            _challenge(position)
    scoring.end_hand_if_over(position)


def _play(position: Position, move: Play | Jump) -> None:
    seat = position.turn = move.seat if isinstance(move, Jump) else position.turn
    hand, face = position.hands[seat], face_of(move.card)
    due_to_call = legality.needs_call(position.rules, move.card, len(hand))
    open_to_challenge = (
        face == WILD_FOUR and position.rules.wild_four == "challenge" and not position.pending
    )
    position.challenge = (
        OpenChallenge(seat, bluff=position.holds_colour(seat)) if open_to_challenge else None
    )
    hand.remove(move.card)
    position.pile.append(move.card)
    position.colour = move.colour or colour_of(move.card)
    position.pending += PENALTIES.get(face, 0)
    position.drawn, position.passes = None, 0
    position.events.append(events.Played(seat, move.card, position.colour, isinstance(move, Jump)))

    if not hand:
        # A last card has no effect but its penalty, which then counts in the score.
        if position.pending:
            position.penalise(position.after(seat), position.pending)
        return
    if move.call:
        position.events.append(events.Called(seat))
    elif due_to_call:
        position.penalise(seat, MISSED_CALL_PENALTY, "missed-call")
    _EFFECTS.get(face, _move_on)(position, move)


def _move_on(position: Position, _move: Move | None = None) -> None:
    position.turn = position.after(position.turn)


def _skip(position: Position, _move: Play | Jump) -> None:
    _move_on(position)
    position.events.append(events.Skipped(position.turn))
    _move_on(position)


def _reverse(position: Position, move: Play | Jump) -> None:
    if position.rules.reverse_skips or len(position.seats) == 2:
        _skip(position, move)
        return
    position.direction = -position.direction
    position.events.append(events.Reversed(position.direction))
    _move_on(position)


def _threaten(position: Position, _move: Play | Jump) -> None:
    _move_on(position)
    if position.challenge or position.rules.stacking != "off":
        position.events.append(events.Threatened(position.turn, position.pending))
    else:
        _take(position)


def _swap_hands(position: Position, move: Play | Jump) -> None:
    if move.swap is not None:
        hands, seat = position.hands, position.turn
        hands[seat], hands[move.swap] = hands[move.swap], hands[seat]
        position.events.append(events.Swapped(seat, move.swap))
    _move_on(position)


def _rotate_hands(position: Position, _move: Play | Jump) -> None:
    if position.rules.seven_zero:
        hands, direction = position.hands, position.direction
        position.hands = hands[-direction:] + hands[:-direction]
        position.events.append(events.Rotated(direction))
    _move_on(position)


# Each face's effect, which includes handing the turn on.
_EFFECTS: Final[Mapping[str, Callable[[Position, Play | Jump], None]]] = {
    SKIP: _skip,
    REVERSE: _reverse,
    DRAW_TWO: _threaten,
    WILD_FOUR: _threaten,
    "7": _swap_hands,
    "0": _rotate_hands,
}


def _draw(position: Position) -> None:
    seat, rules = position.turn, position.rules
    cards = [position.take_one(seat)]
    while rules.draw_to_match and position.can_take and not legality.fits(position, cards[-1]):
        cards.append(position.take_one(seat))
    position.events.append(events.Drew(seat, len(cards), "turn", tuple(cards)))
    position.passes = 0
    if legality.fits(position, cards[-1]) and not rules.draw_ends_turn:
        position.drawn = cards[-1]
    else:
        _move_on(position)


def _pass(position: Position) -> None:
    position.events.append(events.Passed(position.turn))
    if position.drawn is None:
        position.passes += 1
    position.drawn = None
    _move_on(position)


def _take(position: Position) -> None:
    position.penalise(position.turn, position.pending)
    position.pending, position.challenge = 0, None
    if not position.rules.victim_plays:
        _move_on(position)


def _challenge(position: Position) -> None:
    assert position.challenge is not None
    target, bluff = position.challenge
    position.events.append(events.Challenged(position.turn, target, bluff))
    if bluff:
        position.penalise(target, position.pending)
        position.pending, position.challenge = 0, None
    else:
        position.pending += LOST_CHALLENGE_PENALTY
        _take(position)
