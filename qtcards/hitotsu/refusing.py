"""Why a move is not legal."""

from qtcards.hitotsu import legality
from qtcards.hitotsu.cards import COLOURS, face_of, names_colour
from qtcards.hitotsu.errors import Reason
from qtcards.hitotsu.moves import Call, Catch, Challenge, Draw, Jump, Move, Name, Pass, Play, Take
from qtcards.hitotsu.position import Position
from qtcards.hitotsu.rules import is_one_of


def why_not(position: Position, move: Move) -> Reason | None:
    """Return the reason for refusing `move`, or `None` if it is legal."""
    if position.winners:
        return Reason.GAME_OVER
    if isinstance(move, Play):
        return _why_not_cards(position, move) or _why_not_way(position, position.turn, move)
    if isinstance(move, Jump):
        return _why_not_jump(position, move)
    if isinstance(move, Call | Catch):
        return _why_not_call_or_catch(position, move)
    if move in legality.cardless_moves(position, legality.playable(position)):
        return None
    return _why_not_cardless(position, move)


def _why_not_cards(position: Position, move: Play) -> Reason | None:
    if move.card not in position.hands[position.turn]:
        return Reason.NOT_HELD
    if position.naming:
        return Reason.NAME_A_COLOUR
    if position.drawn and (move.card != position.drawn or move.more):
        return Reason.ONLY_DRAWN_CARD
    if move.card not in legality.fitting(position):
        return Reason.DRAW_PENDING if position.pending else Reason.DOES_NOT_FIT
    if move.more != () and (reason := _why_not_together(position, move)):
        return reason
    return legality.barred(position, position.turn, (move.card, *move.more))


def _why_not_together(position: Position, move: Play) -> Reason | None:
    if not isinstance(move.more, tuple):
        return Reason.NOT_A_MOVE
    if not position.rules.play_several:
        return Reason.ONE_AT_A_TIME
    cards = (move.card, *move.more)
    if sum(card in cards for card in position.hands[position.turn]) < len(cards):
        return Reason.NOT_HELD
    return Reason.NOT_ONE_FACE if len(set(map(face_of, cards))) > 1 else None


def _why_not_way(position: Position, seat: int, move: Play | Jump) -> Reason | None:
    if names_colour(move.card):
        if move.colour not in COLOURS:
            return Reason.COLOUR_NEEDED
    elif move.colour is not None:
        return Reason.COLOUR_NOT_ALLOWED
    cards = (move.card, *move.more)
    swaps, calling = legality.choices_for(position, seat, position.hands[seat], cards)
    if not is_one_of(move.swap, swaps):
        return Reason.SWAP_NOT_ALLOWED if swaps == legality.NO_SWAP else Reason.SWAP_NEEDED
    return None if is_one_of(move.call, (None, False, calling)) else Reason.CALL_NOT_ALLOWED


def _why_not_jump(position: Position, move: Jump) -> Reason | None:
    if not position.rules.jump_in:
        return Reason.JUMP_IN_OFF
    seats = tuple(jump.seat for jump in legality.jump_ins(position) if jump.card == move.card)
    if not is_one_of(move.seat, seats):
        return Reason.CANNOT_JUMP
    return _why_not_way(position, move.seat, move)


def _why_not_call_or_catch(position: Position, move: Call | Catch) -> Reason | None:
    uncalled = position.uncalled
    possible = uncalled is not None and is_one_of(move.seat, tuple(position.seats_in))
    if isinstance(move, Call):
        return None if possible and move.seat == uncalled else Reason.CALL_NOT_ALLOWED
    return None if possible and move.seat != uncalled else Reason.NOBODY_TO_CATCH


def _why_not_cardless(position: Position, move: object) -> Reason:
    match move:
        case Draw() | Pass() | Take() | Challenge() | Name() if position.naming:
            return Reason.NAME_A_COLOUR
        case Name():
            return Reason.NO_ROULETTE
        case Take():
            return Reason.NOTHING_PENDING
        case Challenge():
            return Reason.NO_CHALLENGE
        case Draw() | Pass():
            return _why_not_draw_or_pass(position, drawing=isinstance(move, Draw))
    return Reason.NOT_A_MOVE


def _why_not_draw_or_pass(position: Position, *, drawing: bool) -> Reason:
    if position.pending:
        return Reason.DRAW_PENDING
    if position.drawn:
        return Reason.MUST_PLAY_DRAWN if position.rules.play_drawn else Reason.ALREADY_DREW
    if not position.can_take:
        return Reason.NOTHING_TO_DRAW
    forced = drawing or (position.rules.play_if_able and legality.playable(position))
    return Reason.MUST_PLAY if forced else Reason.MUST_PLAY_OR_DRAW
