"""One frame of the animation of a deal to 8 seats."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtcards.games.hitotsu.set_up import DealRequest
from tests.benchmarks.measuring import FRAME_MS, open_window, p95, timed


def main():
    window = open_window(DealRequest(players=8), (1280, 800), pace="wait", motion="on")
    clock, samples = window.table.board.flying.flights.clock, []

    def frame(moment):
        clock.setCurrentTime(moment)
        QApplication.processEvents()

    for _ in range(10):
        window.table.play_again()
        clock.pause()
        QTest.qWait(30)
        samples += [1000 * timed(frame, moment) for moment in range(16, clock.duration(), 16)]
    slow = p95(samples)
    print(f"a frame of an 8-seat deal: p95 {slow:.1f} ms ({slow / FRAME_MS:.2f} frames)")
    window.close()
