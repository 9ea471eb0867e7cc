"""`qtcards simulate` for Hitotsu, whose library plays far more quickly than a table."""

from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import astuple, replace
from typing import cast

from typing_extensions import override

from qtcards import hitotsu
from qtcards.cli.arguments import Arguments
from qtcards.cli.simulate import Simulation
from qtcards.games.hitotsu.cli import own_options
from qtcards.hitotsu.view import Level
from qtcards.table.simulation import SimulationTally
from qtcards.table.spec import GameSpec


class HitotsuSimulation(Simulation):
    """Its deals are those of `hitotsu.simulate`."""

    @staticmethod
    @override
    def read_rules(spec: GameSpec, args: Arguments, players: int) -> hitotsu.Rules:
        """Keep a preset's jumping in, which only a shared table must do without."""
        preset = own_options.rules(args) or hitotsu.CLASSIC
        rules: hitotsu.Rules = spec.flags().rules(args, players)
        return replace(rules, jump_in=preset.jump_in)

    @override
    def play(
        self,
        games: int,
        pool: Executor | None,
        done: Callable[[SimulationTally, list[str]], object],
    ) -> None:
        saves: list[str] = []

        def advance(tally: hitotsu.Tally) -> None:
            done(SimulationTally(*astuple(tally)), saves)
            saves.clear()

        batch = max(1, min(200 // (1 + self.size // 20), games // (8 * self.jobs)))
        hitotsu.simulate(
            [hitotsu.LEVELS[cast(Level, level)] for level in self.levels],
            games,
            rules=cast(hitotsu.Rules, self.rules),
            size=self.size,
            seed=self.seed,
            executor=pool,
            batch=1 if "expert" in self.levels else batch,
            on_save=saves.append if self.saving else None,
            on_progress=advance,
        )
