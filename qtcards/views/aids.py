"""Wires the aids into a window: size, the app's own voice, sounds and switches."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from qtcards.access.input_filter import InputFilter
from qtcards.access.keys import SWITCH_KEYS, is_single, pressed
from qtcards.access.narrator import Narrator
from qtcards.access.scanner import Scanner, Stop, press
from qtcards.storage import settings
from qtcards.views.switch_bar import SwitchBar
from qtcards.views.widgets.key_field import KeyField
from qtcards.words import aids

if TYPE_CHECKING:
    from qtcards.views.window import Window


class Aids(QObject):
    """Binds the window's commands for the aids, and watches its keys."""

    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        context = window.context
        self._settings = stored = context.settings
        self.narrator = Narrator(window, context.announcer)
        self.scanner = Scanner(window, stored, context.announcer, self._stops)
        self.input_filter = InputFilter(window, stored, self._take_first)
        self.input_filter.used.connect(context.announcer.voice.hush)
        self.bar = SwitchBar(context, lambda: (window.commands, window.table.commands))
        self.bar.toggled.connect(self._bar_toggled)
        context.changed.connect(self.show_bar)

        bind = window.commands.bind
        bind("larger", partial(self._zoom, 1))
        bind("smaller", partial(self._zoom, -1))
        bind("usual-size", partial(self._zoom, -len(settings.SCALES)))
        bind("voice", self._toggle_voice)
        bind("mute", self._toggle_sound)
        bind("leave-switches", partial(stored.set, settings.SWITCHES, 0), self._switching)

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

    def _stops(self) -> list[Stop]:
        if self.bar.opened:
            return [*self.bar.stops(), *map(press, self._window.notices.buttons())]
        return [*self._window.table.stops(), *self.bar.stops()]

    def _bar_toggled(self) -> None:
        table = self._window.table
        table.hold("switches", held=self.bar.opened)
        if self.bar.opened:
            self._window.context.announcer.say(aids.paused() if self._window.at_home() else "")
        else:
            self._window.focus_table()

    def _take_first(self, event: QKeyEvent) -> bool:
        """Take the keys that work everywhere, also in dialogs and menus."""
        focused = QApplication.focusWidget()
        if isinstance(focused, KeyField) and focused.listening and not self._is_switch(event):
            return focused.take(event)
        typing = isinstance(focused, QLineEdit) and is_single(pressed(event))
        for name in ("voice", "mute", "larger", "smaller", "usual-size"):
            if self._window.commands.is_key(name, event) and not typing:
                self._window.commands.handle(event)
                return True
        return self.scanner.take(event)

    def _is_switch(self, event: QKeyEvent) -> bool:
        return self._switching() and pressed(event) in SWITCH_KEYS

    def _zoom(self, steps: int) -> None:
        place = settings.SCALES.index(self._settings[settings.SCALE]) + steps
        scale = settings.SCALES[max(0, min(place, len(settings.SCALES) - 1))]
        self._settings.set(settings.SCALE, scale)
        self._window.context.announcer.say(aids.per_cent(scale))

    def _toggle_voice(self) -> None:
        announcer = self._window.context.announcer
        on = not announcer.speaks_itself
        if on and not announcer.voice.start():
            return  # A notice has said why not.
        self._settings.set(settings.SPEECH, "voice" if on else "auto")
        self._window.table.answer(aids.voice_toggled(on=on))

    def _toggle_sound(self) -> None:
        on = not self._settings[settings.SOUND]
        self._settings.set(settings.SOUND, on)
        self._window.table.answer(aids.sound_toggled(on=on))
        self._window.context.sounds.play(("right", 0))
