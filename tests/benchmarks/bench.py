"""`simulate` beside RLCard's UNO environment. Needs `pip install -e ".[benchmark]"`."""

import random
import statistics
import time
from concurrent.futures import ProcessPoolExecutor

from qtcards import hitotsu

ROUNDS = 25


def rlcard_rate(environment, games=150):
    dice, moves, began = random.Random(1), 0, time.perf_counter()
    for _ in range(games):
        state, _ = environment.reset()
        while not environment.is_over():
            state, _ = environment.step(dice.choice(list(state["legal_actions"])))
            moves += 1
    return moves / (time.perf_counter() - began)


def our_rate(games, executor=None):
    began = time.perf_counter()
    tally = hitotsu.simulate([hitotsu.steady] * 2, games, executor=executor, batch=200)
    return tally.moves / (time.perf_counter() - began)


def main():
    try:
        import rlcard
    except ImportError:
        print("bench: skipped, as RLCard is not installed")
        return
    environment = rlcard.make("uno", config={"seed": 1})
    with ProcessPoolExecutor(2) as pool:
        our_rate(800, pool)
        rounds = [
            (rlcard_rate(environment), our_rate(600), our_rate(2400, pool)) for _ in range(ROUNDS)
        ]
    theirs, ours, _ = map(statistics.median, zip(*rounds, strict=True))
    ratio = statistics.median(one / rival for rival, one, _ in rounds)
    gain = statistics.median(two / one for _, one, two in rounds)
    print(
        f"steady: {ours:,.0f} moves/s, {ratio:.2f}x RLCard's {theirs:,.0f}; two cores {gain:.2f}x"
    )
