"""The felt during play: the cards, the players or the gauges, the prompt and the buttons."""

from math import ceil
from typing import Final, TypeVar

from PySide6.QtCore import QEvent, QRect, Signal
from PySide6.QtWidgets import QWidget

from qtcards.access.commands import Commands
from qtcards.models.safety import qt_override
from qtcards.table.round_cards import Plate, RoundCard, RoundCards
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.round_cards import arrangement
from qtcards.views.round_cards.arrangement import Arrangement, Parts
from qtcards.views.round_cards.card import CardView
from qtcards.views.round_cards.gauges import Gauges
from qtcards.views.round_cards.painting import Art
from qtcards.views.round_cards.plates import Plates
from qtcards.views.widgets.buttons import KeyButton
from qtcards.views.widgets.labels import Banner, grows_downward
from qtcards.views.widgets.table.command_row import CommandRow
from qtcards.words.translator import tr

Waiting = TypeVar("Waiting", RoundCard, Plate)

_KINDS: Final = QEvent.Type
_MOVING: Final = (
    _KINDS.Resize,
    _KINDS.FontChange,
    _KINDS.LayoutRequest,
    _KINDS.LayoutDirectionChange,
)
_BUTTON_TEXT: Final = 1 / 24  # of the window's height: the most, beside enlarged cards


