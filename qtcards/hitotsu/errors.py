"""Refusals. Each carries its cause as data, which `qtcards.words.explain` puts in a sentence."""

from enum import StrEnum, auto

from typing_extensions import override

from qtcards.hitotsu.moves import Move


class Reason(StrEnum):
    """Why a move is not legal."""

    GAME_OVER = auto()
    NOT_YOUR_TURN = auto()
    NOT_HELD = auto()
    DOES_NOT_FIT = auto()
    HOLDS_COLOUR = auto()
    DRAW_PENDING = auto()
    ONLY_DRAWN_CARD = auto()
    ALREADY_DREW = auto()
    NOTHING_TO_DRAW = auto()
    MUST_PLAY_OR_DRAW = auto()
    NOTHING_PENDING = auto()
    NO_CHALLENGE = auto()
    COLOUR_NEEDED = auto()
    COLOUR_NOT_ALLOWED = auto()
    SWAP_NEEDED = auto()
    SWAP_NOT_ALLOWED = auto()
    CALL_NOT_ALLOWED = auto()
    JUMP_IN_OFF = auto()
    CANNOT_JUMP = auto()
    NOT_A_MOVE = auto()
    MUST_PLAY = auto()
    MUST_PLAY_DRAWN = auto()
    ONE_AT_A_TIME = auto()
    NOT_ONE_FACE = auto()
    NUMBER_LAST = auto()
    NAME_A_COLOUR = auto()
    NO_ROULETTE = auto()
    NOBODY_TO_CATCH = auto()


class Clash(StrEnum):
    """Why values that are each allowed cannot work together."""

    DRAWN_CARD = auto()  # it must be played, yet drawing ends the turn
    ENDLESS = auto()  # nothing stops the No Mercy deck's penalties
    TOO_MANY_SEATS = auto()


class Problem(StrEnum):
    """Why a save cannot be read."""

    EMPTY = auto()
    TOO_LARGE = auto()
    TOO_MANY_MOVES = auto()
    TOO_DEEP = auto()
    NOT_JSON = auto()
    NOT_HITOTSU = auto()
    UNKNOWN_VERSION = auto()
    MISSING_KEY = auto()
    BAD_VALUE = auto()
    UNKNOWN_OPTION = auto()
    BAD_MOVE = auto()
    ILLEGAL_MOVE = auto()


class HitotsuError(ValueError):
    """Anything that the engine refuses."""

    @override
    def __str__(self) -> str:
        return ", ".join(str(part) for part in self.args if part is not None)


class InvalidSetup(HitotsuError):
    """A game cannot start with `value` as its `field`; with a `clash`, not beside the rest."""

    def __init__(self, field: str, value: object, clash: Clash | None = None) -> None:
        super().__init__(field, value, clash)
        self.clash = clash
        self.field = field
        self.value = value


class IllegalMove(HitotsuError):
    """`move` is not legal now, for `reason`."""

    def __init__(self, move: Move, reason: Reason) -> None:
        super().__init__(move, reason)
        self.move = move
        self.reason = reason


class InvalidSave(HitotsuError):
    """A save has `problem`: at `key`, or at the move numbered `move_number` from 1."""

    def __init__(
        self,
        problem: Problem,
        key: str | None = None,
        move_number: int | None = None,
        illegal: IllegalMove | None = None,
        clash: Clash | None = None,
    ) -> None:
        super().__init__(problem, key, move_number, illegal, clash)
        self.clash = clash
        self.problem = problem
        self.key = key
        self.move_number = move_number
        self.illegal = illegal
