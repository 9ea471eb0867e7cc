"""Which moves are legal, and why the others are not."""

from qtcards.hitotsu.cards import (
    ACTIONS,
    COLOURS,
    DRAW_TWO,
    PENALTIES,
    WILD_FOUR,
    Card,
    Colour,
    colour_of,
    face_of,
    is_wild,
    kind_of,
)
from qtcards.hitotsu.errors import Reason
from qtcards.hitotsu.moves import Challenge, Draw, Jump, Move, Pass, Play, Take
from qtcards.hitotsu.position import Position
from qtcards.hitotsu.rules import Rules, is_one_of


def fitting_face(rules: Rules, top: Card) -> str | None:
    """Return the face that fits on `top` whatever its colour, if there is one."""
    if is_wild(top) or (rules.actions_by_colour and face_of(top) in ACTIONS):
        return None
    return face_of(top)


def fits(position: Position, card: Card) -> bool:
    """Tell whether the seat to play could put `card` on the pile in an ordinary turn."""
    if is_wild(card):
        strict = face_of(card) == WILD_FOUR and position.rules.wild_four == "strict"
        return not (strict and position.holds_colour(position.turn))
    if colour_of(card) == position.colour:
        return True
    return face_of(card) == fitting_face(position.rules, position.pile[-1])


def needs_call(rules: Rules, card: Card, held: int) -> bool:
    """Tell whether playing `card` from a hand of `held` cards is the moment to call."""
    return rules.call and held == 2 and not (rules.seven_zero and face_of(card) in "07")


def legal_moves(position: Position) -> list[Move]:
    """List the moves of the seat to play, in the order that the format gives."""
    if position.winners:
        return []
    seat = position.turn
    moves: list[Move] = [
        Play(card, colour=colour, swap=swap, call=call)
        for card in position.hands[seat]
        if _why_not_card(position, card) is None
        for colour, swap, call in _ways(position, seat, card)
    ]
    return moves + _cardless_moves(position)


def jump_ins(position: Position) -> list[Jump]:
    """List the moves that can be made out of turn."""
    busy = position.winners or position.pending or position.drawn
    if not position.rules.jump_in or busy or is_wild(position.pile[-1]):
        return []
    twin = kind_of(position.pile[-1])
    return [
        Jump(card, seat, colour=colour, swap=swap, call=call)
        for seat, hand in enumerate(position.hands)
        if seat != position.turn
        for card in hand
        if kind_of(card) == twin
        for colour, swap, call in _ways(position, seat, card)
    ]


def why_not(position: Position, move: Move) -> Reason | None:
    """Return the reason for refusing `move`, or `None` if it is legal."""
    if position.winners:
        return Reason.GAME_OVER
    if isinstance(move, Play):
        if move.card not in position.hands[position.turn]:
            return Reason.NOT_HELD
        return _why_not_card(position, move.card) or _why_not_way(position, position.turn, move)
    if isinstance(move, Jump):
        return _why_not_jump(position, move)
    return None if move in _cardless_moves(position) else _why_not_cardless(position, move)


def _stacks(position: Position, card: Card) -> bool:
    rules, face, top = position.rules, face_of(card), face_of(position.pile[-1])
    if rules.stacking == "off" or face not in PENALTIES:
        return False
    if face == top:
        return True
    return rules.stacking == "any" and (face != DRAW_TWO or colour_of(card) == position.colour)


def _swaps(position: Position, seat: int, card: Card) -> tuple[int | None, ...]:
    if position.rules.seven_zero and face_of(card) == "7" and len(position.hands[seat]) > 1:
        return tuple(other for other in position.seats if other != seat)
    return (None,)


def _ways(
    position: Position, seat: int, card: Card
) -> list[tuple[Colour | None, int | None, bool | None]]:
    calling = needs_call(position.rules, card, len(position.hands[seat]))
    return [
        (colour, swap, call)
        for colour in (COLOURS if is_wild(card) else (None,))
        for swap in _swaps(position, seat, card)
        for call in ((True, None) if calling else (None,))
    ]


def _cardless_moves(position: Position) -> list[Move]:
    if position.pending:
        return [Take(), Challenge()] if position.challenge else [Take()]
    if position.drawn:
        return [Pass()]
    if position.can_take:
        return [Draw()]
    return [] if any(fits(position, card) for card in position.hands[position.turn]) else [Pass()]


def _why_not_card(position: Position, card: Card) -> Reason | None:
    if position.pending:
        return None if _stacks(position, card) else Reason.DRAW_PENDING
    if position.drawn:
        return None if card == position.drawn else Reason.ONLY_DRAWN_CARD
    if fits(position, card):
        return None
    return Reason.HOLDS_COLOUR if is_wild(card) else Reason.DOES_NOT_FIT


def _why_not_way(position: Position, seat: int, move: Play | Jump) -> Reason | None:
    if is_wild(move.card):
        if move.colour not in COLOURS:
            return Reason.COLOUR_NEEDED
    elif move.colour is not None:
        return Reason.COLOUR_NOT_ALLOWED
    swaps = _swaps(position, seat, move.card)
    if not is_one_of(move.swap, swaps):
        return Reason.SWAP_NOT_ALLOWED if swaps == (None,) else Reason.SWAP_NEEDED
    calling = needs_call(position.rules, move.card, len(position.hands[seat]))
    if not is_one_of(move.call, (None, False, calling)):
        return Reason.CALL_NOT_ALLOWED
    return None


def _why_not_jump(position: Position, move: Jump) -> Reason | None:
    if not position.rules.jump_in:
        return Reason.JUMP_IN_OFF
    seats = tuple(jump.seat for jump in jump_ins(position) if jump.card == move.card)
    if not is_one_of(move.seat, seats):
        return Reason.CANNOT_JUMP
    return _why_not_way(position, move.seat, move)


def _why_not_cardless(position: Position, move: object) -> Reason:
    match move:
        case Take():
            return Reason.NOTHING_PENDING
        case Challenge():
            return Reason.NO_CHALLENGE
        case Draw() | Pass() if position.pending:
            return Reason.DRAW_PENDING
        case Draw():
            return Reason.ALREADY_DREW if position.drawn else Reason.NOTHING_TO_DRAW
        case Pass():
            return Reason.MUST_PLAY_OR_DRAW if position.can_take else Reason.NOTHING_TO_DRAW
    return Reason.NOT_A_MOVE
