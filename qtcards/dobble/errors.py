"""Refusals."""


class DobbleError(ValueError):
    """Anything that the engine refuses."""


class InvalidSetup(DobbleError):
    """There is no game with `value` as its `field`."""

    def __init__(self, field: str, value: object) -> None:
        super().__init__(field, value)
        self.field = field
        self.value = value


class IllegalPick(DobbleError):
    """The game is over, or the picture is on neither card."""
