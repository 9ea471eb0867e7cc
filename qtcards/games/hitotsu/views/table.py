"""The table of Hitotsu, as one widget."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from qtcards import hitotsu
from qtcards.games.hitotsu.review import Review
from qtcards.games.hitotsu.views.seat_table import SeatTable
from qtcards.games.hitotsu.words import learning
from qtcards.storage import settings
from qtcards.table import setup
from qtcards.table.hitotsu import Table, last_own_move, undo
from qtcards.table.thinker import Thinker
from qtcards.views.context import Context


class HitotsuTable(SeatTable):
    """Plays `game` with the people at this screen and its computer seats. It stores nothing.

    `moved(move, game)` is emitted after every move, and `started(game)` when another game begins.
    `undone` is emitted when the game has gone back to before the player's last move.
    """

    moved = Signal(object, object)
    started = Signal(object)
    undone = Signal()

    def __init__(
        self, game: hitotsu.Game, parent: QWidget | None = None, *, context: Context | None = None
    ) -> None:
        super().__init__(parent, context)
        self.thinker = Thinker(apart=context is not None)
        self._table: Table
        self.commands.bind("undo", self._undo, self._can_undo)
        self.commands.bind("review", self._toggle_review)
        self.start(game)

    @property
    def game(self) -> hitotsu.Game:
        """The game as it stands."""
        return self._table.game

    def start(self, game: hitotsu.Game, *, greeting: str = "") -> None:
        """Play another game. A `greeting` is said in place of the usual one."""
        self._play(game, greeting)
        self.started.emit(game)

    def play_again(self) -> None:
        """Deal new cards to the same players."""
        self.start(setup.again(self.game))

    def set_pace(self, pace: int | str) -> None:
        """Set the milliseconds before a computer's move, or `"auto"`, or `"wait"` for a key."""
        self.context.settings.set(settings.PACE, pace, remember=False)

    def _play(self, game: hitotsu.Game, greeting: str) -> None:
        self._table = Table(game, self._session.alarm, self._session, self.moved.emit, self.thinker)
        self._sit(self._table, greeting)

    def _can_undo(self) -> bool:
        return self._session.table is self._table and last_own_move(self.game) is not None

    def _undo(self) -> None:
        if self._can_undo():
            self._play(undo(self.game), learning.undone())
            self.undone.emit()
        else:
            self.answer(learning.no_undo())

    def _toggle_review(self) -> None:
        if self._session.review:
            self._sit(self._table)
        else:
            self._start_review(Review(self.game))

    def _curtain_pressed(self) -> None:
        if self.game.over:
            self.play_again()
        else:
            super()._curtain_pressed()
