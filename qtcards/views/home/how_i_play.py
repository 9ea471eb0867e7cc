"""A few large choices. Each takes effect at once, in this dialog too, so that it can be tried."""

from collections.abc import Callable, Mapping
from functools import partial
from pkgutil import resolve_name
from typing import Any, Final, NamedTuple

from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import QWidget
from typing_extensions import override

from qtcards import registry
from qtcards.access.scanner import NOT_BY_SWITCH
from qtcards.art.aids import aid_svg
from qtcards.models.safety import watch
from qtcards.storage import settings
from qtcards.storage.settings import Setting
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.options import sections
from qtcards.views.widgets.forms.form import Button
from qtcards.views.widgets.forms.switch_field import SwitchField
from qtcards.views.widgets.labels import Caption
from qtcards.views.widgets.layout.scrolling import reveal
from qtcards.views.widgets.tiles.choices import TileButtons, TileChoice, chips
from qtcards.views.widgets.tiles.dialog import TileDialog
from qtcards.views.widgets.tiles.shapes import Shape, Tile
from qtcards.views.widgets.tiles.svg_row import SvgRow
from qtcards.words import aids, home
from qtcards.words import how_i_play as words
from qtcards.words.phrasing import commas
from qtcards.words.translator import tr

_SHAPE: Final = Shape(9, (6, 6), upright=True)
_SWITCHES: Final = (settings.FIRST_SWITCH, settings.SECOND_SWITCH)


class Need(NamedTuple):
    """The settings that a choice makes, how to tell that it is made, and its finer settings."""

    turns_on: Mapping[Setting[Any], object]
    is_on: Callable[[settings.Settings], object]
    finer: tuple[Setting[Any], ...] = ()


def _needs() -> dict[str, Need]:
    untimed: dict[Setting[Any], object] = {settings.PACE: "wait"}
    for game in registry.GAMES.values():
        untimed |= dict.fromkeys(map(resolve_name, game.untimed))
    return {
        "larger": Need(
            {settings.SCALE: 150}, lambda own: own[settings.SCALE] > 100, (settings.SCALE,)
        ),
        "voice": Need(
            {settings.SPEECH: "voice", settings.SOUND: True},
            lambda own: own[settings.SPEECH] == "voice",
            (settings.RATE,),
        ),
        "switch": Need(
            {settings.SWITCHES: 1},
            lambda own: own[settings.SWITCHES],
            (settings.SWITCHES, settings.STEP_MS),
        ),
        "untimed": Need(untimed, lambda own: all(own[key] == untimed[key] for key in untimed)),
    }


class _Toggles(TileButtons):
    on: frozenset[str] = frozenset()

    @override
    def is_chosen(self, row: int) -> bool:
        return self.source.rows[row].value in self.on


class _SwitchOnTile(SwitchField):
    @override
    def colours(self) -> tuple[str, str]:
        theme = self.context.theme_at(self)
        return super().colours() if self.listening else (theme.raised, theme.text)


class HowIPlayDialog(TileDialog):
    """Four tiles that turn on and off, and under them the finer settings of those that are on."""

    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent, context, home.how_i_play(), Button.Close, across=60)
        self._settings, self._needs = context.settings, _needs()
        self._before: dict[Setting[Any], object] = {}
        self.buttons.button(Button.Close).setText(tr("Done"))
        self.toggles = _Toggles(context, [], _SHAPE)
        self.toggles.picked.connect(self._toggle)
        self.form.field(words.what_helps(), self.toggles)
        self._news = Caption(context)
        self._news.setContentsMargins(paint.RING, 0, 0, 0)
        self.column.insertWidget(1, self._news)  # in sight, however far the form is scrolled
        self.fields: dict[Setting[Any], TileChoice] = {}
        options = {key: each for part in sections(context).values() for key, each in part.items()}
        for setting in (each for need in self._needs.values() for each in need.finer):
            field = self.fields[setting] = TileChoice(context, chips(options[setting].values or {}))
            self.form.field(options[setting].name, field)
            field.edited.connect(partial(self._refine, setting))
            if setting == settings.SWITCHES:
                # A switch that went through the modes could end on one that it cannot leave.
                field.setProperty(NOT_BY_SWITCH, True)
                self.switches = [*map(self._add_switch, _SWITCHES)]
        made = (each for need in self._needs.values() for each in need.turns_on)
        watch(self._settings, self._show, *self.fields, *made)
        self._show()
        self.toggles.setFocus()

    def _add_switch(self, setting: Setting[str]) -> SwitchField:
        field = _SwitchOnTile(self._context, setting)
        field.told.connect(self._tell)
        field.learnt.connect(self._try_switch)
        self.form.rows.addRow(field)
        return field

    def _try_switch(self) -> None:
        if self._settings[settings.SWITCHES] == 1:
            self._tell(words.outcome("switch", on=True))

    def _toggle(self, name: str) -> None:
        need, own = self._needs[name], self._settings
        on = not need.is_on(own)
        if on and name == "voice" and not self._context.announcer.voice.start():
            self._news.show_text(aids.no_speech())  # A notice has said it.
            return
        for setting, value in need.turns_on.items():
            if on:
                self._before[setting] = own[setting]
            own.set(setting, value if on else self._before.pop(setting, setting.default))
        if not on and need.is_on(own):
            for setting in need.turns_on:
                own.set(setting, setting.default)
        if on and name == "switch":
            self.switches[0].listen()
        else:
            self._tell(words.outcome(name, on=on))

    def _refine(self, setting: Setting[Any]) -> None:
        self._settings.set(setting, self.fields[setting].value)

    def _tell(self, text: str) -> None:
        self._news.show_text(text)
        self._context.announcer.say(text)

    def _show(self) -> None:
        on = frozenset(name for name, need in self._needs.items() if need.is_on(self._settings))
        self.toggles.on = on
        tiles = [
            Tile(name, title, line, SvgRow((aid_svg(name),)), spoken=commas([title, state, line]))
            for name, (title, line) in words.choices().items()
            for state in [aids.on_or_off(on=name in on)]
        ]
        self.toggles.show_tiles(tiles, max(0, self.toggles.currentIndex().row()))
        for name, need in self._needs.items():
            for setting in need.finer:
                field = self.fields[setting]
                field.offer(field.source.rows, self._settings[setting])
                self.form.show_field(field, shown=name in on or field.hasFocus())
        count = self._settings[settings.SWITCHES]
        for place, switch in enumerate(self.switches):
            self.form.show_field(switch, shown=place < count)
        self.form.show_field(self.fields[settings.STEP_MS], shown=count == 1)
        QTimer.singleShot(0, self, self._refit)

    def _refit(self) -> None:
        """Grow with the text, about the middle of the window."""
        self.fit()
        taller = self.size() + QSize(0, 3 * paint.em(self))  # for the news
        self.resize(taller.boundedTo(self.limit))
        QTimer.singleShot(0, self, self._reveal_focus)
        if parent := self.parentWidget():
            frame = self.frameGeometry()
            frame.moveCenter(parent.window().frameGeometry().center())
            self.move(frame.topLeft())

    def _reveal_focus(self) -> None:
        if (focused := self.focusWidget()) and focused is not self.toggles:
            reveal(focused, focused.rect())
