"""The felt while Dobble is played: status, the two cards, prompt and buttons."""

from PySide6.QtCore import QEvent, QRect
from PySide6.QtWidgets import QVBoxLayout, QWidget

from qtcards.access.commands import Commands
from qtcards.games.dobble.models.items import CardModel, Gauges
from qtcards.games.dobble.presenter import DobblePresenter
from qtcards.games.dobble.views.card import CardView
from qtcards.games.dobble.views.status import StatusView
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.command_row import CommandRow
from qtcards.views.widgets.labels import Banner, grows_downward
from qtcards.words.translator import tr, trn


class Mat(QWidget):
    """Holds the two cards, at one size, and whatever flies between them.

    It has no layout, so a new card neither lays out nor repaints the rest of the table.
    """

    def __init__(self, cards: tuple[CardView, CardView]) -> None:
        super().__init__()
        self._cards = cards
        for card in cards:
            card.setParent(self)
        grows_downward(self)

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Make room for the cards."""
        card = self._cards[0]
        if self._stacked(width):
            return 2 * card.heightForWidth(width)
        return card.heightForWidth(width // 2)

    @qt_override
    def event(self, event: QEvent) -> bool:
        """Place the cards for a new size, or a new size of text."""
        kind = QEvent.Type
        if event.type() in (kind.Resize, kind.FontChange, kind.LayoutDirectionChange):
            stacked = self._stacked(self.width())
            width, height = self.width() // (2 - stacked), self.height() // (1 + stacked)
            first = QRect(0, 0, width, height)
            second = first.translated(0, height) if stacked else first.translated(width, 0)
            for card, place in zip(self._cards, (first, second), strict=True):
                card.setGeometry(paint.seen(self, place))
        return super().event(event)

    def _stacked(self, width: int) -> bool:
        """Put one card under the other where side by side they would not grow with the text."""
        return width < 18 * paint.em(self)


class PlayArea(QWidget):
    """Lays the parts out: the deck on the left, the pile on the right."""

    def __init__(
        self, context: Context, presenter: DobblePresenter, commands: Commands, banner: Banner
    ) -> None:
        super().__init__()
        self._presenter = presenter
        self.gauges = Gauges(self)
        self.status = StatusView(context, self.gauges)
        self.deck, self.pile = (
            CardView(context, CardModel(self, presenter.label)) for _ in range(2)
        )
        self.row = CommandRow(context, commands)
        self.deck.sideways.connect(self.pile.setFocus)
        self.pile.sideways.connect(self.deck.setFocus)

        self.mat = Mat(self.cards)
        column = self._column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        column.addWidget(self.status)
        column.addWidget(self.mat, 1)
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

    def refresh(self) -> None:
        """Follow the game. While the clock is held, the cards are covered."""
        game, held, prompt = (
            self._presenter.game,
            bool(self._presenter.holds),
            self._presenter.prompt(),
        )
        # i18n: The spoken name of the bar with the time, the lives and the score.
        self.status.setAccessibleName(tr("Status"))
        # i18n: The spoken name of Dobble's card on the left.
        self.deck.setAccessibleName(tr("Deck"))
        # i18n: The name of Dobble's card on the right, shown and spoken.
        self.pile.setAccessibleName(tr("Pile"))
        # i18n: Above Dobble's card on the left. Not spoken.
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
        self.row.refresh(self.deck)
