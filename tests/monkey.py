"""A seeded monkey at the real window: `python -m tests.monkey SEED STEPS`.

It takes STEPS at one window, and then as many again, shared among all the registered screens.
It ends with an error if QtCards crashes or logs one. Its tables stay on loopback.
"""

import faulthandler
import os
import random
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from math import ceil
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QPoint, Qt, QTimer
from PySide6.QtGui import QDesktopServices, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog

from qtcards import app, hitotsu
from qtcards.access import voice
from qtcards.controllers.window import all_commands
from qtcards.games.hitotsu import preview
from qtcards.games.hitotsu import settings as hitotsu_settings
from qtcards.games.hitotsu.set_up import DealRequest
from qtcards.net import Refused, Terms, addresses
from qtcards.preview.screens import TourStop
from qtcards.storage import log, settings
from qtcards.views.error_hook import ErrorHook
from qtcards.views.together.dialogs import HostRequest
from tests.views.screens import SCREENS

MOVING = ("Left", "Right", "Up", "Down", "Home", "End", "Tab", "Tab", "Return", "Return", "Space")
KEYS = [each.key for each in all_commands() if each.key and each.name != "quit"]
SETTINGS = {
    settings.LANGUAGE: ("en", "ja"),
    hitotsu_settings.SORT: ("colour", "number"),
    settings.SCALE: (100, 100, *settings.SCALES),
    settings.SWITCHES: (0, 0, 0, 1, 2),
    settings.PACE: (0, 0, "wait"),
    settings.THEME: ("light", "dark"),
}


class Monkey:
    def __init__(self, window, seed):
        self.window, self.dice, self.done = window, random.Random(seed), Counter()
        self.acts = {self.key: 25, self.move: 35, self.click: 12, self.button: 10, self.menu: 6}
        self.acts |= {self.setting: 3, self.host: 3, self.leave: 1, self.escape: 5, self.game: 2}
        self.acts |= {self.resize: 3}

    def look(self):
        """Find what is in front. PySide lets go of a window's handle if we let go of the window."""
        popup, dialog = QApplication.activePopupWidget(), QApplication.activeModalWidget()
        self.front = popup or dialog or self.window

    def step(self):
        self.look()
        if isinstance(self.front, QFileDialog):  # It must not write among the user's files.
            self.front.reject()
            return
        (act,) = self.dice.choices([*self.acts], [*self.acts.values()])
        if not QApplication.activePopupWidget():
            self.front.activateWindow()
        QApplication.processEvents()
        self.look()
        act()
        self.done[type(self.window.table.presenter).__name__] += 1

    def press(self, name):
        combination = QKeySequence(name)[0]
        QTest.keyClick(
            self.front.windowHandle(), combination.key(), combination.keyboardModifiers()
        )

    def key(self):
        self.press(self.dice.choice(KEYS))

    def move(self):
        self.press(self.dice.choice(MOVING))

    def escape(self):
        self.press("Esc")

    def click(self):
        size = self.front.size()
        place = QPoint(self.dice.randrange(size.width()), self.dice.randrange(size.height()))
        click = self.dice.choice((QTest.mouseClick, QTest.mouseClick, QTest.mouseDClick))
        click(self.front.windowHandle(), Qt.MouseButton.LeftButton, pos=place)

    def button(self):
        buttons = [each for each in self.front.findChildren(QAbstractButton) if each.isVisible()]
        if buttons:
            self.dice.choice(buttons).click()

    def menu(self):
        if self.front is self.window:
            self.dice.choice(self.window.menus.all).popup(QPoint())

    def setting(self):
        setting = self.dice.choice([*SETTINGS])
        self.window.context.settings.set(setting, self.dice.choice(SETTINGS[setting]))

    def resize(self):
        if not QApplication.activePopupWidget():
            self.front.resize(self.dice.randint(800, 1280), self.dice.randint(600, 800))

    def host(self):
        """Open a table with a computer, or deal at the one that is open, whatever is in front."""
        if not self.window.controller.is_local:
            self.window.shared()._deal()
        elif self.front is self.window:
            terms = Terms(players=None, computers=("steady",), pace=0)
            self.window.shared().sit(HostRequest(terms, addresses.LOOPBACK))

    def game(self):
        if self.front is self.window:
            self.press(self.dice.choice(("Ctrl+1", "Ctrl+2")))

    def leave(self):
        if self.front is self.window:
            self.window.commands.run("leave")


def keep_to_this_machine():
    """Take away the network, the voice, the file manager, and any address that it may type."""
    read = addresses.invitation

    def on_loopback(address, code=""):
        if not address.startswith(f"http://{addresses.LOOPBACK}:"):
            raise Refused("address")
        return read(address, code)

    addresses.on_networks, addresses.HOST_PORT, addresses.invitation = list, 0, on_loopback
    voice.system_speech, QDesktopServices.openUrl = lambda _parent: None, lambda _url: True


def let_arranged_games_rewind():
    """Have undo and the replay go back to a screen's arranged cards, which no seed deals."""
    starts, arranged, rewound = [], preview.arranged, hitotsu.Game.rewound

    def remembered(*hands, **rest):
        starts.append(arranged(*hands, **rest))
        return starts[-1]

    def from_its_start(game, moves):
        for start in starts:
            if game.history[0] is start.events:
                return replace(start, undone=game.undone).play_all(game.moves[:moves])
        return rewound(game, moves)

    preview.arranged, hitotsu.Game.rewound = remembered, from_its_start


def let_loose(seed, steps, screen, **options):
    """Open a screen in a window of its own, and play there. Name the tables that were met."""
    window = app.build_window(screen.request(), **options)
    ErrorHook(window, window.notices.tell)
    window.closeEvent = QEvent.ignore  # The monkey finds Quit too.
    window.show()
    screen.way(window)
    window.context.settings.set(settings.PACE, 0)
    monkey, left, loop = Monkey(window, seed), iter(range(steps)), QEventLoop()

    def go_on():
        if next(left, None) is None or log.read():
            loop.exit()
        else:
            try:
                monkey.step()
            finally:
                QTimer.singleShot(1, go_on)

    QTimer.singleShot(0, go_on)
    loop.exec()
    while front := QApplication.activePopupWidget() or QApplication.activeModalWidget():
        front.hide()
    del window.closeEvent
    window.close()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return {*monkey.done}


def main(seed, steps):
    faulthandler.enable()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    keep_to_this_machine()
    let_arranged_games_rewind()
    app.application().setQuitOnLastWindowClosed(False)
    met, dice = let_loose(seed, steps, TourStop(lambda: DealRequest(seed))), random.Random(seed)
    for name, screen in SCREENS.items():
        if log.read():
            break
        print(name, flush=True)
        looks = {key.key: dice.choice(SETTINGS[key]) for key in (settings.LANGUAGE, settings.SCALE)}
        (home := Path(os.environ["QTCARDS_HOME"], "screens", name, "home")).mkdir(parents=True)
        share = ceil(steps / len(SCREENS))
        met |= let_loose(f"{seed} {name}", share, screen, home=home, pace="wait", **looks)
    print(*sorted(met))
    return log.read() or 0


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as os.environ["QTCARDS_HOME"]:
        try:
            sys.exit(main(*map(int, sys.argv[1:])))
        finally:
            sys.excepthook = sys.__excepthook__  # The window's would hide the monkey's own error.
