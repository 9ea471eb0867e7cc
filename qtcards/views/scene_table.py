"""The table of any game. It draws its presenter's scene: a board in play, and else the curtain."""

from collections.abc import Callable
from math import inf
from typing import Any, Final, Protocol, TypeVar, cast

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QShowEvent
from PySide6.QtWidgets import QWidget
from typing_extensions import override

from qtcards.access.keys import pressed
from qtcards.access.presses import Phase, Press, name_of_switch
from qtcards.access.scanner import Stop
from qtcards.models.clock import QtClock
from qtcards.models.lines import Standings
from qtcards.models.safety import qt_override, watch
from qtcards.storage import settings
from qtcards.table.commands import Action
from qtcards.table.engine import Events, Game, Move
from qtcards.table.local import LocalSeat
from qtcards.table.presenter import Display
from qtcards.table.scene import Scene
from qtcards.table.seat import Seat, Stage
from qtcards.table.seat_presenter import AnyPresenter
from qtcards.table.thinker import Thinker
from qtcards.views.board import Board
from qtcards.views.context import Context
from qtcards.views.curtain import Curtain
from qtcards.views.game_table import GameTable
from qtcards.views.room import Density, Room

P = TypeVar("P", bound=AnyPresenter, covariant=True)
Q = TypeVar("Q", bound=AnyPresenter)
T = TypeVar("T")

_COMMAND_KEYS: Final = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


class _Dealer(Protocol):
    deal: Callable[..., None]


