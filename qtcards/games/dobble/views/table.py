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
from qtcards.games.dobble.models.session import Round, Session
from qtcards.games.dobble.views.bindings import Bindings
from qtcards.games.dobble.views.card import CardView, draw_card, draw_pair
from qtcards.games.dobble.views.play_area import PlayArea
from qtcards.games.dobble.words import play
from qtcards.models.lines import Line, fixed
from qtcards.models.safety import qt_override
from qtcards.models.standings import Standings
from qtcards.views.card_table import CardTable
from qtcards.views.context import Context
from qtcards.views.widgets.flights import Flight, Flights
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr


class DobbleTable(CardTable):
    """Plays the rounds that it is dealt. Its owner fills `best` when a game has `ended`."""

    ended = Signal()
    again = Signal()
    gave_up = Signal()

    def __init__(
        self, context: Context, first: Round, now: Callable[[], float] = time.monotonic
    ) -> None:
        super().__init__(keymap.DOBBLE, None, context)
        self.session = session = Session(self.history, context.settings, now)
        self.best = Standings(self)
        self.waiting = ""
        self._bindings = Bindings(self)
        self._area = area = PlayArea(context, session, self.commands, self.banner)
        self.flights = Flights(context, area.mat)
        self.flights.landed.connect(self._landed)
        self.lay(area, self.best)
        self.set_tab_order(
            *area.cards, *area.row.items, area.status, self._curtain.button, self._standings
        )

        session.turned.connect(self._follow_cards)
        session.changed.connect(self._refresh)
        session.told.connect(context.announcer.say)
        session.occurred.connect(self._show_events)
        session.ended.connect(self.ended)
        for card in area.cards:
            card.chosen.connect(self._card_clicked)
        context.changed.connect(self._refresh)
        self.deal(first)

    @property
    def game(self) -> dobble.Game:
        """The game as it stands."""
        return self.session.game

    def deal(self, wanted: Round) -> None:
        """Lay a new deck on the table."""
        self.waiting = ""
        self._holds -= {"pause", "pictures"}
        self.session.deal(wanted)
        self.holds_changed()
        self.rest_focus()
        self._prepare_next()

    def wait_for_pictures(self, progress: str) -> None:
        """Show how the reading of a folder goes, until the next deal or an empty `progress`."""
        self.waiting = progress
        self.hold("pictures", held=bool(progress))
        self._refresh()

    def regions(self) -> list[QWidget]:
        """List the widgets that F6 goes round, the one where focus rests first."""
        if self.waiting or self.game.over:
            return self._curtain_regions(listed=not self.waiting)
        return [*self._area.cards, *self._area.row.offered()[:1], self._area.status]

    def rules(self) -> list[Line]:
        """Explain the game."""
        return [*map(fixed, play.how_to_play())]

    def where_we_are(self) -> str:
        """Say how the game stands."""
        return self.waiting or sentences(play.opening(self.game), self.prompt())

    def stops(self) -> list[Stop]:
        """List what a switch can do now: the deck's pictures, then the buttons."""
        if self.waiting or self.game.over:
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
        if "away" in self._holds and self.in_play():
            self._holds.add("pause")
        self.session.hold(held=self.held, paused=self.paused)

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter pick a picture only from a card."""
        if self.commands.is_key("pick", event) and self._focused_card() is None and self.in_play():
            self.rest_focus()
        else:
            super().keyPressEvent(event)

    def in_play(self) -> bool:
        """Tell whether a game has started and not ended."""
        return self.session.table.started and not self.game.over and not self.waiting

    def face_up(self) -> bool:
        """Tell whether the cards can be seen."""
        return self.in_play() and not self.paused

    def prompt(self) -> str:
        """Say what to do now."""
        if self.waiting or self.game.over:
            return self.waiting or sentences(play.headline(self.game), play.summary(self.game))
        if self.paused:
            return self.pause_prompt()
        return play.task() if self.in_play() else play.how_to_start(self.commands.key_of("start"))

    def current_card(self) -> CardView:
        """Return the card with focus, or else the deck's."""
        return self._focused_card() or self._area.deck

    def _focused_card(self) -> CardView | None:
        return next((card for card in self._area.cards if card is self.focusWidget()), None)

    def _card_clicked(self) -> None:
        self.commands.run("pick")

    def _curtain_pressed(self) -> None:
        (self.gave_up if self.waiting else self.again).emit()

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
        self.context.sounds.play(*((name, 0) for name in names + ["win"] * won))
        if self.face_up() and any(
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
        if self.face_up():
            self._area.deck.go_to(0)
            self.rest_focus()
            self._area.pile.go_to(0)
            self._prepare_next()

    def _prepare_next(self) -> None:
        def prepare() -> None:
            on_pile = self.game.turned + self.session.table.started
            self._area.pile.prepare(self.session.card(on_pile))
            self._area.deck.prepare(self.session.card(on_pile + 1))

        landed_ms = 200 if self.context.moves else 40
        QTimer.singleShot(landed_ms, self, prepare)

    def _refresh(self) -> None:
        curtained = bool(self.waiting) or self.game.over
        if curtained:
            self._describe_curtain()
        if curtained == self._curtain.isHidden():
            self._set_curtain(drawn=curtained)
        self._area.refresh(self.prompt(), held=self.held, paused=self.paused)
        missed = [event for event in self.game.events if isinstance(event, dobble.Missed)]
        news = play.tell(missed, self.game, self.session.name_of) if self.face_up() else ""
        self.banner.show_text(news or self.prompt())

    def _describe_curtain(self) -> None:
        self._standings.setVisible(not self.waiting)
        # i18n: The spoken name of the list under a result of Dobble.
        self._standings.setAccessibleName(tr("Best scores"))
        if self.waiting:
            # i18n: The heading while a folder of pictures is read, and a choice of pictures.
            title = tr("Your pictures")
            self._curtain.describe(title, self.waiting, tr("Cancel"), self.commands.key_of("pause"))
        else:
            # i18n: Between a result of Dobble and the list under it.
            line = sentences(play.summary(self.game), tr("Your best with these settings:"))
            key = self.enter_key()
            self._curtain.describe(play.headline(self.game), line, tr("Play again"), key)

    def _draw_ornament(self, painter: QPainter, area: QRect) -> None:
        """Draw the game's last two cards; blank ones while pictures are awaited."""
        first = min(self.game.turned, len(self.game.cards) - 2)
        cards = [[] if self.waiting else self.session.card(n) for n in (first + 1, first)]
        draw_pair(painter, area, *cards)
