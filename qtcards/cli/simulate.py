"""`qtcards simulate`, for any game that has a shared table."""

import gc
import signal
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Final, TextIO

from qtcards import registry
from qtcards.cli import console, options
from qtcards.cli.arguments import Arguments, no_more_words, pick
from qtcards.cli.starting import not_collecting
from qtcards.table.engine import Game, Rules
from qtcards.table.simulation import SimulationTally, played_out
from qtcards.table.spec import GameSpec
from qtcards.words import files
from qtcards.words.phrasing import commas, per_cent
from qtcards.words.translator import tr, trn

_USUAL_GAMES: Final = 1000
_AHEAD: Final = 200  # games that wait for the processes at most


@dataclass(frozen=True)
class Simulation:
    """Games between `levels`, who move one seat on for each. It can be sent to another process."""

    game: str
    levels: tuple[str, ...]
    rules: Rules
    size: int
    seed: int
    jobs: int
    saving: bool

    @staticmethod
    def read_rules(spec: GameSpec, args: Arguments, players: int) -> Rules:
        """Return the rules that the flags ask for. Raises `UsageError`."""
        return spec.flags().hosted_rules(args, players)

    @property
    def spec(self) -> GameSpec:
        """The game that is played."""
        return registry.shared_games()[self.game]

    def deal(self, number: int) -> Game:
        """Deal one of the games. Raises the engine's `invalid_setup`."""
        entries = [(seat - number) % len(self.levels) for seat in range(len(self.levels))]
        levels = [self.levels[entry] for entry in entries]
        names = [f"{self.levels[entry]}#{entry + 1}" for entry in entries]
        secret = f"{self.seed:016x}{number:016x}"
        game: Game = self.spec.engine.start(names, levels, self.rules, self.size, secret)
        return game

    def play(
        self,
        games: int,
        pool: Executor | None,
        done: Callable[[SimulationTally, list[str]], object],
    ) -> None:
        """Play, and now and then give `done` the tally so far and the saves that are new."""
        total = SimulationTally(0, 0, ())
        for first in range(0, games, _AHEAD):
            numbers = range(first, min(games, first + _AHEAD))
            for tally, saves in (pool.map if pool else map)(self._play_one, numbers):
                done(total := total + tally, saves)

    def _play_one(self, number: int) -> tuple[SimulationTally, list[str]]:
        game, count = played_out(self.spec.engine, self.deal(number)), len(self.levels)
        tally = SimulationTally.of(game, [(entry + number) % count for entry in range(count)])
        return tally, [self.spec.saved_as.dumps(game)] if self.saving else []


class _Progress:
    """Keeps the tally so far, and the saves and the bar in step with it."""

    def __init__(self, entries: int, show: Callable[[int], None], saves: TextIO | None) -> None:
        self.tally = SimulationTally(0, 0, (0,) * entries)
        self._show, self._saves = show, saves

    def advance(self, tally: SimulationTally, lines: list[str]) -> None:
        with _undisturbed():
            if self._saves:
                self._saves.writelines(f"{line}\n" for line in lines)
            self._show(tally.games)
            self.tally = tally


def run(args: Arguments) -> None:
    """Play the games and print the tally; after Ctrl+C, the tally so far."""
    no_more_words(args.words)
    with not_collecting():
        simulation, games = _asked_for(args), args[options.GAMES] or _USUAL_GAMES
        gc.freeze()  # What was imported lasts to the end, so no collection need see it.
    began = time.perf_counter()
    try:
        tally = _play(args, simulation, games)
    except OSError as error:
        if (path := args[options.SAVES]) is None:
            raise
        raise console.Failure(files.cannot_write(path, error)) from None
    seconds = time.perf_counter() - began
    if args[options.JSON]:
        _report(simulation, tally, seconds)
    else:
        print(*_lines(simulation.levels, tally, seconds), sep="\n")
    if tally.games < games:
        sys.stdout.flush()
        raise KeyboardInterrupt


