"""Hands of cards on a table. The stops of a switch and the cards that fly follow from the scene."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Final

from PySide6.QtCore import QObject, QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from qtcards.access.scanner import Stop, press
from qtcards.table.engine import Events
from qtcards.table.journeys import journeys
from qtcards.table.scene import Hand, Scene
from qtcards.table.seat import Stage
from qtcards.table.seat_presenter import SeatPresenter
from qtcards.views import paint
from qtcards.views.emblem import draw_emblem
from qtcards.views.faces import draw_face
from qtcards.views.game_table import GameTable
from qtcards.views.regions.area import SceneArea
from qtcards.views.regions.card_paint import CardArt
from qtcards.views.regions.flying import FlyingCards
from qtcards.views.room import Room


class HandBoard(QObject):
    """A `Board`. A watcher's has no hand, and `more` pictures than the game's."""

    late = 1.0

    def __init__(
        self, table: GameTable[SeatPresenter], more: Mapping[str, str], *, watching: bool
    ) -> None:
        super().__init__(table)
        presenter, context = table.presenter, table.context
        self._table, self._watching = table, watching
        self.pictures: Final = {**presenter.pictures(), **more}
        art = CardArt(self.pictures, presenter.token)
        self.area = area = SceneArea(context, art, table.commands, table.banner)
        self.flying = FlyingCards(context, area)
        self._hand: Hand | None = None
        self._viewer: int | None = None
        self._choosing = False
        self._stepping = self._fresh = False  # The cursor moves because the cards do.
        area.hand.chosen.connect(lambda row: presenter.tap(area.cards.rows[row]))
        area.dragged.dropped.connect(lambda: presenter.tap(area.cards.current or ""))
        area.cards.cursor.currentChanged.connect(self._tick)
        area.middle.chosen.connect(self._middle_picked)
        area.chooser.chosen.connect(presenter.choose)

    def show(self, scene: Scene) -> None:
        """Change what differs from the last scene."""
        self._hand, self._choosing = scene.find(Hand), bool(scene.options)
        self.area.show_scene(scene, self._pointed() if self._stepping else None, fresh=self._fresh)

    @contextmanager
    def stepping(
        self, before: Scene, scene: Scene, events: Events, *, fresh: bool
    ) -> Iterator[None]:
        """Let cards fly, from where they lay before the block shows `scene`."""
        viewer, self._viewer = self._viewer, self._table.presenter.view.seat
        if viewer != self._viewer:
            self._table.context.announcer.forget()
        self.flying.note_the_hand()
        renewed = bool(events) and scene.dealing.renews(self._viewer)
        self._stepping, self._fresh = True, fresh or renewed
        try:
            yield
        finally:
            self._stepping = self._fresh = False
        if events and scene.stage is Stage.PLAYING and not self.area.hand.spotlit:
            self.flying.show(journeys(before, scene, self._viewer))

    def set_room(self, room: Room) -> None:
        """Lay out for another size of the window or the text."""
        self.flying.flights.land()
        self.area.set_room(room, watching=self._watching)

    def regions(self) -> list[QWidget]:
        """List a control of each region in sight."""
        return self.area.regions() or [self.area.hand]

    def controls(self) -> list[QWidget]:
        """List all controls in the order of the Tab key."""
        return self.area.controls()

    def stops(self) -> list[Stop]:
        """List the options of a choice, or else the cards that fit among the buttons."""
        area, hand, table = self.area, self._hand, self._table
        if self._watching:
            return [Stop(area.middle, lambda: table.say(table.presenter.where_we_are()), 0)]
        if self._choosing:
            return [*map(press, area.chooser.items)]
        rows: dict[str, int] = {}  # Cards that look alike need only one stop.
        for row, item in enumerate(hand.items if hand and not hand.locked else ()):
            if item.marked:
                rows.setdefault(item.picture, row)
        cards = [Stop(area.hand, partial(table.commands.run, "play"), row) for row in rows.values()]
        first, last = area.row.scanned()
        return [*map(press, first), *cards, *map(press, last)]

    def current(self) -> str | None:
        """Return the key of the card under the cursor, if any."""
        return self.area.cards.current

    def go_to(self, key: str | None) -> None:
        """Bring focus to the hand, and the cursor to a card if one is named."""
        if key:
            self.area.cards.go_to(key)
        self._table.rest_focus()

    def enter(self, *, picks: bool) -> None:
        """Play a card only from the hand."""
        if picks and self.area.hand.hasFocus():
            self._table.commands.run("play")
        elif self.area.middle.hasFocus():
            self._middle_picked(self.area.middle.currentIndex().row())
        else:
            self._table.rest_focus()

    def draw_ornament(self, painter: QPainter, area: QRect, scene: Scene) -> None:
        """Draw the game's picture, or the face of who has won or is to take the screen."""
        if (face := scene.tableau.face) and not self._watching:
            square = paint.centred(area, side := min(area.height() - 8, 160), side)
            draw_face(painter, square, face)
        else:
            draw_emblem(type(self._table.presenter), painter, area, face_up=True)

    def _pointed(self) -> str | None:
        """With one card in sight, or a hand-over to come, point out a card that was drawn."""
        if not (hand := self._hand):
            return None
        new = [item.key for item in hand.items if item.key not in self.area.cards.rows]
        points = self.area.hand.spotlit or self._table.presenter.seat.shows_draw
        return hand.pointed or (new[-1] if new and points and not self._fresh else None)

    def _middle_picked(self, row: int) -> None:
        item = self.area.middle.source.rows[row]
        if item.command:
            self._table.commands.run(item.command)
        else:
            self._table.answer(item.label)
        self._table.rest_focus()

    def _tick(self) -> None:
        """Let a card that can be played be heard, as the cursor comes to it."""
        cards, table = self.area.cards, self._table
        if cards.is_playable(cards.current) and not (self._stepping or table.presenter.unspoken):
            table.context.sounds.play(("tick", 0))
