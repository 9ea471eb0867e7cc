"""The table of round cards: for one player, for several at a screen, or for a seat elsewhere."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import ClassVar, Final, Self, TypeVar

from PySide6.QtCore import QRect, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QPainter
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget
from typing_extensions import override

from qtcards.access.keys import pressed
from qtcards.access.presses import Phase, Press
from qtcards.access.scanner import GROUP, Stop, press
from qtcards.models.clock import QtClock
from qtcards.models.lines import Standings
from qtcards.models.safety import qt_override, watch
from qtcards.storage import settings
from qtcards.table.commands import Command, several
from qtcards.table.engine import Events
from qtcards.table.presenter import Display
from qtcards.table.round_cards import At, Ending, Throw
from qtcards.table.round_presenter import RoundPresenter
from qtcards.views.card_table import CardTable
from qtcards.views.context import Context
from qtcards.views.room import Room
from qtcards.views.round_cards.area import RoundArea
from qtcards.views.round_cards.card import CardView
from qtcards.views.round_cards.ornaments import draw_ending
from qtcards.views.round_cards.painting import Art, draw_card
from qtcards.views.widgets.table.flights import Flight, Flights
from qtcards.words.round_cards import no_such_place
from qtcards.words.translator import tr

P = TypeVar("P", bound=RoundPresenter, covariant=True)

LATE: Final = 1.5  # seconds after a result, in which a press was still meant for the last card
_ENLARGING_EM: Final = 44  # pixels of text, from which the pictures are as large as they can be
_TICK_MS: Final = 60
_COMMAND_KEYS: Final = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


def _picture(place: int) -> Command:
    return Command(
        str(place % 10),
        # i18n: Table menu of Dobble. {n} is a picture's place on its card, from 1.
        lambda: tr("Picture {n}", n=place),
        "digits",
        lambda self: self.presenter.no_reading(),
        name=f"picture-{place}",
        values=(place - 1,),
    )


class RoundTable(CardTable[P]):
    """Focus belongs to the seat that is heard. Any others here have cursors of their own.

    A game's subclass names the `scope` of its keys, and its `art`. `again` asks for a new game.
    """

    art: ClassVar[Callable[..., Art]]  # is given the presenter
    again = Signal()

    def __init__(
        self, presenter: Callable[[Display, settings.Settings], P], context: Context
    ) -> None:
        super().__init__(presenter, None, context)
        self.clock, self._art = QtClock(self), type(self).art(self.presenter)
        self._area = area = RoundArea(context, self._art, self.commands, self.banner)
        self._scores, self.flights = Standings(self), Flights(context, area)
        self._ending: Ending | None = None
        self._ended_at = -inf
        self._entered: CardView | None = None  # by the window's own scan
        self._ticks = QTimer(self, interval=_TICK_MS)
        self.lay(self._frame(area), self._scores)

        self.presenter.is_heard = lambda: context.announcer.listening
        self.presenter.redraw, self.presenter.play_again = self._redraw, self.again.emit
        self._ticks.timeout.connect(self._redraw)
        self.flights.landed.connect(self._landed)
        area.card_added.connect(self._add_card)
        area.aim_moved.connect(self._follow_aim)
        area.plates.chosen.connect(self._plate_touched)
        area.next_card.clicked.connect(self._next_card)
        context.announcer.voice.busy_changed.connect(self._voice_changed)
        context.changed.connect(self.refresh)
        context.changed.connect(self._follow_scan)
        watch(context.settings, self._pace_changed, settings.PACE)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_scan, Qt.ConnectionType.QueuedConnection)

    @classmethod
    def without_game(
        cls, presenter: Callable[[Display, settings.Settings], P], context: Context
    ) -> Self:
        """Make a table that has no game yet."""
        return cls(presenter, context)

    @override
    def regions(self) -> list[QWidget]:
        area = self._area
        if self._ending:
            return self._curtain_regions(listed=bool(self._ending.list_name))
        if not area.cards:
            self._redraw()
        cards = dict.fromkeys([area.aimed, *(area.cards[it.key] for it in area.shown.cards[:1])])
        return [*cards, *area.row.offered()[:1], area.figures]

    @override
    def stops(self) -> list[Stop]:
        """List the pictures to pick from. Among several cards, the card is chosen first."""
        if self._ending:
            return [press(self._curtain.button)]
        shown, buttons = self._area.shown, [*map(press, self._area.row.offered())]
        cards = [self._area.cards[it.key] for it in shown.cards[1:] if it.in_reach and it.spots]
        stops = []
        for card in cards:
            whole = bool(cards[1:]) and card is not self._entered
            card.setProperty(GROUP, whole)
            rows = [row for row, spot in enumerate(card.source.rows) if not spot.crossed]
            pictures = [Stop(card, self._pick, row) for row in rows]
            stops += [Stop(card, partial(self._scan_card, card))] if whole else pictures
        if shown.together and not self.presenter.paused:  # A race does not wait for the buttons.
            return stops or [Stop(self._own_card(), self._pick)]
        return [*stops, *buttons]

    @override
    def set_room(self, room: Room) -> None:
        super().set_room(room)
        self._area.enlarged = self.presenter.enlarged = room.em >= _ENLARGING_EM
        if self._area.cards:
            self._redraw()
            self._area.place_parts()
            self._describe_curtain()

    @override
    def current(self) -> At:
        card = self._own_card()
        return card.at(max(0, card.currentIndex().row()) if card.source.rows else -1)

    @override
    def show_step(self, events: Events, *, fresh: bool = False) -> None:
        effects, cards = self.presenter.effects(events), self._area.cards
        if fresh or effects.throws:
            self.flights.land()
        throws = [it for it in effects.throws if it.start in cards and not cards[it.start].covered]
        flights = [*map(self._flight, throws)]  # while their cards still lie where they did
        for card in cards.values() if fresh else ():
            card.forget()
        self.refresh()
        for key, card in self._area.cards.items():
            card.show_verdict(right=effects.verdicts.get(key))
        if flights and not self._ending and self.flights.launch(flights):
            for throw in () if self._area.shown.together else throws:  # A race cannot wait.
                cards[throw.end].landing = True
        if effects.won:
            self.celebrate()
        if fresh:
            self._voice_changed()
            self.rest_focus()
        QTimer.singleShot(200 if self.context.moves else 40, self, self._prepare_next)

    @override
    def refresh(self) -> None:
        before, self._ending = self._ending, self.presenter.ending()
        if self._ending:
            self._describe_curtain()
        if self._ending and not before:
            self._ended_at = self.clock.time()
            self._set_curtain(drawn=True)  # Focus leaves the cards before they go.
        if self.presenter.paused:
            self.news = ""  # It names the pictures, which a pause hides.
            self.flights.land()
        self._redraw()
        if before and not self._ending:
            self._set_curtain(drawn=False)
        self._area.row.refresh(self._area.aimed)
        text, urgent, refused = self.presenter.notice()
        self.banner.show_text(text, urgent=urgent, refused=refused)

    @property
    @override
    def wants_pads(self) -> bool:
        return self.presenter.wants_pads

    @override
    def take_press(self, press: Press, phase: Phase) -> bool:
        """Give a press to the person whose it is. Outside play, a pick goes on."""
        commands = press.device == "key" and QGuiApplication.keyboardModifiers() & _COMMAND_KEYS
        controls = self.presenter.controls_of(press.id, press.pad)
        if controls is None or (commands and phase != "up"):
            return False
        action = controls.action_of(press.id)
        if phase == "up":
            controls.release()
        elif not (self._ending or self.presenter.paused):
            controls.press(action, repeated=phase == "repeat")
        elif action != "pick" or phase == "repeat":
            return press.device != "key"
        elif self._ending:
            self._curtain_pressed()
        else:
            self.commands.run("pause")
        return True

    @override
    def key_of(self, command: str) -> str:
        taken = self.presenter.controls_of(f"key:{self.commands.key_of(command)}")
        return "" if taken else super().key_of(command)

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter work on what has focus: it picks a picture only from a card."""
        command = self.commands.asked_for(event)
        if not (
            command.name == self.presenter.picks_with if command else pressed(event) == "Return"
        ):
            super().keyPressEvent(event)
        elif event.isAutoRepeat():
            pass
        elif self._ending:
            self._curtain_pressed()
        elif self._focused_card():
            self._pick()
        else:
            self.rest_focus()

    @several(map(_picture, range(1, 11)))
    def _go_to_picture(self, place: int) -> None:
        card = self._own_card()
        counted = [row for row, spot in enumerate(card.source.rows) if spot.counted]
        if place >= len(counted):
            self.answer(no_such_place(len(counted), hinted=len(counted) < len(card.source.rows)))
        elif card.hasFocus() and counted[place] == card.currentIndex().row():
            self.say(card.currentIndex().data())
        else:
            card.go_to(counted[place])
            card.setFocus()

    def _frame(self, area: RoundArea) -> QWidget:
        """Return what lies on the felt during play."""
        return area

    def _add_card(self, card: CardView) -> None:
        area = self._area
        card.touched.connect(self.presenter.touch)
        card.stepped.connect(self._step_aside)
        card.groped.connect(self._say_why_face_down)
        card.entered.connect(partial(self._card_entered, card))
        controls = *area.findChildren(CardView), *area.row.items, area.plates, area.gauges
        self.set_tab_order(*controls, self._curtain.button, self._standings)

    def _redraw(self) -> None:
        before, shown = self._area.shown, self.presenter.round_cards()
        self._area.follow(shown)
        if before.turnable and not (shown.turnable or self._focused_card()):
            self._follow_aim()
        waits = not shown.covered and any(plate.countdown for plate in shown.plates)
        if waits != self._ticks.isActive():
            (self._ticks.start if waits else self._ticks.stop)()

    def _prepare_next(self) -> None:
        for card in self.presenter.coming():
            if view := self._area.cards.get(card.key):
                view.prepare(self._area.upright(card))

    def _flight(self, throw: Throw) -> Flight:
        area = self._area
        card = area.cards[throw.start].card
        clean = [spot._replace(crossed=False, lit=False) for spot in card.spots]
        draw = partial(draw_card, self._art, card._replace(spots=clean), enlarged=area.enlarged)
        start, end = partial(area.rect_of, throw.start), partial(area.rect_of, *throw[1:])
        return Flight(start, end, draw, stays=True, duration=170)

    def _landed(self) -> None:
        for card in self._area.cards.values():
            if card.landing:
                card.landing = False
                card.viewport().update()

    def _focused_card(self) -> CardView | None:
        focused = self.window().focusWidget()
        return next((card for card in self._area.cards.values() if card is focused), None)

    def _own_card(self) -> CardView:
        return self._focused_card() or self._area.aimed

    def _follow_aim(self) -> None:
        """Bring focus along. Among others, whoever has left the cards is left where they are."""
        alone = not self._area.shown.together and self.isAncestorOf(self.window().focusWidget())
        if not self._ending and (alone or self._focused_card()):
            self._area.aimed.setFocus()

    def _card_entered(self, card: CardView) -> None:
        """Aim at the card that focus has come to."""
        self._entered = self._entered if self._entered is card else None
        for target in self._area.shown.cards[1:]:
            if self._area.cards[target.key] is card and not target.aimed:
                self.presenter.aim_at(target.key)

    def _scan_card(self, card: CardView) -> None:
        self._entered = card
        card.setProperty(GROUP, False)
        card.go_to(0)

    def _step_aside(self, step: int) -> None:
        area, here = self._area, self._own_card()
        own = [area.cards[card.key] for card in area.shown.cards]
        if not any(card.disc().isEmpty() for card in own):
            own.sort(key=lambda card: (card.x(), card.y()))
        following = own[(own.index(here) + step) % len(own)] if here in own else area.aimed
        if following is here or following.covered:
            self._say_why_face_down()
        if not following.covered:
            following.setFocus()

    def _say_why_face_down(self) -> None:
        self.say(self.presenter.no_reading() or self.presenter.notice().text)

    def _pick(self) -> None:
        self.commands.run(self.presenter.picks_with)

    def _next_card(self) -> None:
        self.presenter.next_card()

    def _plate_touched(self, row: int) -> None:
        self.presenter.touch_plate(self._area.plates.source.rows[row].seat)

    def _follow_scan(self) -> None:
        """Stop the clock of someone who plays alone, while a scan is on the buttons."""
        if self._area.shown.gauges:
            scanning = bool(self.context.settings[settings.SWITCHES])
            on_button = isinstance(self.window().focusWidget(), QAbstractButton)
            self.presenter.hold("scan", held=scanning and on_button)

    def _voice_changed(self) -> None:
        self.presenter.voice_changed(busy=self.context.announcer.voice.busy)

    def _pace_changed(self) -> None:
        self.presenter.pace_changed()

    def _describe_curtain(self) -> None:
        if not (ending := self._ending):
            return
        key = self.enter_cap() if ending.is_result else self.commands.key_of("pause")
        self._curtain.describe(ending.title, ending.line, ending.button, key, ending.icon)
        # An answer that was not found is shown at every size of text.
        self._curtain.ornament.setMinimumHeight(self.window().height() // 3 if ending.answer else 0)
        self._scores.refresh(ending.standings)
        self._standings.setVisible(bool(ending.list_name))
        self._standings.setAccessibleName(ending.list_name)

    @override
    def _draw_ornament(self, painter: QPainter, area: QRect) -> None:
        if self._ending:
            draw_ending(self._art, painter, area, self._ending)

    @override
    def _curtain_pressed(self) -> None:
        late = self.clock.time() - self._ended_at < LATE
        if self._ending and not (late and self._ending.is_result):
            self.presenter.leave_ending()
