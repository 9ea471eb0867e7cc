"""A few large choices. Each takes effect at once, in this dialog too, so that it can be tried."""

from collections.abc import Callable, Mapping
from functools import partial
from pkgutil import resolve_name
from typing import Any, Final, NamedTuple

from PySide6.QtCore import QSize, QTimer, Signal
from PySide6.QtWidgets import QWidget
from typing_extensions import override

from qtcards import registry
from qtcards.access.dwell import SECOND_LOOK
from qtcards.access.scanner import NOT_BY_SWITCH
from qtcards.art.aids import aid_svg
from qtcards.models.safety import watch
from qtcards.storage import own_home, settings
from qtcards.storage.settings import Setting
from qtcards.table.people import Other
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.options import sections
from qtcards.views.widgets.forms.form import Button
from qtcards.views.widgets.forms.switch_field import SwitchField
from qtcards.views.widgets.labels import Caption
from qtcards.views.widgets.layout.scrolling import reveal
from qtcards.views.widgets.tiles.choices import TileButtons, TileChoice, chips
from qtcards.views.widgets.tiles.dialog import TileDialog
from qtcards.views.widgets.tiles.shapes import Drawing, Shape, Tile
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


_WITH_A_READER: Final = Need({settings.SOUND: True}, lambda own: own[settings.SOUND])


def _needs(*, reader: bool = False) -> dict[str, Need]:
    """Beside a screen `reader`, the own voice would say everything a second time."""
    untimed: dict[Setting[Any], object] = {settings.PACE: "wait"}
    for game in registry.GAMES.values():
        untimed |= dict.fromkeys(map(resolve_name, game.untimed))
    return {
        "larger": Need(
            {settings.SCALE: 150}, lambda own: own[settings.SCALE] > 100, (settings.SCALE,)
        ),
        "voice": _WITH_A_READER
        if reader
        else Need(
            {settings.SPEECH: "voice", settings.SOUND: True},
            lambda own: own[settings.SPEECH] == "voice",
            (settings.RATE,),
        ),
        "switch": Need(
            {settings.SWITCHES: 1},
            lambda own: own[settings.SWITCHES],
            (settings.SWITCHES, settings.STEP_MS),
        ),
        "dwell": Need(
            {settings.DWELL_MS: 1000}, lambda own: own[settings.DWELL_MS], (settings.DWELL_MS,)
        ),
        "untimed": Need(untimed, lambda own: all(own[key] == untimed[key] for key in untimed)),
    }


def needs_met(own: settings.Settings, *, reader: bool = False) -> list[str]:
    """Name the choices that someone has made."""
    return [name for name, need in _needs(reader=reader).items() if need.is_on(own)]


class NeedToggles(TileButtons):
    """The choices, as tiles that turn on and off. Emits `toggled(name, on)`, or `no_voice`."""

    toggled = Signal(str, bool)
    no_voice = Signal()

    def __init__(self, context: Context, own: settings.Settings, shape: Shape = _SHAPE) -> None:
        super().__init__(context, [], shape)
        self.on: list[str] = []
        self._settings = own
        self._before: dict[Setting[Any], object] = {}
        self.setProperty(SECOND_LOOK, True)
        self.picked.connect(self._toggle)
        self.refresh()

    @property
    def reader(self) -> bool:
        """Whether a screen reader speaks for the person whose settings these are."""
        announcer, own = self.context.announcer, self._settings is self.context.settings
        return own and announcer.listening and not announcer.speaks_itself

    def show_for(self, own: settings.Settings) -> None:
        """Change somebody's settings from now on."""
        if own is not self._settings:
            self._settings, self._before = own, {}
        self.refresh()

    def refresh(self) -> None:
        """Follow the settings. Small tiles leave the lines out."""
        self.on, whole = needs_met(self._settings, reader=self.reader), self.shape.upright
        tiles = [
            Tile(name, title, line if whole else "", picture, spoken=commas([title, state, line]))
            for name, (title, line) in words.choices().items()
            for state, picture in [(aids.on_or_off(on=name in self.on), self._picture(name))]
        ]
        self.show_tiles(tiles, max(0, self.currentIndex().row()))

    @override
    def is_chosen(self, row: int) -> bool:
        return self.source.rows[row].value in self.on

    def _picture(self, name: str) -> Drawing:
        """Give a small tile a tick for its picture while it is on. A large one has both."""
        if name in self.on and not self.shape.upright:
            return lambda painter, at: paint.icon(painter, at, "tick", self.context.theme.on_accent)
        return SvgRow((aid_svg(name),))

    def _toggle(self, name: str) -> None:
        need, own = _needs(reader=self.reader)[name], self._settings
        on = not need.is_on(own)
        if on and settings.SPEECH in need.turns_on and not self.context.announcer.voice.start():
            self.no_voice.emit()
            return
        for setting, value in need.turns_on.items():
            if on:
                self._before[setting] = own[setting]
            own.set(setting, value if on else self._before.pop(setting, setting.default))
        if not on and need.is_on(own):
            for setting in need.turns_on:
                own.set(setting, setting.default)
        own_home.follow(own, need.turns_on)
        self.refresh()
        self.toggled.emit(name, on)


