"""The dialog that sets up a game of Hitotsu."""

from typing import cast

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from qtcards import hitotsu
from qtcards.games.hitotsu.views.rules_fields import RulesFields
from qtcards.games.hitotsu.words.refusals import explain
from qtcards.hitotsu.rules import SEAT_COUNTS, usual_seats
from qtcards.hitotsu.view import Level
from qtcards.models.safety import qt_override
from qtcards.views.context import Context
from qtcards.views.seat_tiles import Occupant, SeatTiles
from qtcards.views.widgets.forms.form import Complaint
from qtcards.views.widgets.forms.number_field import SeedField
from qtcards.views.widgets.tiles.dialog import SetUpDialog
from qtcards.words.translator import tr


class NewGameDialog(SetUpDialog):
    """Starts from the set-up of `last`, and emits the game that is `dealt`."""

    dealt = Signal(object)

    def __init__(self, parent: QWidget, context: Context, last: hitotsu.Game) -> None:
        # i18n: The title of the new-game dialog.
        title = tr("New game of Hitotsu")
        # i18n: A button in the set-up of a game, and the title of the page that it opens.
        more = tr("House rules and more")
        # i18n: The button that starts a new game.
        super().__init__(parent, context, title, tr("Deal"), more)
        self._before_two: list[Occupant] = []
        self.rules = RulesFields(context, self.form, last.rules, last.size)
        seated = map(Occupant, last.players, last.levels)
        self.seats = SeatTiles(context, seated, SEAT_COUNTS, [*hitotsu.LEVELS], "steady")
        # i18n: Explains "Players" in the set-up of a game.
        line = tr("Choose a player to change or remove.")
        self.form.field(tr("Players"), self.seats, line)
        self.too_many = Complaint(context, self.form)
        self.rules.add_the_rest(self.more)
        self.seed = SeedField(context, self.more)
        self.rules.chosen.connect(self._suggest_seats)
        self.seats.edited.connect(self._seats_edited)
        self.rules.preset.setFocus()

    @qt_override
    def accept(self) -> None:
        """Deal, unless something is wrong: then say what."""
        if not ((chosen := self.rules.read()) and (seed := self.seed.read())):
            return
        rules, size = chosen
        names = [each.name for each in self.seats.players]
        levels = [cast(Level | None, each.level) for each in self.seats.players]
        try:
            game = hitotsu.start(names, levels=levels, rules=rules, size=size, seed=seed)
        except hitotsu.InvalidSetup as error:
            self.too_many.tell(explain(error), self.seats)
        else:
            super().accept()
            self.dealt.emit(game)

    def _suggest_seats(self, rules: hitotsu.Rules) -> None:
        """Seat two for a duel or for First steps, and bring the others back for the next preset."""
        if rules in (hitotsu.DUEL, hitotsu.FIRST_STEPS):
            self._before_two = self._before_two or self.seats.players
            two = self._before_two[: usual_seats(rules)]
            easy = [each._replace(level=each.level and "casual") for each in two]
            self.seats.seat(two if rules == hitotsu.DUEL else easy)
        elif self._before_two:
            self.seats.seat(self._before_two)
            self._before_two = []

    def _seats_edited(self) -> None:
        self._before_two = []
        self.form.show_field(self.too_many, shown=False)
        self.fit(self.height())
