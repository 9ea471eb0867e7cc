"""From a key press to the finished repaint, with 8 seats and 50 cards in hand."""

from itertools import count

from PySide6.QtCore import QEvent, QObject
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtcards import hitotsu
from tests.benchmarks.measuring import FRAME_MS, key_to_repaint, open_window, p95

# The first release runs this file too, so it imports only what that one has.
NAMES = ("Ann", "Ben", "Cy", "Dee", "Emi", "Finn", "Gus", "Hana")


def crowded_game():
    """Deal a real game in which the first seat hoards cards while the others hold theirs."""
    for seed in count(1):
        game = hitotsu.start(NAMES, seed=seed, size=500, computers=[False] + [True] * 7)
        while game.view(0).hand_number == 0 and not game.over:
            if game.turn == 0 and len(game.hands[0]) >= 50:
                return game
            hoards = game.turn == 0 or len(game.hands[game.turn]) < 4
            game = game.play(game.legal_moves[-1 if hoards else 0])
    raise LookupError


class TimerCount(QObject):
    fired = 0

    def eventFilter(self, _watched, event):  # noqa: N802
        self.fired += event.type() == QEvent.Type.Timer
        return False


def key_times(window, game):
    """Return the milliseconds of each press, by the kind of key."""
    times = {"arrows": [], "questions": [], "moves, autosave included": []}
    for _ in range(30):
        window.table.start(game)
        QTest.qWait(20)
        keys = (["Right"] * 5 + ["Z", "End", "Home"], "CETD", ["Space", "P", "N", "N", "N"])
        for samples, some in zip(times.values(), keys, strict=True):
            samples += [key_to_repaint(window, key) for key in some]
    return times


def main():
    game = crowded_game()
    for size in ((800, 600), (1280, 800)):
        window = open_window(game, size, pace="wait")
        for name, samples in key_times(window, game).items():
            slow = p95(samples)
            print(
                f"key to repaint, {size}, {name}: p95 {slow:.1f} ms ({slow / FRAME_MS:.2f} frames)"
            )
        window.table.start(game)
        QTest.qWait(1500)
        QApplication.instance().installEventFilter(timers := TimerCount())
        QTest.qWait(3000)
        QApplication.instance().removeEventFilter(timers)
        print(f"timers fired in 3 s of waiting for a person: {timers.fired}")
        window.close()
