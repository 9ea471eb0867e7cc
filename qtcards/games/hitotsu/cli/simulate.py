"""`qtcards simulate`."""

import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Final, TextIO

from qtcards import hitotsu
from qtcards.cli import console, options
from qtcards.cli.arguments import Arguments, no_more_words
from qtcards.games.hitotsu.cli import own_options as own
from qtcards.games.hitotsu.words import results
from qtcards.hitotsu.rules import preset_of
from qtcards.words import files
from qtcards.words.translator import tr

_USUAL_GAMES: Final = 1000


class _Progress:
    """Keeps the tally so far, and the saves and the bar in step with it."""

    def __init__(self, entries: int, show: Callable[[int], None], saves: TextIO | None) -> None:
        self.tally = hitotsu.Tally(0, 0, (0,) * entries)
        self.lines: list[str] = []
        self._show, self._saves = show, saves

    def advance(self, tally: hitotsu.Tally) -> None:
        with _undisturbed():
            if self._saves:
                self._saves.writelines(f"{line}\n" for line in self.lines)
            self.lines.clear()
            self._show(tally.games)
            self.tally = tally


def run(args: Arguments) -> None:
    """Play the games and print the tally; after Ctrl+C, the tally so far."""
    no_more_words(args.words)
    levels, rules = own.levels(args) or (), own.rules(args) or hitotsu.CLASSIC
    if len(levels) < 2:
        raise console.UsageError(
            # i18n: Command line. The words in English stay as they are.
            tr("simulate needs two or more levels, such as --computers counter,steady.")
        )
    hitotsu.start(levels, rules=rules)  # refuses too many seats before any file is touched
    seed = console.seed_of(args[options.SEED], quiet=args[options.JSON])
    games = args[options.GAMES] or _USUAL_GAMES
    began = time.perf_counter()
    try:
        tally = _play(args, rules, games, seed)
    except OSError as error:
        if (path := args[own.SAVES]) is None:
            raise
        raise console.Failure(files.cannot_write(path, error)) from None
    seconds = time.perf_counter() - began
    if args[options.JSON]:
        console.report(
            seed=seed,
            size=args[options.SIZE] or 1,
            rules=preset_of(rules),
            computers=levels,
            games=tally.games,
            moves=tally.moves,
            seconds=round(seconds, 4),
            wins=tally.wins,
            draws=tally.draws,
            intervals=[[round(end, 4) for end in tally.interval(n)] for n in range(len(levels))],
        )
    else:
        print(*results.simulated(levels, tally, seconds), sep="\n")
    if tally.games < games:
        sys.stdout.flush()
        raise KeyboardInterrupt


def _play(args: Arguments, rules: hitotsu.Rules, games: int, seed: int) -> hitotsu.Tally:
    levels = own.levels(args) or ()
    size, jobs = args[options.SIZE] or 1, args[own.JOBS] or 1
    with ExitStack() as stack:
        saves = None
        if path := args[own.SAVES]:
            saves = stack.enter_context(path.open("w", encoding="utf-8", newline="\n"))
        bar, pool = stack.enter_context(console.progress()), None
        progress = _Progress(len(levels), lambda done: bar(done, games), saves)
        if jobs > 1:
            from qtcards.table.workers import process_pool, stop_now

            stack.callback(stop_now, pool := process_pool(jobs))
        try:
            hitotsu.simulate(
                [hitotsu.LEVELS[level] for level in levels],
                games,
                rules=rules,
                size=size,
                seed=seed,
                executor=pool,
                batch=1
                if "expert" in levels
                else max(1, min(200 // (1 + size // 20), games // (8 * jobs))),
                on_save=progress.lines.append if saves else None,
                on_progress=progress.advance,
            )
        except KeyboardInterrupt:
            # i18n: Command line, after Ctrl+C during "simulate".
            console.warn(tr("Stopped early. These are the results so far."))
        return progress.tally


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
