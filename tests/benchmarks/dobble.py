"""Dobble: the next card after a pick, and reading a folder of photos."""

import os
import tempfile
from pathlib import Path

from PIL import Image
from PySide6.QtTest import QTest

from qtcards.games.dobble.set_up import DobbleRequest
from tests.benchmarks.measuring import (
    FRAME_MS,
    in_new_process,
    key_to_repaint,
    open_window,
    p95,
    timed,
)

IN_THE_WINDOW = """
import sys, time
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from qtcards import app
from qtcards.games.dobble.set_up import DobbleRequest
from pathlib import Path

qt = QApplication([])
window = app.build_window(DobbleRequest(size=8))
window.show()
beats = []
pulse = QTimer(interval=5, timeout=lambda: beats.append(time.perf_counter()))
library = window.controller.library
QTimer.singleShot(500, lambda: (pulse.start(), library.read_folder(Path(sys.argv[1]))))
library.changed.connect(qt.quit)
qt.exec()
longest = max(b - a for a, b in zip(beats, beats[1:]))
peak = [line for line in open("/proc/self/status") if "VmHWM" in line][0].split()[1]
print(beats[-1] - beats[0], int(peak) * 1024 / 1e6, longest * 1000)
"""


def next_card():
    window = open_window(DobbleRequest(seed=1, size=12, seconds=600), (1280, 800))
    key_to_repaint(window, "Space")
    samples = []
    while (game := window.table.game).left > 1:
        QTest.qWait(600)  # about the least that a person needs for a find
        window.focusWidget().go_to([picture in game.pile for picture in game.deck].index(True))
        QTest.qWait(20)
        samples.append(key_to_repaint(window, "Return"))
    slow = p95(samples)
    print(
        f"Dobble, pick to next card, 12 per card: p95 {slow:.1f} ms ({slow / FRAME_MS:.2f} frames)"
    )
    window.close()


def make_photos(folder, count):
    """Write 12-megapixel JPEGs with broad shapes and fine grain, about as large as a phone's."""
    grain = Image.effect_noise((4000, 3000), 40).convert("RGB")
    for number in range(count):
        shapes = Image.frombytes("RGB", (16, 12), os.urandom(576)).resize(grain.size)
        Image.blend(shapes, grain, 0.15).save(folder / f"{number}.jpg", quality=90)


def photos():
    with tempfile.TemporaryDirectory() as name:
        few, many = Path(name, "few"), Path(name, "many")
        few.mkdir()
        many.mkdir()
        make_photos(few, 57)
        for path in few.iterdir():
            for copy in range(10):  # Each is decoded before it is found to be a twin.
                os.link(path, many / f"{copy}-{path.name}")
        full = timed(lambda: all(Image.open(path).load() is not None for path in few.iterdir()))
        (_, (seconds, memory, stall)), (_, (tenfold, _, _)) = (
            in_new_process(IN_THE_WINDOW, each) for each in (few, many)
        )
        size = sum(path.stat().st_size for path in few.iterdir()) / 57e6
    print(
        f"57 photos of {size:.1f} MB: {seconds:.2f} s ({seconds / full:.2f}x a full decoding),"
        f" {memory:.0f} MB at the peak, longest stall {stall:.0f} ms;"
        f" ten times the files: {tenfold / seconds:.1f}x the time"
    )


def main():
    next_card()
    photos()
