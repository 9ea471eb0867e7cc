"""One game as the window keeps it."""

import secrets
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Self

from PySide6.QtCore import QObject, Signal

from qtcards.access.commands import Commands
from qtcards.table.commands import Action, declared
from qtcards.table.people import shown_name
from qtcards.table.spec import GameSpec
from qtcards.views.frame import Frame
from qtcards.views.seat_table import SeatTable
from qtcards.views.widgets.forms.form import Form, RuleFields
from qtcards.words import players


class GameController(QObject):
    """Deals to one person and some computers, and stores nothing. A game can have its own.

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
        self.table: Any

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
        if self.opened and isinstance(self.table, SeatTable):
            return not self.table.presenter.view.over
        return self.opened and bool(self.table.presenter.can_pause())

    def go_on(self) -> None:
        """Bring the table into sight, and say how it stands. A new table introduces itself."""
        known = self.opened
        self.open()
        if known:
            self.table.say(self.table.presenter.where_we_are())

    def play(self) -> None:
        """Deal with the last set-up, and bring the table into sight."""
        known = self.opened
        self.open()
        if known:
            self.again()

    def welcome(self) -> None:
        """Greet someone who has started the program without asking for anything."""

    def title(self) -> str:
        """Name the window."""
        return self.spec.title()

    def new(self) -> None:
        """Ask for a set-up, and deal."""
        self.again()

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
        if isinstance(self.table, SeatTable):
            self.table.thinker.close()

    def has_recent(self) -> bool:
        """Tell whether other games are unfinished, without reading them."""
        return False

    def recent(self) -> Iterable[tuple[str, Callable[[], None]]]:
        """List a label for each of the newest of them, and the way back to it."""
        return ()

    def take_drop(self, path: Path) -> bool:
        """Use a file or a folder that was dropped on the window, if it is of this game's kind."""
        return False

    def rule_fields(self, form: Form) -> RuleFields:
        """Add the choice of rules to the dialog for hosting."""
        return RuleFields()

    def answer(self, text: str) -> None:
        """Answer a command."""
        self.frame.answer(text)

    def not_local(self) -> str:
        """Say why a command must wait, at a shared table."""
        return self.frame.not_local()

    def _usual_rules(self) -> object:
        """Return the rules of the last set-up, if the game keeps that."""
        return None

    def _start_guide(self) -> None:
        own = self.open().table.commands
        (own if "guide" in own else self.frame.commands).run("guide")

    def _set_up(self, request: Any) -> None:  # noqa: ANN401
        engine = self.spec.engine
        rules = next(iter(engine.presets.values()))
        names = [shown_name(self.profile), *players.usual_names(engine.usual_seats(rules))[1:]]
        levels = [None, *[engine.stand_in] * (len(names) - 1)]
        self.table = self.spec.part("table").without_game(self.spec.seat_presenter, self.context)
        self.table.start(engine.start(names, levels, rules, 1, secrets.token_hex(16)))
