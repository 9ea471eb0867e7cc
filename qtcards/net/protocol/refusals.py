"""What a table says no to."""

from typing_extensions import override

from qtcards.table.engine import AnyEngine, Move
from qtcards.words.together.refusals import why_not


class Refused(Exception):
    """A table cannot be joined or a message is turned down, for a `reason` of the protocol's."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason

    @override
    def __str__(self) -> str:
        return why_not(self.reason)


def reason_of(error: Exception) -> str:
    """Return the protocol's word for a refusal of the table's, or of the rules'."""
    return str(vars(error)["reason"]).replace("_", "-")


def as_error(engine: AnyEngine, reason: str, move: Move) -> Exception:
    """Return what a reason stands for, given the move that was sent."""
    by_rules = reason.replace("-", "_")
    return engine.refusal(move, by_rules) if by_rules in list(engine.reasons) else Refused(reason)
