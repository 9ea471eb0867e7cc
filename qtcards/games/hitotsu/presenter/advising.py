"""The review after a game. The expert judges one move at a time, away from the display."""

from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from typing_extensions import override

from qtcards.games.hitotsu.presenter.stepping import Stepping
from qtcards.games.hitotsu.review import Review
from qtcards.games.hitotsu.words import learning, review
from qtcards.hitotsu import FIRST_STEPS, Move, Play
from qtcards.hitotsu.cards import kind_of
from qtcards.hitotsu.computers import hindsight
from qtcards.hitotsu.computers.hindsight import Moment, Tip
from qtcards.table.commands import Button, Command
from qtcards.table.seat import Seat
from qtcards.table.seat_presenter import Item
from qtcards.words.phrasing import sentences
from qtcards.words.turns import Prompt


class TipLine(NamedTuple):
    """A tip as it is shown. Its `pictures` stand for the move made, and the better one."""

    key: str
    title: str
    text: str
    pictures: tuple[str, str]


@dataclass(eq=False)
class _Findings:
    seat: Seat  # whose game it is
    tips: list[Tip] = field(default_factory=list)
    done: bool = False


class Advising(Stepping):
    """The review takes the place of the scores, and each of its tips opens the replay."""

    _findings: _Findings | None = None

    @property
    def advising(self) -> bool:
        """Whether the review is shown, or is being worked out."""
        return self._findings is not None and self._findings.seat is self.seat

    @property
    def offers_more(self) -> bool:
        """Whether a result has further buttons. First steps has only the one to play again."""
        return self.view.over and self.view.rules != FIRST_STEPS

    def tips(self) -> list[TipLine]:
        """List the tips, once the review is ready and while it is shown."""
        return [
            TipLine(
                f"move-{tip.moment.number}",
                review.made(tip, named=self.shares_screen()),
                sentences(review.better(tip), review.gain(tip)),
                (_picture(tip.moment.move), _picture(tip.advice.move)),
            )
            for tip in (self._tips() if self.advising else ())
        ]

    def _no_advice(self) -> str:
        if self.review:
            return learning.only_looking()
        return "" if self.view.over and self._people() else review.not_yet()

    @Command(
        "Q",
        review.label,
        "learn",
        _no_advice,
        button=Button(
            lambda self: review.button(shown=self.advising),
            lambda self: self.advising or (self.offers_more and not self._no_advice()),
            icon="hint",
        ),
        name="advice",
    )
    def toggle_advice(self) -> None:
        """Have the expert go through the game, or go back to the scores."""
        if self.advising or not (game := self.seat.game):
            self._findings = None
        else:
            self._findings = findings = _Findings(self.seat)
            work = partial(hindsight.doubtful, game, self._people())
            self.display.work(work, partial(self._judge, findings))
        with self.display.telling(self.subtitle() if self.advising else self.headline()):
            self.display.refresh()

    @override
    def subtitle(self) -> str:
        if not (self.advising and self._findings):
            return super().subtitle()
        return review.found(len(self._tips())) if self._findings.done else review.thinking()

    @override
    def options(self) -> list[Item]:
        tips = [Item(t.key, sentences(t.title, t.text), t.pictures[1]) for t in self.tips()]
        return tips or super().options()

    @override
    def choose(self, key: str) -> None:
        tips = dict(zip((line.key for line in self.tips()), self._tips(), strict=False))
        if tip := tips.get(key):
            self.step_from(tip.moment.number, tip.moment.view.seat)
            if isinstance(better := tip.advice.move, Play):
                self.display.go_to(better.card)
        else:
            super().choose(key)

    @override
    def task(self) -> Prompt:
        prompt, place = super().task(), self.review and (self.review.shown, self.view.seat)
        for tip in self._tips():
            if place == (tip.moment.number, tip.moment.view.seat):
                return Prompt(*[sentences(review.made(tip, named=False), review.better(tip))] * 2)
        return prompt

    @override
    def sit(self, seat: Seat, greeting: str = "") -> None:
        if self._findings and seat is not self._findings.seat and not isinstance(seat, Review):
            self._findings = None
        super().sit(seat, greeting)

    def _people(self) -> list[int]:
        if self.seat.is_local:
            return [seat for seat, level in enumerate(self.view.levels) if level is None]
        return [] if self.view.seat is None else [self.view.seat]

    def _tips(self) -> list[Tip]:
        findings = self._findings
        return hindsight.weightiest(findings.tips) if findings and findings.done else []

    def _judge(self, findings: _Findings, moments: list[Moment], tip: Tip | None = None) -> None:
        """Note a verdict, and ask for the next one unless the player has gone on."""
        if findings is not self._findings or "closed" in self.holds:
            return
        findings.tips += [tip] if tip else []
        if moments:
            then = partial(self._judge, findings, moments[1:])
            self.display.work(partial(hindsight.judge, moments[0]), then)
            return
        findings.done = True
        if self.advising:
            with self.display.telling(self.subtitle()):
                self.display.refresh()


def _picture(move: Move) -> str:
    return kind_of(move.card) if isinstance(move, Play) else "back"
