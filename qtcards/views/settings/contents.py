"""All that can be set, as entries in one column, of which a page or a search shows some."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Final

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from qtcards.access.commands import chosen_key
from qtcards.access.keys import key_name
from qtcards.access.scanner import NOT_BY_SWITCH, SCAN_WAITS
from qtcards.storage import settings
from qtcards.table.commands import Command
from qtcards.views.context import Context
from qtcards.views.options import headings, sections, sound_names
from qtcards.views.settings.entry import Entry, Title, Toggle, folded
from qtcards.views.settings.icons import sound_tiles, value_tiles
from qtcards.views.settings.swap import SwapOffer
from qtcards.views.widgets.forms.fields import Choice
from qtcards.views.widgets.forms.key_field import KeyField
from qtcards.views.widgets.forms.switch_field import SwitchField
from qtcards.views.widgets.layout.scrolling import Page
from qtcards.views.widgets.tiles.choices import TileButtons, TileChoice
from qtcards.views.widgets.tiles.shapes import Shape
from qtcards.words.options import SettingText
from qtcards.words.translator import tr

_MOST_TILES: Final = 12  # More values than this, as a system's voices are, go in a list that opens.
_SOUND: Final = Shape(14, (2, 2))
_VALUE: Final = Shape(picture=(1.2, 1.2))


class Contents(Page):
    """Every change applies at once. What it has to say goes out as `told`."""

    told = Signal(str)

    def __init__(self, context: Context, commands: Sequence[Command]) -> None:
        content = QWidget()
        self._column = QVBoxLayout(content)
        super().__init__(content)
        self._context = context
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(8)
        self.fields: dict[settings.Setting[Any], TileChoice | Choice | Toggle] = {}
        self.entries: list[Entry] = []
        self._names = headings()
        self._headings: dict[str, Title] = {}
        self._offer: SwapOffer | None = None
        described = sections(context)
        for page in self._names:
            for setting, option in described.get(page, {}).items():
                self._add_setting(page, setting, option)
                if setting == settings.SWITCHES:
                    self._add_switches(page)
            if page == "sounds":
                self._add_sounds()
            for command in commands:
                if command.scope == page:
                    self._add_key(command, commands)
        self._column.addStretch()

    def pages(self) -> dict[str, str]:
        """Name the pages that have something on them."""
        return {page: self._names[page] for page in self._headings}

    def add_last(self, button: QWidget) -> None:
        """Add a button at the foot of every page."""
        self._column.addWidget(button)

    def show_page(self, page: object, search: str = "") -> int:
        """Show a page; or with words to `search` for, what they find on any. Count the entries."""
        self._withdraw_offer()
        wanted = folded(search).split()
        shown = [
            entry
            for entry in self.entries
            if (all(word in entry.words for word in wanted) if wanted else entry.page == page)
        ]
        for name, heading in self._headings.items():
            heading.setVisible(bool(wanted) and any(entry.page == name for entry in shown))
        for entry in self.entries:
            entry.setVisible(entry in shown)
        self.verticalScrollBar().setValue(0)
        return len(shown)

    def refresh(self) -> None:
        """Show the values in force."""
        for setting, field in self.fields.items():
            with QSignalBlocker(field):
                field.value = self._context.settings[setting]
        for entry in self.entries:
            if isinstance(entry.control, KeyField):
                entry.control.refresh()
            entry.refresh()

    def _add_setting(self, page: str, setting: settings.Setting[Any], option: SettingText) -> None:
        context, stored, values = self._context, self._context.settings, option.values
        field: TileChoice | Choice | Toggle
        if not values:
            field = Toggle(context, option, value=stored[setting])
        elif len(values) > _MOST_TILES:
            field = Choice(context, values, stored[setting])
        else:
            field = TileChoice(context, value_tiles(setting, values), stored[setting], _VALUE)
        self.fields[setting] = field
        field.setAccessibleName(option.name)
        field.setAccessibleDescription(option.line)
        field.edited.connect(partial(self._change, setting))
        words = " ".join([option.name, option.line, *(values or {}).values()])
        title = option if values else None
        entry = self._add(page, field, words, title, lambda: stored[setting] == setting.default)
        entry.reset_asked.connect(partial(self._reset, field, partial(self._to_default, setting)))

    def _add_switches(self, page: str) -> None:
        # A switch that went through the modes could end on one that it cannot leave.
        self.fields[settings.SWITCHES].setProperty(NOT_BY_SWITCH, True)
        # The arrow keys pass through one switch on their way to two.
        self.fields[settings.SWITCHES].setProperty(SCAN_WAITS, True)
        self.entries[-1].reset.setProperty(NOT_BY_SWITCH, True)
        for setting in (settings.FIRST_SWITCH, settings.SECOND_SWITCH):
            field = SwitchField(self._context, setting)
            field.told.connect(self.told)
            entry = self._add_button(page, field, field.label, partial(field.give, setting.default))
            entry.reset.setProperty(NOT_BY_SWITCH, True)

    def _add_sounds(self) -> None:
        names = sound_names()
        sounds = TileButtons(self._context, sound_tiles(self._context, names), _SOUND)
        sounds.setAccessibleName(self._names["sounds"])
        sounds.picked.connect(self._play)
        self._add("sounds", sounds, " ".join(names.values()))

    def _add_key(self, command: Command, commands: Sequence[Command]) -> None:
        field = KeyField(self._context, command, commands)
        words = f"{field.label} {key_name(chosen_key(command, self._context.settings))}"
        entry = self._add_button(command.scope, field, words, field.reset)
        field.clicked.connect(self._withdraw_offer)
        field.taken.connect(partial(self._offer_swap, entry, field))
        field.told.connect(self.told)

    def _add_button(
        self, page: str, field: KeyField | SwitchField, words: str, reset: Callable[[], None]
    ) -> Entry:
        entry = self._add(page, field, words, None, lambda: field.is_usual)
        entry.grid.setContentsMargins(2, 0, 4, 0)
        entry.reset_asked.connect(partial(self._reset, field, reset))
        return entry

    def _add(
        self,
        page: str,
        control: QWidget,
        words: str,
        title: SettingText | None = None,
        is_usual: Callable[[], bool] | None = None,
    ) -> Entry:
        name = self._names[page]
        if page not in self._headings:
            self._headings[page] = Title(self._context, SettingText(name))
            self._column.addWidget(self._headings[page])
        entry = Entry(self._context, page, control, f"{name} {words}", title, is_usual)
        self.entries.append(entry)
        self._column.addWidget(entry)
        return entry

    def _play(self, sound: str) -> None:
        self._context.sounds.play((sound, 0), anyway=True)

    def _change(self, setting: settings.Setting[Any]) -> None:
        self._context.settings.set(setting, self.fields[setting].value)
        if setting in (settings.SOUND, settings.VOLUME):
            self._context.sounds.play(("right", 0))
        self.refresh()

    def _reset(self, control: QWidget, reset: Callable[[], None]) -> None:
        control.setFocus()
        reset()
        self.refresh()

    def _to_default(self, setting: settings.Setting[Any]) -> None:
        self._context.settings.set(setting, setting.default)
        # i18n: Shown and spoken after a reset button.
        self.told.emit(tr("Back to the default."))

    def _offer_swap(self, entry: Entry, field: KeyField, outcome: str) -> None:
        self._withdraw_offer()
        self._offer = SwapOffer(self._context, entry, field, outcome)
        self._offer.over.connect(self._withdraw_offer)

    def _withdraw_offer(self) -> None:
        if self._offer:
            self._offer.hide()
            self._offer.deleteLater()
        self._offer = None
