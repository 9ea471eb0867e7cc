"""The row of buttons under a table."""

from collections.abc import Iterable, Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from qtcards.access.commands import Commands
from qtcards.views.context import Context
from qtcards.views.widgets.buttons import KeyButton
from qtcards.views.widgets.flow import Flow


class CommandRow(Flow):
    """A button for each of some commands."""

    def __init__(self, context: Context, commands: Commands, names: Iterable[str]) -> None:
        super().__init__()
        self._commands = commands
        self.buttons = {name: KeyButton(context) for name in names}
        for name, button in self.buttons.items():
            button.clicked.connect(partial(self._run, name))
            self.add(button)

    def offered(self) -> list[QWidget]:
        """List the buttons that can be pressed."""
        return [each for each in self.items if each.isEnabled() and not each.isHidden()]

    def refresh(self, shown: Mapping[str, bool], labels: Mapping[str, str], home: QWidget) -> None:
        """Show the buttons that apply, unless `shown` says otherwise. Lost focus goes `home`."""
        commands = self._commands
        for name, button in self.buttons.items():
            applies = commands.applies(name)
            if button.hasFocus() and not (applies and shown.get(name, True)):
                home.setFocus()
            # Each change is an event to Orca, which drops announcements once fifty are waiting.
            if visible := shown.get(name, applies):
                button.describe(labels.get(name) or commands.label(name), commands.key_of(name))
                button.setEnabled(applies)
            button.setVisible(visible)
        self.reflow()

    def _run(self, name: str, _checked: bool = False) -> None:
        self._commands.run(name)
