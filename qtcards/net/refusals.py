"""What a table says no to."""

from qtcards.words.together.refusals import why_not


class Refused(Exception):
    """A table cannot be joined or a message is turned down, for a `reason` of the protocol's."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return why_not(self.reason)
