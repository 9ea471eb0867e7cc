"""The dialog for one seat at one screen: who sits there, and what they play with."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget
from typing_extensions import override

from qtcards.access.presses import name_of_switch
from qtcards.art.faces import faces_of
from qtcards.dobble.party.computers import LEVELS
from qtcards.games.dobble.party.controls import KINDS, MOST_PEOPLE, Seated
from qtcards.games.dobble.party.words import controls, set_up
from qtcards.models.safety import qt_override
from qtcards.storage import settings
from qtcards.views.context import Context
from qtcards.views.faces import draw_face
from qtcards.views.widgets.buttons import PanelButton
from qtcards.views.widgets.forms.fields import TextField
from qtcards.views.widgets.forms.form import Button
from qtcards.views.widgets.forms.switch_field import SwitchField
from qtcards.views.widgets.tiles.choices import TileButtons, TileChoice, chips
from qtcards.views.widgets.tiles.dialog import TileDialog
from qtcards.views.widgets.tiles.shapes import Shape, Tile
from qtcards.words import aids, players, switches, waits
from qtcards.words.translator import tr

_PROFILES = Shape(0, (2, 2))


class _OwnSwitch(SwitchField):
    """Keeps what is pressed as its `value`, and changes no setting."""

    def __init__(self, context: Context, place: int, value: str) -> None:
        self._place, self.value = place, value
        super().__init__(context, settings.FIRST_SWITCH)
        self.told.connect(context.announcer.say)

    @override
    def refresh(self) -> None:
        self.describe(switches.switch_name(self._place), name_of_switch(self.value))

    @override
    def give(self, switch: str) -> None:
        self.value = switch
        self.refresh()
        self.told.emit(aids.key_is(self.label, self.key))


class SeatDialog(TileDialog):
    """Emits the seat as `changed`, or `None` if it is to be removed.

    `profiles` has the settings of each person who could sit here, by their name.
    """

    changed = Signal(object)

    def __init__(
        self,
        parent: QWidget,
        context: Context,
        seat: int,
        seated: Seated,
        profiles: Mapping[str, settings.Settings],
    ) -> None:
        super().__init__(parent, context, players.numbered(seat), Button.Ok | Button.Cancel)
        self.buttons.button(Button.Ok).setText(tr("Done"))
        self._seat, self._profiles, form = seat, profiles, self.form
        self.kind = TileChoice(
            context, chips({each: players.occupant(each) for each in (None, *LEVELS)}), seated.level
        )
        if profiles:
            self._offer_profiles()
        form.field(tr("Who sits here"), self.kind)
        self.name = TextField(seated.name, maxLength=players.LONGEST_NAME)
        form.field(tr("Player's name"), self.name)
        ways = [(kind, pad) for kind in KINDS for pad in range(MOST_PEOPLE if kind == "pad" else 1)]
        named = {(kind, pad): controls.name(Seated("", None, kind, pad)) for kind, pad in ways}
        self.controls = TileChoice(context, chips(named), (seated.controls, seated.pad))
        form.field(set_up.controls().name, self.controls, set_up.controls().line)
        self.switches = [
            _OwnSwitch(context, *each)
            for each in enumerate((seated.first_switch, seated.second_switch))
        ]
        for field in self.switches:
            form.button(field)
            field.setMaximumWidth(self.width() // 2)  # for the name of any switch
        wait = waits.by_hand(seated.wait)
        self.wait = TileChoice(context, chips(wait.values or {}), seated.wait)
        form.field(wait.name, self.wait, wait.line)
        self.remove = PanelButton(context)
        self.remove.describe(tr("Remove this player"))
        self.remove.clicked.connect(lambda: self._finish(None))
        self.kind.edited.connect(self._suggest_name)
        for choice in (self.kind, self.controls):
            choice.edited.connect(self._show_fields)
        self._show_fields()
        (self.people if profiles else self.kind).setFocus()

    @qt_override
    def accept(self) -> None:
        """Keep the changes."""
        (kind, pad), (first, second) = self.controls.value, (each.value for each in self.switches)
        name = self.name.text().strip()
        self._finish(Seated(name, self.kind.value, kind, pad, first, second, self.wait.value))

    def _offer_profiles(self) -> None:
        names = [*self._profiles]
        tiles = (
            Tile(name, name, picture=partial(draw_face, face=face))
            for name, face in zip(names, faces_of(names), strict=True)
        )
        self.people = TileButtons(self._context, tiles, _PROFILES)
        # i18n: Explains "Profiles" in the dialog for one seat of Dobble together.
        line = tr("A profile keeps its own pace and its own switch.")
        self.form.field(tr("Profiles"), self.people, line)
        self.people.picked.connect(self._take_profile)

    def _take_profile(self, name: str) -> None:
        own = self._profiles[name]
        self.kind.value = None
        self.name.setText(name)
        if own.stored(settings.SPEECH) == "voice":
            self.controls.value = "usual", 0
        elif count := own.stored(settings.SWITCHES):
            self.controls.value = "switch" if count == 1 else "switches", 0
        for field, setting in zip(
            self.switches, (settings.FIRST_SWITCH, settings.SECOND_SWITCH), strict=True
        ):
            field.value = own.stored(setting)
            field.refresh()
        self.controls.setFocus()

    def _show_fields(self) -> None:
        person = self.kind.value is None
        count = {"switch": 1, "switches": 2}.get(self.controls.value[0], 0) * person
        self.form.show_field(self.controls, shown=person)
        for place, field in enumerate(self.switches):
            self.form.show_field(field, shown=place < count)
        if self.isVisible():
            self.fit(self.height())

    def _suggest_name(self) -> None:
        suggested = (players.person_name(self._seat), players.computer_name(self._seat))
        if self.name.text() in suggested:
            self.name.setText(suggested[bool(self.kind.value)])

    def _finish(self, seated: Seated | None) -> None:
        self.changed.emit(seated)
        super().accept()
