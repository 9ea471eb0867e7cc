"""How much a practised player hears, or finds in braille, over a seeded match of four seats."""

import re
import statistics

from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from qtcards import hitotsu
from qtcards.access.focus import Focus
from qtcards.storage import settings
from tests.benchmarks.measuring import open_window

SEEDS = (2026, 2027, 2028)


def match(seed=SEEDS[0]):
    names, levels = ("Ann", "Aki", "Ben", "Cy"), (None, "steady", "steady", "steady")
    return hitotsu.start(names, seed=seed, size=500, levels=levels)


class Listener:
    """Plays the first card that Z finds, and keeps all that a reader is given."""

    def __init__(self, window):
        self.window, self.table = window, window.table
        self.messages, self.names, self.moves, self.keys = [], [], 0, 0
        self.pairs = []  # each message, and the name of what had focus as it came
        window.context.announcer.said.connect(self._note)

    @property
    def words_a_move(self):
        return len(re.findall(r"\w+", " ".join(self.messages + self.names))) / self.moves

    def play(self):
        while not (view := self.table.presenter.view).over:
            assert self.moves < 2000, "The keys do not move the game on."
            plays = [move for move in view.legal_moves if isinstance(move, hitotsu.Play)]
            if self.table.seat.result:
                self._press("Return", counts=False)  # A new result ignores it for a moment.
            elif not view.legal_moves:
                self._press("N", counts=False)
            else:
                self.moves += 1
                self._move(view, plays)
        return self

    def _move(self, view, plays):
        if not plays:
            self._press("Space")
            return
        if any(play.call for play in plays):
            self._press("U")
        if not view.drawn:
            self._press("Z")
        self._press("Return")
        if self.table.presenter.scene().options:
            self._press(next((card[0] for card in view.hand if card[0] != "W"), "R"))

    def _press(self, key, *, counts=True):
        before = Focus.within(self.window)
        QTest.keyClick(self.window.focusWidget(), QKeySequence(key)[0].key())
        self.keys += counts
        if Focus.within(self.window) != before:
            self.names.append(self._name())

    def _name(self):
        widget, row = Focus.within(self.window)
        return row.data() or widget.accessibleName()

    def _note(self, message):
        self.messages.append(message)
        self.pairs.append((message, self._name()))


def listen(seed, **values):
    window = open_window(match(seed=seed), (800, 600), pace="wait")
    for key, value in {"motion": "off", **values}.items():
        window.context.settings.set(settings.named(key), value)
    listener = Listener(window).play()
    window.close()
    return listener


def over_40(lines):
    return f"{sum(len(line) > 40 for line in lines) / len(lines):.0%} of {len(lines)}"


def main():
    for level, seeds in (("terse", SEEDS), ("brief", SEEDS[:1]), ("normal", SEEDS[:1])):
        for seed in seeds:
            heard = listen(seed, detail=level, sound=level == "terse")
            print(
                f"{level}, deal {seed}: {heard.words_a_move:.1f} words and "
                f"{heard.keys / heard.moves:.1f} keys a move, in {heard.moves} moves; "
                f"messages over 40 cells: {over_40(heard.messages)}"
            )
    read = listen(SEEDS[0], braille=True)
    lines = [name for name in read.names if re.match(r"\S+ \S+ \d+ \S", name)]
    heads = [line.partition(" - ")[0] for line in lines]
    apart = [message for message, name in read.pairs if message not in name]
    print(
        f"braille: {len(lines)} lines of {statistics.mean(map(len, lines)):.0f} cells, at most "
        f"{max(map(len, lines))}; their first part at most {max(map(len, heads))}; "
        f"{len(apart)} of {len(read.messages)} messages come apart, over 40: {over_40(apart)}"
    )