class RoundArea(QWidget):
    """Shows the table that it is told to `follow`. `cards` are the views of those on the felt.

    It has no layout, so a new card neither lays out nor repaints the rest of the table.
    """

    card_added = Signal(object)
    aim_moved = Signal()  # to another place, or to a new card at the same one

    def __init__(self, context: Context, art: Art, commands: Commands, banner: Banner) -> None:
        super().__init__()
        self._context, self._art, self._banner = context, art, banner
        self.shown = RoundCards()
        self.enlarged = False
        self.cards: dict[str, CardView] = {}
        self.plates, self.gauges = Plates(context, art), Gauges(context)
        self.row, self.next_card = CommandRow(context, commands), KeyButton(context)
        self.row.add(self.next_card)
        self._views: list[CardView] = []
        self._laid: object = None
        for part in (self.plates, self.gauges, banner, self.row):
            part.setParent(self)
        grows_downward(self)

    @property
    def figures(self) -> QWidget:
        """The list of the players, or of the gauges."""
        return self.plates if self.shown.together else self.gauges

    @property
    def aimed(self) -> CardView:
        """The card on which the viewer picks; for someone who has none, the centre or the last."""
        aimed = self.shown.aimed
        return self.cards[aimed.key] if aimed else [*self.cards.values()][-1]

    def follow(self, shown: RoundCards) -> None:
        """Show a table, and touch only what has changed."""
        before, self.shown = self.shown.aimed, shown
        self._lay_cards()
        # Focus moves before the other cards' cursors do, so that a reader hears one picture only.
        for card in sorted(shown.felt, key=lambda card: not card.aimed):
            view = self.cards[card.key]
            moved = card.aimed and (view.is_new(card) or not before or before.key != card.key)
            view.follow(self._paced(card), shown)
            if moved:
                self.aim_moved.emit()
        self.plates.follow([*map(self._paced, shown.everyone)], shown)
        self.gauges.follow(shown.gauges)
        if self._pages:
            self.next_card.describe(tr("Next card"), icon="next")

    def rect_of(self, key: str, seat: int | None = None) -> QRect:
        """Return where a card lies; if it is not in sight, the face on a seat's plate."""
        if (card := self.cards.get(key)) and not card.disc().isEmpty():
            return card.disc().translated(card.pos())
        plate = QRect() if seat is None else self.plates.spots.get(seat, QRect())
        side = min(plate.width(), plate.height())
        return QRect(plate.x(), plate.y(), side, side)

    def place_parts(self) -> None:
        """Share out the felt."""
        if not self.cards:
            return
        self._limit_buttons()
        buttons = self.row.heightForWidth(self.width())
        self.row.setGeometry(QRect(0, self.height() - buttons, self.width(), buttons))
        around, seats, found = self._arrange(self.rect().adjusted(0, 0, 0, -buttons))
        places = {self.shown.centre: found.centre} | dict(zip(around, found.around, strict=True))
        for key, card in self.cards.items():
            # One that is left out keeps its place in the order of focus, which brings it back.
            place = places.get(key, QRect())
            place = place if self.shown.together else paint.seen(self, place)
            card.place(place, found.card_headings, enlarged=self.enlarged)
        self._banner.set_room(found.banner.height())
        self._banner.setGeometry(found.banner)
        self.gauges.setGeometry(found.gauges)
        self.plates.setGeometry(self.rect())
        self.plates.place(dict(zip(seats, found.plates, strict=True)), found.heading)

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Ask for the least that can be played on."""
        if self.shown.together:
            return 7 * paint.TARGET
        return arrangement.least_for_one(width, paint.em(self), self.window().size())

    @qt_override
    def event(self, event: QEvent) -> bool:
        """Place the parts for a new size, or a new size of text."""
        if event.type() in _MOVING:
            self.place_parts()
        return super().event(event)

    @property
    def _alone(self) -> RoundCard | None:
        """The one card that is in sight beside the centre, when enlarged for one person."""
        return self.shown.aimed if self.enlarged and not self.shown.crowded else None

    @property
    def _pages(self) -> bool:
        """Whether that leaves some of their cards out of sight."""
        return bool(self._alone) and len(self.shown.cards) > 2

    def _lay_cards(self) -> None:
        """Give each card a view, and place the parts if others are on the felt."""
        shown, keys = self.shown, [card.key for card in self.shown.felt]
        if keys != [*self.cards]:
            for key in keys[len(self._views) :]:
                self._views.append(view := CardView(self._context, self._art, key))
                view.setParent(self)
                self.card_added.emit(view)
            self.cards = dict(zip(keys, self._views, strict=False))
            for number, view in enumerate(self._views):
                view.forget()
                view.setVisible(number < len(keys))
        seats = [plate.seat for plate in shown.everyone]
        alone = self._alone and self._alone.key
        laid = keys, shown.centre, shown.size, seats, shown.crowded, alone, self._pages
        if laid != self._laid:
            self._laid = laid
            self.plates.setVisible(shown.together)
            self.gauges.setVisible(not shown.together)
            self.next_card.setVisible(self._pages)
            self.row.reflow()
            self.place_parts()

    def _arrange(self, area: QRect) -> tuple[list[str], list[int], Arrangement]:
        """Return the cards round the centre and the seats, in the order of their places."""
        shown, em, window = self.shown, paint.em(self), self.window().size()
        seats = [plate.seat for plate in shown.everyone]
        around = [card for card in shown.felt if card.key != shown.centre]
        keys = [self._alone.key] if self._alone else [card.key for card in around]
        if self._alone or (self.enlarged and shown.crowded):
            if shown.centre:
                keys.insert(ceil(len(keys) / 2), shown.centre)
            named = shown.together
            found = arrangement.filled(area, window, len(keys), shown.size, len(seats), named=named)
            return keys, seats, found
        if not shown.together:
            strip = self.gauges.heightForWidth(area.width())
            return keys, [], arrangement.for_one(area, em, window, strip)
        centre = [card for card in shown.felt if card.key == shown.centre]
        attached = [*centre, *around] if around[1:] or shown.crowded else []
        owners = [card.owner for card in attached if card.owner is not None]
        loose = [seat for seat in seats if seat not in owners]
        own_plate = any(card.owner in owners for card in centre)
        parts = Parts(bool(centre), own_plate, len(around), len(owners) > 1, len(loose))
        return keys, [*owners, *loose], arrangement.arrange(area, em, parts)

    def _limit_buttons(self) -> None:
        share = _BUTTON_TEXT * self.window().height() / paint.em(self)
        size = f"* {{ font-size: {self.font().pointSizeF() * share:.1f}pt; }}"
        if (sheet := size if self.enlarged and share < 1 else "") != self.row.styleSheet():
            self.row.setStyleSheet(sheet)
            self.row.reflow()

    def _paced(self, part: Waiting) -> Waiting:
        """With reduced motion, let a wait pass in whole seconds."""
        if part.countdown is None or self._context.moves:
            return part
        seconds = min(part.countdown.whole, ceil(part.countdown.seconds))
        return part._replace(countdown=part.countdown._replace(seconds=seconds))
