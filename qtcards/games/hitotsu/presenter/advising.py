"""The review after a game."""

from typing import TYPE_CHECKING

from typing_extensions import override

from qtcards.games.hitotsu.presenter.stepping import Stepping
from qtcards.games.hitotsu.review import Review
from qtcards.games.hitotsu.words import learning
from qtcards.hitotsu import FIRST_STEPS, Play
from qtcards.hitotsu.cards import Card
from qtcards.table.commands import Button, Command
from qtcards.table.seat import Seat
from qtcards.table.seat_presenter import Item
from qtcards.words.phrasing import sentences
from qtcards.words.turns import Prompt

if TYPE_CHECKING:
    from qtcards.games.hitotsu.findings import Findings, TipLine
    from qtcards.hitotsu.computers.hindsight import Tip


class Advising(Stepping):
    """The review is shown under the result, and each of its tips opens the replay."""

    _findings: "Findings | None" = None

    @property
    def advising(self) -> bool:
        """Whether the review is shown, or is being worked out."""
        return self._findings is not None and not self.review

    @property
    def offers_more(self) -> bool:
        """Whether a result has further buttons. First steps has only the one to play again."""
        return self.view.over and self.view.rules != FIRST_STEPS

    def tips(self) -> "list[TipLine]":
        """List the tips, once the review is ready and while it is shown."""
        findings = self._findings
        return findings.lines(named=self.shares_screen()) if findings and self.advising else []

    def _no_advice(self) -> str:
        if self.review:
            return learning.only_looking()
        return "" if self.view.over and self._people() else learning.no_advice_yet()

    @Command(
        "Q",
        learning.advice_label,
        "learn",
        _no_advice,
        button=Button(
            lambda self: learning.advice_button(shown=self.advising),
            lambda self: self.advising or (self.offers_more and not self._no_advice()),
            icon="hint",
        ),
        name="advice",
    )
    def toggle_advice(self) -> None:
        """Have the expert go through the game, or go back to the scores."""
        from qtcards.games.hitotsu.findings import Findings  # not needed for the first frame

        if self.advising or not (game := self.seat.game):
            self._findings = None
            with self.display.telling(learning.advice_closed()):
                self.display.refresh()
        else:
            self._findings = Findings(self.display, self._still_wants, self._show_findings)
            self._show_findings()
            self._findings.start(game, self._people())

    @override
    def subtitle(self) -> str:
        return self._findings.heading() if self._findings else super().subtitle()

    @override
    def options(self) -> list[Item]:
        tips = [Item(t.key, sentences(t.title, t.text), t.pictures[1]) for t in self.tips()]
        return tips or super().options()

    @override
    def choose(self, key: str) -> None:
        if self._findings and self.advising and (tip := self._findings.tips.get(key)):
            self.step_from(tip.moment.number, tip.moment.view.seat)
            self.display.go_to(self.suggested_card())
        else:
            super().choose(key)

    @override
    def task(self) -> Prompt:
        if self._findings and (tip := self._tip_in_sight()):
            return Prompt(*[self._findings.remark(tip)] * 2)
        return super().task()

    @override
    def sit(self, seat: Seat, greeting: str = "") -> None:
        if self._findings and self.review and seat is self._reviewed and seat.view.over:
            self.seat = seat  # The result has been told already.
            self.follow((), fresh=True)
            return
        if not isinstance(seat, Review):
            self._findings = None
        super().sit(seat, greeting)

    def suggested_card(self) -> Card | None:
        """Return the card that the expert would play, where the replay stands at a tip."""
        tip = self._tip_in_sight()
        return tip.advice.move.card if tip and isinstance(tip.advice.move, Play) else None

    def _tip_in_sight(self) -> "Tip | None":
        findings, replay = self._findings, self.review
        return findings.tip_at(replay.shown, self.view.seat) if findings and replay else None

    def _people(self) -> list[int]:
        if self.seat.is_local:
            return [seat for seat, level in enumerate(self.view.levels) if level is None]
        return [] if self.view.seat is None else [self.view.seat]

    def _still_wants(self, findings: "Findings") -> bool:
        return findings is self._findings and "closed" not in self.holds

    def _show_findings(self) -> None:
        if self.advising:
            with self.display.telling(self.subtitle()):
                self.display.refresh()
