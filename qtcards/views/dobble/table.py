"""The table of Dobble, as one widget."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from qtcards import dobble
from qtcards.access import keymap
from qtcards.access.scanner import Stop, press
from qtcards.models.dobble.session import Round, Session
from qtcards.models.lines import Line, fixed
from qtcards.models.standings import Standings
from qtcards.views.curtain import Curtain
from qtcards.views.dobble.card import CardView, draw_card, draw_pair
from qtcards.views.dobble.play_area import PlayArea
from qtcards.views.game_table import GameTable
from qtcards.views.room import Room
from qtcards.views.widgets.flights import Flight, Flights
from qtcards.views.widgets.standings import StandingsView
from qtcards.words.dobble import play
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr


class DobbleTable(GameTable):
    """Plays the rounds that it is dealt. Its owner fills `best` when a game has `ended`."""

    ended = Signal()
    again = Signal()
    gave_up = Signal()

    def __init__(self, room: Room, first: Round, now: Callable[[], float] = time.monotonic) -> None:
        super().__init__(keymap.DOBBLE, None, room)
        self.session = session = Session(self.history, room.settings, now)
        self.best = Standings(self)
        self._waiting = ""
        self._bind()
        self._area = area = PlayArea(room, session, self.commands, self.banner)
        self.flights = Flights(room, area.mat)
        self.flights.landed.connect(self._landed)
        self._best = StandingsView(room, self.best)
        self._curtain = Curtain(room, self._draw_ornament, self._best)
        self._curtain.hide()
        self._felt.column.addWidget(area)
        self._felt.column.addWidget(self._curtain)
        self.set_tab_order(
            *area.cards, *area.row.items, area.status, self._curtain.button, self._best
        )

        session.turned.connect(self._follow_cards)
        session.changed.connect(self._refresh)
        session.told.connect(room.announcer.say)
        session.occurred.connect(self._show_events)
        session.ended.connect(self.ended)
        for card in area.cards:
            card.chosen.connect(self._card_clicked)
        self._curtain.button.clicked.connect(self._curtain_pressed)
        room.changed.connect(self._refresh)
        self.deal(first)

    @property
    def game(self) -> dobble.Game:
        """The game as it stands."""
        return self.session.game

    def deal(self, wanted: Round) -> None:
        """Lay a new deck on the table."""
        self._waiting = ""
        self._holds -= {"pause", "pictures"}
        self.session.deal(wanted)
        self.holds_changed()
        self.rest_focus()
        self._prepare_next()

    def wait_for_pictures(self, progress: str) -> None:
        """Show how the reading of a folder goes, until the next deal or an empty `progress`."""
        self._waiting = progress
        self.hold("pictures", held=bool(progress))
        self._refresh()

    def regions(self) -> list[QWidget]:
        """List the widgets that F6 goes round, the one where focus rests first."""
        if self._waiting or self.game.over:
            return [self._curtain.button, *([] if self._waiting else [self._best])]
        return [*self._area.cards, *self._area.row.offered()[:1], self._area.status]

    def rules(self) -> list[Line]:
        """Explain the game."""
        return [*map(fixed, play.how_to_play())]

    def where_we_are(self) -> str:
        """Say how the game stands."""
        return self._waiting or sentences(play.opening(self.game), self._prompt())

    def stops(self) -> list[Stop]:
        """List what a switch can do now: the deck's pictures, then the buttons."""
        if self._waiting or self.game.over:
            return [press(self._curtain.button)]
        deck, pick = self._area.deck, partial(self.commands.run, "pick")
        pictures = [
            Stop(deck, pick, row) for row, each in enumerate(deck.source.rows) if not each.ruled_out
        ]
        return [*pictures, *map(press, self._area.row.offered())]

    def set_large(self, *, large: bool) -> None:
        """Put the cards first."""
        self._area.set_large(large=large)

    def holds_changed(self) -> None:
        """Stop the clock, or let it go on. Coming back from the other game, wait to be told to."""
        if "away" in self._holds and self._in_play():
            self._holds.add("pause")
        self.session.hold(held=self.held, paused=self.paused)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter pick a picture only from a card."""
        if self.commands.is_key("pick", event) and self._focused_card() is None and self._in_play():
            self.rest_focus()
        else:
            super().keyPressEvent(event)

    def _bind(self) -> None:
        session, bind = self.session, self.commands.bind
        bind("start", self._start, lambda: not session.table.started and not self._waiting)
        bind("pause", self._escape, self._in_play)
        face_up: dict[str, Callable[[], None]] = {
            "pick": self._pick,
            "hint": lambda: session.table.hint(),
            "deck": lambda: session.read(play.deck_card(session.deck.names())),
            "pile": lambda: session.read(play.pile_card(session.pile.names())),
            **{f"picture-{n}": partial(self._go_to, n - 1) for n in range(1, 11)},
        }
        for name, run in face_up.items():
            bind(name, partial(self._if_face_up, run), self._face_up)
        bind("left", lambda: self.answer(play.cards_left(self.game.left)))
        bind("time", lambda: self.answer(play.time_left(session.seconds_left)))
        bind(
            "score",
            lambda: self.answer(sentences(play.summary(self.game), play.lives(self.game.lives))),
        )

    def _in_play(self) -> bool:
        return self.session.table.started and not self.game.over and not self._waiting

    def _face_up(self) -> bool:
        return self._in_play() and not self.paused

    def _if_face_up(self, run: Callable[[], None]) -> None:
        if self._face_up():
            run()
        else:
            self.answer(self._prompt())

    def _prompt(self) -> str:
        if self._waiting or self.game.over:
            return self._waiting or sentences(play.headline(self.game), play.summary(self.game))
        if self.paused:
            return self.pause_prompt()
        return play.task() if self._in_play() else play.how_to_start(self.commands.key_of("start"))

    def _start(self) -> None:
        if self.commands.applies("start"):
            self.session.start()
            self.room.sounds.play(("deal", 0))
        elif self.paused and self._in_play():
            self.toggle_pause()
        else:
            self.answer(self._prompt())

    def _escape(self) -> None:
        if self._waiting:
            self.gave_up.emit()
        elif self._in_play():
            self.toggle_pause()
        else:
            self.answer(self._prompt())

    def _focused_card(self) -> CardView | None:
        return next((card for card in self._area.cards if card is self.focusWidget()), None)

    def _pick(self) -> None:
        card = self._focused_card() or self._area.deck
        picture = card.source.rows[max(0, card.currentIndex().row())].number
        if self.confirmed(self.session.name_of(picture), self.game.turned):
            self.session.table.pick(picture)

    def _go_to(self, row: int) -> None:
        card = self._focused_card() or self._area.deck
        if row >= len(card.source.rows):
            self.answer(play.no_such_place(len(card.source.rows)))
        elif card.hasFocus() and row == card.currentIndex().row():
            self.room.announcer.say(card.currentIndex().data())
        else:
            card.go_to(row)
            card.setFocus()

    def _card_clicked(self) -> None:
        self.commands.run("pick")

    def _curtain_pressed(self) -> None:
        (self.gave_up if self._waiting else self.again).emit()

    def _show_events(self, events: tuple[dobble.Event, ...]) -> None:
        """Sound a move, and slide the card that was won across to the pile."""
        won = self.game.outcome == "won" or (
            self.game.ending == "deck" and not self.game.rules.rival
        )
        sounds: dict[type, str] = {
            dobble.Found: "right",
            dobble.Missed: "wrong",
            dobble.Lost: "play",
        }
        names = [sounds[type(event)] for event in events if type(event) in sounds]
        self.room.sounds.play(*((name, 0) for name in names + ["win"] * won))
        if self._face_up() and any(
            isinstance(event, dobble.Found | dobble.Lost) for event in events
        ):
            deck, pile = (partial(self._place_of, card) for card in self._area.cards)
            draw = partial(draw_card, self.session.pile.rows)
            self._area.pile.landing = self.flights.launch(
                [Flight(deck, pile, draw, stays=True, duration=170)]
            )

    def _place_of(self, card: CardView) -> QRect:
        return self.flights.place_of(card, card.disc())

    def _landed(self) -> None:
        self._area.pile.landing = False
        self._area.pile.viewport().update()

    def _follow_cards(self) -> None:
        self.flights.land()
        if self._face_up():
            self._area.deck.go_to(0)
            self.rest_focus()
            self._area.pile.go_to(0)
            self._prepare_next()

    def _prepare_next(self) -> None:
        def prepare() -> None:
            on_pile = self.game.turned + self.session.table.started
            self._area.pile.prepare(self.session.card(on_pile))
            self._area.deck.prepare(self.session.card(on_pile + 1))

        QTimer.singleShot(
            200 if self.room.moves else 40, self, prepare
        )  # once this card has landed

    def _refresh(self) -> None:
        curtained = bool(self._waiting) or self.game.over
        if curtained:
            self._describe_curtain()
        if curtained == self._curtain.isHidden():
            (self._curtain if curtained else self._area).show()
            self.rest_focus()
            (self._area if curtained else self._curtain).hide()
        self._area.refresh(self._prompt(), held=self.held, paused=self.paused)
        missed = [event for event in self.game.events if isinstance(event, dobble.Missed)]
        news = play.tell(missed, self.game, self.session.name_of) if self._face_up() else ""
        self.banner.show_text(news or self._prompt())

    def _describe_curtain(self) -> None:
        self._best.setVisible(not self._waiting)
        # i18n: The spoken name of the list under a result of Dobble.
        self._best.setAccessibleName(tr("Best scores"))
        if self._waiting:
            # i18n: The heading while a folder of pictures is read, and a choice of pictures.
            title = tr("Your pictures")
            self._curtain.describe(
                title, self._waiting, tr("Cancel"), self.commands.key_of("pause")
            )
        else:
            # i18n: Between a result of Dobble and the list under it.
            line = sentences(play.summary(self.game), tr("Your best with these settings:"))
            key = self.enter_key()
            self._curtain.describe(play.headline(self.game), line, tr("Play again"), key)

    def _draw_ornament(self, painter: QPainter, area: QRect) -> None:
        """Draw the game's last two cards; blank ones while pictures are awaited."""
        first = min(self.game.turned, len(self.game.cards) - 2)
        cards = [[] if self._waiting else self.session.card(n) for n in (first + 1, first)]
        draw_pair(painter, area, *cards)
