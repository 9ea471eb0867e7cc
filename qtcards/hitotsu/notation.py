"""Moves and rules as the JSON objects that a save holds."""

import json
import re
from collections.abc import Mapping
from dataclasses import fields
from typing import Any, Final

from qtcards.hitotsu.cards import COLOURS, is_card
from qtcards.hitotsu.errors import InvalidSave, InvalidSetup, Problem
from qtcards.hitotsu.moves import Call, Catch, Challenge, Draw, Jump, Move, Name, Pass, Play, Take
from qtcards.hitotsu.rules import CLASSIC, SEAT_COUNTS, Rules, choices, is_one_of

_CARDLESS: Final[Mapping[str, Move]] = {
    "draw": Draw(),
    "pass": Pass(),
    "take": Take(),
    "challenge": Challenge(),
}
_KEY_OF_CARDLESS: Final = {type(move): key for key, move in _CARDLESS.items()}
_BY_SEAT: Final[Mapping[str, type[Call | Catch]]] = {"lateCall": Call, "catch": Catch}
_SEATS: Final = tuple(range(max(SEAT_COUNTS)))
_WAYS: Final = {"colour": COLOURS, "swap": _SEATS, "call": (False, True)}

# A rule's key in `options` is its name in camel case.
_RULE_OF_KEY: Final = {
    re.sub("_(.)", lambda letter: letter[1].upper(), field.name): field.name
    for field in fields(Rules)
}
# The options and values that Hitotsu 1.3.2 knows.
_ORIGINAL: Final[Mapping[str, tuple[object, ...]]] = {
    "stacking": ("off", "same", "any"),
    "jumpIn": (False, True),
    "sevenZero": (False, True),
    "drawToMatch": (False, True),
    "wildFour": ("challenge", "strict"),
    "deal": (7, 5),
}
# Later releases of Hitotsu write these. With these values they change nothing.
_HARMLESS: Final = {"finishOnNumber": False, "mode": "classic"}


def to_json(value: object, *, indent: int | None = None) -> str:
    """Write JSON as Hitotsu does: text stays as it is, but for lone surrogates."""
    separators = (",", ": " if indent else ":")
    text = json.dumps(value, ensure_ascii=False, separators=separators, indent=indent)
    return re.sub("[\ud800-\udfff]", lambda lone: f"\\u{ord(lone[0]):x}", text)


def write_move(move: Move) -> dict[str, object]:
    """Return the object for `move`, its keys in the format's order."""
    if isinstance(move, Name):
        return {"name": move.colour}
    if isinstance(move, Call | Catch):
        return {"lateCall" if isinstance(move, Call) else "catch": True, "seat": move.seat}
    if not isinstance(move, Play | Jump):
        return {_KEY_OF_CARDLESS[type(move)]: True}
    head = {"play": move.card} if isinstance(move, Play) else {"jump": move.card, "seat": move.seat}
    ways = {key: value for key in _WAYS if (value := getattr(move, key)) is not None}
    return {**head, **({"more": list(move.more)} if move.more else {}), **ways}


def read_move(data: object) -> Move | None:
    """Return the move that `data` has the shape of, if any."""
    if not isinstance(data, dict):
        return None
    ways = {key: data[key] for key in _WAYS if key in data}
    well_formed = all(is_one_of(value, _WAYS[key]) for key, value in ways.items())
    if is_card(data.get("play")):
        more = data.get("more", [])
        well_formed &= isinstance(more, list) and all(map(is_card, more))
        return Play(data["play"], more=tuple(more), **ways) if well_formed else None
    if data.get("name") in COLOURS:
        return Name(data["name"])
    if is_card(data.get("jump")) and is_one_of(data.get("seat"), _SEATS):
        return Jump(data["jump"], data["seat"], **ways) if well_formed else None
    moves = dict(_CARDLESS)
    if is_one_of(data.get("seat"), _SEATS):
        moves |= {key: kind(data["seat"]) for key, kind in _BY_SEAT.items()}
    return next((move for key, move in moves.items() if data.get(key) is True), None)


def write_rules(rules: Rules) -> dict[str, object]:
    """Return the original's six options, then each further rule that is not classic."""
    return {
        key: getattr(rules, rule)
        for key, rule in _RULE_OF_KEY.items()
        if key in _ORIGINAL or getattr(rules, rule) != getattr(CLASSIC, rule)
    }


def is_original(rules: Rules) -> bool:
    """Tell whether Hitotsu 1.3.2 can play by `rules`."""
    return all(value in _ORIGINAL.get(key, ()) for key, value in write_rules(rules).items())


def read_rules(options: object, *, original: bool) -> Rules:
    """Read `options`; if `original`, only those that Hitotsu has. Raises `InvalidSave`."""
    if not isinstance(options, dict):
        raise InvalidSave(Problem.BAD_VALUE, "options")
    known = _ORIGINAL if original else {key: choices(rule) for key, rule in _RULE_OF_KEY.items()}
    values: dict[str, Any] = {}
    for key, value in options.items():
        if key in _HARMLESS and is_one_of(value, (_HARMLESS[key],)):
            continue
        if key not in known:
            raise InvalidSave(Problem.UNKNOWN_OPTION, key)
        if not is_one_of(value, known[key]):
            raise InvalidSave(Problem.BAD_VALUE, key)
        values[_RULE_OF_KEY[key]] = value
    for key in _ORIGINAL:
        if key not in options:
            raise InvalidSave(Problem.MISSING_KEY, key)
    try:
        return Rules(**values)
    except InvalidSetup as error:
        raise InvalidSave(Problem.BAD_VALUE, "options", clash=error.clash) from None
