"""What a switch reaches besides the game itself."""

from functools import partial

from PySide6.QtCore import Signal

from qtcards.access.commands import Commands
from qtcards.access.scanner import Stop, press
from qtcards.views.room import Room
from qtcards.views.widgets.buttons import KeyButton
from qtcards.views.widgets.flow import Flow
from qtcards.words.translator import tr

_COMMANDS = (
    "again",
    "new",
    "hitotsu",
    "dobble",
    "guide",
    "help",
    "settings",
    "leave-switches",
    "quit",
)


class SwitchBar(Flow):
    """One button, to keep the round of steps short. It opens the others, and pauses the game."""

    toggled = Signal()

    def __init__(self, room: Room, commands: Commands) -> None:
        super().__init__()
        self._commands = commands
        self.opened = False
        self._more = KeyButton(room)
        self._more.clicked.connect(self.toggle)
        self._buttons = {name: KeyButton(room) for name in _COMMANDS}
        for button in (self._more, *self._buttons.values()):
            self.add(button)
        for name, button in self._buttons.items():
            button.clicked.connect(partial(self._run, name))

    def stops(self) -> list[Stop]:
        """List the buttons that are showing."""
        return [press(button) for button in self.items if not button.isHidden()]

    def refresh(self) -> None:
        """Name the buttons."""
        # i18n: A button in switch mode. It pauses the game and shows more buttons.
        more = tr("Pause and more")
        # i18n: A button in switch mode. It ends the pause.
        self._more.describe(tr("Back to the game") if self.opened else more)
        for name, button in self._buttons.items():
            button.describe(self._commands.label(name))
            button.setVisible(self.opened)
        self.reflow()

    def toggle(self) -> None:
        """Open or close."""
        self.opened = not self.opened
        self._more.setFocus()
        self.refresh()
        self.toggled.emit()

    def _run(self, name: str, _checked: bool = False) -> None:
        self.toggle()
        self._commands.run(name)
