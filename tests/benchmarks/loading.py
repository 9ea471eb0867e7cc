"""How the time to read a save grows with its moves."""

from qtcards import hitotsu
from tests.benchmarks.measuring import timed
from tests.positions import endless


def main():
    short, long = (hitotsu.dumps(endless(moves)) for moves in (10_000, 100_000))
    quick, slow = (min(timed(hitotsu.loads, save) for _ in range(3)) for save in (short, long))
    print(f"loading 100,000 moves: {slow:.2f} s ({slow / quick:.1f}x the time of 10,000)")
