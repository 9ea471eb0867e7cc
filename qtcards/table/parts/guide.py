"""The way to a guided first game."""

from collections.abc import Callable, Iterable

from qtcards.table.commands import Command
from qtcards.table.engine import G, M, R, V
from qtcards.table.parts import Part
from qtcards.words import turns
from qtcards.words.translator import tr


class Guided(Part[G, V, M, R]):
    """A game's subclass, as its presenter's `guide`, gives the deal and the tips."""

    begin: Callable[[], object] | None = None  # Only the window's own table is given this.

    def deal(self) -> G:
        """Deal the game, in which a person has the first seat."""
        raise NotImplementedError

    def tips(self) -> Iterable[tuple[str, str]]:
        """Yield the name and the words of each tip that fits now, the most pressing first."""
        raise NotImplementedError

    @Command("F2", lambda: tr("Guided first round"), "guides", by_switch=True, on_page=False)
    def guide(self) -> None:
        """Leave the game in play for the guided one."""
        if self.begin:
            self.begin()
        else:
            self.answer(turns.not_with_others())
