"""What the benchmarks share."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

FRAME_MS = 1000 / 60


def p95(samples):
    return statistics.quantiles(samples, n=20)[-1]


def timed(work, *args):
    """Return the seconds that a call takes."""
    began = time.perf_counter()
    work(*args)
    return time.perf_counter() - began


def output_of(source, *args, home=None):
    """Run Python with stored files of its own, or those in `home`, and return what it prints."""
    with tempfile.TemporaryDirectory() as empty:
        command = [sys.executable, "-c", source, *map(str, args)]
        # An installed program starts from bytecode, so let Python keep it.
        env = {**os.environ, "QTCARDS_HOME": str(home or empty), "PYTHONDONTWRITEBYTECODE": ""}
        return subprocess.run(command, env=env, stdout=subprocess.PIPE, check=True).stdout


def in_new_process(source, *args):
    """Return when such a run began, and the numbers that it printed."""
    began = time.monotonic()
    return began, [float(word) for word in output_of(source, *args).split()]


def open_window(request, size, **options):
    """Show the real window, with stored files of its own."""
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from qtcards import app

    if not QApplication.instance():
        QApplication([]).setStyle("Fusion")
    home = tempfile.TemporaryDirectory()
    os.environ["QTCARDS_HOME"] = home.name
    window = app.build_window(request, **options)
    window.home = home
    window.resize(*size)
    window.show()
    window.activateWindow()
    QTest.qWait(900)
    return window


def key_to_repaint(window, key):
    """Return the milliseconds from a key press until nothing is left to lay out or paint."""
    from PySide6.QtGui import QKeySequence
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    def press():
        combination = QKeySequence(key)[0]
        QTest.keyClick(window.focusWidget(), combination.key(), combination.keyboardModifiers())
        for _ in range(3):  # A change of layout asks for its repaint one round later.
            QApplication.processEvents()

    return 1000 * timed(press)
