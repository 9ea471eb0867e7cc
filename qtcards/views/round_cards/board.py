"""Round cards on a table: for one player, for several at a screen, or for a seat elsewhere."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pkgutil import resolve_name
from typing import ClassVar, Final

from PySide6.QtCore import QObject, QRect, Qt, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from qtcards.access.scanner import GROUP, Stop, press
from qtcards.storage import settings
from qtcards.table.braille import with_lines
from qtcards.table.engine import Events
from qtcards.table.round_cards import At, Throw
from qtcards.table.round_presenter import PartyRounds, RoundPresenter
from qtcards.table.scene import Scene, Spread
from qtcards.table.seat import Stage
from qtcards.table.seat_presenter import AnyPresenter
from qtcards.views.game_table import GameTable
from qtcards.views.room import Room
from qtcards.views.round_cards.area import RoundArea
from qtcards.views.round_cards.card import CardView
from qtcards.views.round_cards.ornaments import draw_tableau
from qtcards.views.round_cards.painting import Art, draw_card
from qtcards.views.widgets.table.flights import Flight, Flights
from qtcards.words.round_cards import no_such_place

_ENLARGING_EM: Final = 44  # pixels of text, from which the pictures are as large as they can be
_TICK_MS: Final = 60
_SLOW_TICK_MS: Final = 250  # for the clock of a team, which runs all through a game


class RoundBoard(QObject):
    """A `Board`. Focus belongs to the seat that is heard. Any others here have their own cursors.

    `on_new_control` is called when the order of the Tab key must be set again.
    """

    late = 1.5
    pictures: ClassVar[Mapping[str, str]] = {}

    def __init__(
        self, table: GameTable[AnyPresenter], on_new_control: Callable[[], object]
    ) -> None:
        super().__init__(table)
        presenter, context = table.presenter, table.context
        assert isinstance(presenter, RoundPresenter)
        self._table, self._rounds = table, presenter
        self._party = party = presenter if isinstance(presenter, PartyRounds) else None
        self._art: Art = resolve_name(presenter.round_art)(presenter)
        self.area = area = RoundArea(context, self._art, table.commands, table.banner)
        self._flights, self._ticks = Flights(context, area), QTimer(self, interval=_TICK_MS)
        self._playing = True
        self._entered: CardView | None = None  # by the window's own scan

        presenter.redraw = self._redraw
        self._ticks.timeout.connect(self._redraw)
        self._flights.landed.connect(self._landed)
        area.card_added.connect(self._add_card)
        area.card_added.connect(lambda _card: on_new_control())
        area.aim_moved.connect(self._follow_aim)
        if party:
            seats = area.plates.source
            area.plates.chosen.connect(lambda row: party.touch_plate(seats.rows[row].seat))
            area.next_card.clicked.connect(lambda: party.next_card())
        context.changed.connect(self._follow_scan)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_scan, Qt.ConnectionType.QueuedConnection)

    def show(self, scene: Scene) -> None:
        """Change what differs from the last scene."""
        if self._table.presenter.paused:
            self._table.news = ""  # It names the pictures, which a pause hides.
            self._flights.land()
        # Focus comes back from the curtain only when the cards are in sight.
        self._playing &= scene.stage is Stage.PLAYING
        self._follow(scene)
        self._playing = scene.stage is Stage.PLAYING
        self._show_buttons()

    @contextmanager
    def stepping(
        self, before: Scene, scene: Scene, events: Events, *, fresh: bool
    ) -> Iterator[None]:
        """Let cards fly, from where they lay before the block shows `scene`."""
        effects, cards = self._rounds.effects(events), self.area.cards
        if fresh or effects.throws:
            self._flights.land()
        throws = [it for it in effects.throws if it.start in cards and not cards[it.start].covered]
        flights = [*map(self._flight, throws)]
        for card in cards.values() if fresh else ():
            card.forget()
        yield
        for key, card in self.area.cards.items():
            card.show_verdict(right=effects.verdicts.get(key))
        if flights and self._playing and self._flights.launch(flights):
            for throw in () if self.area.shown.together else throws:  # A race cannot wait.
                cards[throw.end].landing = True
        QTimer.singleShot(200 if self._table.context.moves else 40, self, self._prepare_next)

    def set_room(self, room: Room) -> None:
        """Lay out for another size of the window or the text."""
        self.area.enlarged = self._table.presenter.enlarged = room.em >= _ENLARGING_EM
        if self.area.cards:
            self._redraw()
            self._show_buttons()
            self.area.place_parts()

    def regions(self) -> list[QWidget]:
        """List the viewer's two cards, the first button, and the players or the gauges."""
        area = self.area
        if not area.cards:
            self._redraw()
        cards = dict.fromkeys([area.aimed, *(area.cards[it.key] for it in area.shown.cards[:1])])
        return [*cards, *area.row.offered()[:1], area.figures]

    def controls(self) -> list[QWidget]:
        """List all controls in the order of the Tab key."""
        area = self.area
        return [*area.findChildren(CardView), *area.row.items, area.plates, area.gauges]

    def stops(self) -> list[Stop]:
        """List the pictures to pick from. Among several cards, the card is chosen first."""
        shown, buttons = self.area.shown, [*map(press, self.area.row.offered())]
        cards = [self.area.cards[it.key] for it in shown.cards[1:] if it.in_reach and it.spots]
        stops, presenter = [], self._table.presenter
        for card in () if presenter.replaying else cards:
            whole = bool(cards[1:]) and card is not self._entered
            card.setProperty(GROUP, whole)
            rows = [row for row, spot in enumerate(card.source.rows) if not spot.crossed]
            pictures = [Stop(card, self._pick, row) for row in rows]
            stops += [Stop(card, partial(self._scan_card, card))] if whole else pictures
        if shown.together and not (presenter.paused or presenter.replaying):
            return stops or [Stop(self._own_card(), self._pick)]  # A race waits for no button.
        return [*stops, *buttons]

    def current(self) -> At:
        """Return the picture under the cursor."""
        card = self._own_card()
        return card.at(max(0, card.currentIndex().row()) if card.source.rows else -1)

    def go_to(self, key: str | None) -> None:
        """Go to a picture on the card that has focus. Its `key` is its place, from 0."""
        card, place = self._own_card(), int(key or 0)
        counted = [row for row, spot in enumerate(card.source.rows) if spot.counted]
        if place >= len(counted):
            hinted = len(counted) < len(card.source.rows)
            self._table.answer(no_such_place(len(counted), hinted=hinted))
        elif card.hasFocus() and counted[place] == card.currentIndex().row():
            self._table.context.announcer.say(card.currentIndex().data(), card.sound_here())
        else:
            card.go_to(counted[place])
            card.setFocus()

    def enter(self, *, picks: bool) -> None:
        """Pick a picture only from a card."""
        (self._pick if self._focused_card() else self._table.rest_focus)()

    def draw_ornament(self, painter: QPainter, area: QRect, scene: Scene) -> None:
        """Draw the picture above a result or a wait."""
        draw_tableau(self._art, painter, area, scene.tableau)

    def _add_card(self, card: CardView) -> None:
        card.touched.connect(self._rounds.touch)
        card.stepped.connect(self._step_aside)
        card.groped.connect(self._say_why_face_down)
        card.entered.connect(partial(self._card_entered, card))

    def _show_buttons(self) -> None:
        """Beside enlarged cards, the long buttons for a listener would make the others small."""
        area, listening = self.area, self._table.context.announcer.listening
        crowd = area.enlarged and area.shown.together and not listening
        area.row.refresh(area.aimed, without="say" if crowd else "")

    def _redraw(self) -> None:
        self._follow(self._table.presenter.scene())

    def _follow(self, scene: Scene) -> None:
        spread = scene.find(Spread)
        assert spread is not None
        before, shown = self.area.shown, spread.cards
        presenter = self._table.presenter
        lines = presenter.wants_braille and not self._rounds.no_reading()
        self.area.follow(with_lines(shown, as_names=presenter.in_braille) if lines else shown)
        if before.turnable and not (shown.turnable or self._focused_card()):
            self._follow_aim()
        waits = not shown.covered and any(plate.countdown for plate in shown.everyone)
        quick = any(plate.countdown for plate in shown.plates)
        if self._ticks.interval() != (interval := _TICK_MS if quick else _SLOW_TICK_MS):
            self._ticks.setInterval(interval)
        if waits != self._ticks.isActive():
            (self._ticks.start if waits else self._ticks.stop)()

    def _prepare_next(self) -> None:
        for card in () if "closed" in self._table.presenter.holds else self._rounds.coming():
            if view := self.area.cards.get(card.key):
                view.prepare(card)

    def _flight(self, throw: Throw) -> Flight:
        area = self.area
        card = area.cards[throw.start].card
        clean = [spot._replace(crossed=False, lit=False) for spot in card.spots]
        boxed = area.cards[throw.start].boxed
        draw = partial(draw_card, self._art, card._replace(spots=clean, height=1), enlarged=boxed)
        start, end = partial(area.rect_of, throw.start), partial(area.rect_of, *throw[1:])
        return Flight(start, end, draw, stays=True, duration=170)

    def _landed(self) -> None:
        for card in self.area.cards.values():
            if card.landing:
                card.landing = False
                card.viewport().update()

    def _focused_card(self) -> CardView | None:
        focused = self.area.window().focusWidget()
        return next((card for card in self.area.cards.values() if card is focused), None)

    def _own_card(self) -> CardView:
        return self._focused_card() or self.area.aimed

    def _follow_aim(self) -> None:
        """Bring focus along. Among others, whoever has left the cards is left where they are."""
        at_table = self._table.isAncestorOf(self._table.window().focusWidget())
        if self._playing and ((at_table and not self.area.shown.together) or self._focused_card()):
            self.area.aimed.setFocus()

    def _card_entered(self, card: CardView) -> None:
        """Aim at the card that focus has come to."""
        self._entered = self._entered if self._entered is card else None
        for each in self.area.cards.values():
            each.magnify()
        for target in self.area.shown.cards[1:]:
            if self._party and self.area.cards[target.key] is card and not target.aimed:
                self._party.aim_at(target.key)

    def _scan_card(self, card: CardView) -> None:
        self._entered = card
        card.setProperty(GROUP, False)
        card.go_to(0)

    def _step_aside(self, step: int) -> None:
        area, here = self.area, self._own_card()
        own = [area.cards[card.key] for card in area.shown.cards]
        if not any(card.disc().isEmpty() for card in own):
            own.sort(key=lambda card: (card.x(), card.y()))
        following = own[(own.index(here) + step) % len(own)] if here in own else area.aimed
        if following is here or following.covered:
            self._say_why_face_down()
        if not following.covered:
            following.setFocus()

    def _say_why_face_down(self) -> None:
        self._table.say(self._rounds.no_reading() or self._table.presenter.scene().notice.text)

    def _pick(self) -> None:
        self._table.commands.run(self._table.presenter.picks_with)

    def _follow_scan(self) -> None:
        """Stop the clock of someone who plays alone, while a scan is on the buttons."""
        if self.area.shown.gauges:
            scanning = bool(self._table.context.settings[settings.SWITCHES])
            on_button = isinstance(self._table.window().focusWidget(), QAbstractButton)
            self._table.presenter.hold("scan", held=scanning and on_button)