class _SwitchOnTile(SwitchField):
    @override
    def colours(self) -> tuple[str, str]:
        theme = self.context.theme_at(self)
        return super().colours() if self.listening else (theme.raised, theme.text)


class HowIPlayDialog(TileDialog):
    """The choices, and under them the finer settings of those that are on.

    If it is for some `other`, nothing changes in this window.
    """

    def __init__(self, parent: QWidget, context: Context, other: Other | None = None) -> None:
        title = words.how_plays(other.name) if other else home.how_i_play()
        super().__init__(parent, context, title, Button.Close, across=60)
        self._settings, self._other = other.settings if other else context.settings, other
        self._needs = _needs()
        self.buttons.button(Button.Close).setText(tr("Done"))
        self._news = Caption(context)
        self.toggles = NeedToggles(context, self._settings)
        self.toggles.toggled.connect(self._toggled)
        # A notice has said it.
        self.toggles.no_voice.connect(lambda: self._news.show_text(aids.no_speech()))
        self.form.field(words.what_helps(other.name if other else ""), self.toggles)
        self._news.setContentsMargins(paint.RING, 0, 0, 0)
        self.column.insertWidget(1, self._news)  # in sight, however far the form is scrolled
        self.fields: dict[Setting[Any], TileChoice] = {}
        described = sections(context, self._settings).values()
        options = {key: each for part in described for key, each in part.items()}
        for setting in (each for need in self._needs.values() for each in need.finer):
            field = self.fields[setting] = TileChoice(context, chips(options[setting].values or {}))
            self.form.field(options[setting].name, field)
            field.edited.connect(partial(self._refine, setting))
            field.setProperty(SECOND_LOOK, setting == settings.DWELL_MS)
            if setting == settings.SWITCHES:
                # A switch that went through the modes could end on one that it cannot leave.
                field.setProperty(NOT_BY_SWITCH, True)
                self.switches = [*map(self._add_switch, _SWITCHES)]
        made = (each for need in self._needs.values() for each in need.turns_on)
        watch(self._settings, self._show, *self.fields, *made)
        self._show()
        self.toggles.setFocus()

    def _add_switch(self, setting: Setting[str]) -> SwitchField:
        field = _SwitchOnTile(self._context, setting, self._settings)
        field.told.connect(self._tell)
        field.learnt.connect(self._try_switch)
        self.form.rows.addRow(field)
        return field

    def _try_switch(self) -> None:
        if self._settings[settings.SWITCHES] == 1 and not self._other:
            self._tell(words.outcome("switch", on=True))

    def _toggled(self, name: str, on: bool) -> None:
        if on and name == "switch":
            self.switches[0].listen()
        elif self._other:
            self._tell(words.outcome_for(self._other.name, name, on=on))
        elif name == "voice" and self.toggles.reader:
            self._tell(words.sounds_alone(on=on))
        else:
            self._tell(words.outcome(name, on=on))

    def _refine(self, setting: Setting[Any]) -> None:
        self._settings.set(setting, self.fields[setting].value)

    def _tell(self, text: str) -> None:
        self._news.show_text(text)
        self._context.announcer.say(text)

    def _show(self) -> None:
        self.toggles.refresh()
        on = self.toggles.on
        for name, need in self._needs.items():
            for setting in need.finer:
                field = self.fields[setting]
                field.offer(field.source.rows, self._settings[setting])
                wanted = name in on and not (name == "voice" and self.toggles.reader)
                self.form.show_field(field, shown=wanted or field.hasFocus())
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
