"""How long `expert` thinks, beside the default pace, and how the window fares meanwhile."""

import time
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest

from qtcards import hitotsu
from qtcards.words.phrasing import GLANCE
from tests.benchmarks.measuring import FRAME_MS, open_window, p95, timed


def thinking_times(seats):
    samples = []

    def watched(view):
        if len(view.legal_moves) > 1:
            samples.append(timed(hitotsu.expert, view))
        return hitotsu.steady(view)

    hitotsu.simulate([watched] * seats, 6)
    return samples


def frame_gaps(level):
    """Return the milliseconds between the ticks of a 60 Hz timer, while four computers play."""
    game = hitotsu.start(["A", "B", "C", "D"], levels=[level] * 4, size=500)
    window, ticks = open_window(game, (1280, 800), pace=300, motion="on"), []
    timer = QTimer(interval=16, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    QTest.qWait(10_000)
    window.close()
    return [1000 * (later - earlier) for earlier, later in pairwise(ticks)]


def main():
    for seats in (2, 4, 8):
        slow = p95(thinking_times(seats))
        print(f"expert, {seats} seats: p95 {slow:.2f} s, {slow / GLANCE:.2f}x the shortest pace")
    busy, idle = p95(frame_gaps("expert")), p95(frame_gaps("steady"))
    print(f"frames while it thinks: p95 {busy / FRAME_MS:.2f}, {busy / idle:.2f}x as with steady")
