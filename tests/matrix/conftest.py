import re
from contextlib import closing

import pytest

from qtcards.words import translator
from tests.matrix import results
from tests.matrix.device import LetDown
from tests.matrix.page import Page
from tests.matrix.player import Player
from tests.matrix.senses import WeakEye
from tests.matrix.strategies import STRATEGIES
from tests.matrix.ways import USUAL_SIZE, WAYS
from tests.matrix.window import Window
from tests.net.conftest import browser, host, seeded_deals  # noqa: F401
from tests.views.conftest import sit  # noqa: F401


@pytest.fixture
def play(request, monkeypatch):
    """Play a cell. Raises `LetDown` unless its player finishes the game without a fault."""
    fixture = request.getfixturevalue

    def play_once(cell, way):
        with translator.speaking(cell.language):
            strategy = STRATEGIES[cell.game](cell.mode)
        game = monkeypatch, strategy.table, cell.language, way.settings
        if cell.device == "window":
            device = Window(fixture("sit"), *game)
        else:
            device = Page(fixture("browser"), fixture("host"), *game)
        with closing(device):
            (player := Player(device, way, strategy)).play()
        if device.lacking:
            raise LetDown(f"there is no such setting: {device.lacking}")
        return player

    def play_cell(cell):
        assert cell.game in STRATEGIES, f"{cell.game} needs a strategy in tests/matrix/strategies"
        player = play_once(cell, WAYS[cell.way])
        if isinstance(player.sense, WeakEye):
            player.sense.compare(play_once(cell, USUAL_SIZE).sense)

    return play_cell


def pytest_terminal_summary(terminalreporter):
    """After the proof, print what became of each cell."""
    found = {}
    for outcome in ("passed", "failed", "error"):
        for report in terminalreporter.stats.get(outcome, ()):
            if cell := re.search(r"prove_matrix.py::test_cell\[(.*)]", report.nodeid):
                found[cell[1]] = results.PASSED if outcome == "passed" else results.FAILED
    if found:
        terminalreporter.section("the access matrix")
        terminalreporter.line(results.table(lambda cell: found.get(str(cell), results.NOT_RUN)))
