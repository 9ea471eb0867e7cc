"""The felt while a hand is played: the regions of a scene, its prompt, and the buttons."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QEvent, QRect
from PySide6.QtWidgets import QWidget

from qtcards.access.commands import Commands
from qtcards.models.lines import Standings
from qtcards.models.regions import HeldCards, Items, Sitters
from qtcards.models.safety import qt_override
from qtcards.table.scene import (
    Hand,
    Importance,
    Middle,
    OpenChoice,
    OpenHands,
    Region,
    Scene,
    Seats,
    ShownCards,
)
from qtcards.table.seat import Stage
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.regions import spotlight
from qtcards.views.regions.card_paint import CardArt
from qtcards.views.regions.choice import Chooser
from qtcards.views.regions.dragging import DraggedCard
from qtcards.views.regions.hand import HandView
from qtcards.views.regions.middle import MiddleView
from qtcards.views.regions.open_hands import OpenHandsView
from qtcards.views.regions.seats import SeatsView
from qtcards.views.room import Density, Room
from qtcards.views.widgets.labels import Banner, grows_downward, refit
from qtcards.views.widgets.lists.standings import StandingsView
from qtcards.views.widgets.table.command_row import CommandRow

_GAP: Final = 2
_FEW_HANDS: Final = 3  # More open ones take the row of the seats.
_RING: Final = 4  # So many seats can lie round a trick.
_LEAST_RING, _ROOM_FOR_RING = 16, 44  # the heights of that ring and of the window, in em
_LEAST_MIDDLE: Final = 3 * paint.TARGET  # where seats or options share the middle's row


class SceneArea(QWidget):
    """Lays the views out in rows.

    With ample room the seats have the first row, and else they lie beside the middle. At the
    largest sizes the hand lies there too. An open choice takes the place of all that is there.

    The height that it asks for follows from the scene, the room and a width, never from a size
    that it has been given.
    """

    def __init__(self, context: Context, art: CardArt, commands: Commands, banner: Banner) -> None:
        super().__init__()
        self.art, self._banner = art, banner
        self._room, self._scene = Room(0, 0, 1), Scene(Stage.PLAYING, "")
        self._in_sight: list[QWidget] = []
        self.cards = HeldCards(self)
        self.hand = HandView(context, self.cards, art)
        self.middle = MiddleView(context, Items(self), art, commands)
        self.seats = SeatsView(context, Sitters(self), art)
        self.chooser = Chooser(context, commands)
        self.shown = StandingsView(context, Standings(self, lambda: art.pictures))
        self.open_hands = OpenHandsView(context, Standings(self, lambda: art.pictures))
        self.row = CommandRow(context, commands)
        self._views: dict[type[Region], QWidget] = {
            OpenChoice: self.chooser,
            Hand: self.hand,
            ShownCards: self.shown,
            Middle: self.middle,
            OpenHands: self.open_hands,
            Seats: self.seats,
        }
        self._parts = (
            self.seats,
            self.open_hands,
            self.middle,
            self.chooser,
            self.shown,
            banner,
            self.hand,
            self.row,
        )
        for part in self._parts:
            part.setParent(self)
            part.hide()
        self.middle.stackUnder(self.seats)
        self.dragged = DraggedCard(self, self.hand, self.middle)
        grows_downward(self)

    def set_room(self, room: Room, *, watching: bool) -> None:
        """Give the cards their share of the window. A watcher's middle gets the hand's too."""
        self._room = room
        widest = room.width * 34 // 100 if room.large else room.width
        middle = room.share(0.5, 0.5, 0.51) if watching else room.share(0.25, 0.29, 0.51)
        self.middle.tallest = min(middle, widest)
        self.hand.tallest = min(room.share(0.23, 0.25, 0.51), widest)
        self.hand.spotlit = room.large
        self.open_hands.share = room.height * (30 if watching else 11) // 100
        self._show_parts()
        self._fit()
        for view in (self.hand, self.middle, self.seats, self.open_hands):
            view.rearrange()

    def show_scene(self, scene: Scene, pointed: str | None = None, *, fresh: bool = False) -> None:
        """Change what differs from the last scene, and put the cursor on a `pointed` card."""
        before, self._scene = self._scene.options, scene
        if scene.options:  # Focus leaves the hand first, or its changed card would be read out.
            if scene.options != before:
                self.chooser.offer(scene.options)
            self._show_parts()
            if not before and self.hand.hasFocus():
                self.chooser.items[0].setFocus()
        for region in scene.regions:
            if (view := self._views.get(type(region))) and view is not self.chooser:
                view.setAccessibleName(region.name)
        hand, shown = scene.find(Hand), scene.find(ShownCards)
        self.hand.empty = hand.when_empty if hand else ""
        self.cards.show(scene.hand, pointed, fresh=fresh)
        self.seats.show_region(scene.find(Seats))
        self.middle.show_region(scene.find(Middle))
        if (lines := [*shown.lines] if shown else []) != self.shown.source.rows:
            self.shown.source.reset(lines)
        hands = scene.find(OpenHands)
        if (lines := [*hands.lines] if hands else []) != self.open_hands.source.rows:
            self.open_hands.source.refresh(lines)
        self._banner.show_signs(tuple(self.art.pictures[name] for name in scene.signs))
        self._show_parts()
        if scene.stage is Stage.PLAYING:
            self.row.refresh(self.hand if hand else self.middle)

    def controls(self) -> list[QWidget]:
        """List all controls in the order of the Tab key."""
        return self._by_importance([*self._views], self.chooser.items, self.row.items)

    def regions(self) -> list[QWidget]:
        """List a control of each region in sight, and the first button unless a choice is open."""
        kinds = [kind for kind, view in self._views.items() if view in self._in_sight]
        pressable = self.row in self._in_sight and OpenChoice not in kinds
        buttons = self.row.offered()[:1] if pressable else []
        return self._by_importance(kinds, self.chooser.items[:1], buttons)

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Add up the least that each row needs."""
        return sum(height + _GAP for height in self._least_heights(width).values())

    @qt_override
    def event(self, event: QEvent) -> bool:
        """Place the parts for a new size. Only a part's own request can change what we ask for."""
        if event.type() == QEvent.Type.LayoutRequest:
            self._fit()
        elif event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutDirectionChange):
            self._place()
        return super().event(event)

    def _by_importance(
        self, kinds: list[type[Region]], options: Sequence[QWidget], buttons: Sequence[QWidget]
    ) -> list[QWidget]:
        ranked = [
            (kind.importance, control)
            for kind in kinds
            for control in (options if kind is OpenChoice else [self._views[kind]])
        ]
        ranked += [(Importance.ACTED_ON, button) for button in buttons]
        return [control for _, control in sorted(ranked, key=lambda each: each[0])]

    def _show_parts(self) -> None:
        """Show what is wanted, and move focus there before hiding the rest."""
        scene, playing = self._scene, self._scene.stage is Stage.PLAYING
        kinds = {type(region) for region in scene.regions}
        crowded = len(self.open_hands.source.rows) > _FEW_HANDS
        self.seats.packed = crowded or self._room.density is not Density.AMPLE
        self.open_hands.packed = self._room.large
        roomy = not self.seats.packed and self._room.height >= _ROOM_FOR_RING * self._room.em
        ringed = roomy and bool(scene.trick) and len(scene.sitters) == _RING
        self.seats.packed |= bool(scene.trick) and not ringed
        self.middle.ringed_by_seats = ringed
        self.seats.round_trick = self.middle.tallest if ringed else 0
        if scene.trick and self._room.large:
            kinds -= {Seats}  # The trick needs their room, and names them.
        if OpenHands in kinds and self.open_hands.packed:
            kinds -= {Seats}  # The hands say as much, and have no other place.
        if OpenChoice in kinds:
            beside = {Seats: self.seats.packed, Hand: self.hand.spotlit, ShownCards: True}
            beside[OpenHands] = self.open_hands.packed
            kinds -= {kind for kind, gives_way in beside.items() if gives_way}
        wanted = [view for kind, view in self._views.items() if kind in kinds]
        wanted += [self._banner, self.row] if playing else []
        if wanted == self._in_sight:
            return
        self._in_sight, focused = wanted, self.window().focusWidget()
        for part in wanted:
            part.show()
        for part in (part for part in self._parts if part not in wanted):
            if playing and focused and (part is focused or part.isAncestorOf(focused)):
                self.regions()[0].setFocus()
            part.hide()
        self._fit()

    def _least_heights(self, width: int) -> dict[QWidget, int]:
        """List the rows from the top, each by its first part. The middle's is always there."""
        rows = (part for part in self._parts if part is not self.chooser)
        shown = (row for row in rows if row is self.middle or row in self._in_sight)
        heights = {row: self._least_height(row, width) for row in shown}
        return {row: height for row, height in heights.items() if height}

    def _least_height(self, part: QWidget, width: int) -> int:
        if part is self.middle and self.middle.ringed_by_seats:
            return _LEAST_RING * paint.em(self)
        if part is self.middle and (self.seats.packed or self.chooser in self._in_sight):
            return _LEAST_MIDDLE
        if part is self._banner:
            return self._banner.height_within(width, self._room.share(0, 0.1, 0.07))
        return part.heightForWidth(width)

    def _fit(self) -> None:
        refit(self)
        self._place()

    def _place(self) -> None:
        width, heights = self.width(), self._least_heights(self.width())
        spare = max(0, self.height() - sum(height + _GAP for height in heights.values()))

        def grow(part: QWidget, by: int) -> None:
            nonlocal spare
            more = max(0, min(by, spare))
            heights[part], spare = heights[part] + more, spare - more

        if self._room.large and self._banner in heights:
            if self.shown not in heights:  # A notice takes from the prompt's place, not the cards'.
                grow(self.middle, self.middle.tallest + 2 * paint.RING - heights[self.middle])
            grow(self._banner, self._room.prompt - heights[self._banner])
            self._banner.set_room(heights[self._banner])
        if self.shown in heights:
            grow(self.shown, min(spare // 8, paint.TARGET))
        if self.hand in heights:
            both = heights[self.hand] + heights[self.middle] + spare
            hand = self.hand.height_for(self.hand.tallest)
            middle = self.middle.height_for(self.middle.tallest)
            middle *= 2 if self.middle.ringed_by_seats else 1
            grow(self.hand, both * hand // (hand + middle) - heights[self.hand])
        grow(self.middle, spare)
        if self.row not in heights:  # With no buttons, it must not lie over what takes its place.
            self.row.resize(width, 0)
        top = 0
        for part, height in heights.items():
            if part is self.middle:
                self._place_middle(QRect(0, top, width, height))
            else:
                part.setGeometry(0, top, width, height)
            top += height + _GAP

    def _place_trick(self, row: QRect) -> None:
        """Lay the seats round it, or else those or the spotlit hand beside it."""
        beside: QWidget | None = None
        width = 0
        if self.middle.ringed_by_seats:
            self.seats.setGeometry(row)
        elif self.hand.spotlit and self.hand in self._in_sight:
            beside, width = self.hand, spotlight.width_for(self.hand.tallest)
        elif self.seats.packed and self.seats in self._in_sight:
            beside, width = self.seats, row.width() * 44 // 100
        if beside:
            beside.setGeometry(paint.seen(self, row.adjusted(row.width() - width, 0, 0, 0)))
        self.middle.setGeometry(paint.seen(self, row.adjusted(0, 0, -width, 0)))
        self.seats.uncover_middle()

    def _place_middle(self, row: QRect) -> None:
        if self.middle.has_trick:
            self._place_trick(row)
            return
        middle, card = self.middle, min(self.middle.tallest, row.height())
        if self._room.large:  # Else the seats would shrink as the text below them grows.
            spare = max(0, row.height() - middle.tallest - 2 * paint.RING)
            row.adjust(0, spare // 2, 0, spare // 2 - spare)
        widths: dict[QWidget, int] = {}
        if self.hand.spotlit and self.hand in self._in_sight:
            widths[self.hand] = spotlight.width_for(self.hand.tallest)
        if self.chooser in self._in_sight:
            widths[self.chooser] = 0
        elif self.seats.packed:
            replaced = self.open_hands.packed and self.open_hands in self._in_sight
            widths[self.open_hands if replaced else self.seats] = 0
        most = row.width() * 56 // 100 if widths else row.width()
        stacked = self._room.large or middle.width_for(card, stacked=False) > most
        if stacked != middle.stacked:
            middle.stacked = stacked
            middle.rearrange()
        own = middle.width_for(card, stacked=stacked) + paint.TARGET // 2
        if not self.seats.packed:
            own = max(own, row.width() * 48 // 100)
        rest, left = row.width() - own - sum(widths.values()), 0
        for part, width in {middle: own if widths else row.width(), **widths}.items():
            place = QRect(left, row.y(), width or rest, row.height())
            part.setGeometry(paint.seen(self, place))
            left += place.width()
