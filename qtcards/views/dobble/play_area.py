"""The felt while Dobble is played: status, the two cards, prompt and buttons."""

from PySide6.QtWidgets import QBoxLayout, QVBoxLayout, QWidget

from qtcards.access.commands import Commands
from qtcards.models.dobble.session import Session
from qtcards.views import paint
from qtcards.views.dobble.card import CardView
from qtcards.views.dobble.status import StatusView
from qtcards.views.room import Room
from qtcards.views.widgets.command_row import CommandRow
from qtcards.views.widgets.labels import Banner
from qtcards.words.translator import tr, trn


class PlayArea(QWidget):
    """Lays the parts out: the deck on the left, the pile on the right."""

    def __init__(self, room: Room, session: Session, commands: Commands, banner: Banner) -> None:
        super().__init__()
        self._session = session
        self.status = StatusView(room, session.gauges)
        self.deck, self.pile = CardView(room, session.deck), CardView(room, session.pile)
        self.row = CommandRow(room, commands, ("start", "deck", "pile", "hint", "pause"))
        self.deck.sideways.connect(self.pile.setFocus)
        self.pile.sideways.connect(self.deck.setFocus)

        cards = self._cards = QBoxLayout(QBoxLayout.Direction.LeftToRight)
        cards.setSpacing(0)
        for card in self.cards:
            cards.addWidget(card, 1)
        column = self._column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        column.addWidget(self.status)
        column.addLayout(cards, 1)
        column.addWidget(banner)
        column.addWidget(self.row)

    @property
    def cards(self) -> tuple[CardView, CardView]:
        """The deck's card and the pile's."""
        return self.deck, self.pile

    def set_large(self, *, large: bool) -> None:
        """With large text, put the status under the rest."""
        self._column.removeWidget(self.status)
        self._column.insertWidget(-1 if large else 0, self.status)

    def resizeEvent(self, _event: object) -> None:
        """Put one card under the other where side by side they would not grow with the text."""
        stacked = self.width() < 18 * paint.em(self)
        self._cards.setDirection(
            QBoxLayout.Direction.TopToBottom if stacked else QBoxLayout.Direction.LeftToRight
        )

    def refresh(self, prompt: str, *, held: bool, paused: bool) -> None:
        """Follow the game. While the clock is `held`, the cards are covered."""
        game, started = self._session.game, self._session.table.started
        # i18n: The spoken name of the bar with the time, the lives and the score.
        self.status.setAccessibleName(tr("Status"))
        # i18n: The spoken name of Dobble's card on the left.
        self.deck.setAccessibleName(tr("Deck"))
        # i18n: The name of Dobble's card on the right, shown and spoken.
        self.pile.setAccessibleName(tr("Pile"))
        # i18n: Above Dobble's card on the left.
        captions = trn("Deck ({n} card)", "Deck ({n} cards)", game.left), tr("Pile")
        for card, caption, beneath in zip(
            self.cards, captions, (game.left - 1, game.turned), strict=True
        ):
            card.caption, card.beneath, card.covered, card.empty_answer = (
                caption,
                beneath,
                held,
                prompt,
            )
            card.viewport().update()
        # i18n: The button that stops the clock and hides the cards.
        pause = tr("Pause")
        self.row.refresh(
            {"pause": started}, {"pause": tr("Resume") if paused else pause}, self.deck
        )
