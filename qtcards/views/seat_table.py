"""The table of a game in which each seat holds a hand, on this machine or on another."""

import math
import secrets
from collections.abc import Callable
from time import monotonic
from typing import Final, TypeVar, cast

from PySide6.QtCore import QRect, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget
from typing_extensions import override

from qtcards.access.keys import pressed
from qtcards.access.scanner import Stop, press
from qtcards.art.faces import faces_of
from qtcards.art.marks import icon_svg
from qtcards.models.clock import QtClock
from qtcards.models.lines import Standings
from qtcards.models.safety import qt_override, watch
from qtcards.storage import settings
from qtcards.table.engine import Events, Game, Move
from qtcards.table.local import LocalSeat
from qtcards.table.presenter import Display
from qtcards.table.scene import Scores
from qtcards.table.seat import Seat, Stage
from qtcards.table.seat_presenter import SeatPresenter
from qtcards.table.thinker import Thinker
from qtcards.views import paint
from qtcards.views.card_table import CardTable
from qtcards.views.context import Context
from qtcards.views.faces import draw_face

P = TypeVar("P", bound=SeatPresenter, covariant=True)
T = TypeVar("T")

LATE_SECONDS: Final = 1.0  # A press so soon after a result has come was meant for the cards.


class SeatTable(CardTable[P]):
    """Plays a game that it is given to `start`, or shows a seat that its presenter is given.

    `moved(move, game)` is emitted after every move, and `started(game)` when another game begins.
    `undone` is emitted when the game has gone back to an earlier point. It stores nothing.
    """

    moved = Signal(object, object)
    started = Signal(object)
    undone = Signal()
    stepped = Signal()  # Another step is shown.

    def __init__(
        self,
        presenter: Callable[[Display, settings.Settings], P],
        parent: QWidget | None = None,
        context: Context | None = None,
    ) -> None:
        super().__init__(presenter, parent, context)
        self.thinker = Thinker(apart=context is not None)
        self.scores = Standings(self, self.presenter.pictures)
        self._clock = QtClock(self)
        self._local: LocalSeat | None = None
        self._result_at = -math.inf  # when a step last brought a result
        self._shown: tuple[Seat | None, int | None] = None, None  # the seat, and its viewer
        self.hand: QWidget
        self.context.announcer.voice.busy_changed.connect(self._wait_for_voice)
        self.context.changed.connect(self.show_again)
        watch(self.context.settings, self._pace_changed, settings.PACE)

    @classmethod
    def without_game(
        cls, presenter: type[SeatPresenter], context: Context
    ) -> "SeatTable[SeatPresenter]":
        """Make a table that has no game yet."""
        return cls(cast(type[P], presenter), None, context)

    @staticmethod
    def draw_emblem(painter: QPainter, area: QRect, *, face_up: bool = False) -> None:
        """Draw a picture of the game, for a screen that has no cards."""
        square = QRect(0, 0, side := min(area.width(), area.height()) * 2 // 3, side)
        square.moveCenter(area.center())
        paint.svg(painter, square, "icon", icon_svg)

    @property
    def seat(self) -> Seat:
        """What is being shown."""
        return self.presenter.seat

    @property
    def game(self) -> Game:
        """The game as it stands."""
        return (self._local or self.seat).game

    def start(self, game: Game, *, greeting: str = "") -> None:
        """Play another game. A `greeting` is said in place of the usual one."""
        if self._local:
            self._local.hold("closed", held=True)
        presenter = self.presenter
        self._local = LocalSeat(
            presenter.engine, game, presenter, self._clock, self.thinker, self._changed
        )
        presenter.sit(self._local, greeting)
        self.started.emit(game)

    def play_again(self) -> None:
        """Deal new cards to the same players."""
        view, secret = self.presenter.view, secrets.token_hex(16)
        self.start(
            self.presenter.engine.start(view.players, view.levels, view.rules, view.size, secret)
        )

    def set_pace(self, pace: int | str) -> None:
        """Set the milliseconds before a computer's move, or `"auto"`, or `"wait"` for a key."""
        self.context.settings.set(settings.PACE, pace, remember=False)

    def show_again(self) -> None:
        """Show the same position in another order, or another language."""
        self._show_position(fresh=False)

    @override
    def work(self, task: Callable[[], T], done: Callable[[T], object]) -> None:
        self.thinker.work(self._clock, task, done)

    @override
    def regions(self) -> list[QWidget]:
        if self.seat.stage is Stage.PLAYING:
            return self._regions_in_play()
        return self._curtain_regions(listed=self.seat.result is not None)

    @override
    def stops(self) -> list[Stop]:
        if self.seat.stage is Stage.PLAYING:
            return self._stops_in_play()
        return [*map(press, self._curtain.buttons())]

    @override
    def show_step(self, events: Events, *, fresh: bool = False) -> None:
        (seat, viewer), self._shown = self._shown, (self.seat, self.seat.view.seat)
        if viewer != self.seat.view.seat:
            self.context.announcer.forget()
        # Take the hand out of sight, and focus out of the hand, before its cards change.
        if self.seat.stage is not Stage.PLAYING:
            self._describe_curtain()
            self._set_curtain(drawn=True)
        self._show_position(fresh=fresh)
        if events and self.seat.result and seat is self.seat:
            self._result_at = monotonic()
        if events and self.seat.result and self._won_here():
            self.celebrate()
        if seat is not self.seat:
            self._wait_for_voice()
            self.rest_focus()
        self.stepped.emit()

    @override
    def refresh(self) -> None:
        if self.seat.stage is Stage.PLAYING:
            self._refresh_area()
            text, urgent = self.presenter.banner()
            self.banner.show_text(text, urgent=urgent)
        else:
            self._describe_curtain()

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter work on what has focus: it plays a card only from the hand."""
        enter = pressed(event) == "Return" or self.commands.is_key("play", event)
        if not enter or self.hand.hasFocus():
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            (self._curtain_pressed if self._curtain.isVisible() else self._enter_elsewhere)()

    def _winners(self) -> tuple[int, ...]:
        """Return those whom a result's headline names."""
        winners: tuple[int, ...] = self.seat.view.winners or self.seat.result.winners
        return winners

    def _won_here(self) -> bool:
        """Tell whether a winner of the round, or else of the game, sits at this screen."""
        view = self.seat.view
        winners = getattr(self.seat.result, "winners", view.winners)
        here = self.seat.is_local and any(not view.levels[seat] for seat in winners)
        return here or view.seat in winners

    def _regions_in_play(self) -> list[QWidget]:
        raise NotImplementedError

    def _stops_in_play(self) -> list[Stop]:
        raise NotImplementedError

    def _show_position(self, *, fresh: bool) -> None:
        self._show_models(fresh=fresh)
        self.refresh()

    def _show_models(self, *, fresh: bool) -> None:
        self.scores.refresh(self.presenter.standings() if self.seat.result else [])
        self._fit_curtain()

    def _refresh_area(self) -> None:
        raise NotImplementedError

    @override
    def _hands_over(self) -> bool:
        return self.seat.stage is Stage.HAND_OVER

    def _enter_elsewhere(self) -> None:
        self.rest_focus()

    def _describe_curtain(self) -> None:
        scene = self.presenter.scene()
        scores = scene.find(Scores)
        icon = ("again" if self.seat.view.over else "next") if scores else "eye"
        self._curtain.describe(scene.prompt, scene.line, scene.way_on, self.enter_cap(), icon)
        self._standings.setVisible(scores is not None)
        self._standings.setAccessibleName(scores.name if scores else "")

    @override
    def _draw_ornament(self, painter: QPainter, area: QRect) -> None:
        """Draw the game's picture, or the face of who has won or is to take the screen."""
        winners = self._winners() if self.seat.result and self.scores.have_cards else ()
        seats = self.seat.movers[:1] if self._hands_over() else winners
        if len(seats) == 1:
            square = QRect(0, 0, side := min(area.height() - 8, 160), side)
            square.moveCenter(area.center())
            draw_face(painter, square, faces_of(self.seat.view.players)[seats[0]])
        else:
            self.draw_emblem(painter, area, face_up=True)

    @override
    def _curtain_pressed(self) -> None:
        if self._is_late():
            return
        if self.seat.is_local and self.seat.view.over:
            self.play_again()
        else:
            self.seat.go_on()

    def _is_late(self) -> bool:
        return self.seat.result is not None and monotonic() - self._result_at < LATE_SECONDS

    def _changed(self, move: Move | None, game: Game) -> None:
        if move is None:
            self.undone.emit()
        else:
            self.moved.emit(move, game)

    def _wait_for_voice(self) -> None:
        self.seat.hold("voice", held=self.context.announcer.voice.busy)

    def _pace_changed(self) -> None:
        self.seat.schedule()
        self.refresh()
