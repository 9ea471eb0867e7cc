"""The bundle's first frame beside the wheel's, after `packaging/bundle.py` has built both."""

import mmap
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from tests.reference import ROOT

PROGRAMS = ROOT / "dist/qtcards/qtcards", ROOT / "build/venv/bin/qtcards"


def first_frame(program, display, screen):
    """Return the seconds from launch until the middle of a blank screen has been painted."""
    middle = slice(len(screen) // 2, len(screen) // 2 + 4096)
    while any(screen[middle]):
        time.sleep(0.05)
    with tempfile.TemporaryDirectory() as home:
        env = {
            "DISPLAY": display,
            "QTCARDS_HOME": home,
            "HOME": os.environ["HOME"],
            "LANG": "C.UTF-8",
        }
        began = time.perf_counter()
        with subprocess.Popen([program], env=env) as running:
            while len(set(screen[middle])) < 8:
                assert running.poll() is None
                time.sleep(0.002)
            took = time.perf_counter() - began
            running.kill()
    return took


def main():
    if not all(program.exists() for program in PROGRAMS):
        print("bundle: skipped; run packaging/bundle.py first")
        return
    with tempfile.TemporaryDirectory() as folder:
        command = [
            "Xvfb",
            "-displayfd",
            "1",
            "-noreset",
            "-nocursor",
            "-fbdir",
            folder,
            "-screen",
            "0",
            "1280x800x24",
        ]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                display = f":{server.stdout.readline().strip()}"
                with Path(folder, "Xvfb_screen0").open("rb") as file:
                    screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
                rounds = [
                    [first_frame(each, display, screen) for each in PROGRAMS] for _ in range(9)
                ]
            finally:
                server.terminate()
    bundle, wheel = map(statistics.median, zip(*rounds, strict=True))
    print(f"first frame: bundle {bundle:.3f} s, wheel {wheel:.3f} s, {bundle / wheel:.2f}×")
