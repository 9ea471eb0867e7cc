"""What can be asked of a grid of cards."""

from math import ceil
from typing import Protocol, cast

from typing_extensions import override

from qtcards.table.commands import Command
from qtcards.table.engine import G, M, R, V
from qtcards.table.parts import Part
from qtcards.table.parts.questions import Questions
from qtcards.table.picture_cards import Grid
from qtcards.words import grid
from qtcards.words.phrasing import recital, sentences
from qtcards.words.translator import tr


class _Asked(Protocol):
    def grid(self) -> Grid: ...

    def cards_up(self) -> str: ...

    def advice(self) -> tuple[int, str]: ...


class GridQuestions(Questions[G, V, M, R]):
    """A part of a `GridPresenter`."""

    @property
    def _asked(self) -> _Asked:
        return cast(_Asked, self.presenter)

    # i18n: Table menu, under "Say": the row and the column of the cursor.
    @Command("W", lambda: tr("Where I am"), "say", Part.no_cards)
    def where(self) -> None:
        """Say where the cursor is."""
        shown = self._asked.grid()
        keys = [*map(str, range(len(shown.cards)))]
        place = keys.index(key) if (key := self.display.current()) in keys else 0
        (row, column), rows = divmod(place, shown.columns), ceil(len(keys) / shown.columns)
        spelt = grid.where(row, rows, column, shown.columns)
        self.answer(sentences(recital([shown.cards[place].name]), spelt))

    # i18n: Table menu, under "Say".
    @Command("C", lambda: tr("The cards that are turned up"), "say", Part.no_cards)
    def turned(self) -> None:
        """Read the cards of this turn."""
        self.answer(self._asked.cards_up() or grid.none_up())

    # i18n: Table menu, under "Say": also those that lie face up, or that the memory aid keeps.
    @Command("D", lambda: tr("All the cards in sight"), "say", Part.no_cards)
    def in_sight(self) -> None:
        """Read every card that shows its picture, and is not taken."""
        shown = self._asked.grid()
        cards = (shown.cards[place] for place in shown.still_there)
        self.answer(sentences(*(recital([it.name]) for it in cards if it.spot)) or grid.none_up())

    # i18n: Table menu, under "Say".
    @Command("E", lambda: tr("What is left"), "say", Part.no_cards)
    def left(self) -> None:
        """Say how the game stands."""
        self.answer(self.presenter.recap())

    @override
    def hint(self) -> None:
        """Bring the cursor to a card, and say why."""
        if not self._asked.grid().in_reach:
            self.answer(self.presenter.whose_turn())
            return
        place, why = self._asked.advice()
        with self.display.answering(why):
            self.display.go_to(str(place))
