"""A move's repaint with 8 seats and 50 cards, beside the first release's."""

import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from tests import release
from tests.reference import ROOT

MEASURE = f"""
import sys
sys.path.insert(1, {str(ROOT)!r})
from tests.benchmarks.keys import crowded_game, key_times, open_window, p95
game = crowded_game()
*_, moves = key_times(open_window(game, (1280, 800), pace="wait"), game).values()
print(p95(moves))
"""


def p95_in(folder):
    return float(subprocess.check_output([sys.executable, "-c", MEASURE], cwd=folder))


def main():
    with tempfile.TemporaryDirectory() as folder:
        if not release.unpack(Path(folder)):
            sys.exit(f"This needs a clone that has the commit {release.COMMIT}.")
        rounds = [(p95_in(folder), p95_in(ROOT)) for _ in range(3)]
    before, now = map(median, zip(*rounds, strict=True))
    print(f"a move's repaint, p95: {now:.1f} ms, {now / before:.2f}x the release's {before:.1f}")
