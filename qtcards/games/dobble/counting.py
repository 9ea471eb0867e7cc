"""What Dobble's statistics count: games alone by their size, and games together by their mode."""

from collections.abc import Iterator, Mapping

from typing_extensions import override

from qtcards import dobble
from qtcards.dobble.party.game import Game
from qtcards.dobble.party.rules import MODES
from qtcards.dobble.steps import STEPS
from qtcards.games.dobble.party.words import modes
from qtcards.games.dobble.scores import BestScores
from qtcards.games.dobble.steps import words as step_words
from qtcards.games.dobble.steps.saves import SavedSteps
from qtcards.table.statistics import Counting, Kind, Statistics
from qtcards.words.translator import tr, trc, trn


class DobbleCounting(Counting[Game]):
    """A game together counts for everyone at the screen. A game alone is counted with its score."""

    @override
    def kinds(self) -> Iterator[Kind]:
        # i18n: A heading in the statistics: the games of Dobble for one player.
        alone, together = tr("Dobble alone"), tr("Dobble together")
        for step in STEPS:
            yield Kind(_key_of_step(step), step_words.name(step), step_words.title())
        for size in dobble.SIZES:
            yield Kind(key_alone(size), trn("{n} picture", "{n} pictures", size), alone)
        for mode in MODES:
            yield Kind(f"dobble: {mode}", modes.name(mode), together)
        yield Kind("dobble: team", trc("way", "As a team"), together)

    @override
    def key_of(self, game: Game) -> str:
        return f"dobble: {'team' if game.rules.team else game.rules.mode}"

    @override
    def has_won(self, game: Game, seat: int) -> bool:
        return seat in game.winners if game.rules.team else super().has_won(game, seat)

    @override
    def best_scores(self, statistics: Statistics) -> Mapping[str, int]:
        return BestScores(statistics.folder, statistics.notify).highest()

    @override
    def invitation(self) -> str:
        # i18n: The statistics of Dobble, before the first game has ended.
        return tr("Nothing yet. Each game that you finish is counted here.")


class StepsCounting(Counting[SavedSteps]):
    """Every step that is finished is won. It is shown with the rest of Dobble."""

    @override
    def key_of(self, game: SavedSteps) -> str:
        return _key_of_step(game.step)


def _key_of_step(step: str) -> str:
    return f"dobble: step {step}"


def key_alone(size: int) -> str:
    """Name the kind of a game for one."""
    return f"dobble: alone {size}"
