"""The one-line save: a set-up and its moves, which reading replays."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Final, NoReturn

from qtcards.hitotsu import notation
from qtcards.hitotsu.errors import IllegalMove, InvalidSave, InvalidSetup, Problem
from qtcards.hitotsu.game import MAX_MOVES, Game, start
from qtcards.hitotsu.moves import Move
from qtcards.hitotsu.rules import ORIGINAL_SIZES, is_one_of

MAX_BYTES: Final = 10_000_000

_VERSION: Final = 1
_ORIGINAL: Final = "hitotsu"
# The mark of a save with rules that the original lacks: it refuses any other game's name.
_EXTENDED: Final = "qtcards-hitotsu"


def dumps(game: Game) -> str:
    """Return the saved line for `game`."""
    original = notation.is_original(game.rules) and game.size in ORIGINAL_SIZES and not game.secret
    # The original drops these, and they are left out where they say nothing.
    ours = {
        "levels": game.levels if set(game.levels) - {None, "steady"} else None,
        "secret": game.secret,
        "undone": game.undone,
    }
    return notation.to_json(
        {
            "v": _VERSION,
            "g": _ORIGINAL if original else _EXTENDED,
            "size": game.size,
            "players": game.players,
            "computers": game.computers,
            "seed": game.seed,
            "options": notation.write_rules(game.rules),
            **{key: value for key, value in ours.items() if value},
            "moves": [notation.write_move(move) for move in game.moves],
        }
    )


def loads(text: str) -> Game:
    """Replay a save, or raise `InvalidSave`."""
    save = _parse(text)
    if not isinstance(save, dict) or save.get("g") not in (_ORIGINAL, _EXTENDED):
        raise InvalidSave(Problem.NOT_HITOTSU)
    if "v" in save and not is_one_of(save["v"], (_VERSION,)):
        raise InvalidSave(Problem.UNKNOWN_VERSION, "v")
    for key in ("v", "size", "players", "computers", "seed", "options", "moves"):
        if save.get(key) is None:
            raise InvalidSave(Problem.BAD_VALUE if key in save else Problem.MISSING_KEY, key)
    original = save["g"] == _ORIGINAL
    rules = notation.read_rules(save["options"], original=original)
    if original and not is_one_of(save["size"], ORIGINAL_SIZES):
        raise InvalidSave(Problem.BAD_VALUE, "size")
    keys = ("seed", "size", "computers", "levels", *(() if original else ("secret",)))
    setup: dict[str, Any] = {key: save.get(key) for key in keys}
    try:
        game = start(save["players"], rules=rules, **setup)
    except InvalidSetup as error:
        raise InvalidSave(Problem.BAD_VALUE, error.field, clash=error.clash) from None
    return _replay(replace(game, undone=save.get("undone") is True), save["moves"])


def _parse(text: str) -> Any:  # noqa: ANN401 (JSON)
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise InvalidSave(Problem.TOO_LARGE)
    text = text.strip().strip("\ufeff").strip()
    if not text:
        raise InvalidSave(Problem.EMPTY)
    try:
        return json.loads(text, parse_int=_number, parse_float=_number, parse_constant=_refuse)
    except RecursionError:
        raise InvalidSave(Problem.TOO_DEEP) from None
    except json.JSONDecodeError:
        raise InvalidSave(Problem.NOT_JSON) from None


def _number(digits: str) -> float:
    """Read a number as JavaScript does, where `1.0` and `1` are the same."""
    number = float(digits)
    return int(number) if number.is_integer() else number


def _refuse(_constant: str) -> NoReturn:
    raise InvalidSave(Problem.NOT_JSON)


def _replay(game: Game, written: object) -> Game:
    if not isinstance(written, list):
        raise InvalidSave(Problem.BAD_VALUE, "moves")
    if len(written) > MAX_MOVES:
        raise InvalidSave(Problem.TOO_MANY_MOVES)
    number = 0

    def moves() -> Iterator[Move]:
        nonlocal number
        for number, data in enumerate(written, 1):
            if (move := notation.read_move(data)) is None:
                raise InvalidSave(Problem.BAD_MOVE, move_number=number)
            yield move

    try:
        return game.play_all(moves())
    except IllegalMove as illegal:
        raise InvalidSave(Problem.ILLEGAL_MOVE, move_number=number, illegal=illegal) from None
