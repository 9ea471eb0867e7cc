"""The felt while a hand is played: seats, piles, prompt, hand and buttons."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from qtcards.access.commands import Commands
from qtcards.models.hitotsu.session import Session
from qtcards.views.hitotsu.chooser import Chooser
from qtcards.views.hitotsu.hand import HandView
from qtcards.views.hitotsu.piles import PilesView
from qtcards.views.hitotsu.seats import SeatsView
from qtcards.views.room import Room
from qtcards.views.widgets.command_row import CommandRow
from qtcards.views.widgets.labels import Banner
from qtcards.words.translator import tr, trn


class PlayArea(QWidget):
    """Lays the parts out, and keeps the buttons in step with the commands."""

    def __init__(self, room: Room, session: Session, commands: Commands, banner: Banner) -> None:
        super().__init__()
        self._session = session
        self.hand = HandView(room, session.hand)
        self.piles = PilesView(room, session.piles)
        self.seats = SeatsView(room, session.seats)
        self.chooser = Chooser(room, commands)
        self.chooser.hide()
        names = ("draw", "call", "pass", "challenge", "jump", "skip", "pause")
        self.row = CommandRow(room, commands, names)
        self.row.buttons["call"].setCheckable(True)

        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addWidget(self.seats)
        column.addWidget(self.piles, 6)
        column.addWidget(self.chooser, 6)
        column.addWidget(banner)
        column.addWidget(self.hand, 5)
        column.addWidget(self.row)

    def controls(self) -> list[QWidget]:
        """List the controls in the order of the Tab key."""
        return [*self.chooser.items, self.hand, *self.row.items, self.piles, self.seats]

    def refresh(self, *, paused: bool) -> None:
        """Offer what applies now. Draw and the call keep their places, greyed out."""
        session = self._session
        view = session.view
        # i18n: The spoken name of the list of the player's cards.
        self.hand.setAccessibleName(tr("Your hand"))
        # i18n: The spoken name of the stock, the pile and the colour in force.
        self.piles.setAccessibleName(tr("Middle of the table"))
        # i18n: The spoken name of the row of seats, and a heading for a new game.
        self.seats.setAccessibleName(tr("Players"))
        shown = {
            "draw": view.seat is not None,
            "call": view.seat is not None and view.rules.call,
            "skip": session.stepping,
            "pause": paused,
        }
        self.row.refresh(shown, self._labels(), self.hand)
        self.row.buttons["call"].setChecked(session.called)

    def _labels(self) -> dict[str, str]:
        view = self._session.view
        # i18n: The button that takes a card from the stock.
        draw = tr("Draw")
        if view.pending and view.turn == view.seat:
            # i18n: The button that takes a penalty of {n} cards.
            draw = trn("Take {n}", "Take {n}", view.pending)
        return {
            "draw": draw,
            # i18n: The button that calls Hitotsu.
            "call": tr("Hitotsu!"),
            # i18n: The button that lets the next computer move.
            "skip": tr("Go on"),
            # i18n: The button that ends a pause.
            "pause": tr("Resume"),
        }
