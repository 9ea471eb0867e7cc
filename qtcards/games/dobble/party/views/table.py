"""The table of Dobble together: at one screen, or for one seat at a shared table."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Final

from PySide6.QtCore import QElapsedTimer, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QPainter
from PySide6.QtWidgets import QWidget
from typing_extensions import override

from qtcards.access.presses import Phase, Press
from qtcards.access.scanner import GROUP, Stop, press
from qtcards.art.faces import faces_of
from qtcards.dobble.party.game import Game
from qtcards.dobble.party.moves import Event
from qtcards.dobble.party.places import Place
from qtcards.games.dobble.party.controls import Seated
from qtcards.games.dobble.party.people import People
from qtcards.games.dobble.party.presenter import PartyPresenter
from qtcards.games.dobble.party.views.card import PartyCard
from qtcards.games.dobble.party.views.figures import Figures
from qtcards.games.dobble.party.views.play_area import PartyArea
from qtcards.games.dobble.party.views.podium import draw_podium
from qtcards.games.dobble.views.card_paint import draw_card
from qtcards.games.dobble.views.cover import draw_cover
from qtcards.games.dobble.views.table import picture_commands
from qtcards.games.dobble.words import play
from qtcards.storage import settings
from qtcards.table.engine import Events
from qtcards.table.presenter import Display
from qtcards.table.seat import Stage
from qtcards.views.context import Context
from qtcards.views.room import Room
from qtcards.views.seat_table import SeatTable
from qtcards.views.widgets.table.flights import Flight, Flights
from qtcards.words.phrasing import sentences

_RESULT_MS: Final = 1500  # in which a press that was meant for the last card does nothing
_COMMAND_KEYS: Final = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


class PartyTable(SeatTable[PartyPresenter]):
    """Focus belongs to the seat that is heard. The others here have cursors of their own."""

    scope = "dobble-together"
    history_beside = False
    again = Signal()

    def __init__(
        self,
        presenter: Callable[[Display, settings.Settings], PartyPresenter],
        parent: QWidget | None,
        context: Context,
    ) -> None:
        super().__init__(presenter, parent, context)
        self._area = area = PartyArea(context, self.presenter, self.commands, self.banner)
        self.people = People(self.presenter, self._clock, self._cursor_moved)
        self._figures = Figures(area, self.presenter, self.people)
        self.flights = Flights(context, area)
        self.hand = area.plates
        self._aim: Place | None = None
        self._entered: PartyCard | None = None  # by the window's own scan
        self._ended = QElapsedTimer()
        self.lay(self._frame(area), self.scores)
        controls = *area.spare, *area.row.items, area.plates
        self.set_tab_order(*controls, *self._curtain.buttons(), self._standings)
        area.touched.connect(self._touched)
        area.stepped.connect(self._step_aside)
        area.plates.chosen.connect(self._plate_touched)
        for card in area.spare:
            card.source.cursor.currentChanged.connect(self._cursor_moved)
            card.entered.connect(partial(self._card_entered, card))

    def deal(self, game: Game, seated: Sequence[Seated], own: dict[int, settings.Settings]) -> None:
        """Play a game at this screen. Those who have a profile have their `own` settings."""
        people = {seat: each for seat, each in enumerate(seated) if not each.level}
        heard = next((seat for seat, each in people.items() if each.controls == "usual"), None)
        waits = {seat: each.wait for seat, each in enumerate(seated) if each.wait is not None}
        self.people.seat(seated, lambda seat: own.get(seat, self.context.settings))
        self.presenter.start(game, self._clock, heard, own.get, waits)

    @staticmethod
    @override
    def draw_emblem(painter: QPainter, area: QRect, *, face_up: bool = False) -> None:
        draw_cover(painter, area)

    @override
    def play_again(self) -> None:
        self.again.emit()

    @property
    @override
    def wants_pads(self) -> bool:
        return any(
            press.startswith("pad:") for each in self.people.seated for press in each.presses
        )

    @override
    def take_press(self, press: Press, phase: Phase) -> bool:
        """Give a press to the person whose it is. Outside play, a pick goes on."""
        commands = press.device == "key" and QGuiApplication.keyboardModifiers() & _COMMAND_KEYS
        picker = self.people.owner_of(press.id, press.pad)
        if picker is None or (commands and phase != "up"):
            return False
        action = picker.seated.presses[press.id]
        if phase == "up":
            picker.release()
        elif self.presenter.can_pause() and not self.presenter.paused:
            picker.press(action, repeated=phase == "repeat")
        elif action != "pick" or phase == "repeat":
            return press.device != "key"
        elif self.presenter.paused:
            self.commands.run("pause")
        else:
            self._curtain_pressed()
        return True

    @override
    def key_of(self, command: str) -> str:
        taken = self.people.owner_of(f"key:{self.commands.key_of(command)}")
        return "" if taken else super().key_of(command)

    @override
    def set_room(self, room: Room) -> None:
        super().set_room(room)
        self._area.place_parts()

    @override
    def current(self) -> tuple[Place, int] | None:
        for place, card in self._area.cards.items():
            if card is self._own_card() and card.source.rows:
                return place, card.source.rows[max(0, card.currentIndex().row())].number
        return None

    @override
    def show_step(self, events: Events, *, fresh: bool = False) -> None:
        if fresh:
            self._figures.found, self._aim = {}, None
        flights = [flight for each in events if each.kind == "found" for flight in self._find(each)]
        if events and self.seat.result:
            self._ended.start()
            self.people.follow(())
        super().show_step(events, fresh=fresh)
        if flights and not self.seat.result:
            self.flights.launch(flights)
        QTimer.singleShot(250 if self.context.moves else 40, self, self._area.prepare_next)

    @override
    def refresh(self) -> None:
        super().refresh()
        presenter, told = self.presenter, self.presenter.last_news
        if self.seat.stage is Stage.PLAYING and presenter.view.race and not presenter.paused:
            prompt, state = presenter.banner()[0], presenter.view.state
            alone = not presenter.people[1:] and state in ("locked", "picked", "out")
            if not (self.seat.remark() or (alone and presenter.people)):
                self.banner.show_text(sentences(told, prompt * presenter.view.rules.turns))

    @picture_commands
    def _go_to_picture(self, place: int) -> None:
        card = self._own_card()
        if why := self.presenter.no_reading():
            self.answer(why)
        elif place >= len(card.source.rows):
            self.answer(play.no_such_place(len(card.source.rows), hinted=False))
        elif card.hasFocus() and place == card.currentIndex().row():
            self.say(card.currentIndex().data())
        else:
            card.go_to(place)
            card.setFocus()

    def _frame(self, area: PartyArea) -> QWidget:
        """Return what lies on the felt during play."""
        return area

    @override
    def _regions_in_play(self) -> list[QWidget]:
        self._area.lay_cards()
        source = self._area.cards.get(self.presenter.view.source or Place("middle"))
        cards = dict.fromkeys(filter(None, [self._aimed_card(), source]))
        return [*cards, *self._area.row.offered()[:1], self._area.plates]

    @override
    def _stops_in_play(self) -> list[Stop]:
        """List the pictures to pick from. Among several cards, the card is chosen first."""
        pick, offered = partial(self.commands.run, "play"), self._area.row.offered()
        cards = [self._area.cards[each.place] for each in self.presenter.choices()]
        if not cards:
            return (
                [*map(press, offered)] if self.presenter.paused else [Stop(self._own_card(), pick)]
            )
        stops = []
        for card in cards:
            whole = bool(cards[1:]) and card is not self._entered
            card.setProperty(GROUP, whole)
            pictures = [Stop(card, pick, row) for row in range(len(card.source.rows))]
            stops += [Stop(card, partial(self._scan_card, card))] if whole else pictures
        return stops

    def _scan_card(self, card: PartyCard) -> None:
        self._entered = card
        card.setProperty(GROUP, False)
        card.go_to(0)

    @override
    def _refresh_area(self) -> None:
        area, cards = self._area, self.presenter.cards()
        area.lay_cards()
        area.show_cards(cards)
        self.people.follow(cards)
        self._figures.show()
        if self._cards.isHidden():
            self._set_curtain(drawn=False)
        area.row.refresh(self._aimed_card())
        aim, self._aim = self._aim, self.presenter.aim()
        if aim != self._aim and self._aim and self._focused_card():
            self._aimed_card().setFocus()

    @override
    def _enter_elsewhere(self) -> None:
        self.commands.run("play") if self._focused_card() else self.rest_focus()

    @override
    def _won_here(self) -> bool:
        people, winners = self.presenter.people, self.presenter.view.winners
        return bool({*winners} & {*people} if people else winners)

    @override
    def _curtain_pressed(self) -> None:
        if not self._ended.isValid() or self._ended.hasExpired(_RESULT_MS):
            super()._curtain_pressed()

    @override
    def _wait_for_voice(self) -> None:
        """Wait only in turns. A race goes on while the cards are read."""
        busy = self.context.announcer.voice.busy
        self.seat.hold("voice", held=busy and self.presenter.view.rules.turns)

    @override
    def _draw_ornament(self, painter: QPainter, area: QRect) -> None:
        view, sign = self.presenter.view, 1 if self.presenter.view.rules.most_wins else -1
        places = [
            1 + sum(sign * other > sign * own for other in view.scores) for own in view.scores
        ]
        places = [1] * len(places) if view.rules.team else places
        placed = sorted(zip(faces_of(view.players), places, strict=True), key=lambda each: each[1])
        if view.winners:
            draw_podium(painter, area, [each for each in placed if each[1] <= 3])
        else:
            self.draw_emblem(painter, area)

    def _find(self, found: Event) -> Iterator[Flight]:
        """Note a find before the cards change, and yield the flight of the card."""
        area, (start, end) = self._area, self.presenter.flight(found)
        pictures = (each for card in area.cards.values() for each in card.source.rows)
        picture = next((each for each in pictures if each.number == found.picture), None)
        self._figures.found = {found.seat: picture}
        if (card := area.cards.get(start)) and not card.covered:
            draw = partial(draw_card, [*card.source.rows])
            yield Flight(
                partial(area.rect_of, start), partial(area.rect_of, end), draw, duration=170
            )

    def _focused_card(self) -> PartyCard | None:
        focused = self.window().focusWidget()
        return next((card for card in self._area.cards.values() if card is focused), None)

    def _aimed_card(self) -> PartyCard:
        cards = self._area.cards
        return cards.get(self.presenter.aim() or Place("middle")) or [*cards.values()][-1]

    def _own_card(self) -> PartyCard:
        return self._focused_card() or self._aimed_card()

    def _card_entered(self, card: PartyCard) -> None:
        """Aim at the card that focus has come to."""
        self._entered = self._entered if self._entered is card else None
        for place, each in self._area.cards.items():
            if each is card and place in self.presenter.view.targets and place != self._aim:
                self._aim = place
                self.presenter.aim_at(place)
        self._cursor_moved()

    def _step_aside(self, step: int) -> None:
        view, cards = self.presenter.view, self._area.cards
        own = [card for place, card in cards.items() if place in (view.source, *view.targets)]
        own.sort(key=lambda card: (card.x(), card.y()))
        here = self._own_card()
        following = own[(own.index(here) + step) % len(own)] if here in own else self._aimed_card()
        if following is here:
            self.say(self.presenter.banner()[0])
        following.setFocus()

    def _cursor_moved(self) -> None:
        if self._area.cards:
            self._figures.show_cursors()

    def _touched(self, place: Place, picture: int) -> None:
        if self.presenter.paused:
            self.commands.run("pause")
        elif picture >= 0:
            self.people.touch(place, picture)
            self._figures.show()

    def _plate_touched(self, row: int) -> None:
        seat, pointers = self._area.plates.source.rows[row].seat, self.people.pointers()
        if seat in pointers and pointers[1:]:
            self.people.touching = seat
            self._figures.show()
