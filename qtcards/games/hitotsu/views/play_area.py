"""The felt while a hand is played: seats, piles, prompt, hand and buttons."""

from typing import Final

from PySide6.QtCore import QEvent, QRect
from PySide6.QtWidgets import QWidget

from qtcards.access.commands import Commands
from qtcards.games.hitotsu.models import Hand, Piles, Seats
from qtcards.games.hitotsu.presenter import HitotsuPresenter
from qtcards.games.hitotsu.views import spotlight
from qtcards.games.hitotsu.views.chooser import Chooser
from qtcards.games.hitotsu.views.dragging import DraggedCard
from qtcards.games.hitotsu.views.hand import HandView
from qtcards.games.hitotsu.views.piles import PilesView
from qtcards.games.hitotsu.views.seats import SeatsView
from qtcards.models.lines import Standings
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.room import Density, Room
from qtcards.views.widgets.labels import Banner, grows_downward, refit
from qtcards.views.widgets.lists.standings import StandingsView
from qtcards.views.widgets.table.command_row import CommandRow
from qtcards.words.translator import tr

_GAP: Final = 2
_LEAST_MIDDLE: Final = 3 * paint.TARGET  # where seats or options share the piles' row


class HitotsuArea(QWidget):
    """Lays the parts out in rows, and keeps the buttons in step with the commands.

    With ample room the seats have the first row, and else they lie beside the piles. At the largest
    sizes the hand lies there too. An open choice takes the place of all that is beside the piles.
    """

    def __init__(
        self, context: Context, presenter: HitotsuPresenter, commands: Commands, banner: Banner
    ) -> None:
        super().__init__()
        self._presenter = presenter
        self._room = Room(0, 0, 1)
        self._choosing = False
        self._own_shown = True
        self.cards, self._piles, self._seats = Hand(self), Piles(self), Seats(self)
        self.hand = HandView(context, self.cards)
        self.piles = PilesView(context, self._piles)
        self.seats = SeatsView(context, self._seats)
        self.chooser = Chooser(context, commands)
        self.shown = StandingsView(context, Standings(self, presenter.pictures))
        self.row = CommandRow(context, commands)
        self._banner = banner
        for part in (self.seats, self.piles, self.chooser, self.shown, banner, self.hand, self.row):
            part.setParent(self)
        self.chooser.hide()
        self.shown.hide()
        self.dragged = DraggedCard(self, self.hand, self.piles)
        grows_downward(self)

    def set_room(self, room: Room) -> None:
        """Give the cards their share of the window."""
        self._room = room
        widest = room.width * 34 // 100 if room.large else room.width
        self.piles.tallest = min(room.share(0.25, 0.29, 0.51), widest)
        self.hand.tallest = min(room.share(0.23, 0.25, 0.51), widest)
        self.hand.spotlit, self.seats.packed = room.large, room.density is not Density.AMPLE
        self._show_parts()
        for view in (self.hand, self.piles, self.seats):
            view.rearrange()

    def set_choosing(self, *, choosing: bool) -> None:
        """Make room for the options of a choice, or take them away."""
        self._choosing = choosing
        self._show_parts()

    def show_own(self, *, shown: bool) -> None:
        """Show or hide all but what everyone may see: the seats and the piles."""
        if shown != self._own_shown:
            self._own_shown = shown
            self._show_parts()

    def controls(self) -> list[QWidget]:
        """List the controls in the order of the Tab key."""
        return [*self.chooser.items, self.hand, *self.row.items, self.shown, self.piles, self.seats]

    def show_models(self, *, fresh: bool) -> None:
        """Bring the lists up to date."""
        presenter, view = self._presenter, self._presenter.view
        new = [card for card in view.hand if card not in self.cards.rows]
        # With one card in sight, or a hand-over to come, a card that was drawn must be pointed out.
        points = new and not fresh and (self.hand.spotlit or presenter.seat.shows_draw)
        cursor = view.drawn or presenter.suggested_card() or (new[-1] if points else None)
        self.cards.show(presenter.hand(), cursor, fresh=fresh)
        self._show_seats()
        self._piles.show(view, presenter.middle())
        if (shown := presenter.shown_cards()) != self.shown.source.rows:
            self.shown.source.reset(shown)
            self._show_parts()

    def refresh(self) -> None:
        """Name the lists, and offer the buttons that apply now."""
        if any(row.absence != self._presenter.seat.absence(row.seat) for row in self._seats.rows):
            self._show_seats()
        # i18n: The spoken name of the list of the player's cards.
        self.hand.setAccessibleName(tr("Your hand"))
        # i18n: The spoken name of the stock, the pile and the colour in force.
        self.piles.setAccessibleName(tr("Middle of the table"))
        # i18n: The spoken name of the row of seats, and a heading for a new game.
        self.seats.setAccessibleName(tr("Players"))
        # i18n: The spoken name of the hand that you get to see after your challenge.
        self.shown.setAccessibleName(tr("The challenged hand"))
        self.hand.show_waiting(choice.cards if (choice := self._presenter.choice) else ())
        self.row.refresh(self.hand)

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Add up the least that each row needs."""
        return sum(height + _GAP for height in self._least_heights(width).values())

    @qt_override
    def event(self, event: QEvent) -> bool:
        """Place the parts for a new size, or when one of them needs another height."""
        kind = QEvent.Type
        if event.type() in (kind.Resize, kind.LayoutRequest, kind.LayoutDirectionChange):
            self._place()
        return super().event(event)

    def _show_seats(self) -> None:
        presenter = self._presenter
        self._seats.show(presenter.view, presenter.tiles(), presenter.seat.absence)

    def _show_parts(self) -> None:
        """Show what is wanted, and move focus there before hiding the rest."""
        own, choosing = self._own_shown, self._choosing and self._own_shown
        wanted: dict[QWidget, bool] = {
            self.chooser: choosing,
            self.seats: not (choosing and self.seats.packed),
            self.hand: own and not (choosing and self.hand.spotlit),
            self.shown: own and bool(self.shown.source.rows) and not choosing,
            self._banner: own,
            self.row: own,
        }
        for part in filter(wanted.get, wanted):
            part.show()
        for part in (part for part, shown in wanted.items() if not shown):
            if own and (part.hasFocus() or part.isAncestorOf(self.window().focusWidget())):
                (self.chooser.items[0] if choosing else self.hand).setFocus()
            part.hide()
        self._place()

    def _least_heights(self, width: int) -> dict[QWidget, int]:
        """List the rows from the top, each by its first part."""
        rows: list[QWidget] = [
            self.seats,
            self.piles,
            self.shown,
            self._banner,
            self.hand,
            self.row,
        ]
        heights = {row: row.heightForWidth(width) for row in rows if not row.isHidden()}
        if self.seats.packed or self._choosing:
            heights[self.piles] = _LEAST_MIDDLE
        return {row: height for row, height in heights.items() if height}

    def _place(self) -> None:
        refit(self)
        width, heights = self.width(), self._least_heights(self.width())
        spare = max(0, self.height() - self.heightForWidth(width))
        if self.shown in heights:
            more = min(spare // 8, paint.TARGET)
            heights[self.shown], spare = heights[self.shown] + more, spare - more
        if self.hand in heights:
            both = heights[self.hand] + heights[self.piles] + spare
            hand = self.hand.height_for(self.hand.tallest)
            piles = self.piles.height_for(self.piles.tallest)
            more = min(spare, max(0, both * hand // (hand + piles) - heights[self.hand]))
            heights[self.hand], spare = heights[self.hand] + more, spare - more
        heights[self.piles] += spare
        top = 0
        for part, height in heights.items():
            if part is self.piles:
                self._place_middle(QRect(0, top, width, height))
            else:
                part.setGeometry(0, top, width, height)
            top += height + _GAP

    def _place_middle(self, row: QRect) -> None:
        piles, card = self.piles, min(self.piles.tallest, row.height())
        if self._room.large:  # Else the seats would shrink as the text below them grows.
            spare = max(0, row.height() - piles.tallest - 2 * paint.RING)
            row.adjust(0, spare // 2, 0, spare // 2 - spare)
        widths: dict[QWidget, int] = {}
        if self.hand.spotlit and not self.hand.isHidden():
            widths[self.hand] = spotlight.width_for(self.hand.tallest)
        if not self.chooser.isHidden():
            widths[self.chooser] = 0
        elif self.seats.packed:
            widths[self.seats] = 0
        most = row.width() * 56 // 100 if widths else row.width()
        stacked = self._room.large or piles.width_for(card, stacked=False) > most
        if stacked != piles.stacked:
            piles.stacked = stacked
            piles.rearrange()
        own = piles.width_for(card, stacked=stacked) + paint.TARGET // 2
        if not self.seats.packed:
            own = max(own, row.width() * 48 // 100)
        rest, left = row.width() - own - sum(widths.values()), 0
        for part, width in {piles: own if widths else row.width(), **widths}.items():
            place = QRect(left, row.y(), width or rest, row.height())
            part.setGeometry(paint.seen(self, place))
            left += place.width()
