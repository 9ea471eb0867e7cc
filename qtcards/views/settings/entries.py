"""All that can be set: the page of each, the words that find it, and how its entry is made."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, Final, NamedTuple

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from qtcards.access.commands import chosen_key
from qtcards.access.dwell import SECOND_LOOK
from qtcards.access.keys import key_name
from qtcards.access.scanner import NOT_BY_SWITCH, SCAN_WAITS
from qtcards.storage import settings
from qtcards.table.commands import Command
from qtcards.views.context import Context
from qtcards.views.options import headings, sections, sound_names
from qtcards.views.settings.entry import Entry, Toggle
from qtcards.views.settings.icons import sound_tiles, value_tiles
from qtcards.views.settings.swap import SwapOffer
from qtcards.views.widgets.forms.fields import Choice
from qtcards.views.widgets.forms.key_field import KeyField
from qtcards.views.widgets.forms.switch_field import SwitchField
from qtcards.views.widgets.tiles.choices import TileButtons, TileChoice
from qtcards.views.widgets.tiles.shapes import Shape
from qtcards.words.options import SettingText
from qtcards.words.switches import switch_name
from qtcards.words.translator import tr

_MOST_TILES: Final = 12  # More values than this, as a system's voices are, go in a list that opens.
_SOUND: Final = Shape(14, (2, 2))
_VALUE: Final = Shape(picture=(1.2, 1.2))
_SWITCHES: Final = (settings.FIRST_SWITCH, settings.SECOND_SWITCH)


class Plan(NamedTuple):
    """An entry that is made only when it is shown, since to make them all is slow."""

    page: str
    words: Callable[[], Sequence[str]]
    make: Callable[[], Entry]


class Entries(QObject):
    """Changes the `own` settings at once. What it has to say goes out as `told`."""

    told = Signal(str)

    def __init__(
        self, parent: QObject, context: Context, own: settings.Settings, commands: Sequence[Command]
    ) -> None:
        super().__init__(parent)
        self._context, self._settings, self._commands = context, own, commands
        self._sections, self.headings = sections(context, own), headings()
        self._fields: dict[settings.Setting[Any], TileChoice | Choice | Toggle] = {}
        self._offer: SwapOffer | None = None
        self.plans = [plan for page in self.headings for plan in self._plans_of(page)]
        self.made: dict[Plan, Entry] = {}

    def resettable(self) -> list[settings.Setting[Any]]:
        """List the settings that the entries change."""
        listed = (setting for section in self._sections.values() for setting in section)
        return [*listed, *_SWITCHES, settings.KEYS]

    def make(self, plan: Plan) -> Entry:
        """Make an entry."""
        self.made[plan] = entry = plan.make()
        entry.refresh()
        return entry

    def refresh(self) -> None:
        """Show the values in force."""
        for setting, field in self._fields.items():
            with QSignalBlocker(field):
                field.value = self._settings[setting]
        for entry in self.made.values():
            if isinstance(entry.control, KeyField):
                entry.control.refresh()
            entry.refresh()

    def withdraw_offer(self) -> None:
        """Take away the offer to swap two keys, if there is one."""
        if self._offer:
            self._offer.hide()
            self._offer.deleteLater()
        self._offer = None

    def _plans_of(self, page: str) -> Iterator[Plan]:
        for setting, option in self._sections.get(page, {}).items():
            yield Plan(page, partial(_words_of, option), partial(self._setting, setting, option))
            if setting == settings.SWITCHES:
                for place, switch in enumerate(_SWITCHES):
                    yield Plan(page, partial(_switch_words, place), partial(self._switch, switch))
        if page == "sounds":
            yield Plan(page, lambda: [*sound_names().values()], self._sounds)
        for command in self._commands:
            if command.scope == page:
                yield Plan(page, partial(self._key_words, command), partial(self._key, command))

    def _key_words(self, command: Command) -> list[str]:
        return [command.label(), key_name(chosen_key(command, self._settings))]

    def _setting(self, setting: settings.Setting[Any], option: SettingText) -> Entry:
        context, stored, values = self._context, self._settings, option.values
        field: TileChoice | Choice | Toggle
        if not values:
            field = Toggle(context, option, value=stored[setting])
        elif len(values) > _MOST_TILES:
            field = Choice(context, values, stored[setting])
        else:
            field = TileChoice(context, value_tiles(setting, values), stored[setting], _VALUE)
        self._fields[setting] = field
        field.setAccessibleName(option.name)
        field.setAccessibleDescription(option.line)
        field.edited.connect(partial(self._change, setting))
        title = option if values else None
        entry = Entry(context, field, title, lambda: stored[setting] == setting.default)
        entry.reset_asked.connect(partial(self._reset, field, partial(self._to_default, setting)))
        if setting == settings.SWITCHES:
            # A switch that went through the modes could end on one that it cannot leave.
            for control in (field, entry.reset):
                control.setProperty(NOT_BY_SWITCH, True)
            # The arrow keys pass through one switch on their way to two.
            field.setProperty(SCAN_WAITS, True)
        for control in (field, entry.reset):
            control.setProperty(SECOND_LOOK, setting == settings.DWELL_MS)
        return entry

    def _switch(self, setting: settings.Setting[str]) -> Entry:
        field = SwitchField(self._context, setting, self._settings)
        entry = self._button(field, partial(field.give, setting.default))
        entry.reset.setProperty(NOT_BY_SWITCH, True)
        return entry

    def _sounds(self) -> Entry:
        sounds = TileButtons(self._context, sound_tiles(self._context, sound_names()), _SOUND)
        sounds.setAccessibleName(self.headings["sounds"])
        sounds.picked.connect(self._play)
        return Entry(self._context, sounds)

    def _key(self, command: Command) -> Entry:
        field = KeyField(self._context, self._settings, command, self._commands)
        entry = self._button(field, field.reset)
        field.clicked.connect(self.withdraw_offer)
        field.taken.connect(partial(self._offer_swap, entry, field))
        return entry

    def _button(self, field: KeyField | SwitchField, reset: Callable[[], None]) -> Entry:
        field.told.connect(self.told)
        entry = Entry(self._context, field, None, lambda: field.is_usual)
        entry.grid.setContentsMargins(2, 0, 4, 0)
        entry.reset_asked.connect(partial(self._reset, field, reset))
        return entry

    def _play(self, sound: str) -> None:
        self._context.sounds.play((sound, 0), anyway=True)

    def _change(self, setting: settings.Setting[Any]) -> None:
        self._settings.set(setting, self._fields[setting].value)
        if setting in (settings.SOUND, settings.VOLUME):
            self._context.sounds.play(("right", 0))
        self.refresh()

    def _reset(self, control: QWidget, reset: Callable[[], None]) -> None:
        control.setFocus()
        reset()
        self.refresh()

    def _to_default(self, setting: settings.Setting[Any]) -> None:
        self._settings.set(setting, setting.default)
        # i18n: Shown and spoken after a reset button.
        self.told.emit(tr("Back to the default."))

    def _offer_swap(self, entry: Entry, field: KeyField, outcome: str) -> None:
        self.withdraw_offer()
        self._offer = SwapOffer(self._context, entry, field, outcome)
        self._offer.over.connect(self.withdraw_offer)


def _words_of(option: SettingText) -> list[str]:
    return [option.name, option.line, *(option.values or {}).values()]


def _switch_words(place: int) -> list[str]:
    return [switch_name(place)]
