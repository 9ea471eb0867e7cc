"""The row of buttons under a table."""

from functools import partial

from PySide6.QtWidgets import QWidget

from qtcards.access.commands import Commands
from qtcards.table.commands import Button
from qtcards.views.context import Context
from qtcards.views.widgets.buttons import KeyButton
from qtcards.views.widgets.layout.flow import ButtonRow


class CommandRow(ButtonRow):
    """A button for each command that declares one."""

    def __init__(self, context: Context, commands: Commands) -> None:
        super().__init__()
        self._commands = commands
        self._shown: object = None
        self.buttons: dict[str, KeyButton] = {}
        for command in commands:
            if command.button:
                button = self.buttons[command.name] = KeyButton(context)
                button.setCheckable(command.button.checked is not None)
                button.clicked.connect(partial(self._run, command.name))
                self.add(button)

    def offered(self) -> list[QWidget]:
        """List the buttons that can be pressed."""
        return [each for each in self.items if each.isEnabled() and not each.isHidden()]

    def scanned(self) -> tuple[list[QWidget], list[QWidget]]:
        """List the buttons that a switch comes to before the cards, and those after them."""
        first: list[QWidget] = []
        last: list[QWidget] = []
        offered = self.offered()
        for name, button in self.buttons.items():
            command, target, _ = self._commands[name]
            early = command.button and command.button.scanned_first
            if button in offered and (not early or early(target)):
                (first if early else last).append(button)
        return first, last

    def refresh(self, home: QWidget, *, without: str = "") -> None:
        """Show each button as its command says, `without` one group. Lost focus goes `home`."""
        commands = self._commands
        now = {name: commands[name].button() for name in self.buttons}
        for name in (name for name in self.buttons if commands[name].command.group == without):
            now[name] = now[name]._replace(shown=False)
        states = [(each, commands.key_of(name) if each.shown else "") for name, each in now.items()]
        if states == self._shown:
            return
        self._shown = states
        for (name, button), (state, key) in zip(self.buttons.items(), states, strict=True):
            if button.hasFocus() and not (state.enabled and state.shown):
                home.setFocus()
            # Each change is an event to Orca, which drops announcements once fifty are waiting.
            if state.shown:
                button.describe(state.label, key, (commands[name].command.button or Button()).icon)
                button.setEnabled(state.enabled)
            button.setVisible(state.shown)
            button.setChecked(bool(state.checked))
        self.reflow()

    def _run(self, name: str, _checked: bool = False) -> None:
        self.buttons[name].setChecked(bool(self._commands[name].button().checked))
        self._commands.run(name)
