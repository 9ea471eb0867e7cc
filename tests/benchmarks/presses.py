"""What a press outside a game makes one wait for, beside the start of a bare window."""

import json
from collections import defaultdict
from statistics import median

from tests.benchmarks.measuring import output_of
from tests.benchmarks.startup import BARE, first_frame

PROFILES = 60
MOST = 0.5  # of a bare window's start
PROGRAM = """
import importlib, json, sys
from tests.benchmarks.presses import time_presses

time_presses(importlib.import_module(sys.argv[1]).presses, lambda *timed: print(json.dumps(timed)))
"""


def presses(window):
    """Yield each press's name, and the press. What lies between them is not timed."""
    from functools import partial

    from PySide6.QtWidgets import QApplication

    from qtcards import registry
    from qtcards.storage import settings

    run, change = window.commands.run, window.context.settings.set
    front = QApplication.activeModalWidget

    def changes(where):
        yield f"Japanese, {where}", partial(change, settings.LANGUAGE, "ja")
        yield f"English again, {where}", partial(change, settings.LANGUAGE, "en")
        yield f"larger, {where}", partial(window.commands.run, "larger")
        yield f"usual size, {where}", partial(window.commands.run, "usual-size")
        yield f"light theme, {where}", partial(change, settings.THEME, "light")
        change(settings.THEME, "dark")

    yield "open Settings", partial(run, "settings")
    yield "turn to a page of keys", partial(front().turn_to, "window")
    yield "search the settings", partial(front().search.setText, "e")
    front().reject()
    yield "open Settings again", partial(run, "settings")
    yield from changes("in Settings")
    front().reject()
    yield from changes("at home")
    for name in ("how-i-play", "help", "lock", "about"):
        yield f"open {name}", partial(run, name)
        front().reject()
    yield "open the profile", window.people.edit
    front().reject()
    yield f"list {PROFILES} profiles", window.people.list_everyone
    front().reject()
    for name in registry.GAMES:
        yield f"play {name}", window.games[name].play
    yield from changes("with the games open")
    yield "go home", partial(run, "home")
    yield "change the profile", partial(window.people.choose, window.profiles.present[1])


def time_presses(presses, report):
    """Start as the program does, and report the processor's seconds until each press is shown.

    Where a deck is then read with its progress shown, it is the longest stall until that ends.
    """
    import gc
    import time

    from PySide6.QtCore import QEvent, QObject
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from qtcards import app
    from qtcards.cli.starting import unhook_imports
    from qtcards.controllers.ahead import load_ahead

    unhook_imports()
    app.application()
    window = app.build_window(language="en", pace="wait", motion="off")
    for number in range(PROFILES - len(window.profiles.present)):
        window.profiles.add(f"Child {number}", "owl")
    window.home_screen.open()
    window.show()
    gc.freeze()
    load_ahead(window)
    QTest.qWait(1500)
    for name, press in presses(window):
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QTest.qWait(30)
        began = time.thread_time()
        press()
        for _ in range(8):  # A layout climbs one parent in each round, and then is painted.
            QApplication.processEvents()
            time.sleep(0.002)  # for the display to show a new window
        stalls = [time.thread_time() - began]
        while any(
            each.reading
            for each in window.findChildren(QObject, str(window.profiles.current.folder))
        ):
            time.sleep(0.005)
            began = time.thread_time()
            QApplication.processEvents()
            stalls.append(time.thread_time() - began)
        report(name, max(stalls))
    window.close()


def in_a_window(module, home=None):
    """List the name and the seconds of each of a module's `presses`, in a new process."""
    return [*map(json.loads, output_of(PROGRAM, module, home=home).splitlines())]


def report(runs, bare):
    for name, samples in runs.items():
        ratio = median(samples) / bare
        verdict = f", over {MOST}x" if ratio > MOST else ""
        print(f"{name}: {median(samples) * 1000:.0f} ms ({ratio:.2f}x a bare start{verdict})")


def main(rounds=5):
    runs, bare = defaultdict(list), []
    for _ in range(rounds):
        bare.append(first_frame(BARE)[1])
        for name, seconds in in_a_window(__name__):
            runs[name].append(seconds)
    report(runs, median(bare))
