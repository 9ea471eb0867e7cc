"""Updates as JSON and back. A guest checks each value, since a host can be any program."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from functools import lru_cache
from itertools import chain
from typing import Any, Final, TypeVar, get_args

import msgspec

from qtcards import hitotsu
from qtcards.hitotsu import notation
from qtcards.hitotsu.cards import COLOURS, is_card
from qtcards.hitotsu.events import Event, seen_by
from qtcards.hitotsu.log import Log
from qtcards.hitotsu.rules import SEAT_COUNTS, SIZES
from qtcards.net.messages import Count, Json, State
from qtcards.net.refusals import Refused
from qtcards.net.updates import Update
from qtcards.table.seat import hand_result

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


_SEEN: Final = tuple(field.name for field in fields(_Sight))


def write(update: Update) -> State:
    """Return the message for an update."""
    return State(
        seat=update.seat,
        seats=update.seats,
        options=_options(update.rules),
        size=update.size,
        players=update.players,
        at=update.at,
        view=_write_view(update.view) if update.view else None,
        lines=[[*map(_write_event, events)] for events in update.lines],
        fresh=update.fresh,
        missed=update.missed,
        news=update.news,
        saved=update.saved,
    )


def _write_view(view: hitotsu.View) -> Json:
    seen = {name: getattr(view, name) for name in _SEEN}
    seen["legal_moves"] = [*map(notation.write_move, view.legal_moves)]
    return seen


def _write_event(event: Event) -> Json:
    return {"type": _TAGS[type(event)], **msgspec.to_builtins(event)}


class Reader:
    """Turns a table's messages into updates. It keeps the history that each builds on."""

    def __init__(self) -> None:
        self._log: Log[Event] = Log()
        self._result: hitotsu.HandEnded | None = None
        self._seats = 0

    def read(self, state: State) -> Update:
        """Return the update, or raise `Refused`."""
        try:
            return self._read(state)
        except (msgspec.DecodeError, ValueError, KeyError, TypeError):
            raise Refused("malformed") from None

    def _read(self, state: State) -> Update:
        seats, rules = len(state.seats), notation.read_rules(state.options, original=False)
        _require(state.seat < seats <= SEAT_COUNTS[-1] and state.size in SIZES)
        _require(state.missed <= len(state.lines) and all(state.lines))
        lines = tuple(tuple(_read_event(data, seats) for data in line) for line in state.lines)
        log, result = (Log[Event](), None) if state.fresh else (self._log, self._result)
        log = log.plus(seen_by(None, chain(*lines)))
        result = hand_result(lines[-1]) if lines else result
        view = None
        if state.view is not None:
            view = _read_view(state, state.view, rules, log)
            _require(len(log) and (state.fresh or seats == self._seats))
            _require(view.over == bool(view.winners) and (result or not view.over))
        self._log, self._result, self._seats = log, result, seats
        return Update(
            state.seat,
            state.seats,
            rules,
            state.size,
            state.players,
            state.at,
            view,
            result,
            lines,
            state.fresh,
            state.missed,
            state.news,
            state.saved,
        )


def _read_view(state: State, data: Json, rules: hitotsu.Rules, log: Log[Event]) -> hitotsu.View:
    sight = _checked(msgspec.convert(data, _Sight), len(state.seats))
    moves = [notation.read_move(move) for move in data["legal_moves"]]
    _require(all(moves) and sight.pile and len(sight.out) < len(state.seats))
    _require(max(sight.counts) <= len(rules.cards) and {*sight.hand, *sight.pile} <= {*rules.cards})
    return hitotsu.View(
        seat=state.seat,
        players=tuple(sitter.name for sitter in state.seats),
        levels=tuple(sitter.level for sitter in state.seats),
        rules=rules,
        size=state.size,
        legal_moves=tuple(filter(None, moves)),
        jump_ins=(),
        log=log,
        **vars(sight),
    )


def _read_event(data: Json, seats: int) -> Event:
    event: Event = _checked(msgspec.convert(data, _KINDS[data["type"]]), seats)
    _require(getattr(event, "winners", True))
    return event


def _is_seat(value: int | None, seats: int) -> bool:
    return value is None or value in range(seats)


# What a value must be beyond its type, by its name in a view or an event.
_CHECKS: Final[Mapping[str, Callable[[Any, int], bool]]] = {
    **dict.fromkeys(("seat", "other", "target", "first", "turn", "challengeable"), _is_seat),
    **dict.fromkeys(("winners", "out"), lambda some, seats: {*some} <= {*range(seats)}),
    **dict.fromkeys(("counts", "scores"), lambda each, seats: len(each) == seats),
    **dict.fromkeys(("card", "top", "drawn"), lambda card, _: card is None or is_card(card)),
    **dict.fromkeys(("cards", "more", "hand", "pile"), lambda cards, _: all(map(is_card, cards))),
    "colour": lambda colour, _: colour in COLOURS,
    "direction": lambda direction, _: direction in (1, -1),
}


def _checked(value: T, seats: int) -> T:
    _require(
        all(ok(getattr(value, name), seats) for name, ok in _CHECKS.items() if hasattr(value, name))
    )
    return value


def _require(sound: object) -> None:
    if not sound:
        raise ValueError
