"""The computer player `steady`, which chooses exactly as Hitotsu's own does."""

from collections import Counter
from collections.abc import Sequence
from typing import Final, TypeVar

from qtcards.hitotsu.cards import (
    ACTIONS,
    COLOURS,
    DRAW_TWO,
    WILD,
    WILD_FOUR,
    Card,
    colour_of,
    face_of,
    is_wild,
    points,
)
from qtcards.hitotsu.errors import IllegalMove, Reason
from qtcards.hitotsu.moves import Challenge, Jump, Move, Pass, Play, Take
from qtcards.hitotsu.view import View

Way = TypeVar("Way", Play, Jump)

_THREATENING_HAND: Final = 2
_SUSPICIOUS_HAND: Final = 6


def steady(view: View) -> Move:
    """Choose a move for the seat to play, from its view. Raises `IllegalMove` for another's."""
    if view.seat is None or not view.legal_moves:
        raise IllegalMove(Pass(), Reason.GAME_OVER if view.over else Reason.NOT_YOUR_TURN)
    plays = [move for move in view.legal_moves if isinstance(move, Play)]
    if not plays:
        return _without_a_card(view)
    if view.drawn and is_wild(view.drawn) and len(view.hand) > 2:
        return Pass()
    threat = view.counts[view.after(view.seat)] <= _THREATENING_HAND
    card = _best_card(view, [play.card for play in plays], threat=threat)
    return _best_way(view, [play for play in plays if play.card == card])


def steady_jump(view: View) -> Jump | None:
    """Return the jump-in that `steady` would make from this seat, if it has one."""
    return _best_way(view, view.jump_ins) if view.jump_ins else None


def _without_a_card(view: View) -> Move:
    if not view.pending:
        return view.legal_moves[0]
    suspect = view.challengeable
    return Take() if suspect is None or view.counts[suspect] < _SUSPICIOUS_HAND else Challenge()


def _best_card(view: View, candidates: list[Card], *, threat: bool) -> Card:
    if view.pending:
        return _first_with_face(DRAW_TWO, candidates)
    coloured = [card for card in candidates if not is_wild(card)]
    if not coloured:
        return _first_with_face(WILD_FOUR if threat else WILD, candidates)
    held = Counter(map(colour_of, view.hand))

    def value(card: Card) -> int:
        blocks = threat and face_of(card) in ACTIONS
        return points(card) + 10 * held[colour_of(card)] + 100 * blocks

    return max(coloured, key=value)


def _first_with_face(face: str, cards: list[Card]) -> Card:
    return next((card for card in cards if face_of(card) == face), cards[0])


def _best_way(view: View, ways: Sequence[Way]) -> Way:
    """Name the colour held most and swap with the smallest hand. A calling way is listed first."""
    if len(ways) == 1:
        return ways[0]
    held = Counter(map(colour_of, view.hand))
    colour = max(COLOURS, key=held.__getitem__)
    suited = [way for way in ways if way.colour in (None, colour)]
    return min(suited, key=lambda way: 0 if way.swap is None else view.counts[way.swap])
