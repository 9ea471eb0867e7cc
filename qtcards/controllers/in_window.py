"""What every object that has commands of the window needs."""

from qtcards.views.frame import Frame


class InWindow:
    """Its commands work at any table of the `frame`, and are answered there."""

    scope = "window"
    frame: Frame

    def answer(self, text: str) -> None:
        """Answer a command."""
        self.frame.answer(text)

    def not_local(self) -> str:
        """Say why a command must wait, at a shared table."""
        return self.frame.not_local()