def _asked_for(args: Arguments) -> Simulation:
    """Read the options, and refuse a set-up that cannot work before any file is touched."""
    spec = registry.shared_games()[args[options.GAME] or registry.DEFAULT.name]
    engine, levels = spec.engine, args[options.COMPUTERS] or ()
    size = args[options.SIZE] or engine.usual_size
    for level in levels:
        pick(options.COMPUTERS, level, engine.levels)
    if len(levels) < 2:
        raise console.UsageError(
            # i18n: Command line. The words in English stay as they are.
            tr("simulate needs two or more levels, such as --computers counter,steady.")
        )
    spec.flags().refuse_others(args)
    kind: type[Simulation] = spec.part("simulation")
    rules = kind.read_rules(spec, args, len(levels))
    try:
        engine.start(levels, levels, rules, size, "0" * 32)
    except engine.invalid_setup as error:
        raise console.UsageError(spec.seat_presenter.explain(error)) from None
    seed = console.seed_of(args[options.SEED], quiet=args[options.JSON])
    jobs, saving = args[options.JOBS] or 1, bool(args[options.SAVES])
    return kind(spec.name, levels, rules, size, seed, jobs, saving)


def _play(args: Arguments, simulation: Simulation, games: int) -> SimulationTally:
    with ExitStack() as stack:
        saves = None
        if path := args[options.SAVES]:
            saves = stack.enter_context(path.open("w", encoding="utf-8", newline="\n"))
        bar, pool = stack.enter_context(console.progress()), None
        progress = _Progress(len(simulation.levels), lambda done: bar(done, games), saves)
        if simulation.jobs > 1:
            from qtcards.table.workers import process_pool, stop_now

            stack.callback(stop_now, pool := process_pool(simulation.jobs))
        try:
            simulation.play(games, pool, progress.advance)
        except KeyboardInterrupt:
            # i18n: Command line, after Ctrl+C during "simulate".
            console.warn(tr("Stopped early. These are the results so far."))
        return progress.tally


def _report(simulation: Simulation, tally: SimulationTally, seconds: float) -> None:
    presets = simulation.spec.engine.presets
    console.report(
        seed=simulation.seed,
        size=simulation.size,
        rules=next((name for name in presets if presets[name] == simulation.rules), None),
        computers=simulation.levels,
        games=tally.games,
        moves=tally.moves,
        seconds=round(seconds, 4),
        wins=tally.wins,
        draws=tally.draws,
        intervals=[[round(end, 4) for end in tally.interval(n)] for n in range(len(tally.wins))],
        **{"points": tally.points} if tally.points else {},
    )


def _lines(levels: Sequence[str], tally: SimulationTally, seconds: float) -> Iterator[str]:
    for entry, level in enumerate(levels):
        share = tally.wins[entry] / max(1, tally.games)
        rate, low, high = (per_cent(each, "#0.0%") for each in (share, *tally.interval(entry)))
        # i18n: Command line: one computer's result. {rate}, {low} and {high} are percentages.
        yield trn(
            "{level}: {n} win, {rate} (95% interval {low} to {high})",
            "{level}: {n} wins, {rate} (95% interval {low} to {high})",
            tally.wins[entry],
            level=level,
            rate=rate,
            low=low,
            high=high,
        )
    if tally.points:
        means = commas(f"{points / tally.games:.2f}" for points in tally.points)
        # i18n: Command line, for "simulate". {points} has a number for each computer above.
        yield tr("Average points: {points}.", points=means)
    # i18n: Command line: the last line of "simulate". Each placeholder is a number.
    yield tr(
        "Games: {games}. Draws: {draws}. Moves: {moves}. Seconds: {seconds}.",
        games=tally.games,
        draws=tally.draws,
        moves=tally.moves,
        seconds=round(seconds, 1),
    )


@contextmanager
def _undisturbed() -> Iterator[None]:
    """Put Ctrl+C off until the end of a block."""
    pressed: list[object] = []
    usual = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if pressed:
        raise KeyboardInterrupt
