"""The review after a game."""

from typing import TYPE_CHECKING

from qtcards.games.hitotsu.presenter.part import Hands, HitotsuPart
from qtcards.games.hitotsu.words import learning
from qtcards.hitotsu import Play
from qtcards.hitotsu.cards import Card
from qtcards.hitotsu.rules import is_first_steps
from qtcards.table.commands import Button, Command
from qtcards.table.scene import FurtherButton, TipLine
from qtcards.words import turns
from qtcards.words.translator import tr
from qtcards.words.turns import Prompt

if TYPE_CHECKING:
    from qtcards.games.hitotsu.findings import Findings
    from qtcards.hitotsu.computers.hindsight import Tip


class Adviser(HitotsuPart):
    """Holds the expert's `findings`. They are shown under the result, and open the replay."""

    def __init__(self, presenter: Hands) -> None:
        super().__init__(presenter)
        self.findings: Findings | None = None

    @property
    def shown(self) -> bool:
        """Whether the review is shown, or is being worked out."""
        return self.findings is not None and not self.replaying

    @property
    def _offers_more(self) -> bool:
        """Whether a result has further buttons. First steps has only the one to play again."""
        return self.view.over and not is_first_steps(self.view.rules)

    def buttons(self) -> list[FurtherButton]:
        """List the ways to learn from a result."""
        advice = self.presenter.action("advice").button()
        offered = {
            self.presenter.replay.button(): self._offers_more,
            FurtherButton("advice", advice.label, "hint"): advice.shown,
        }
        return [button for button, shown in offered.items() if shown]

    def tips(self) -> list[TipLine]:
        """List the tips, once the review is ready and while it is shown."""
        named = self.presenter.shares_screen()
        return self.findings.lines(named=named) if self.findings and self.shown else []

    def _no_advice(self) -> str:
        if self.replaying:
            return turns.only_looking()
        if self.view.over and self._people():
            return ""
        # i18n: Shown and spoken for the Q key.
        return tr("The expert reviews your moves once you have played a game to its end.")

    @Command(
        "Q",
        learning.advice_label,
        "learn",
        _no_advice,
        button=Button(
            lambda self: learning.advice_button(shown=self.shown),
            lambda self: self.shown or (self._offers_more and not self._no_advice()),
            icon="hint",
        ),
        name="advice",
    )
    def toggle(self) -> None:
        """Have the expert go through the game, or go back to the scores."""
        from qtcards.games.hitotsu.findings import Findings  # not needed for the first frame

        if self.shown or not (game := self.seat.game):
            self.findings = None
            # i18n: Spoken after "Close the review".
            with self.display.telling(tr("The review is closed.")):
                self.display.refresh()
        else:
            self.findings = Findings(self.display, self._still_wants, self._show_findings)
            self._show_findings()
            self.findings.start(game, self._people())

    def open_tip(self, key: str) -> bool:
        """Go to a tip's move in the replay. Tell whether the key is that of a tip in sight."""
        tip = self.findings.tips.get(key) if self.findings and self.shown else None
        if tip:
            self.presenter.replay.begin(tip.moment.number, tip.moment.view.seat)
            self.display.go_to(self.suggested_card())
        return tip is not None

    def remark(self) -> Prompt | None:
        """Give the tip at which the replay stands, if any."""
        tip = self._tip_in_sight()
        return self.findings.remark(tip) if self.findings and tip else None

    def suggested_card(self) -> Card | None:
        """Return the card that the expert would play there."""
        tip = self._tip_in_sight()
        return tip.advice.move.card if tip and isinstance(tip.advice.move, Play) else None

    def _tip_in_sight(self) -> "Tip | None":
        findings, replay = self.findings, self.replaying
        return findings.tip_at(replay.shown, self.view.seat) if findings and replay else None

    def _people(self) -> list[int]:
        if self.seat.is_local:
            return [seat for seat, level in enumerate(self.view.levels) if level is None]
        return [] if self.view.seat is None else [self.view.seat]

    def _still_wants(self, findings: "Findings") -> bool:
        return findings is self.findings and "closed" not in self.presenter.holds

    def _show_findings(self) -> None:
        if self.shown:
            with self.display.telling(self.presenter.subtitle()):
                self.display.refresh()
