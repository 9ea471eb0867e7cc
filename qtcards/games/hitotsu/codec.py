"""Hitotsu in a shared table's messages. Each value is checked, since a host can be any program."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import lru_cache
from itertools import chain
from typing import Any, Final, TypeVar, get_args

import msgspec
from typing_extensions import override

from qtcards.games.hitotsu.storage.saves import HitotsuSaves
from qtcards.hitotsu import Game, Move, Rules, View, notation
from qtcards.hitotsu.cards import COLOURS, EVERY_CARD, is_card
from qtcards.hitotsu.events import Event, Events, seen_by
from qtcards.hitotsu.log import Log
from qtcards.hitotsu.rules import SIZES
from qtcards.net.protocol.codec import Codec, require
from qtcards.net.protocol.messages import Count, Json, State

T = TypeVar("T")

_TAGS: Final = {
    kind: re.sub(r"\B([A-Z])", r"-\1", kind.__name__).lower() for kind in get_args(Event)
}
_KINDS: Final = {tag: kind for kind, tag in _TAGS.items()}
_options = lru_cache(16)(notation.write_rules)


@dataclass
class _Sight:
    """The part of a `View` that changes. The rest is in the message around it."""

    hand_number: Count
    hand: tuple[str, ...]
    counts: tuple[Count, ...]
    stock: Count
    pile: tuple[str, ...]
    colour: str
    turn: int | None
    direction: int
    pending: Count
    challengeable: int | None
    drawn: str | None
    naming: bool
    out: tuple[int, ...]
    scores: tuple[Count, ...]
    winners: tuple[int, ...]
    uncalled: int | None = None
    open_hands: tuple[tuple[str, ...], ...] = ()


_SEEN: Final = tuple(field.name for field in fields(_Sight))


class HitotsuCodec(HitotsuSaves, Codec[Game, View, Move, Rules]):
    """Writes cards, moves and rules as a save does."""

    @override
    def write_rules(self, rules: Rules) -> Json:
        return _options(rules)

    @override
    def read_rules(self, data: Json) -> Rules:
        return notation.read_rules(data, original=False)

    @override
    def write_event(self, event: Event) -> Json:
        return {"type": _TAGS[type(event)], **msgspec.to_builtins(event)}

    @override
    def read_event(self, data: Json, seats: int) -> Event:
        event: Event = _checked(msgspec.convert(data, _KINDS[data["type"]]), seats)
        require(getattr(event, "winners", True))
        return event

    @override
    def write_view(self, view: View) -> Json:
        seen = {name: getattr(view, name) for name in _SEEN}
        if not view.open_hands:
            del seen["open_hands"]
        seen["legal_moves"] = [*map(notation.write_move, view.legal_moves)]
        return seen

    @override
    def read_view(
        self, state: State, rules: Rules, lines: Sequence[Events], before: View | None
    ) -> View:
        assert state.view is not None
        sight = _checked(msgspec.convert(state.view, _Sight), len(state.seats))
        log = (before.log if before else Log[Event]()).plus(seen_by(None, chain(*lines)))
        require(
            len(log) and state.size in SIZES and sight.pile and len(sight.out) < len(state.seats)
        )
        require(
            max(sight.counts) <= len(rules.cards) and {*sight.hand, *sight.pile} <= {*rules.cards}
        )
        require(tuple(map(len, sight.open_hands)) == (sight.counts if rules.open_hands else ()))
        require({*chain(*sight.open_hands)} <= {*rules.cards})
        levels: list[Any] = [player.level for player in state.seats]
        return View(
            seat=state.seat,
            players=tuple(player.name for player in state.seats),
            levels=tuple(levels),
            rules=rules,
            size=state.size,
            legal_moves=tuple(map(self.read_move, state.view["legal_moves"])),
            jump_ins=(),
            log=log,
            **vars(sight),
        )


CODEC: Final = HitotsuCodec(game=Game, view=View, move=Move, event=Event, rules=Rules)


def _is_seat(value: int | None, seats: int) -> bool:
    return value is None or value in range(seats)


def _are_cards(cards: Sequence[str]) -> bool:
    return len(cards) <= len(EVERY_CARD) and all(map(is_card, cards))


# What a value must be beyond its type, by its name in a view or an event.
_CHECKS: Final[Mapping[str, Callable[[Any, int], bool]]] = {
    **dict.fromkeys(("seat", "other", "target", "first", "turn", "challengeable"), _is_seat),
    "uncalled": _is_seat,
    "hands": lambda hands, seats: len(hands) == seats and _are_cards([*chain(*hands)]),
    **dict.fromkeys(("winners", "out"), lambda some, seats: {*some} <= {*range(seats)}),
    **dict.fromkeys(("counts", "scores"), lambda each, seats: len(each) == seats),
    **dict.fromkeys(("card", "top", "drawn"), lambda card, _: card is None or is_card(card)),
    **dict.fromkeys(("cards", "more", "hand", "pile"), lambda cards, _: _are_cards(cards)),
    "colour": lambda colour, _: colour in COLOURS,
    "direction": lambda direction, _: direction in (1, -1),
}


def _checked(value: T, seats: int) -> T:
    require(
        all(ok(getattr(value, name), seats) for name, ok in _CHECKS.items() if hasattr(value, name))
    )
    return value
