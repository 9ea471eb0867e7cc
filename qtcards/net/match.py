"""One game at a shared table, as a series of steps: each move is one, and so is each deal."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from typing import Final

from qtcards import hitotsu
from qtcards.hitotsu.events import Events, mover, seen_by
from qtcards.net.roster import Roster
from qtcards.net.terms import Terms
from qtcards.table.seat import HISTORY_LINES, hand_result

_SECRET_BYTES: Final = 32


class Match:
    """Holds a hand's result in sight, and the next deal back, until `go_on`."""

    def __init__(self, game: hitotsu.Game) -> None:
        self.game = game
        self.lines: list[Events] = []
        self.result: hitotsu.HandEnded | None = None
        self._untold: Events = ()
        for events in game.history:
            self.go_on()
            self._note(events)

    @classmethod
    def deal(cls, terms: Terms, roster: Roster) -> "Match":
        """Shuffle from a secret, since a seed could be worked out from one hand."""
        names, levels = [place.name for place in roster], [place.level for place in roster]
        secret = secrets.token_hex(_SECRET_BYTES)
        return cls(
            hitotsu.start(names, levels=levels, rules=terms.rules, size=terms.size, secret=secret)
        )

    @property
    def turn(self) -> int | None:
        """The seat that may move now."""
        return None if self.result else self.game.turn

    def advance(self, game: hitotsu.Game) -> None:
        """Take the game after one more move."""
        self.game = game
        self._note(game.events)

    def go_on(self) -> None:
        """Leave a hand's result for the next deal."""
        if self._untold:
            self.lines.append(self._untold)
            self.result, self._untold = None, ()

    def view(self, seat: int) -> hitotsu.View:
        """Return what a seat can see and do."""
        view = self.game.view(seat)
        return replace(view, legal_moves=()) if self.result else view

    def last_lines(self, seat: int, count: int) -> tuple[Events, ...]:
        """Return the last steps as a seat saw them."""
        return tuple([seen_by(seat, events) for events in self.lines[len(self.lines) - count :]])

    def worth_sending(self) -> int:
        """Count the steps for a guest who arrives: a long history, and at least this hand."""
        this_hand = self._since(lambda events: isinstance(events[0], hitotsu.Dealt)) + 1
        return min(len(self.lines), max(HISTORY_LINES, this_hand))

    def since_move_of(self, seat: int) -> int:
        """Count the steps after a seat's last move."""
        return self._since(lambda events: mover(events) == seat)

    def _since(self, wanted: Callable[[Events], bool]) -> int:
        found = (back for back, events in enumerate(reversed(self.lines)) if wanted(events))
        return next(found, len(self.lines))

    def _note(self, events: Events) -> None:
        self.result = hand_result(events)
        if self.result and isinstance(events[-1], hitotsu.Dealt):
            events, self._untold = events[:-1], events[-1:]
        self.lines.append(events)
