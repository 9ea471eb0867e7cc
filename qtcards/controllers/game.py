"""One game as the window keeps it."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from PySide6.QtCore import QObject, Qt, Signal

from qtcards.access.commands import Commands
from qtcards.controllers.guide import Guide
from qtcards.controllers.in_window import InWindow
from qtcards.controllers.saving import Saving
from qtcards.table import people
from qtcards.table.autosave import Resumed
from qtcards.table.commands import Action, declared
from qtcards.table.engine import Game, Move
from qtcards.table.parts.guide import Guided
from qtcards.table.spec import GameSpec
from qtcards.table.statistics import Counting, Statistics
from qtcards.views import dialogs
from qtcards.views.frame import Frame
from qtcards.views.widgets.table.notice_bar import Offer

if TYPE_CHECKING:  # The first frame needs no set-up.
    from qtcards.table.options.set_up import LastGame, SetUp


class GameController(InWindow, QObject):
    """Asks for a set-up, deals, saves the game if its spec says where, and counts it when it ends.

    A game's subclass says what differs. Its commands are the window's, and work in any game.
    """

    is_local = True
    host_wanted = Signal()

    def __init__(self, frame: Frame, spec: GameSpec) -> None:
        super().__init__(frame)
        self.frame, self.spec, self.context = frame, spec, frame.context
        self.profile = frame.profiles.current  # whose games these are
        self.notify = frame.notices.tell
        self.statistics = Statistics(self.profile.folder, self.notify)
        self.opened = False
        self.setting_up = False  # The dialog for a new game is open.
        # For a request, or for none, this game or the one that is played in its place
        self.chosen_for: Callable[[object], GameController] = lambda _request: self
        self.table: Any

    @cached_property
    def saving(self) -> Saving:
        """The game's autosaves."""
        return Saving(self.spec, self.profile.folder, self.notify, self._revive)

    @cached_property
    def counting(self) -> Counting:
        """What the game's statistics count."""
        counting: Counting = self.spec.part("counting")(self.spec)
        return counting

    def open(self, request: object = None) -> Self:
        """Bring the table into sight. The first time, it is set up as `request` says."""
        if not self.opened:
            self._set_up(request or self._stored_game() or self._usual_game())
            self.opened = True
        self.frame.show_table_of(self)
        return self

    def deal(self, request: object) -> None:
        """Bring the table into sight, with the game of a set-up or of a file."""
        game = self.chosen_for(request)
        known = game.opened
        game.open(request)
        if known:
            game._start(request)

    def is_unfinished(self) -> bool:
        """Tell whether there is a game to go on with, without setting the table up."""
        return self._is_in_play() if self.opened else self.saving.can_resume()

    def go_on(self) -> None:
        """Bring the table into sight, and say how it stands. A new table introduces itself."""
        known = self.opened
        self.open()
        if known:
            self.table.say(self.table.presenter.where_we_are())

    def play(self) -> None:
        """Deal with the last set-up, and bring the table into sight."""
        if (game := self.chosen_for(None)).opened:
            game.open().again()
        else:
            game.open(game._usual_game())

    def again(self) -> None:
        """Deal new cards to the same players."""
        self.table.play_again()

    def welcome(self) -> None:
        """Greet someone who has started the program without asking for anything."""

    def title(self) -> str:
        """Name the window."""
        return self.spec.title()

    def new(self) -> None:
        """Ask for a set-up, and deal."""
        dialog = dialogs.NewGameDialog(self.frame, self.context, self.choices())
        dialog.dealt.connect(self.deal)
        dialog.hosted.connect(self.host_wanted, Qt.ConnectionType.QueuedConnection)
        dialog.finished.connect(self._set_up_closed)
        self.setting_up = True
        dialog.open()

    def choices(self, *, shared: bool = False) -> "SetUp":
        """Return what can be chosen for the next game: at this screen, or at a `shared` table."""
        from qtcards.table.options.set_up import Occasion

        spec, last = self.spec, None if shared else self._last_played()
        deck = spec.part("deck")(self.frame, spec) if spec.needs else None
        occasion = Occasion(spec, self.context.settings, self.frame.profiles, shared, last, deck)
        set_up: SetUp = spec.part("set_up")(occasion)
        return set_up

    def learn(self) -> None:
        """Teach the game. One that has not been played yet stays out of sight."""
        presenter = self.spec.part("presenter")
        own = [*declared(presenter), *declared(self.spec.part("table"))]
        if self.opened:
            manual, keys = self.table.presenter.how_to_play(), self.table.commands
        else:  # The commands are only listed, so they need no table to act on.
            manual = presenter.manual(self._usual_rules())
            keys = Commands(self.context.settings, [Action(each, None) for each in own])
        guided = any(each.name == "guide" for each in (*own, *declared(type(self))))
        tables, guide = (keys, self.frame.commands), self._start_guide if guided else None
        dialogs.LearnDialog(self.frame, self.context, manual, tables, guide).open()

    def close(self) -> None:
        """Stop for good."""
        self.table.presenter.hold("closed", held=True)
        self.table.thinker.close()
        self.saving.close()

    def has_recent(self) -> bool:
        """Tell whether other games are unfinished, without reading them."""
        return self.saving.has_recent()

    def recent(self) -> Iterable[tuple[str, Callable[[], None]]]:
        """List a label for each of the newest of them, and the way back to it."""
        return self.saving.recent(self.deal)

    # What a game may override

    def _set_up(self, request: Any) -> None:  # noqa: ANN401
        self.table = self.spec.part("table").without_game(self.spec.seat_presenter, self.context)
        for name, slot in {
            "started": self._started,
            "moved": self._moved,
            "undone": lambda: self.saving.keep(None, self.table.game),
            "again": self.again,
        }.items():
            if signal := getattr(self.table, name, None):
                signal.connect(slot)
        if isinstance(guided := getattr(self.table.presenter, "guide", None), Guided):
            guided.begin = lambda: Guide(self.table, self.frame.notices, guided.deal(), guided.tips)
        self._start(request)

    def _start(self, request: Any) -> None:  # noqa: ANN401
        """Deal on a table that is there already."""
        self.table.start(request)

    def _revive(self, found: Resumed) -> object:
        """Make a request of a stored game. Raises `CannotGoOn`, or `ValueError` for damage."""
        return found.game

    def _notes(self) -> object:
        """Return what `_revive` will need besides the game."""
        return None

    def _is_in_play(self) -> bool:
        return not self.table.game.over

    def _usual_game(self) -> object:
        """Return the request of the last set-up."""
        return self.choices().request()

    def _usual_rules(self) -> object:
        """Return the rules of the last set-up, if the game keeps that."""
        return None

    def _last_played(self) -> "LastGame | None":
        """Return the game that the next set-up starts from, unless the settings hold all of it."""
        return self.table.presenter.view if self.opened else None

    def _set_up_closed(self, _dealt: int) -> None:
        self.setting_up = False

    # What every game has

    def _offer(self, name: str, label: str = "") -> Offer:
        """Make a notice's button for a command of the window."""
        commands = self.frame.commands
        return Offer(label or commands.label(name), commands.key_of(name), commands[name].run)

    def _start_guide(self) -> None:
        own = self.open().table.commands
        (own if "guide" in own else self.frame.commands).run("guide")

    def _stored_game(self) -> object:
        return self.saving.resume()

    def _started(self, game: Game) -> None:
        self.saving.begin(game, self._notes())

    def _moved(self, move: Move, game: Game) -> None:
        self.saving.keep(move, game)
        if game.over:
            self._count(game)

    def _count(self, game: Game) -> None:
        """Count a game for each person who has a profile. One who plays alone has the open one."""
        if not (key := self.counting.key_of(game)):
            return
        seats = [seat for seat, level in enumerate(game.levels) if level is None]
        for seat in seats:
            name = game.players[seat]
            if (
                profile := people.seated_as(self.frame.profiles, name)
                if seats[1:]
                else self.profile
            ):
                won = self.counting.has_won(game, seat)
                Statistics(profile.folder, self.notify).add(key, won=won)
