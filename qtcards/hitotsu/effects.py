"""What each move does to a position."""

from collections.abc import Callable, Mapping, Sequence
from operator import add
from typing import Any, Final

from qtcards.hitotsu import events, faces, legality
from qtcards.hitotsu.cards import (
    DISCARD_ALL,
    PENALTIES,
    POINTS,
    REVERSE_FOUR,
    ROULETTE,
    WILD_FOUR,
    Card,
    colour_of,
    colours_in,
)
from qtcards.hitotsu.errors import IllegalMove
from qtcards.hitotsu.events import Ending, HandEnded
from qtcards.hitotsu.moves import Call, Catch, Challenge, Draw, Jump, Move, Name, Pass, Play, Take
from qtcards.hitotsu.position import OpenChallenge, Position
from qtcards.hitotsu.refusing import why_not

MISSED_CALL_PENALTY: Final = 2
LOST_CHALLENGE_PENALTY: Final = 2


def step(position: Position, move: Move) -> None:
    """Make `move` in place, or raise `IllegalMove` and change nothing."""
    if reason := why_not(position, move):
        raise IllegalMove(move, reason)
    make(position, move)


def make(position: Position, move: Move) -> None:
    """Make a move that is known to be legal."""
    hand = position.hands[position.turn]  # the only one that can run out
    if type(move) is Play:  # the commonest two, for which a direct call is quicker
        _play(position, move)
    elif type(move) is Draw:
        _draw(position)
        position.uncalled = None
    elif type(move) is Jump:
        position.turn, hand = move.seat, position.hands[move.seat]
        _play(position, move, jumped=True)
    else:
        _MOVES[type(move)](position, move)
        position.uncalled = None
    # Nothing else can end a hand, and this is far quicker to ask.
    if not hand or not position.stock or position.passes or position.out:
        end_hand_if_over(position)


def _play(position: Position, move: Play | Jump, jumped: bool = False) -> None:
    seat, card, more = position.turn, move.card, move.more
    hand, face = position.hands[seat], card[1]
    position.challenge = position.drawn = position.uncalled = None
    position.passes = 0
    if face in PENALTIES:
        if face == WILD_FOUR and position.rules.wild_four == "challenge" and not position.pending:
            position.challenge = OpenChallenge(seat, position.holds_colour(seat))
        position.pending += PENALTIES[face] * (1 + len(more))
    if face != ROULETTE:
        position.colour = move.colour or (more[-1] if more else card)[0]
    if not position.silent:
        position.events.append(events.played(seat, card, position.colour, jumped, more))
    hand.remove(card)
    position.pile.append(card)
    if more or face == DISCARD_ALL:
        _shed_more(position, move)

    if not hand:
        _go_out(position, move)
        return
    if move.call:
        position.events.append(events.called(seat))
    elif len(hand) == 1 and legality.is_called(position.rules, face):
        if position.rules.catching:
            position.uncalled = seat
        else:
            position.penalise(seat, MISSED_CALL_PENALTY, "missed-call")
    if face in faces.EFFECTS:
        faces.EFFECTS[face](position, move)
    else:
        position.move_on()


def _shed_more(position: Position, move: Play | Jump) -> None:
    """Put the further cards of a play on the pile, and under them what a Discard All takes."""
    hand, pile = position.hands[position.turn], position.pile
    shed: tuple[Card, ...] = ()
    if move.card[1] == DISCARD_ALL:
        colours = colours_in((move.card, *move.more))
        shed = tuple(card for card in hand if card[0] in colours and card not in move.more)
    if shed:
        position.events.append(events.Discarded(position.turn, shed))
    hand[:] = [card for card in hand if card not in shed + move.more]
    pile[-1:] = (*shed, move.card, *move.more)


def _go_out(position: Position, move: Play | Jump) -> None:
    """Give a last card no effect but its penalty, which then counts in the score."""
    if move.card[1] == REVERSE_FOUR:
        if faces.comes_back(position, move):
            return  # Its player is out of reach.
        faces.turn_around(position, move)
    if position.pending:
        position.penalise(position.after(position.turn), position.pending)


