"""What the expert finds in a finished game. It judges one move at a time, away from the display."""

from collections.abc import Callable, Collection
from functools import partial

from qtcards.games.hitotsu.words import review
from qtcards.hitotsu import Game, Move, Play
from qtcards.hitotsu.cards import kind_of
from qtcards.hitotsu.computers import hindsight
from qtcards.hitotsu.computers.hindsight import Moment, Tip
from qtcards.table.presenter import Display
from qtcards.table.scene import BACK, TipLine
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr
from qtcards.words.turns import Prompt


class Findings:
    """Works for as long as it is `wanted`, and then calls `on_ready`.

    Each move is a task of its own, so that a computer's turn never queues behind the whole review.
    """

    def __init__(
        self, display: Display, wanted: Callable[["Findings"], bool], on_ready: Callable[[], object]
    ) -> None:
        self._display, self._wanted, self._on_ready = display, wanted, on_ready
        self._found: list[Tip] = []
        self._ready = False
        self.tips: dict[str, Tip] = {}

    def start(self, game: Game, seats: Collection[int]) -> None:
        """Look at the moves of some seats."""
        self._display.work(partial(hindsight.doubtful, game, seats), self._judge)

    def heading(self) -> str:
        """Say what has been found, or that the expert is still thinking."""
        if self._ready:
            return review.found(len(self.tips))
        # i18n: Shown and spoken while the review of a game is worked out, for a few seconds.
        return tr("The expert is going through your moves…")

    def lines(self, *, named: bool) -> list[TipLine]:
        """Put the tips in words; if `named`, each with its player."""
        return [
            TipLine(
                key,
                review.made(tip, named=named),
                sentences(review.better(tip), review.gain(tip)),
                (_picture(tip.moment.move), _picture(tip.advice.move)),
            )
            for key, tip in self.tips.items()
        ]

    def tip_at(self, moves: int, seat: int | None) -> Tip | None:
        """Return the tip for a seat's move after so many others, if there is one."""
        tip = self.tips.get(_key(moves))
        return tip if tip and tip.moment.view.seat == seat else None

    @staticmethod
    def remark(tip: Tip) -> Prompt:
        """Give a tip as the replay shows it. A listener has just heard the move, in the list."""
        better = review.better(tip)
        return Prompt(sentences(review.made(tip, named=False), better), better)

    def _judge(self, moments: list[Moment], verdict: Tip | None = None) -> None:
        if not self._wanted(self):
            return
        self._found += [verdict] if verdict else []
        if moments:
            first, *rest = moments
            self._display.work(partial(hindsight.judge, first), partial(self._judge, rest))
        else:
            kept = hindsight.weightiest(self._found)
            self.tips, self._ready = {_key(tip.moment.number): tip for tip in kept}, True
            self._on_ready()


def _key(moves: int) -> str:
    return f"move-{moves}"


def _picture(move: Move) -> str:
    return kind_of(move.card) if isinstance(move, Play) else BACK
