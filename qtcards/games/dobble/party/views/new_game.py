"""The dialog that sets up Dobble together at one screen."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import combinations

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from qtcards.access.switches import switches_in_use
from qtcards.art.faces import faces_of
from qtcards.dobble.party.rules import PLAYERS
from qtcards.games.dobble.party import controls
from qtcards.games.dobble.party.controls import Seated
from qtcards.games.dobble.party.set_up import PartyRequest
from qtcards.games.dobble.party.views.rule_fields import PartyFields
from qtcards.games.dobble.party.views.seat_dialog import SeatDialog
from qtcards.games.dobble.party.words import controls as control_words
from qtcards.games.dobble.party.words import set_up
from qtcards.models.safety import qt_override
from qtcards.storage.settings import Settings
from qtcards.views.context import Context
from qtcards.views.faces import draw_face
from qtcards.views.widgets.buttons import PanelButton
from qtcards.views.widgets.forms.form import Complaint, Form
from qtcards.views.widgets.tiles.choices import TileButtons
from qtcards.views.widgets.tiles.dialog import SetUpDialog
from qtcards.views.widgets.tiles.shapes import Shape, Tile
from qtcards.words import players
from qtcards.words.translator import tr

_SEATS = Shape(13, (2.6, 2.6))


class PartyDialog(SetUpDialog):
    """Emits the `PartyRequest` that is `dealt`, or `hosted` to play across devices instead.

    `profiles` has everyone's settings by their names, the current profile's first.
    """

    dealt = Signal(object)
    hosted = Signal()

    def __init__(
        self,
        parent: QWidget,
        context: Context,
        rule_fields: Callable[[Form], PartyFields],
        profiles: Mapping[str, Settings],
    ) -> None:
        # i18n: A button in the set-up of Dobble together, and the title of the page that it opens.
        more = tr("Deck and pictures")
        super().__init__(parent, context, tr("Dobble together"), tr("Deal"), more)
        self._profiles, self.rules = profiles, rule_fields(self.form)
        self.seated = context.settings[controls.SEATS]
        if len(self.seated) < PLAYERS[0]:
            computers = (Seated(players.computer_name(seat), "steady") for seat in (1, 2))
            self.seated = [Seated(next(iter(profiles))), *computers]
        self.seats = TileButtons(context, self._tiles(), _SEATS)
        self.form.field(tr("Players"), self.seats, tr("Choose a player to change or remove."))
        self.trouble = Complaint(context, self.form)
        self.rules.add_the_rest(self.more)
        self.host = PanelButton(context)
        # i18n: A button in the set-up of Dobble together. It leads to "Host a table".
        self.host.describe(tr("Play across devices"))
        self.host.clicked.connect(self._host)
        self.ways_out.append(self.host)
        self.seats.picked.connect(self._pick)
        self.rules.mode.setFocus()

    @qt_override
    def accept(self) -> None:
        """Deal, unless something is wrong: then say what."""
        if why := next(self._objections(), ""):
            self.trouble.tell(why, self.seats)
        elif chosen := self.rules.read(len(self.seated)):
            self._context.settings.set(controls.SEATS, self.seated)
            super().accept()
            self.dealt.emit(PartyRequest(chosen[0], self.seated))

    def _objections(self) -> Iterator[str]:
        names = players.names([each.name for each in self.seated])
        people = [(name, it) for name, it in zip(names, self.seated, strict=True) if not it.level]
        if not 0 < len(people) <= controls.MOST_PEOPLE:
            yield set_up.too_many_people() if people else set_up.no_person()
        for (name, one), (other, two) in combinations(people, 2):
            if (
                one.clashes_with(two)
                or self._takes_switch(one, two)
                or self._takes_switch(two, one)
            ):
                yield set_up.clash(name, other)
        for name, each in people:
            if each.controls == "digits" and self.rules.size.value > len(controls.DIGITS):
                yield set_up.too_few_digits(name)

    def _takes_switch(self, one: Seated, other: Seated) -> bool:
        """Tell whether one has a press that the other, who works the window, uses as a switch."""
        own = self._profiles.get(other.name, self._context.settings)
        return other.controls == "usual" and bool(one.presses.keys() & switches_in_use(own))

    def _tiles(self) -> Iterator[Tile]:
        names = players.names([each.name for each in self.seated])
        for seat, (each, face) in enumerate(zip(self.seated, faces_of(names), strict=True)):
            line = players.occupant(each.level) if each.level else control_words.name(each)
            yield Tile(seat, names[seat], line, partial(draw_face, face=face))
        if len(names) < PLAYERS[-1]:
            if sum(not each.level for each in self.seated) < controls.MOST_PEOPLE:
                # i18n: A tile in the set-up of Dobble together.
                yield Tile("person", tr("Add a person"), empty=True)
            yield Tile("computer", tr("Add a computer"), empty=True)

    def _pick(self, seat: int | str) -> None:
        count, taken = len(self.seated), {each.name for each in self.seated}
        if isinstance(seat, int):
            free = {name: own for name, own in self._profiles.items() if name not in taken}
            dialog = SeatDialog(self, self._context, seat, self.seated[seat], free)
            if count > PLAYERS[0]:
                dialog.add_side_button(dialog.remove, dialog.form)
            dialog.changed.connect(partial(self._change, seat))
            dialog.open()
        elif seat == "person":
            names = [*self._profiles, *map(players.person_name, range(count, 2 * PLAYERS[-1] + 1))]
            kind = controls.free_controls(self.seated)
            self._change(count, Seated(_first_free(names, taken), None, kind))
        else:
            names = [*map(players.computer_name, range(1, PLAYERS[-1] + 1))]
            self._change(count, Seated(_first_free(names, taken), "steady"))

    def _change(self, seat: int, seated: Seated | None) -> None:
        self.seated = [*self.seated[:seat], *filter(None, [seated]), *self.seated[seat + 1 :]]
        self.seats.show_tiles(self._tiles(), min(seat, len(self.seated) - 1))
        self.form.show_field(self.trouble, shown=False)
        self.fit(self.height())

    def _host(self) -> None:
        self.rules.remember()
        self.reject()
        self.hosted.emit()


def _first_free(names: Sequence[str], taken: set[str]) -> str:
    return next((name for name in names if name not in taken), "")
