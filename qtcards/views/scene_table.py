"""The table of any game with hands of cards. It draws its presenter's scene."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget
from typing_extensions import override

from qtcards.access.scanner import Stop, press
from qtcards.models.safety import qt_override, watch
from qtcards.storage.settings import Settings
from qtcards.table.engine import Events
from qtcards.table.journeys import journeys
from qtcards.table.presenter import Display
from qtcards.table.scene import Hand, Scene, Tips
from qtcards.table.seat import Stage
from qtcards.views.context import Context
from qtcards.views.regions.area import SceneArea
from qtcards.views.regions.card_paint import CardArt
from qtcards.views.regions.flying import FlyingCards
from qtcards.views.room import Room
from qtcards.views.seat_table import P, SeatTable
from qtcards.views.widgets.buttons import KeyButton

if TYPE_CHECKING:
    from qtcards.views.regions.tips import TipList


class SceneTable(SeatTable[P]):
    """Focus, the stops of a switch and the cards that fly all follow from the `scene`."""

    watching = False  # It is a watcher's, who has no hand.

    def __init__(
        self,
        presenter: Callable[[Display, Settings], P],
        parent: QWidget | None = None,
        context: Context | None = None,
    ) -> None:
        super().__init__(presenter, parent, context)
        self.scene = Scene(Stage.PLAYING, "")
        self._stepping = False  # The cursor moves because the cards do.
        self._tips: TipList | None = None
        self._further: dict[str, KeyButton] = {}
        art = CardArt(self._pictures(), self.presenter.token)
        self._area = area = SceneArea(self.context, art, self.commands, self.banner)
        self.hand = area.hand
        self.lay(area, self.scores)
        self._set_tab_order()
        self.flying = FlyingCards(self.context, area)
        area.hand.chosen.connect(lambda row: self.presenter.tap(area.cards.rows[row]))
        area.dragged.dropped.connect(lambda: self.presenter.tap(area.cards.current or ""))
        area.cards.cursor.currentChanged.connect(self._tick)
        area.middle.chosen.connect(self._middle_picked)
        area.chooser.chosen.connect(self.presenter.choose)
        watch(self.context.settings, self.show_again, *self.presenter.watched)

    @qt_override
    def showEvent(self, event: QShowEvent) -> None:
        """Take focus back, since it is lost when another program puts the table in its window."""
        super().showEvent(event)
        if self.window().focusWidget() is None:
            self.rest_focus()

    @override
    def set_room(self, room: Room) -> None:
        super().set_room(room)
        self.flying.flights.land()
        self._area.set_room(room, watching=self.watching)

    @override
    def show_step(self, events: Events, *, fresh: bool = False) -> None:
        before, self._stepping = self.scene, True
        self.flying.note_the_hand()
        super().show_step(events, fresh=fresh)
        self._stepping = False
        if events and self.scene.stage is Stage.PLAYING and not self._area.hand.spotlit:
            self.flying.show(journeys(before, self.scene, self.seat.view.seat))

    @override
    def refresh(self) -> None:
        self._draw(self._scene())

    @override
    def regions(self) -> list[QWidget]:
        if self._tips and self._shows_tips():
            return [self._tips, self._curtain.button]
        return super().regions()

    @override
    def stops(self) -> list[Stop]:
        return [
            *(self._tips.stops() if self._tips and self._shows_tips() else ()),
            *super().stops(),
        ]

    @override
    def current(self) -> str | None:
        return self._area.cards.current

    @override
    def go_to(self, key: str | None) -> None:
        if key:
            self._area.cards.go_to(key)
        self.rest_focus()

    def _pictures(self) -> Mapping[str, str]:
        return self.presenter.pictures()

    def _scene(self) -> Scene:
        return self.presenter.scene()

    @override
    def _show_position(self, *, fresh: bool) -> None:
        scene, cards = self._scene(), self._area.cards
        new = [item.key for item in scene.hand if item.key not in cards.rows]
        # With one card in sight, or a hand-over to come, a card that was drawn must be pointed out.
        points = new and not fresh and (self._area.hand.spotlit or self.seat.shows_draw)
        pointed = hand.pointed if (hand := scene.find(Hand)) else None
        self._show_models(fresh=fresh)
        self._draw(scene, pointed or (new[-1] if points else None), fresh=fresh)

    def _draw(self, scene: Scene, pointed: str | None = None, *, fresh: bool = False) -> None:
        asks_anew, self.scene = scene.options != self.scene.options, scene
        self._area.show_scene(scene, pointed, fresh=fresh)
        if scene.stage is not Stage.PLAYING:
            self._describe_curtain()
            return
        if asks_anew:
            self._set_tab_order()
        if asks_anew or not self._curtain.isHidden():
            self._set_curtain(drawn=False)
        self.banner.show_text(scene.prompt, urgent=scene.urgent)

    @override
    def _regions_in_play(self) -> list[QWidget]:
        return self._area.regions() or [self.hand]

    @override
    def _public_regions(self) -> list[QWidget]:
        return self._area.regions()

    @override
    def _stops_in_play(self) -> list[Stop]:
        """List the options of a choice, or else the cards that fit among the buttons."""
        area, hand = self._area, self.scene.find(Hand)
        if self.scene.options:
            return [*map(press, area.chooser.items)]
        rows: dict[str, int] = {}  # Cards that look alike need only one stop.
        for row, item in enumerate(hand.items if hand and not hand.locked else ()):
            if item.marked:
                rows.setdefault(item.picture, row)
        cards = [Stop(area.hand, partial(self.commands.run, "play"), row) for row in rows.values()]
        first, last = area.row.scanned()
        return [*map(press, first), *cards, *map(press, last)]

    @override
    def _describe_curtain(self) -> None:
        super()._describe_curtain()
        scene = self._scene()
        for command, label, icon in scene.further:
            self._further_button(command).describe(label, self.commands.key_of(command), icon)
        for command, button in self._further.items():
            button.setVisible(any(each.command == command for each in scene.further))
        if tips := scene.find(Tips):
            self._show_tips(tips)
            self._curtain.button.describe(scene.way_on, "", "again")  # Enter now opens a tip.
            self._standings.hide()
        elif self._tips:
            if self._tips.hasFocus():
                self._curtain.buttons()[-1].setFocus()
            self._tips.hide()
        self._curtain.reflow()

    @override
    def _enter_elsewhere(self) -> None:
        if self._area.middle.hasFocus():
            self._middle_picked(self._area.middle.currentIndex().row())
        else:
            self.rest_focus()

    def _further_button(self, command: str) -> KeyButton:
        if command not in self._further:
            button = self._further[command] = KeyButton(self.context)
            button.clicked.connect(partial(self._further_pressed, command))
            self._curtain.add_button(button)
            self._set_tab_order()
        return self._further[command]

    def _further_pressed(self, command: str, _checked: bool = False) -> None:
        if not self._is_late():
            self.commands.run(command)

    def _shows_tips(self) -> bool:
        return self._tips is not None and self.seat.result is not None and not self._tips.isHidden()

    def _show_tips(self, tips: Tips) -> None:
        """Put the tips in the place of the scores, and take focus to them as they come."""
        if not self._tips:
            from qtcards.views.regions.tips import TipList  # not needed for the first frame

            self._tips = TipList(self.context, self._area.art)
            self._tips.picked.connect(self.presenter.choose)
            self._curtain.add_body(self._tips)
            self._tips.hide()
            self._set_tab_order()
        self._tips.show_region(tips)
        if self._tips.isHidden():
            self._tips.show()
            self.rest_focus()

    def _set_tab_order(self) -> None:
        curtain = self._tips, self._curtain.button, *self._further.values(), self._standings
        self.set_tab_order(*self._area.controls(), *filter(None, curtain))

    def _middle_picked(self, row: int) -> None:
        item = self._area.middle.source.rows[row]
        if item.command:
            self.commands.run(item.command)
        else:
            self.answer(item.label)
        self.rest_focus()

    def _tick(self) -> None:
        """Let a card that can be played be heard, as the cursor comes to it."""
        cards = self._area.cards
        if cards.is_playable(cards.current) and not (self._stepping or self.presenter.unspoken):
            self.context.sounds.play(("tick", 0))
