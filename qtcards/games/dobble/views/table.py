"""The table of Dobble, as one widget."""

from functools import partial
from typing import Final

from PySide6.QtCore import QRect, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget
from typing_extensions import override

from qtcards import dobble
from qtcards.access.scanner import Stop, press
from qtcards.games.dobble.presenter import DobblePresenter
from qtcards.games.dobble.set_up import Round
from qtcards.games.dobble.views.card import CardView
from qtcards.games.dobble.views.card_paint import draw_card, draw_pair
from qtcards.games.dobble.views.play_area import SoloArea
from qtcards.games.dobble.words import guide, play
from qtcards.models.clock import QtClock
from qtcards.models.lines import Standings
from qtcards.models.safety import qt_override
from qtcards.storage import settings
from qtcards.table.commands import Command, several
from qtcards.table.engine import Events
from qtcards.views.card_table import CardTable
from qtcards.views.context import Context
from qtcards.views.room import Room
from qtcards.views.widgets.table.flights import Flight, Flights
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr

_READER_FOUND_MS: Final = 1200  # As the program starts, a screen reader is not known of at once.


def _picture(place: int) -> Command:
    return Command(
        str(place % 10),
        # i18n: Table menu of Dobble. {n} is a picture's place on its card, from 1.
        lambda: tr("Picture {n}", n=place),
        "digits",
        lambda self: self.presenter.no_cards(),
        name=f"picture-{place}",
        values=(place - 1,),
    )


picture_commands: Final = several([*map(_picture, range(1, 11))])


