"""The settings: one searchable dialog, in which every change applies at once."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtWidgets import QWidget

from qtcards.access.commands import chosen_key
from qtcards.access.keys import key_name
from qtcards.storage import settings
from qtcards.table.commands import Command
from qtcards.views.context import Context
from qtcards.views.options import headings, sections, sound_names
from qtcards.views.widgets.buttons import PanelButton
from qtcards.views.widgets.fields import Choice, Switch, TextField
from qtcards.views.widgets.forms import Button, Dialog, Form
from qtcards.views.widgets.key_field import KeyField
from qtcards.views.widgets.labels import Caption
from qtcards.words import options, translator
from qtcards.words.translator import tr, trn


class Entry(NamedTuple):
    """A control, the rows of the form that it takes, and the words that find it."""

    section: str
    control: QWidget
    rows: range
    words: str
    reset: PanelButton | None = None
    is_usual: Callable[[], bool] = lambda: True


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


class SettingsDialog(Dialog):
    """A search field over the form. A setting that is not at its default has a reset button."""

    def __init__(self, parent: QWidget, context: Context, commands: Sequence[Command]) -> None:
        self._context, self._commands = context, commands
        self._form = Form(context)
        super().__init__(parent, "", self._form, Button.Close)
        self.search, self._news = TextField(), Caption(context)
        self.search.textChanged.connect(self._searched)
        self.column.insertWidget(0, self.search)
        self.column.insertWidget(2, self._news)
        self._news.hide()
        self._counter = QTimer(self, singleShot=True, interval=700)
        self._counter.timeout.connect(self._say_count)
        self.fields: dict[settings.Setting[Any], Choice | Switch] = {}
        self.entries: list[Entry] = []
        self._headings: dict[str, int] = {}
        self._fill()
        context.changed.connect(self._follow)
        context.announcer.output_changed.connect(self._follow)
        self.search.setFocus()

    def _fill(self) -> None:
        context, self._built_for = self._context, self._wording()
        # i18n: The title of a dialog.
        self.setWindowTitle(tr("Settings"))
        # i18n: The field at the top of the settings.
        self.search.setPlaceholderText(tr("Search the settings"))
        self.search.setAccessibleName(self.search.placeholderText())
        self.fields, self.entries, self._headings = {}, [], {}
        for section, described in sections(context).items():
            for setting, option in described.items():
                self._add_setting(section, setting, option)
        for name, label in sound_names().items():
            self._add(
                "sounds",
                self._button(label, partial(context.sounds.play, (name, 0), anyway=True)),
                label,
            )
        for command in sorted(self._commands, key=lambda each: [*headings()].index(each.scope)):
            field = KeyField(context, command, self._commands)
            field.told.connect(self._tell)
            words = f"{field.label} {key_name(chosen_key(command, context.settings))}"
            self._add(command.scope, field, words, field.reset, partial(getattr, field, "is_usual"))
        # i18n: The last button of the settings.
        everything = tr("Reset all settings and keys")
        self._add("all", self._button(everything, self._reset_all), everything)
        controls = (each for entry in self.entries for each in (entry.control, entry.reset) if each)
        for first, second in pairwise([self.search, *controls, self.buttons.button(Button.Close)]):
            QWidget.setTabOrder(first, second)
        self._show_matches()

    def _add_setting(
        self, section: str, setting: settings.Setting[Any], option: options.Option
    ) -> None:
        stored, value = self._context.settings, self._context.settings[setting]
        field = (
            Choice(self._context, option.values, value)
            if option.values
            else Switch(self._context, value=value)
        )
        self.fields[setting] = field
        field.edited.connect(partial(self._change, setting))
        words = " ".join([option.name, option.line, *(option.values or {}).values()])
        reset = partial(self._reset, setting)
        self._add(section, field, words, reset, lambda: stored[setting] == setting.default, option)

    def _add(
        self,
        section: str,
        control: QWidget,
        words: str,
        reset: Callable[[], None] | None = None,
        is_usual: Callable[[], bool] = lambda: True,
        option: options.Option | None = None,
    ) -> None:
        form, heading, button = self._form, headings().get(section, ""), None
        if section not in self._headings:
            self._headings[section] = form.rows.rowCount()
            form.heading(heading)
        first = form.rows.rowCount()
        if option:
            form.field(option.name, control, option.line)
        else:
            form.rows.addRow(control)
        rows = range(first, form.rows.rowCount())
        if reset:
            # i18n: A button under a setting or a key that has been changed.
            label = tr("Reset {setting}", setting=control.accessibleName())
            button = self._button(label, partial(self._run_reset, control, reset))
            form.rows.addRow(button)
        self.entries.append(
            Entry(section, control, rows, _folded(f"{heading} {words}"), button, is_usual)
        )

    def _button(self, label: str, run: Callable[[], None]) -> PanelButton:
        button = PanelButton(self._context)
        button.describe(label)
        button.clicked.connect(lambda: run())
        return button

    def _change(self, setting: settings.Setting[Any]) -> None:
        self._context.settings.set(setting, self.fields[setting].value)
        if setting in (settings.SOUND, settings.VOLUME):
            self._context.sounds.play(("right", 0))
        self._show_matches()

    def _run_reset(self, control: QWidget, reset: Callable[[], None]) -> None:
        control.setFocus()
        reset()
        self._show_values()

    def _reset(self, setting: settings.Setting[Any]) -> None:
        self._context.settings.set(setting, setting.default)
        # i18n: Shown and spoken after a reset button.
        self._tell(tr("Back to the default."))

    def _reset_all(self) -> None:
        for setting in (*self.fields, settings.KEYS):
            if self._context.settings[setting] != setting.default:
                self._context.settings.set(setting, setting.default)
        self._show_values()
        self._tell(tr("Back to the default."))

    def _tell(self, text: str) -> None:
        self._news.show_text(text)
        self._news.show()
        self._context.announcer.say(text)

    def _wording(self) -> tuple[translator.Translator, bool]:
        return translator.current(), self._context.announcer.speaks_itself

    def _follow(self) -> None:
        self._show_values()
        if self._wording() != self._built_for:
            QTimer.singleShot(0, self, self._rebuild)  # not from inside the control that changed

    def _rebuild(self) -> None:
        if self._wording() == self._built_for:
            return
        focused = [place for place, entry in enumerate(self.entries) if entry.control.hasFocus()]
        old, self._form = self._form, Form(self._context)
        self.column.replaceWidget(old, self._form)
        if self._wording()[0] != self._built_for[0]:
            self.name_buttons()
            with QSignalBlocker(self.search):
                self.search.clear()  # Its words were of the other language.
        self._news.hide()
        self._fill()
        self._form.show()
        (self.entries[focused[0]].control if focused else self.search).setFocus()
        old.hide()
        old.deleteLater()

    def _show_values(self) -> None:
        for setting, field in self.fields.items():
            with QSignalBlocker(field):
                field.value = self._context.settings[setting]
        for entry in self.entries:
            if isinstance(entry.control, KeyField):
                entry.control.refresh()
        self._show_matches()

    def _matches(self) -> list[Entry]:
        wanted = _folded(self.search.text()).split()
        return [entry for entry in self.entries if all(word in entry.words for word in wanted)]

    def _show_matches(self) -> None:
        rows, matches = self._form.rows, self._matches()
        for section, row in self._headings.items():
            rows.setRowVisible(row, any(entry.section == section for entry in matches))
        for entry in self.entries:
            for row in entry.rows:
                rows.setRowVisible(row, entry in matches)
            if entry.reset:
                rows.setRowVisible(entry.rows.stop, entry in matches and not entry.is_usual())

    def _searched(self) -> None:
        self._show_matches()
        self._counter.start()

    def _say_count(self) -> None:
        # i18n: Shown and spoken a moment after typing in the search field.
        self._tell(trn("{n} setting found.", "{n} settings found.", len(self._matches())))
