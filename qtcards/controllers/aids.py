"""Wires the aids into a window: size, the app's own voice, sounds and switches."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from qtcards.access.keys import is_single, pressed
from qtcards.access.narrator import Narrator
from qtcards.access.scanner import Scanner, Stop, press
from qtcards.controllers.inputs import Inputs
from qtcards.storage import settings
from qtcards.table.commands import Command
from qtcards.views import dialogs
from qtcards.views.frame import Frame
from qtcards.views.widgets.forms.key_field import KeyField
from qtcards.words import aids, dwell
from qtcards.words.translator import tr


def _size(key: str, label: Callable[[], str], name: str, steps: int) -> Command:
    repeats = abs(steps) == 1
    return Command(key, label, "look", repeats=repeats, in_dialogs=True, name=name, values=(steps,))


class Aids(QObject):
    """Has the window's commands for the aids, and watches its keys."""

    scope = "window"

    def __init__(self, window: Frame) -> None:
        super().__init__(window)
        self._window = window
        context = window.context
        self._settings = stored = context.settings
        self.narrator = Narrator(window, context.announcer)
        self.scanner = Scanner(
            window, stored, context.announcer, self._stops, lambda: window.lock.closed
        )
        self.inputs = Inputs(window, self.scanner, self._take_first)
        self.input_filter = self.inputs.filter
        self.bar = window.switch_bar
        self.bar.toggled.connect(self._bar_toggled)
        context.changed.connect(self.show_bar)

    def answer(self, text: str) -> None:
        """Answer a command."""
        self._window.answer(text)

    def show_bar(self) -> None:
        """Show the switches' bar while they are in use."""
        if not self._switching() and self.bar.isAncestorOf(self._window.focusWidget()):
            self._window.focus_table()
        if not self._switching() and self.bar.opened:
            self.bar.toggle()
        self.bar.setVisible(self._switching())
        self.bar.refresh()
        self.scanner.restart()

    def _switching(self) -> bool:
        return bool(self._settings[settings.SWITCHES])

    def _dwelling(self) -> bool:
        return bool(self._settings[settings.DWELL_MS])

    def _stops(self) -> list[Stop]:
        if self.bar.opened:
            return [*self.bar.stops(), *map(press, self._window.notices.buttons())]
        table = self._window.table
        return [*table.stops(), *([] if table.keeps_the_scan else self.bar.stops())]

    def _bar_toggled(self) -> None:
        table = self._window.table
        table.presenter.hold("switches", held=self.bar.opened)
        if self.bar.opened:
            self._window.context.announcer.say(
                aids.paused() if self._window.controller.is_local else ""
            )
        else:
            self._window.focus_table()

    def _take_first(self, event: QKeyEvent) -> bool:
        """Take the keys that work everywhere, also in dialogs and menus."""
        focused = QApplication.focusWidget()
        if isinstance(focused, KeyField) and focused.listening:
            return focused.take(event)
        typing = isinstance(focused, QLineEdit) and is_single(pressed(event))
        command = self._window.commands.asked_for(event)
        if command and command.in_dialogs and not typing:
            return self._window.commands.handle(event)
        return False

    # i18n: View menu.
    @_size("Ctrl++", lambda: tr("Larger"), "larger", 1)
    # i18n: View menu.
    @_size("Ctrl+-", lambda: tr("Smaller"), "smaller", -1)
    # i18n: View menu.
    @_size("Ctrl+0", lambda: tr("Usual size"), "usual-size", -len(settings.SCALES))
    def _zoom(self, steps: int) -> None:
        place = settings.SCALES.index(self._settings[settings.SCALE]) + steps
        scale = settings.SCALES[max(0, min(place, len(settings.SCALES) - 1))]
        self._settings.adjust(settings.SCALE, scale)
        self._window.context.announcer.say(aids.per_cent(scale))

    # i18n: View menu. Turns the app's own voice on or off.
    @Command("F8", lambda: tr("Own voice on or off"), "hearing", in_dialogs=True)
    def _voice(self) -> None:
        announcer = self._window.context.announcer
        on = not announcer.speaks_itself
        if on and not announcer.voice.start():
            return  # A notice has said why not.
        self._settings.adjust(settings.SPEECH, "voice" if on else "auto")
        self._window.table.answer(aids.voice_toggled(on=on))

    # i18n: View menu.
    @Command("F7", lambda: tr("Sounds on or off"), "hearing", in_dialogs=True)
    def _mute(self) -> None:
        on = not self._settings[settings.SOUND]
        self._settings.adjust(settings.SOUND, on)
        self._window.table.answer(aids.sound_toggled(on=on))
        self._window.context.sounds.play(("right", 0))

    # i18n: View menu, and a button.
    @Command("", lambda: tr("Leave switch mode"), "settings", when=_switching, by_switch=True)
    def _leave_switches(self) -> None:
        self._settings.adjust(settings.SWITCHES, 0)

    @Command("", dwell.turn_off, "settings", when=_dwelling, by_switch=True)
    def _leave_dwell(self) -> None:
        """Ask first, since someone who only looks cannot turn it on again."""
        title, line = dwell.turn_off(), dwell.turn_off_warning()
        question = dialogs.Question(self._window, self._window.context, title, line, title)
        question.accepted.connect(lambda: self._settings.adjust(settings.DWELL_MS, 0))
        question.accepted.connect(lambda: self.answer(dwell.off()))
        question.open()
