"""The questions of Hearts, and its guided round."""

from collections.abc import Iterable
from typing import Final

from typing_extensions import override

from qtcards.games.hearts.rules import SEATS, Game, Move, Rules, View, start
from qtcards.games.hearts.words import answers, events, lessons, seats
from qtcards.table.commands import Command
from qtcards.table.parts.guide import Guided
from qtcards.table.parts.questions import Questions
from qtcards.table.parts.trick_questions import TrickQuestions
from qtcards.words import players
from qtcards.words.phrasing import recital
from qtcards.words.translator import tr

_GUIDED: Final = "6"  # Playing the first card that fits, this deal meets every tip.


class HeartsQuestions(TrickQuestions[Game, View, Move, Rules]):
    """None of these changes the game."""

    # i18n: Table menu of Hearts, under "Say".
    @Command("E", lambda: tr("Everyone's points in this round"), "say", Questions.no_table)
    def round(self) -> None:
        """Say what each has taken so far."""
        points = tuple(map(self.view.points, range(SEATS)))
        self.answer(recital([events.figures(self.view, points)]))

    @override
    def scores(self) -> None:
        self.answer(recital([events.figures(self.view, seats.totals(self.view))]))

    @override
    def hint(self) -> None:
        self.answer(answers.hint(self.view) if self.view.playable else self.presenter.whose_turn())


class HeartsGuide(Guided[Game, View, Move, Rules]):
    """One round against the easy computers."""

    @override
    def deal(self) -> Game:
        return start(players.usual_names(SEATS), [None, *["casual"] * 3], Rules(), 1, _GUIDED)

    @override
    def tips(self) -> Iterable[tuple[str, str]]:
        return lessons.tips(self.view, self.display.key_of)
