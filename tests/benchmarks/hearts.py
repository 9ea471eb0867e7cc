"""The levels of Hearts, one against three: `python -m tests.benchmarks.hearts ROUNDS SEED`."""

import sys
import time
from math import sqrt
from statistics import mean, stdev

from qtcards.games.hearts.engine import HeartsEngine
from qtcards.games.hearts.rules import SEATS, Rules, start

PAIRS = ("steady:casual", "counter:steady", "expert:counter", "expert:steady")


def rounds(level, others, count, seed):
    """Yield the points of one against three, their mean, and the seconds of each of its moves.

    The rounds are those of long games, so that they have all four ways of passing.
    """
    game = None
    for number in range(count):
        if number % 4 == 0:
            seat = number // 4 % SEATS
            levels = [level if each == seat else others for each in range(SEATS)]
            game = start(levels, levels, Rules(), 500, f"{seed} {number}")
        times = []
        while game.round == number % 4:
            mover, began = game.movers[0], time.process_time()
            move = HeartsEngine.levels[game.levels[mover]](game.view(mover))
            times += [time.process_time() - began] if mover == seat else []
            game = game.play(move)
        points = HeartsEngine().result(game.events).points
        yield points[seat], (sum(points) - points[seat]) / 3, times


def main(count, seed, *pairs):
    for pair in pairs or PAIRS:
        own, others, times = zip(*rounds(*pair.split(":"), int(count), seed), strict=True)
        times = [each * 1000 for some in times for each in some]
        print(
            f"{pair}: {mean(own):.2f} ± {1.96 * stdev(own) / sqrt(len(own)):.2f} points a round,"
            f" the others {mean(others):.2f};"
            f" {mean(times):.1f} ms a move, at most {max(times):.0f}",
            flush=True,
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
