"""What a table says no to."""

from qtcards.games.hitotsu.words.refusals import explain
from qtcards.hitotsu import IllegalMove, Move, Reason, View
from qtcards.words.together.refusals import why_not


class Refused(Exception):
    """A table cannot be joined or a message is turned down, for a `reason` of the protocol's."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return why_not(self.reason)


def reason_of(error: Refused | IllegalMove) -> str:
    """Return the protocol's word for a refusal of the table's, or of the rules'."""
    return error.reason.replace("_", "-")


def as_error(reason: str, move: Move) -> Refused | IllegalMove:
    """Return what a reason stands for, given the move that was sent."""
    by_rules = reason.replace("-", "_")
    return IllegalMove(move, Reason(by_rules)) if by_rules in list(Reason) else Refused(reason)


def in_words(error: Refused | IllegalMove, view: View | None) -> str:
    """Say why a message changed nothing."""
    return str(error) if isinstance(error, Refused) else explain(error, view)