def _draw(position: Position) -> None:
    seat, rules, fitting = position.turn, position.rules, legality.fitting(position)
    cards = []
    while True:
        cards.append(card := position.take_one(seat))
        fits = card in fitting and not legality.barred(position, seat, (card,))
        if fits or not rules.draw_to_match or not position.can_take or position.is_full(seat):
            break
    position.took(seat, cards, "turn")
    position.passes = 0
    if fits and not rules.draw_ends_turn and seat not in position.out:
        position.drawn = card
    else:
        position.move_on()


def _name(position: Position, move: Name) -> None:
    seat = position.turn
    position.colour, position.naming = move.colour, False
    position.events.append(events.Named(seat, move.colour))
    cards = []
    while position.can_take and not position.is_full(seat):
        cards.append(position.take_one(seat))
        if colour_of(cards[-1]) == move.colour:
            break
    position.took(seat, cards, "roulette")
    position.move_on()


def _pass(position: Position, _move: Pass) -> None:
    position.events.append(events.passed(position.turn))
    if position.drawn is None:
        position.passes += 1
    position.drawn = None
    position.move_on()


def _take(position: Position, _move: Take) -> None:
    position.take_pending()


def _challenge(position: Position, _move: Challenge) -> None:
    assert position.challenge is not None
    target, bluff = position.challenge
    shown = () if position.discreet else tuple(position.hands[target])
    position.events.append(events.Challenged(position.turn, target, bluff, shown))
    if bluff:
        position.penalise(target, position.pending)
        position.pending, position.challenge = 0, None
    else:
        position.pending += LOST_CHALLENGE_PENALTY
        position.take_pending()


def _call(position: Position, move: Call) -> None:
    position.events.append(events.called(move.seat))


def _catch(position: Position, move: Catch) -> None:
    assert position.uncalled is not None
    position.events.append(events.Caught(move.seat, position.uncalled))
    position.penalise(position.uncalled, MISSED_CALL_PENALTY, "missed-call")


_MOVES: Final[Mapping[type, Callable[[Position, Any], None]]] = {
    Call: _call,
    Catch: _catch,
    Name: _name,
    Pass: _pass,
    Take: _take,
    Challenge: _challenge,
}


KNOCK_OUT_POINTS: Final = 250
_points: Final = POINTS.__getitem__


def end_hand_if_over(position: Position) -> None:
    """Score the hand if the last move ended it; then deal the next one or end the game."""
    ending = _ending(position)
    if ending is None:
        return
    held = [sum(map(_points, hand)) for hand in position.hands]
    for seat in position.out:
        held[seat] = KNOCK_OUT_POINTS
    winners = _lowest(held if ending == "blocked" else position.counts, position.out)
    if position.rules.lowest_wins:
        won, gains = 0, held
    else:
        won = sum(held) - sum([held[seat] for seat in winners])
        gains = [won if seat in winners else 0 for seat in range(len(held))]
    position.scores = scores = tuple(map(add, position.scores, gains))
    position.pending, position.challenge, position.drawn, position.naming = 0, None, None, False
    position.uncalled = None
    if not position.silent:
        hands = tuple(map(tuple, position.hands))
        position.events.append(HandEnded(winners, won, scores, ending, hands))

    if position.size > 1 and max(scores) < position.size:
        position.deal(position.hand_number + 1)
        return
    if position.size > 1:
        sign = 1 if position.rules.lowest_wins else -1
        winners = _lowest([sign * score for score in scores])
    position.winners = winners
    position.events.append(events.game_ended(winners))


def _ending(position: Position) -> Ending | None:
    seats_in = len(position.hands) - len(position.out)
    if position.hands.count([]) > len(position.out):
        return "out"
    if seats_in == 1:
        return "alone"
    if not position.stock and not position.rules.reshuffle:
        return "stock"
    return "blocked" if position.passes == seats_in else None


def _lowest(values: Sequence[int], out: tuple[int, ...] = ()) -> tuple[int, ...]:
    """Return the seats with the least of `values`, among those that are not `out`."""
    seats = [seat for seat in range(len(values)) if seat not in out]
    least = min(map(values.__getitem__, seats))
    return tuple([seat for seat in seats if values[seat] == least])
