"""The table of Dobble, as one widget."""

from functools import partial
from typing import Final

from PySide6.QtCore import QRect, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget
from typing_extensions import override

from qtcards import dobble
from qtcards.access.scanner import Stop, press
from qtcards.games.dobble.presenter import DobblePresenter
from qtcards.games.dobble.setup import Round
from qtcards.games.dobble.views.card import CardView, draw_card, draw_pair
from qtcards.games.dobble.views.play_area import PlayArea
from qtcards.games.dobble.words import play
from qtcards.models.clock import QtClock
from qtcards.models.lines import Standings
from qtcards.models.safety import qt_override
from qtcards.table.commands import Command, several
from qtcards.table.engine import Events
from qtcards.views.context import Context
from qtcards.views.curtain import CardTable
from qtcards.views.widgets.flights import Flight, Flights
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr

_SOUNDS: Final[dict[type, str]] = {
    dobble.Found: "right",
    dobble.Missed: "wrong",
    dobble.Lost: "play",
}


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


class DobbleTable(CardTable[DobblePresenter]):
    """Plays the rounds that it is dealt. Its owner fills `best` when a game has `ended`."""

    scope = "dobble"
    ended = Signal()
    again = Signal()

    def __init__(self, context: Context, first: Round) -> None:
        super().__init__(DobblePresenter, None, context)
        self.best = Standings(self)
        self._clock = QtClock(self)
        self._showing: int | None = None  # the place of the pile's card, while it is face up
        self._started = False
        self._area = area = PlayArea(context, self.presenter, self.commands, self.banner)
        self.flights = Flights(context, area.mat)
        self.flights.landed.connect(self._landed)
        self.lay(area, self.best)
        self.set_tab_order(
            *area.cards, *area.row.items, area.status, self._curtain.button, self._standings
        )
        for card in area.cards:
            card.chosen.connect(self._card_clicked)
        context.changed.connect(self.refresh)
        self.deal(first)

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
            return self._curtain_regions(listed=not self.presenter.waiting)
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
    def set_large(self, *, large: bool) -> None:
        self._area.set_large(large=large)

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
        if self.game.over:
            self.ended.emit()

    @override
    def refresh(self) -> None:
        presenter, area = self.presenter, self._area
        area.gauges.show(self.game, presenter.seconds_left)
        if self._curtained:
            self._describe_curtain()
        if self._curtained == self._curtain.isHidden():
            self._set_curtain(drawn=self._curtained)  # Focus leaves the cards before they go.
        self._show_cards()
        area.refresh()
        self.banner.show_text(presenter.banner())
        if presenter.started and not self._started:
            self.context.sounds.play(("deal", 0))
        self._started = presenter.started

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter pick a picture only from a card."""
        astray = self._focused_card() is None and self.presenter.in_play()
        if astray and self.commands.is_key("pick", event):
            self.rest_focus()
        else:
            super().keyPressEvent(event)

    @several(map(_picture, range(1, 11)))
    def _go_to_picture(self, row: int) -> None:
        card = self._current_card()
        if row >= len(card.source.rows):
            self.answer(play.no_such_place(len(card.source.rows)))
        elif card.hasFocus() and row == card.currentIndex().row():
            self.say(card.currentIndex().data())
        else:
            card.go_to(row)
            card.setFocus()

    @property
    def _curtained(self) -> bool:
        return bool(self.presenter.waiting) or self.game.over

    def _current_card(self) -> CardView:
        return self._focused_card() or self._area.deck

    def _focused_card(self) -> CardView | None:
        return next((card for card in self._area.cards if card is self.focusWidget()), None)

    def _card_clicked(self) -> None:
        self.commands.run("pick")

    @override
    def _curtain_pressed(self) -> None:
        (self.presenter.stop_waiting if self.presenter.waiting else self.again.emit)()

    def _show_cards(self) -> None:
        presenter, (deck, pile) = self.presenter, self._area.cards
        showing = self.game.turned if presenter.face_up() else None
        if showing == self._showing:
            if deck.source.rows != presenter.deck_card():
                deck.source.refresh(presenter.deck_card())
            return
        self._showing = showing
        pile.source.reset(presenter.pile_card())
        deck.source.reset(presenter.deck_card())
        self.flights.land()
        if showing is not None:
            deck.go_to(0)
            self.rest_focus()
            pile.go_to(0)
            self._prepare_next()

    def _show_events(self, events: Events) -> None:
        """Sound a move, and slide the card that was won across to the pile."""
        game = self.game
        won = game.outcome == "won" or (game.ending == "deck" and not game.rules.rival)
        names = [_SOUNDS[type(event)] for event in events if type(event) in _SOUNDS]
        self.context.sounds.play(*((name, 0) for name in names + ["win"] * won))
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
            self._area.pile.prepare(self.presenter.card(on_pile))
            self._area.deck.prepare(self.presenter.card(on_pile + 1))

        landed_ms = 200 if self.context.moves else 40
        QTimer.singleShot(landed_ms, self, prepare)

    def _describe_curtain(self) -> None:
        waiting = self.presenter.waiting
        self._standings.setVisible(not waiting)
        # i18n: The spoken name of the list under a result of Dobble.
        self._standings.setAccessibleName(tr("Best scores"))
        if waiting:
            # i18n: The heading while a folder of pictures is read, and a choice of pictures.
            title = tr("Your pictures")
            self._curtain.describe(title, waiting, tr("Cancel"), self.key_of("pause"))
        else:
            # i18n: Between a result of Dobble and the list under it.
            line = sentences(play.summary(self.game), tr("Your best with these settings:"))
            self._curtain.describe(
                play.headline(self.game), line, tr("Play again"), self.enter_key()
            )

    @override
    def _draw_ornament(self, painter: QPainter, area: QRect) -> None:
        """Draw the game's last two cards; blank ones while pictures are awaited."""
        presenter, first = self.presenter, min(self.game.turned, len(self.game.cards) - 2)
        cards = [[] if presenter.waiting else presenter.card(n) for n in (first + 1, first)]
        draw_pair(painter, area, *cards)
