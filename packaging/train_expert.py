#!/usr/bin/env python3
"""Train the network of Hitotsu's Expert from nothing, and write its weights.

It needs `pip install -e ".[train]"`. After a stop, the same command goes on where it was.
"""

import os

# Before NumPy loads: its own threads would compete with the games, and add in another order.
os.environ |= dict.fromkeys(("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1")

import argparse
import copy
import hashlib
import pickle
import shutil
import signal
import sys
from collections import deque
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Final

import numpy as np
from tqdm import tqdm
from training.model import Fit, Network
from training.practice import Choices, input_names, practise

from qtcards.hitotsu import computers

HERE: Final = Path(__file__).resolve().parent
COMPUTERS: Final = Path(computers.__file__).parent

ROUNDS: Final = 450_000
_BATCH: Final = 250  # rounds that one process plays with the same weights
_TOGETHER: Final = 4  # batches that are played between two fittings
_REPLAYED: Final = 48  # batches in a fitting: the newest, and older ones at random
_KEPT: Final = 1600  # batches on the disk, of about 2.5 MB each
_EXAMPLES: Final = 512  # in one step of a fitting
_RATES: Final = (2e-3, 4e-4)  # of learning, at the start and at the end


@dataclass
class Progress:
    """All that is needed to go on, besides the batches."""

    dice: np.random.Generator
    fit: Fit
    batches: int = 0
    wins: deque[bool] = field(default_factory=lambda: deque(maxlen=6000))


class Training:
    """One run. Its result follows from the seed, however often it stops, on any number of cores."""

    def __init__(self, work: Path, seed: int, rounds: int) -> None:
        self._seed, self._batches = seed, -(-rounds // _BATCH)
        # What other code has stored would not fit.
        code = sorted((*COMPUTERS.glob("*.py"), *HERE.glob("training/*.py"), Path(__file__)))
        digest = hashlib.sha256(b"".join(map(Path.read_bytes, code))).hexdigest()
        self.folder = work / f"{seed}-{rounds}-{digest[:8]}"
        self.folder.mkdir(parents=True, exist_ok=True)
        dice = np.random.default_rng(seed)
        self._progress = Progress(dice, Fit(Network.random(len(input_names()), dice)))
        if (self.folder / "progress").exists():
            self._progress = self._load("progress")

    def run(self, executor: Executor) -> Network:
        """Play and fit in turn, until all rounds are played."""
        progress = self._progress
        played, total = progress.batches * _BATCH, self._batches * _BATCH
        with tqdm(initial=played, total=total, unit=" rounds", smoothing=0.05) as bar:
            while progress.batches < self._batches:
                self._step(executor)
                wins = f"wins {np.mean(progress.wins):.1%} while it explores"
                bar.set_postfix_str(wins, refresh=False)
                bar.update(progress.batches * _BATCH - bar.n)
        self._fit()
        return progress.fit.average

    def _step(self, executor: Executor) -> None:
        """Fit the network to the batches so far, while other processes play the next ones."""
        progress, network = self._progress, copy.deepcopy(self._progress.fit.average)
        numbers = range(progress.batches, min(self._batches, progress.batches + _TOGETHER))
        playing = [executor.submit(practise, network, f"{self._seed} {n}", _BATCH) for n in numbers]
        if progress.batches:
            self._fit()
        for number, future in zip(numbers, playing, strict=True):
            choices, wins = future.result()
            self._store(f"batch-{number}", choices)
            progress.wins += wins
        progress.batches = numbers.stop
        self._store("progress", progress)
        for number in numbers:
            (self.folder / f"batch-{number - _KEPT}").unlink(missing_ok=True)

    def _fit(self) -> None:
        dice, fit, count = self._progress.dice, self._progress.fit, self._progress.batches
        kept = range(count)[-_KEPT:]
        numbers = [*kept[-_TOGETHER:], *dice.choice(kept, _REPLAYED - _TOGETHER)]
        examples = (Choices.examples(self._load(f"batch-{n}"), fit.average) for n in numbers)
        features, targets = map(np.concatenate, zip(*examples, strict=True))
        rate = float(np.interp(count, (0, self._batches), _RATES))
        for rows in np.array_split(dice.permutation(len(targets)), len(targets) // _EXAMPLES):
            fit.step(features[rows], targets[rows], rate)

    def _load(self, name: str) -> Any:  # noqa: ANN401
        return pickle.loads((self.folder / name).read_bytes())

    def _store(self, name: str, value: object) -> None:
        """Write a file whole or not at all."""
        (part := self.folder / "part").write_bytes(pickle.dumps(value))
        part.replace(self.folder / name)


def positive(text: str) -> int:
    """Read a whole number over zero."""
    if (number := int(text)) < 1:
        raise ValueError(text)
    return number


def main() -> None:
    """Train, and write the weights."""
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--rounds", type=positive, default=ROUNDS, help="how many to play (%(default)s)")
    add("--seed", type=positive, default=1, help="of all its chance (%(default)s)")
    add("--jobs", type=positive, help="processes that play (one for each core)")
    add("--work", type=Path, default=HERE.parent / "build" / "expert", help="for up to 4 GB")
    add("--out", type=Path, default=COMPUTERS / "network.json", help="for the weights")
    args = parser.parse_args()
    training = Training(args.work, args.seed, args.rounds)
    leave_ctrl_c_to_us = signal.SIGINT, signal.SIG_IGN
    try:
        with ProcessPoolExecutor(args.jobs, None, signal.signal, leave_ctrl_c_to_us) as executor:
            network = training.run(executor)
    except KeyboardInterrupt:
        sys.exit("Stopped. The same command goes on from here.")
    args.out.write_text(network.as_json(input_names()), "utf-8", newline="\n")
    shutil.rmtree(training.folder)
    print(f"The weights are in {args.out}.")


if __name__ == "__main__":
    main()
