"""What a switch reaches besides the game itself."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal

from qtcards.access.commands import Commands
from qtcards.access.scanner import Stop, press
from qtcards.table.commands import Action
from qtcards.views.context import Context
from qtcards.views.widgets.buttons import KeyButton
from qtcards.views.widgets.layout.flow import Flow
from qtcards.words.translator import tr


class SwitchBar(Flow):
    """One button, to keep the round of steps short. It opens the others, and pauses the game."""

    toggled = Signal()

    def __init__(
        self,
        context: Context,
        tables: Callable[[], Sequence[Commands]],
        is_locked: Callable[[], bool],
        is_home: Callable[[], bool],
    ) -> None:
        super().__init__()
        self._tables, self._is_locked, self._is_home = tables, is_locked, is_home
        self.opened = False
        self._more = KeyButton(context)
        self._more.clicked.connect(self.toggle)
        self._buttons: dict[str, KeyButton] = {}
        self._context = context
        self.add(self._more)

    def stops(self) -> list[Stop]:
        """List the buttons that are showing."""
        return [press(button) for button in self.items if not button.isHidden()]

    def refresh(self) -> None:
        """Name the buttons, and show those that can do their job."""
        # i18n: A button in switch mode. It pauses the game and shows more buttons.
        more = tr("Pause and more")
        # i18n: A button in switch mode. It ends the pause.
        self._more.describe(tr("Back to the game") if self.opened else more)
        offered = self._listed() if self.opened else {}
        for name in offered.keys() - self._buttons.keys():
            self._buttons[name] = KeyButton(self._context)
            self._buttons[name].clicked.connect(partial(self._run, name))
            self.add(self._buttons[name])
        for name, button in self._buttons.items():
            button.describe(offered[name].command.label() if name in offered else "")
            button.setVisible(name in offered)
        self.items[1:] = [self._buttons[name] for name in offered]
        self.reflow()

    def toggle(self) -> None:
        """Open or close."""
        self.opened = not self.opened
        self._more.setFocus()
        self.refresh()
        self.toggled.emit()

    def offered(self) -> dict[str, Action]:
        """Return the commands for a switch that apply and are not locked, with Quit last."""
        found = [each[c.name] for each in self._tables() for c in each if c.by_switch]
        found.sort(key=lambda action: action.command.group == "quit")
        free = (action for action in found if not (action.guard and self._is_locked()))
        return {action.command.name: action for action in free if action.applies()}

    def _listed(self) -> dict[str, Action]:
        """Add the way to unlock, at home only: a switch can close the lock, so it must open it."""
        listed = self.offered()
        if self._is_home() and self._is_locked():
            every = (each[command.name] for each in self._tables() for command in each)
            listed |= {it.command.name: it for it in every if it.command.group == "lock"}
        return listed

    def _run(self, name: str, _checked: bool = False) -> None:
        self.toggle()
        if action := self._listed().get(name):
            action.run()
