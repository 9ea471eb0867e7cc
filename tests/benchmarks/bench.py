"""`simulate`, in the library and as a command, beside RLCard's UNO environment.

Needs `pip install -e ".[benchmark]"`. Each round times them in turn, and each ratio is the median
of the rounds' own, so that a change in the machine's speed falls on both sides.
"""

import os
import random
import re
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from statistics import median

from qtcards import hitotsu
from tests.benchmarks.measuring import output_of

ROUNDS = 25
COMMAND_GAMES = 10_000
QTCARDS = "from qtcards.cli import main; raise SystemExit(main())"


def processor_time():
    """Count this process and its finished children, of which Windows keeps no count."""
    if sys.platform == "win32":
        return time.perf_counter()
    return time.process_time() + os.times().children_user + os.times().children_system


def rate(play, *args, clock=processor_time):
    """Return the moves a second of a function that counts its moves."""
    began = clock()
    return play(*args) / (clock() - began)


def in_rlcard(environment, games):
    dice, moves = random.Random(1), 0
    for _ in range(games):
        state, _ = environment.reset()
        while not environment.is_over():
            state, _ = environment.step(dice.choice(list(state["legal_actions"])))
            moves += 1
    return moves


def in_the_library(games, executor=None):
    return hitotsu.simulate([hitotsu.steady] * 2, games, executor=executor, batch=200).moves


def by_the_command(games):
    """Run it in one new process, so that Python's start and every import are timed too."""
    words = f"simulate --computers steady,steady --games {games} --seed 1 --lang en".split()
    return int(re.search(rb"Moves: ([\d,]+)", output_of(QTCARDS, *words))[1].replace(b",", b""))


def gain_of_two_cores():
    def by_the_clock(*args):
        return rate(in_the_library, *args, clock=time.perf_counter)

    with ProcessPoolExecutor(2) as pool:
        in_the_library(800, pool)
        return median(by_the_clock(4000, pool) / by_the_clock(1000) for _ in range(ROUNDS))


def main():
    try:
        import rlcard
    except ImportError:
        print("bench: skipped, as RLCard is not installed")
        return
    environment = rlcard.make("uno", config={"seed": 1})
    by_the_command(1)  # leaves the bytecode that an installed program has
    theirs, library, command = [], [], []
    for _ in range(ROUNDS):
        library.append(rate(in_the_library, 2000))
        theirs.append(rate(in_rlcard, environment, 400))
        command.append(rate(by_the_command, COMMAND_GAMES))
    print(f"RLCard: {median(theirs):,.0f} moves/s")
    for way, ours in (("library", library), (f"command, {COMMAND_GAMES:,} games", command)):
        ratios = [one / rival for one, rival in zip(ours, theirs, strict=True)]
        spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
        print(f"steady, {way}: {median(ours):,.0f} moves/s, {median(ratios):.2f}x ({spread})")
    print(f"two cores: {gain_of_two_cores():.2f}x one")
