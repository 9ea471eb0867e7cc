"""What a switch reaches besides the game itself."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal

from qtcards.access.commands import Commands
from qtcards.access.scanner import Stop, press
from qtcards.views.context import Context
from qtcards.views.widgets.buttons import KeyButton
from qtcards.views.widgets.flow import Flow
from qtcards.words.translator import tr

_COMMANDS = (
    "hint",
    "undo",
    "again",
    "new",
    "hitotsu",
    "dobble",
    "host",
    "leave",
    "guide",
    "help",
    "settings",
    "leave-switches",
    "quit",
)


class SwitchBar(Flow):
    """One button, to keep the round of steps short. It opens the others, and pauses the game."""

    toggled = Signal()

    def __init__(self, context: Context, tables: Callable[[], Sequence[Commands]]) -> None:
        super().__init__()
        self._tables = tables
        self.opened = False
        self._more = KeyButton(context)
        self._more.clicked.connect(self.toggle)
        self._buttons = {name: KeyButton(context) for name in _COMMANDS}
        for button in (self._more, *self._buttons.values()):
            self.add(button)
        for name, button in self._buttons.items():
            button.clicked.connect(partial(self._run, name))

    def stops(self) -> list[Stop]:
        """List the buttons that are showing."""
        return [press(button) for button in self.items if not button.isHidden()]

    def refresh(self) -> None:
        """Name the buttons, and show those that can do their job."""
        # i18n: A button in switch mode. It pauses the game and shows more buttons.
        more = tr("Pause and more")
        # i18n: A button in switch mode. It ends the pause.
        self._more.describe(tr("Back to the game") if self.opened else more)
        for name, button in self._buttons.items():
            owner = self._owner(name) if self.opened else None
            button.describe(owner.label(name) if owner else "")
            button.setVisible(owner is not None)
        self.reflow()

    def toggle(self) -> None:
        """Open or close."""
        self.opened = not self.opened
        self._more.setFocus()
        self.refresh()
        self.toggled.emit()

    def _run(self, name: str, _checked: bool = False) -> None:
        self.toggle()
        if owner := self._owner(name):
            owner.run(name)

    def _owner(self, name: str) -> Commands | None:
        return next((each for each in self._tables() if name in each and each.applies(name)), None)
