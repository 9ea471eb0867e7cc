"""The lock, which keeps a player from the settings, hosting, files and quitting."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Final

from PySide6.QtCore import QObject

from qtcards.storage.pin import DIGITS, StoredPin
from qtcards.table.commands import Action, Command
from qtcards.views import dialogs
from qtcards.views.frame import Frame
from qtcards.words import files, home
from qtcards.words import profiles as profile_words
from qtcards.words.translator import tr, trn

_LOCKED_GROUPS: Final = ("settings", "languages", "file", "quit")


def _type_it() -> str:
    # i18n: A line in the dialog that asks for the PIN.
    return tr("Type the PIN to go on.")


class Lock(QObject):
    """While it is closed, a locked command asks for the PIN each time."""

    scope = "window"

    def __init__(self, frame: Frame) -> None:
        super().__init__(frame)
        self._frame = frame
        self._pin = StoredPin(
            frame.home,
            lambda path, error: frame.notices.tell(
                files.unreadable(path, error, profile_words.set_aside)
            ),
        )

    @property
    def closed(self) -> bool:
        """Whether the PIN is needed."""
        return self._pin.is_set

    def guard(self, actions: Iterable[Action]) -> Iterator[Action]:
        """Return the same actions, with the PIN before those that need it."""
        for action in actions:
            locked = action.command.needs_pin or action.command.group in _LOCKED_GROUPS
            yield action._replace(guard=self.ask_first) if locked else action

    def ask_first(self, run: Callable[[], object]) -> None:
        """Do something at once, or after the right PIN if the lock is closed."""
        if self.closed:
            # i18n: The title of the dialog that asks for the PIN.
            self._ask(tr("This is locked"), _type_it(), self._refusal, run)
        else:
            run()

    def answer(self, text: str) -> None:
        """Answer a command."""
        self._frame.answer(text)

    # i18n: View menu. The lock keeps a player from the settings, hosting, files and quitting.
    @Command("Ctrl+Shift+L", lambda: tr("Lock or unlock…"), "lock", name="lock")
    def _toggle(self) -> None:
        if self.closed:
            title = home.lock(locked=True)
            self._ask(title, _type_it(), self._open, self._tell_state)
            return
        # i18n: Explains the lock, in the dialog where its PIN is chosen.
        line = trn(
            "Choose {n} digit. Settings, hosting, files and quitting will need it.",
            "Choose {n} digits. Settings, hosting, files and quitting will need them.",
            DIGITS,
        )
        self._ask(home.lock(locked=False), line, self._note, self._ask_again)

    def _note(self, pin: str) -> str:
        self._chosen = pin
        return ""

    def _ask_again(self) -> None:
        # i18n: The title of the dialog that asks for a new PIN a second time.
        self._ask(tr("Type the same PIN again"), "", self._close, self._tell_state)

    def _close(self, pin: str) -> str:
        if pin != self._chosen:
            # i18n: Shown and spoken when the new PIN is typed differently the second time.
            return tr("That is not the same PIN.")
        return self._write(partial(self._pin.set, pin))

    def _open(self, pin: str) -> str:
        return self._refusal(pin) or self._write(self._pin.clear)

    def _write(self, change: Callable[[], None]) -> str:
        try:
            change()
        except OSError as error:
            return files.cannot_write(self._pin.path, error)
        return ""

    def _refusal(self, pin: str) -> str:
        # i18n: Shown and spoken after a wrong PIN.
        return "" if self._pin.matches(pin) else tr("That is not the PIN.")

    def _tell_state(self) -> None:
        self._frame.table.refresh()
        # i18n: Shown and spoken when the lock has been closed.
        closed = tr("The lock is on.")
        # i18n: Shown and spoken when the lock has been opened.
        self.answer(closed if self.closed else tr("The lock is off."))

    def _ask(
        self, title: str, line: str, check: Callable[[str], str], then: Callable[[], object]
    ) -> None:
        dialog = dialogs.PinDialog(self._frame, self._frame.context, title, line, check)
        dialog.accepted.connect(lambda: then())  # PySide would not keep a method's object alive.
        dialog.open()
