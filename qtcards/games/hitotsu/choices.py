"""The choices between picking a card and playing it, in a window or on a phone."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from qtcards.games.hitotsu.words import replies, seats
from qtcards.games.hitotsu.words.cards import colour_label
from qtcards.games.hitotsu.words.replies import Wanted
from qtcards.hitotsu import Jump, Move, Name, Play, View
from qtcards.hitotsu.cards import (
    COLOURS,
    PENALTIES,
    REVERSE_FOUR,
    WILD_FOUR,
    Card,
    face_of,
    kind_of,
)
from qtcards.hitotsu.rules import KNOCK_OUT_AT


class Decision(NamedTuple):
    """Cards on their way to the pile, and the options for what they still need.

    An option leads to a move, or to the cards with one more; "" plays them as they are.
    """

    wanted: Wanted
    cards: tuple[Card, ...]
    options: Mapping[str | int, Move | tuple[Card, ...]]

    def after(self, option: str | int, view: View) -> "Decision | Move":
        """Return the next question, or the move, that one of the options leads to."""
        outcome = self.options[option]
        if not isinstance(outcome, tuple):
            return outcome
        return gather(view, outcome) if option else _as_they_are(view, outcome)

    def label(self, option: str | int, view: View) -> str:
        """Name an option's button."""
        if isinstance(option, int):
            return seats.to_swap(view, option)
        if self.wanted == "more":
            return replies.gathering(option, len(self.cards))
        return colour_label(option)


ROULETTE: Final = Decision("roulette", (), {colour: Name(colour) for colour in COLOURS})


def playable(view: View) -> set[Card]:
    """Return the cards that can start a play in turn."""
    return {move.card for move in view.legal_moves if isinstance(move, Play)}


def gather(view: View, cards: tuple[Card, ...]) -> Decision | Play | Jump:
    """Offer the cards that may join a play, one of each kind, while there are any."""
    fellows = {kind_of(card): card for card in view.fellows(cards)}.values()
    if fellows:
        return Decision("more", cards, {"": cards, **{card: (*cards, card) for card in fellows}})
    return _as_they_are(view, cards)


def _as_they_are(view: View, cards: tuple[Card, ...]) -> Decision | Play | Jump:
    ways = view.ways(cards)
    if ways[0].colour and ends_round(
        view, cards
    ):  # A save needs a colour, so keep the current one.
        ways = tuple(way for way in ways if way.colour == view.colour)
    return among(ways)


def ends_round(view: View, cards: tuple[Card, ...]) -> bool:
    """Tell whether playing some wilds is sure to end the round, so that no colour can matter."""
    rules, face = view.rules, face_of(cards[0])
    answered = rules.stacking != "off" or (face == WILD_FOUR and rules.wild_four == "challenge")
    taken = 0 if answered else min(view.stock, PENALTIES.get(face, 0) * len(cards))
    if len(cards) == len(view.hand):
        return True
    if not rules.knock_out:
        return taken == view.stock and not rules.reshuffle
    last_rival = len(view.players) - len(view.out) == 2 and face != REVERSE_FOUR
    return last_rival and view.counts[view.after(view.seat or 0)] + taken >= KNOCK_OUT_AT


def among(ways: Sequence[Play | Jump]) -> Decision | Play | Jump:
    """Ask which of the ways to play the same cards is meant, unless there is just one."""
    first = ways[0]
    options = {way.colour or way.swap or 0: way for way in ways if not way.call}
    if len(options) == 1:
        return next(iter(options.values()))
    return Decision("colour" if first.colour else "seat", (first.card, *first.more), options)


def with_call(view: View, way: Play | Jump) -> Play | Jump:
    """Add the call to a play, if this is the moment for it."""
    listed = view.ways((way.card, *way.more)) if isinstance(way, Play) else view.jump_ins
    return calling if (calling := replace(way, call=True)) in listed else way