class DobbleTable(CardTable[DobblePresenter]):
    """Plays the rounds that it is dealt. Its owner fills `best` as a game ends."""

    scope = "dobble"
    again = Signal()

    def __init__(self, context: Context, first: Round) -> None:
        super().__init__(DobblePresenter, None, context)
        self.best = Standings(self)
        self._clock = QtClock(self)
        self._showing: int | None = None  # the place of the pile's card, while it is face up
        self._place: tuple[CardView, list[int]] | None = (
            None  # of the cursors, kept through a pause
        )
        self.presenter.is_heard = lambda: context.announcer.listening
        context.announcer.voice.busy_changed.connect(self._voice_changed)
        self._area = area = SoloArea(context, self.presenter, self.commands, self.banner)
        self.flights = Flights(context, area)
        self.flights.landed.connect(self._landed)
        self.lay(area, self.best)
        self.set_tab_order(
            *area.cards, *area.row.items, area.status, self._curtain.button, self._standings
        )
        for card in area.cards:
            card.chosen.connect(self._card_clicked)
            card.back_clicked.connect(self._back_clicked)
        context.changed.connect(self.refresh)
        context.changed.connect(self._follow_scan)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_scan, Qt.ConnectionType.QueuedConnection)
        self.deal(first)
        self._greeting = QTimer(self, singleShot=True)
        self._greeting.timeout.connect(self._greet_listener)
        if not context.announcer.listening:
            self._greeting.start(_READER_FOUND_MS)
            context.announcer.said.connect(self._notice_offer)
            self._notice_offer(context.announcer.last)

    @property
    def game(self) -> dobble.Game:
        """The game as it stands."""
        return self.presenter.game

    def deal(self, wanted: Round) -> None:
        """Lay a new deck on the table."""
        self.presenter.deal(wanted, self._clock)
        self.rest_focus()
        self._prepare_next()

    @override
    def regions(self) -> list[QWidget]:
        if self._curtained:
            return self._curtain_regions(listed=self._lists_scores)
        return [*self._area.cards, *self._area.row.offered()[:1], self._area.status]

    @override
    def stops(self) -> list[Stop]:
        if self._curtained:
            return [press(self._curtain.button)]
        deck, pick = self._area.deck, partial(self.commands.run, "pick")
        pictures = [
            Stop(deck, pick, row) for row, each in enumerate(deck.source.rows) if not each.ruled_out
        ]
        return [*pictures, *map(press, self._area.row.offered())]

    @override
    def set_room(self, room: Room) -> None:
        super().set_room(room)
        self._area.place_parts()
        if self._curtained:
            self._describe_curtain()

    @override
    def current(self) -> int:
        card = self._current_card()
        return card.source.rows[max(0, card.currentIndex().row())].number

    @override
    def show_step(self, events: Events, *, fresh: bool = False) -> None:
        if not events:  # A second has passed.
            self._area.gauges.show(self.game, self.presenter.seconds_left)
            return
        self.refresh()
        self._show_events(events)

    @override
    def refresh(self) -> None:
        presenter, area = self.presenter, self._area
        area.gauges.show(self.game, presenter.seconds_left)
        if not presenter.started:
            self._place = None
        if self._curtained:
            self._describe_curtain()
        if self._curtained == self._curtain.isHidden():
            self._set_curtain(drawn=self._curtained)  # Focus leaves the cards before they go.
        self._show_cards()
        area.refresh()
        self.banner.show_text(
            presenter.refusal() or presenter.prompt(), refused=bool(presenter.refusal())
        )

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter pick a picture only from a card."""
        astray = self._focused_card() is None and self.presenter.in_play()
        if astray and self.commands.is_key("pick", event):
            self.rest_focus()
        else:
            super().keyPressEvent(event)

    @picture_commands
    def _go_to_picture(self, place: int) -> None:
        card = self._current_card()
        counted = self.presenter.after_hint(card.source.rows)
        if place >= len(counted):
            self.answer(play.no_such_place(len(counted), hinted=counted != card.source.rows))
            return
        row = card.source.rows.index(counted[place])
        if card.hasFocus() and row == card.currentIndex().row():
            self.say(card.currentIndex().data())
        else:
            card.go_to(row)
            card.setFocus()

    @property
    def _curtained(self) -> bool:
        return bool(self.presenter.waiting) or self.game.over

    @property
    def _lists_scores(self) -> bool:
        return not (self.presenter.waiting or self.presenter.round.guided)

    def _current_card(self) -> CardView:
        return self._focused_card() or self._area.deck

    def _focused_card(self) -> CardView | None:
        return next((card for card in self._area.cards if card is self.focusWidget()), None)

    def _card_clicked(self) -> None:
        self.commands.run("pick")

    def _back_clicked(self) -> None:
        self.commands.run("start")

    @override
    def _curtain_pressed(self) -> None:
        (self.presenter.stop_waiting if self.presenter.waiting else self.again.emit)()

    def _greet_listener(self) -> None:
        if self.isVisible() and (offer := self.presenter.speed_test_offer()):
            self._area.refresh()
            self.say(offer)

    def _notice_offer(self, said: str) -> None:
        """Leave out the greeting if the opening words have made its offer already."""
        offer = self.presenter.speed_test_offer() if self._greeting.isActive() else ""
        if offer and offer in said:
            self._greeting.stop()

    def _follow_scan(self) -> None:
        """Stop the clock while a scan is on the buttons."""
        scanning = bool(self.context.settings[settings.SWITCHES])
        on_button = isinstance(self.window().focusWidget(), QAbstractButton)
        self.presenter.hold("scan", held=scanning and on_button)

    def _voice_changed(self, busy: bool) -> None:
        if not busy:
            self.presenter.finished_speaking()

    def _show_cards(self) -> None:
        presenter, cards = self.presenter, self._area.cards
        faces = presenter.deck_card(), presenter.pile_card()
        showing = self.game.turned if presenter.face_up() else None
        if showing == self._showing:
            for card, face in zip(cards, faces, strict=True):
                if card.source.rows != face:
                    card.source.refresh(face)
            return
        kept, self._place = self._place, None
        if presenter.paused:
            self.news = ""  # It names the pictures, which a pause hides.
            self._place = self._current_card(), [card.currentIndex().row() for card in cards]
        self._showing = showing
        self.flights.land()
        for card, face in zip(cards, faces, strict=True):
            if face and card is cards[0] and card.hasFocus() and not kept:
                card.source.replace(face, 0)
            else:
                card.source.reset(face)
        if showing is not None:
            self._put_cursor(*kept or (cards[0], [0, 0]))
            self._prepare_next()

    def _put_cursor(self, focused: CardView, rows: list[int]) -> None:
        """Move focus before the other card's cursor, so that a reader hears one picture only."""
        places = dict(zip(self._area.cards, rows, strict=True))
        focused.go_to(places.pop(focused))
        if self.isAncestorOf(self.window().focusWidget()):
            focused.setFocus()
        for card, row in places.items():
            card.go_to(row)

    def _show_events(self, events: Events) -> None:
        """Mark a move, and slide the card that was won across to the pile."""
        if self.presenter.won:
            self.celebrate()
        for card in self._area.cards:
            numbers = [each.number for each in card.source.rows]
            match events[0]:
                case dobble.Found():
                    card.show_verdict(right=True)
                case dobble.Missed(picture) if picture in numbers:
                    card.show_verdict(right=False)
                case _:
                    card.show_verdict()
        turned = any(isinstance(event, dobble.Found | dobble.Lost) for event in events)
        if turned and self.presenter.face_up():
            deck, pile = (partial(self._place_of, card) for card in self._area.cards)
            draw = partial(draw_card, self.presenter.pile_card())
            self._area.pile.landing = self.flights.launch(
                [Flight(deck, pile, draw, stays=True, duration=170)]
            )

    def _place_of(self, card: CardView) -> QRect:
        return self.flights.place_of(card, card.disc())

    def _landed(self) -> None:
        self._area.pile.landing = False
        self._area.pile.viewport().update()

    def _prepare_next(self) -> None:
        def prepare() -> None:
            on_pile = self.game.turned + self.presenter.started
            self._area.pile.prepare(self.presenter.cards.card(on_pile))
            self._area.deck.prepare(self.presenter.cards.card(on_pile + 1))

        landed_ms = 200 if self.context.moves else 40
        QTimer.singleShot(landed_ms, self, prepare)

    def _describe_curtain(self) -> None:
        presenter, waiting = self.presenter, self.presenter.waiting
        self._standings.setVisible(self._lists_scores)
        # A match that was not found is shown at every size of text.
        shown = not waiting and presenter.shown_match() is not None
        self._curtain.ornament.setMinimumHeight(self.window().height() // 3 if shown else 0)
        # i18n: The spoken name of the list under a result of Dobble.
        self._standings.setAccessibleName(tr("Best scores"))
        if waiting:
            # i18n: The heading while a folder of pictures is read, and a choice of pictures.
            title = tr("Your pictures")
            self._curtain.describe(title, waiting, tr("Cancel"), self.commands.key_of("pause"))
        elif presenter.round.guided:
            # i18n: The heading at the end of Dobble's guided game.
            title = tr("Well done!")
            # i18n: The button at the end of Dobble's guided game.
            button = tr("Play a real game")
            self._curtain.describe(title, guide.closing(), button, self.enter_cap(), "play")
        else:
            match = play.answer(self.game, presenter.cards.name_of)
            # i18n: Between a result of Dobble and the list under it.
            line = sentences(match, play.summary(self.game), tr("Your best with these settings:"))
            self._curtain.describe(
                play.headline(self.game), line, tr("Play again"), self.enter_cap(), "again"
            )

    @override
    def _draw_ornament(self, painter: QPainter, area: QRect) -> None:
        """Draw the game's last two cards, with a match that was not found; or else blank ones."""
        presenter, first = self.presenter, min(self.game.turned, len(self.game.cards) - 2)
        cards = [[] if presenter.waiting else presenter.cards.card(n) for n in (first + 1, first)]
        draw_pair(painter, area, cards[0], cards[1], presenter.shown_match())
