"""The felt while Dobble is played: status, the two cards, prompt and buttons."""

from typing import Final

from PySide6.QtCore import QEvent, QRect
from PySide6.QtWidgets import QWidget

from qtcards.access.commands import Commands
from qtcards.games.dobble.models.items import CardModel, Gauges
from qtcards.games.dobble.presenter import DobblePresenter
from qtcards.games.dobble.views.card import EDGE, LEAST_SIDE, CardView
from qtcards.games.dobble.views.status import StatusView
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.labels import Banner, grows_downward
from qtcards.views.widgets.table.command_row import CommandRow
from qtcards.words.translator import tr, trn

# A card's shares of the window. The largest text leaves that much, so no size of text shrinks it.
_OF_WIDTH, _OF_HEIGHT = 0.345, 0.59
_LEAST_STRIP: Final = paint.TARGET + 2 * paint.RING
_COLUMN: Final = 5  # in ems: the least room between the cards that the status can stand in
_KINDS: Final = QEvent.Type
_MOVING: Final = (
    _KINDS.Resize,
    _KINDS.FontChange,
    _KINDS.LayoutRequest,
    _KINDS.LayoutDirectionChange,
)


class SoloArea(QWidget):
    """Lays the parts out: the deck on the left, the pile on the right. All stay in view.

    It has no layout, so a new card neither lays out nor repaints the rest of the table.
    """

    def __init__(
        self, context: Context, presenter: DobblePresenter, commands: Commands, banner: Banner
    ) -> None:
        super().__init__()
        self._presenter, self._banner = presenter, banner
        self.gauges = Gauges(self)
        self.status = StatusView(context, self.gauges)
        self.deck, self.pile = (
            CardView(context, CardModel(self, presenter.label)) for _ in range(2)
        )
        self.row = CommandRow(context, commands)
        self.deck.sideways.connect(self.pile.setFocus)
        self.pile.sideways.connect(self.deck.setFocus)
        for part in (self.status, *self.cards, banner, self.row):
            part.setParent(self)
        grows_downward(self)

    @property
    def cards(self) -> tuple[CardView, CardView]:
        """The deck's card and the pile's."""
        return self.deck, self.pile

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Ask for the least that can be played on."""
        return self._least_box() + (3 - self._has_column(width)) * _LEAST_STRIP

    @qt_override
    def event(self, event: QEvent) -> bool:
        """Place the parts for a new size, or a new size of text."""
        if event.type() in _MOVING:
            self.place_parts()
        return super().event(event)

    def refresh(self) -> None:
        """Follow the game. While the clock is held, the cards are covered."""
        presenter, game = self._presenter, self._presenter.game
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
            card.caption, card.beneath, card.empty_answer = caption, beneath, presenter.prompt()
            card.covered, card.match = bool(presenter.holds - {"scan"}), presenter.shown_match()
            card.can_be_turned = presenter.paused or not presenter.started
            card.viewport().update()
        self.row.refresh(self.deck)

    def place_parts(self) -> None:
        """As text grows the captions go, and then the status stands between the cards."""
        width, em, window = self.width(), paint.em(self), self.window()
        box = self._box(width)
        status, buttons = self.status.heightForWidth(width), self.row.heightForWidth(width)
        line = em * 3 // 2  # of text
        if box + status + line + em + buttons > self.height() and self._has_column(width):
            status = 0
        status = min(status, max(_LEAST_STRIP, window.height() // 10))
        free = self.height() - status - buttons
        box = min(box, max(self._least_box(), free - min(line + 8, window.height() // 8)))
        banner = min(free - box, 2 * line + 8)
        spare = free - box - banner
        caption = line if spare >= line else 0
        air = (spare - caption) // 3

        inset = (width - 2 * box) // 3 if status else 0
        deck = QRect(inset, status + air, box, box + caption)
        self._put(self.deck, deck)
        self._put(self.pile, deck.translated(width - box - 2 * inset, 0))
        between = QRect(box, deck.y(), width - 2 * box, deck.height())
        self._put(self.status, QRect(0, 0, width, status) if status else between)
        self._banner.set_room(banner)
        self._put(self._banner, QRect(0, deck.bottom() + 1 + air, width, banner))
        self._put(self.row, QRect(0, self.height() - buttons, width, buttons))

    def _least_box(self) -> int:
        """Return the least square for a card. Only a very low window has smaller targets."""
        return min(LEAST_SIDE, self.window().height() * 9 // 20) + 2 * EDGE

    def _box(self, width: int) -> int:
        window = self.window()
        share = int(min(_OF_WIDTH * window.width(), _OF_HEIGHT * window.height()))
        return min(max(self._least_box(), share + 2 * EDGE), width // 2)

    def _has_column(self, width: int) -> bool:
        return width - 2 * self._box(width) >= _COLUMN * paint.em(self)

    def _put(self, part: QWidget, place: QRect) -> None:
        part.setGeometry(paint.seen(self, place))
