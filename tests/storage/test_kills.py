"""The real app, killed while computers play as fast as they can."""

import random
import subprocess
import sys
import time

from qtcards import hitotsu
from qtcards.games.hitotsu.storage import saves
from tests.positions import NAMES

# Each move is reported once it is saved.
APP = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from qtcards import app
from qtcards.games.hitotsu.storage import saves

qt = QApplication([])
window = app.build_window(saves.read(Path(sys.argv[1])) if sys.argv[1:] else None, pace=0)
window.table.moved.connect(lambda move, game: print(len(game.moves), flush=True))
window.show()
qt.exec()
"""


def test_a_kill_loses_at_most_the_move_being_made(home, tmp_path):
    rules = hitotsu.Rules(draw_to_match=True)
    saves.write(
        tmp_path / "start", hitotsu.start(NAMES[:2], rules=rules, size=500, computers=[True] * 2)
    )
    dice, reached, arguments = random.Random(1), 0, [tmp_path / "start"]
    for _ in range(6):
        with subprocess.Popen(
            [sys.executable, "-c", APP, *arguments], stdout=subprocess.PIPE
        ) as app:
            assert int(app.stdout.readline()) == reached + 1
            time.sleep(dice.uniform(0, 0.02))
            app.kill()
            reported = int([reached + 1, *app.stdout.read().split()][-1])
        (path,) = (home / "games").glob("*.json")
        reached, arguments = len(saves.read(path).moves), []
        assert reached in (reported, reported + 1)
