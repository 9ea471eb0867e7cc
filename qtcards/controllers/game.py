"""One game as the window keeps it."""

from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from PySide6.QtCore import QObject, Qt, Signal

from qtcards.access.commands import Commands
from qtcards.controllers.saving import Saving
from qtcards.table.autosave import Resumed
from qtcards.table.commands import Action, declared
from qtcards.table.seat_presenter import SeatPresenter
from qtcards.table.spec import GameSpec
from qtcards.views.frame import Frame
from qtcards.views.scene_table import SceneTable

if TYPE_CHECKING:  # The first frame needs no set-up.
    from qtcards.table.options.set_up import Played, SetUp


class GameController(QObject):
    """Asks for a set-up, deals, and saves the game if its spec says where. A game can have its own.

    A subclass's commands are the window's, so they work while another game is in sight.
    """

    scope = "window"
    is_local = True
    host_wanted = Signal()

    def __init__(self, frame: Frame, spec: GameSpec) -> None:
        super().__init__(frame)
        self.frame, self.spec, self.context = frame, spec, frame.context
        self.profile = frame.profiles.current  # whose games these are
        self.opened = False
        self.setting_up = False  # The dialog for a new game is open.
        self.table: Any

    @cached_property
    def saving(self) -> Saving | None:
        """The game's autosaves, if it has any."""
        spec, notify = self.spec, self.frame.notices.tell
        return Saving(spec, self.profile.folder, notify) if spec.saves else None

    def takes(self, request: object) -> bool:
        """Tell whether the window was asked to open on this game."""
        return request is self.spec

    def open(self, request: Any = None) -> Self:  # noqa: ANN401
        """Bring the table into sight. The first time, it is set up as `request` says."""
        if not self.opened:
            self._set_up(None if request is self.spec else request)
            self.opened = True
        self.frame.show_table_of(self)
        return self

    def is_unfinished(self) -> bool:
        """Tell whether there is a game to go on with, without setting the table up."""
        if not self.opened:
            return bool(self.saving and self.saving.files.can_resume())
        if isinstance(self.table.presenter, SeatPresenter):
            return not self.table.presenter.view.over
        return bool(self.table.presenter.can_pause())

    def go_on(self) -> None:
        """Bring the table into sight, and say how it stands. A new table introduces itself."""
        known = self.opened
        self.open()
        if known:
            self.table.say(self.table.presenter.where_we_are())

    def play(self) -> None:
        """Deal with the last set-up, and bring the table into sight."""
        if self.opened:
            self.open().again()
        else:
            self.open(self.choices().request() if self.saving else None)

    def welcome(self) -> None:
        """Greet someone who has started the program without asking for anything."""

    def title(self) -> str:
        """Name the window."""
        return self.spec.title()

    def new(self) -> None:
        """Ask for a set-up, and deal."""
        from qtcards.views.set_up.dialog import NewGameDialog  # not needed for the first frame

        dialog = NewGameDialog(self.frame, self.context, self.choices())
        dialog.dealt.connect(self._deal)
        dialog.hosted.connect(self.host_wanted, Qt.ConnectionType.QueuedConnection)
        dialog.finished.connect(self._set_up_closed)
        self.setting_up = True
        dialog.open()

    def choices(self, *, shared: bool = False) -> "SetUp":
        """Return what can be chosen for the next game: at this screen, or at a `shared` table."""
        from qtcards.table.options.set_up import Occasion

        deck = self.spec.part("deck")(self.frame) if self.spec.deck else None
        last = None if shared else self._last_played()
        occasion = Occasion(
            self.spec, self.context.settings, self.frame.profiles, shared, last, deck
        )
        set_up: SetUp = self.spec.part("set_up")(occasion)
        return set_up

    def learn(self) -> None:
        """Teach the game. One that has not been played yet stays out of sight."""
        from qtcards.views.learn import LearnDialog  # not needed for the first frame

        presenter = self.spec.part("presenter")
        own = [*declared(presenter), *declared(self.spec.part("table"))]
        if self.opened:
            manual, keys = self.table.presenter.how_to_play(), self.table.commands
        else:  # The commands are only listed, so they need no table to act on.
            manual = presenter.manual(self._usual_rules())
            keys = Commands(self.context.settings, [Action(each, None) for each in own])
        guided = any(each.name == "guide" for each in (*own, *declared(type(self))))
        tables, guide = (keys, self.frame.commands), self._start_guide if guided else None
        LearnDialog(self.frame, self.context, manual, tables, guide).open()

    def again(self) -> None:
        """Deal new cards to the same players."""
        self.table.play_again()

    def close(self) -> None:
        """Stop for good."""
        self.table.presenter.hold("closed", held=True)
        self.table.thinker.close()
        if self.saving:
            self.saving.close()

    def has_recent(self) -> bool:
        """Tell whether other games are unfinished, without reading them."""
        return bool(self.saving and self.saving.files.others())

    def recent(self) -> Iterable[tuple[str, Callable[[], None]]]:
        """List a label for each of the newest of them, and the way back to it."""
        return self.saving.recent(self._go_on_with) if self.saving else ()

    def take_drop(self, path: Path) -> bool:
        """Use a file or a folder that was dropped on the window, if it is of this game's kind."""
        return False

    def answer(self, text: str) -> None:
        """Answer a command."""
        self.frame.answer(text)

    def not_local(self) -> str:
        """Say why a command must wait, at a shared table."""
        return self.frame.not_local()

    def _usual_rules(self) -> object:
        """Return the rules of the last set-up, if the game keeps that."""
        return None

    def _last_played(self) -> "Played | None":
        """Return the game that the next set-up starts from, unless the settings hold all of it."""
        return self.table.presenter.view if self.opened else None

    def _set_up_closed(self, _dealt: int) -> None:
        self.setting_up = False

    def _deal(self, request: object) -> None:
        """Bring the table into sight, with the game that a set-up asks for."""
        known = self.opened
        self.open(request)
        if known:
            self._start(request)

    def _start(self, request: Any) -> None:  # noqa: ANN401
        """Deal on a table that is there already."""
        self.table.start(request)

    def _go_on_with(self, found: Resumed) -> None:
        """Play a stored game on a table that is there already."""
        self.table.start(found.game)

    def _stored_game(self) -> Any:  # noqa: ANN401
        found = self.saving and self.saving.resume()
        return found.game if found else None

    def _save_each_step(self, table: SceneTable[Any]) -> None:
        if saving := self.saving:
            table.started.connect(saving.begin)
            table.moved.connect(saving.keep)
            table.undone.connect(lambda: saving.keep(None, table.game))

    def _start_guide(self) -> None:
        own = self.open().table.commands
        (own if "guide" in own else self.frame.commands).run("guide")

    def _set_up(self, request: Any) -> None:  # noqa: ANN401
        self.table = self.spec.part("table").without_game(self.spec.seat_presenter, self.context)
        self._save_each_step(self.table)
        self._start(request or self._stored_game() or self.choices().request())
