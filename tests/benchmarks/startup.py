"""From launch to the first frame, and memory a second later, beside a bare QMainWindow."""

from statistics import median

from tests.benchmarks.measuring import in_new_process

PROBE = """
import os, time

def report(*painted):
    # Not getrusage, whose peak starts at the size of the parent process.
    peak = [line for line in open("/proc/self/status") if "VmHWM" in line][0].split()[1]
    print(*painted, int(peak) / 1024, flush=True)
    os._exit(0)

def watch(window):
    from PySide6.QtCore import QEvent, QObject, QTimer

    def note():
        painted = time.monotonic(), time.process_time()
        QTimer.singleShot(1000, lambda: report(*painted))  # once the rest is loaded too

    class Probe(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                window.removeEventFilter(self)
                QTimer.singleShot(0, note)  # once the whole frame is painted
            return False

    window.installEventFilter(Probe(window))
"""
BARE = """
from PySide6.QtWidgets import QApplication, QMainWindow

app, window = QApplication([]), QMainWindow()
watch(window); window.show(); app.exec()
"""
# The probe comes at the last moment, so that all is imported in the order of a real start.
OURS = """
import gc, sys
from qtcards.cli import main

def freeze(freeze=gc.freeze):
    from PySide6.QtWidgets import QApplication

    freeze()
    (window,) = filter(lambda each: each.isVisible(), QApplication.topLevelWidgets())
    watch(window)

gc.freeze = freeze
main(sys.argv[1:])
"""
PROGRAMS = {
    "bare window": (BARE,),
    "home, English": (OURS, "--lang", "en"),
    "home, Japanese": (OURS, "--lang", "ja"),
    "Hitotsu, English": (OURS, "--seed", "1", "--lang", "en"),
    "Hitotsu, Japanese": (OURS, "--seed", "1", "--lang", "ja"),
    "Dobble, English": (OURS, "dobble", "--lang", "en"),
}


def first_frame(program, *args):
    """Return the seconds on the clock, those of the processor, and the MiB."""
    began, (painted, *rest) = in_new_process(PROBE + program, *args)
    return painted - began, *rest


def main(rounds=9):
    runs = {name: [] for name in PROGRAMS}
    for _ in range(rounds):
        for name, program in PROGRAMS.items():
            runs[name].append(first_frame(*program))
    medians = {name: [*map(median, zip(*each, strict=True))] for name, each in runs.items()}
    bare_time, bare_work, bare_memory = medians["bare window"]
    for name, (seconds, work, memory) in medians.items():
        print(
            f"first frame, {name}: {seconds * 1000:.0f} ms ({seconds / bare_time:.2f}x),"
            f" processor {work * 1000:.0f} ms ({work / bare_work:.2f}x),"
            f" {memory:.0f} MiB ({memory / bare_memory:.2f}x)"
        )
