"""The felt while a hand is played: seats, piles, prompt, hand and buttons."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from qtcards.access.commands import Commands
from qtcards.games.hitotsu.models.session import Session
from qtcards.games.hitotsu.views.chooser import Chooser
from qtcards.games.hitotsu.views.hand import HandView
from qtcards.games.hitotsu.views.piles import PilesView
from qtcards.games.hitotsu.views.seats import SeatsView
from qtcards.games.hitotsu.words import buttons
from qtcards.views.context import Context
from qtcards.views.widgets.command_row import CommandRow
from qtcards.views.widgets.labels import Banner
from qtcards.words.translator import tr


class PlayArea(QWidget):
    """Lays the parts out, and keeps the buttons in step with the commands."""

    def __init__(
        self, context: Context, session: Session, commands: Commands, banner: Banner
    ) -> None:
        super().__init__()
        self._session = session
        self.hand = HandView(context, session.hand)
        self.piles = PilesView(context, session.piles)
        self.seats = SeatsView(context, session.seats)
        self.chooser = Chooser(context, commands)
        self.chooser.hide()
        names = (
            "draw",
            "call",
            "pass",
            "challenge",
            "jump",
            "skip",
            "back",
            "forward",
            "review",
            "pause",
        )
        self.row = CommandRow(context, commands, names)
        self.row.buttons["call"].setCheckable(True)

        self._banner = banner
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(2)
        self.set_large(large=False)

    def set_large(self, *, large: bool) -> None:
        """Order the parts as on a table, or with large text by how much they matter."""
        parts: list[QWidget] = [
            self.seats,
            self.piles,
            self.chooser,
            self._banner,
            self.hand,
            self.row,
        ]
        if large:
            parts = [self.hand, self._banner, self.chooser, self.row, self.piles, self.seats]
        stretches: dict[QWidget, int] = {self.piles: 6, self.chooser: 6, self.hand: 5}
        for part in parts:
            self._column.removeWidget(part)
            self._column.addWidget(part, stretches.get(part, 0))
        self.hand.spotlit = large
        self.hand.rearrange()

    def controls(self) -> list[QWidget]:
        """List the controls in the order of the Tab key."""
        return [*self.chooser.items, self.hand, *self.row.items, self.piles, self.seats]

    def refresh(self, *, paused: bool) -> None:
        """Offer what applies now. Draw and the call keep their places, greyed out."""
        session = self._session
        view = self.hand.view = session.view
        if self.hand.spotlit:
            self.hand.viewport().update()
        # i18n: The spoken name of the list of the player's cards.
        self.hand.setAccessibleName(tr("Your hand"))
        # i18n: The spoken name of the stock, the pile and the colour in force.
        self.piles.setAccessibleName(tr("Middle of the table"))
        # i18n: The spoken name of the row of seats, and a heading for a new game.
        self.seats.setAccessibleName(tr("Players"))
        seated = view.seat is not None and not session.review
        shown = {
            "draw": seated,
            "call": seated and view.rules.call,
            "skip": session.stepping and not session.review,
            "review": session.review is not None,
            "pause": paused,
        }
        self.row.refresh(shown, self._labels(), self.hand)
        self.row.buttons["call"].setChecked(
            session.will_call and self.row.buttons["call"].isEnabled()
        )

    def _labels(self) -> dict[str, str]:
        return {
            "draw": buttons.draw(self._session.view),
            "call": buttons.call(),
            # i18n: The button that lets the next computer move.
            "skip": tr("Go on"),
            # i18n: The button that ends stepping through a game.
            "review": tr("Stop stepping"),
            # i18n: The button that ends a pause.
            "pause": tr("Resume"),
        }