class SceneTable(GameTable[P]):
    """Plays a game that it is given to `start` or to `deal`, or shows a seat that is elsewhere.

    `moved(move, game)` is emitted after every move, and `started(game)` when another game begins.
    `undone` is emitted when the game has gone back to an earlier point. It stores nothing.
    """

    moved = Signal(object, object)
    started = Signal(object)
    undone = Signal()
    stepped = Signal()  # Another step is shown.
    again = Signal()  # A game that was dealt is over, and another is wanted.

    def __init__(
        self,
        presenter: Callable[[Display, settings.Settings], P],
        parent: QWidget | None = None,
        context: Context | None = None,
    ) -> None:
        super().__init__(presenter, parent, context)
        self.history_beside = self.presenter.history_beside
        self.clock, self.thinker = QtClock(self), Thinker(apart=context is not None)
        self.scene = Scene(Stage.PLAYING, "")
        self._local: LocalSeat | None = None
        self._sitting: object = None
        self._ended_at = -inf  # when a step last brought a result
        self.board = self._make_board()
        self.scores = Standings(self, lambda: self.board.pictures)
        self._cards = self._frame(self.board.area)
        self._curtain = Curtain(self.context, self.commands, self._draw_ornament, self.scores)
        self._curtain.hide()
        self._felt.column.addWidget(self._cards, 5)
        self._felt.column.addWidget(self._curtain)
        self._set_tab_order()

        own, announcer = self.presenter, self.context.announcer
        own.is_heard, own.name_switch = lambda: announcer.listening, name_of_switch
        own.later = self.clock.call_later
        own.play_again, own.on_move = self.play_again, self.moved.emit
        self._curtain.pressed.connect(self._curtain_pressed)
        self._curtain.left.connect(self._leave_result)
        self._curtain.tip_picked.connect(own.choose)
        self._curtain.control_added.connect(self._set_tab_order)
        self._curtain.tips_came.connect(self.rest_focus)
        announcer.voice.busy_changed.connect(self._voice_changed)
        self.context.changed.connect(self._show_again)
        watch(self.context.settings, self._show_again, *own.watched)
        watch(self.context.settings, self._pace_changed, settings.PACE)

    @staticmethod
    def without_game(presenter: type[Q], context: Context) -> "SceneTable[Q]":
        """Make a table that has no game yet."""
        return SceneTable(presenter, None, context)

    @property
    def seat(self) -> Seat:
        """What is being shown."""
        return self.presenter.seat

    @property
    def game(self) -> Any:  # noqa: ANN401
        """The game as it stands, if it is played at this screen. Whoever dealt knows its type."""
        return (self._local or self.presenter).game

    def start(self, game: Game, *, greeting: str = "") -> None:
        """Play another game in turns. A `greeting` is said in place of the usual one."""
        if self._local:
            self._local.hold("closed", held=True)
        presenter = self.presenter
        self._local = LocalSeat(
            presenter.engine, game, presenter, self.clock, self.thinker, self._changed
        )
        presenter.sit(self._local, greeting)
        self.started.emit(game)

    def deal(self, *request: object) -> None:
        """Have a presenter that runs its own match deal another game, on this table's clock."""
        cast(_Dealer, self.presenter).deal(*request, self.clock)

    def play_again(self) -> None:
        """Deal new cards to the same players."""
        if self._local:
            self.start(self.presenter.redeal(self._local.game))
        else:
            self.again.emit()

    def set_pace(self, pace: int | str) -> None:
        """Set the milliseconds before a computer's move, or `"auto"`, or `"wait"` for a key."""
        self.context.settings.set(settings.PACE, pace, remember=False)

    # What its presenter asks

    @override
    def refresh(self) -> None:
        self._draw(self._scene())

    @override
    def show_step(self, events: Events, *, fresh: bool = False) -> None:
        scene = self._scene()
        with self.board.stepping(self.scene, scene, events, fresh=fresh):
            self._draw(scene, stepped=True)
        if events and scene.stage is Stage.RESULT:
            self._ended_at = self.clock.time()
        if events and scene.won:
            self.celebrate()
        if self._sitting is not self.presenter.seat:
            self._sitting = self.presenter.seat
            self._voice_changed()
            self.rest_focus()
        self.stepped.emit()

    @override
    def current(self) -> Any:
        return self.board.current()

    @override
    def go_to(self, key: str | None) -> None:
        self.board.go_to(key)

    @override
    def work(self, task: Callable[[], T], done: Callable[[T], object]) -> None:
        self.thinker.work(self.clock, task, done)

    @override
    def key_of(self, command: str) -> str:
        taken = self.presenter.controls_of(f"key:{self.commands.key_of(command)}")
        return "" if taken else super().key_of(command)

    # What the window asks

    @override
    def regions(self) -> list[QWidget]:
        if self._playing:
            return self.board.regions()
        public = self.board.regions() if self.scene.stage is Stage.HAND_OVER else []
        return [*self._curtain.regions(), *public]

    @override
    def stops(self) -> list[Stop]:
        return (self.board if self._playing else self._curtain).stops()

    @override
    def set_room(self, room: Room) -> None:
        self._curtain.set_large(large=room.large)
        self._fit_curtain()
        super().set_room(room)
        self.board.set_room(room)

    @property
    @override
    def wants_pads(self) -> bool:
        return self.presenter.wants_pads

    @override
    def take_press(self, press: Press, phase: Phase) -> bool:
        """Give a press to the person whose it is. Outside play, a pick goes on."""
        commands = press.modifiers & _COMMAND_KEYS
        controls = self.presenter.controls_of(press.id, press.pad)
        if controls is None or (commands and phase != "up"):
            return False
        action = controls.action_of(press.id)
        if phase == "up":
            controls.release()
        elif self._playing and not self.presenter.paused:
            controls.press(action, repeated=phase == "repeat")
        elif action != "pick" or phase == "repeat":
            return press.device != "key"
        elif self._playing:
            self.commands.run("pause")
        else:
            self._curtain_pressed()
        return True

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter, and any key that the user has put in its place, work on what has focus."""
        command = self.commands.asked_for(event)
        picks = command is not None and command.name == self.presenter.picks_with
        if not (picks or (pressed(event) == "Return" and not (command and self._playing))):
            super().keyPressEvent(event)
        elif event.isAutoRepeat():
            pass
        elif self._playing:
            self.board.enter(picks=picks)
        else:
            self._curtain_pressed()

    @qt_override
    def showEvent(self, event: QShowEvent) -> None:
        """Take focus back, since it is lost when another program puts the table in its window."""
        super().showEvent(event)
        if self.window().focusWidget() is None:
            self.rest_focus()

    # What a big screen changes

    def _make_board(self) -> Board:
        """Import only the kind that this game needs, since the first frame waits for it."""
        if self.presenter.has_grid:
            from qtcards.views.picture_cards.grid_board import GridBoard

            return GridBoard(self)
        if self.presenter.round_art:
            from qtcards.views.round_cards.board import RoundBoard

            return RoundBoard(self, self._set_tab_order)
        from qtcards.views.regions.board import HandBoard

        return HandBoard(self, {}, watching=False)

    def _frame(self, area: QWidget) -> QWidget:
        """Return what lies on the felt during play."""
        return area

    def _scene(self) -> Scene:
        return self.presenter.scene()

    # The board and the curtain

    @property
    def _playing(self) -> bool:
        return self.scene.stage is Stage.PLAYING

    def _show_again(self) -> None:
        """Show the same position in another order, or another language."""
        scene = self._scene()
        with self.board.stepping(scene, scene, (), fresh=False):
            self._draw(scene)

    def _draw(self, scene: Scene, *, stepped: bool = False) -> None:
        before, self.scene = self.scene, scene
        waits = scene.stage is Stage.WAITING
        if not self._playing:
            key = self.commands.key_of("pause") if waits else self.enter_cap()
            self._curtain.show_scene(scene, key)
            # Take the cards out of sight, and focus out of them, before they change.
            if stepped or (waits and self._curtain.isHidden()):
                self._set_curtain(drawn=True)
            self._fit_curtain()
        self.board.show(scene)
        if self._playing:
            if asks_anew := scene.options != before.options:
                self._set_tab_order()
            if asks_anew or not self._curtain.isHidden():
                self._set_curtain(drawn=False)
                self.scores.refresh([])
            text, urgent, refused = scene.notice
            self.banner.show_text(text, urgent=urgent, refused=refused)

    def _set_curtain(self, *, drawn: bool) -> None:
        """Show one, move focus, and only then hide the other, so that focus is never lost."""
        coming, going = (self._curtain, self._cards) if drawn else (self._cards, self._curtain)
        coming.show()
        self.rest_focus()
        going.setVisible(self.scene.stage is Stage.HAND_OVER)

    def _fit_curtain(self) -> None:
        """Under the seats and the piles, give a hand-over only the room that is left."""
        if self._curtain.isHidden():
            return  # Setting a stretch would lay the table out again after every move.
        shares = self.scene.stage is Stage.HAND_OVER and self.room.em
        density = self.room.density if shares else Density.AMPLE
        # An answer that was not found is shown at every size of text.
        self._curtain.fit(density, self.window().height() // 3 if self.scene.tableau.answer else 0)
        self._felt.column.setStretchFactor(self._curtain, 4 if density is Density.AMPLE else 0)

    def _is_late(self) -> bool:
        late = self.clock.time() - self._ended_at < self.board.late
        return late and self.scene.stage is Stage.RESULT

    def _leave_result(self, way_out: Action | None) -> None:
        if way_out and not self._is_late():
            way_out.run()

    def _curtain_pressed(self, command: str = "") -> None:
        if self._is_late():
            return
        if command:
            self.commands.run(command)
        elif not self._playing:
            self.presenter.go_on()

    def _draw_ornament(self, painter: QPainter, area: QRect) -> None:
        self.board.draw_ornament(painter, area, self.scene)

    def _set_tab_order(self) -> None:
        self.set_tab_order(*self.board.controls(), *self._curtain.controls())

    def _changed(self, move: Move | None, game: Game) -> None:
        if move is None:
            self.undone.emit()
        else:
            self.moved.emit(move, game)

    def _voice_changed(self) -> None:
        self.presenter.voice_changed(busy=self.context.announcer.voice.busy)

    def _pace_changed(self) -> None:
        self.presenter.pace_changed()
