"""From launch to the first frame, and memory then, beside a bare QMainWindow."""

from statistics import median

from tests.benchmarks.measuring import in_new_process

PROBE = """
import os, time
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

def report():
    painted = time.monotonic()
    # Not getrusage, whose peak starts at the size of the parent process.
    peak = [line for line in open("/proc/self/status") if "VmHWM" in line][0].split()[1]
    print(painted, int(peak) / 1024, flush=True)
    os._exit(0)

class Probe(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, report)  # once the whole frame is painted
        return False

probe, show = Probe(), QMainWindow.show
QMainWindow.show = lambda window: (window.installEventFilter(probe), show(window))
"""
PROGRAMS = {
    "bare window": "app = QApplication([]); window = QMainWindow(); window.show(); app.exec()",
    "English": "from qtcards.cli import main; main(['--seed', '1', '--lang', 'en'])",
    "Japanese": "from qtcards.cli import main; main(['--seed', '1', '--lang', 'ja'])",
}


def main():
    runs = {name: [] for name in PROGRAMS}
    for _ in range(9):
        for name, program in PROGRAMS.items():
            began, (painted, memory) = in_new_process(PROBE + program)
            runs[name].append((painted - began, memory))
    medians = {name: [*map(median, zip(*each, strict=True))] for name, each in runs.items()}
    bare_time, bare_memory = medians["bare window"]
    for name, (seconds, memory) in medians.items():
        print(
            f"first frame, {name}: {seconds * 1000:.0f} ms ({seconds / bare_time:.2f}x),"
            f" {memory:.0f} MiB ({memory / bare_memory:.2f}x)"
        )
