"""Plays first games in the window, and notes each message that is seen or heard.

`pytest tests/first_game.py` writes them to `i18n/first-game.txt`, which is the first tier.
"""

import copy
import random
import re
from functools import partial
from unittest.mock import patch

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QLabel, QWidget

from qtcards import hitotsu
from qtcards.catalogs import tiers
from qtcards.catalogs.library import CatalogLibrary
from qtcards.views import paint
from tests.catalogs.made import catalog
from tests.reference import ROOT
from tests.views.driver import Driver

RECORDED = range(1, 41)
NAMES = ("colour", "any card of a face", "card, alone")
KEYS = {"play": "Return", "draw": "Space", "pass": "P", "call": "U", "challenge": "F", "skip": "N"}
CORNER = QPoint(2, 790)  # where a click does nothing
LISTED = ROOT / "i18n" / "first-game.txt"
FIRST_MARK = 0xF0000  # of a plane for private use


def line_of(key):
    context, english = key
    return f"[{context}] {english}" if context else english


def marked_catalog(path):
    """Write English with a mark of its own before each message, and no optional forms."""
    entries = []
    for number, (key, message) in enumerate(tiers.template().items()):
        entry, mark = copy.copy(message), chr(FIRST_MARK + number)
        if key in tiers.by_tier()[tiers.OPTIONAL]:
            continue
        entry.msgstr = mark + entry.msgid
        if entry.msgid_plural:
            entry.msgstr_plural = {0: mark + entry.msgid, 1: mark + entry.msgid_plural}
        entries.append(str(entry))
    return catalog(path, "\n".join(entries), "de", "nplurals=2; plural=n != 1;")


def look(you):
    """Return the words in sight that are not painted, and what a screen reader has for them."""
    you.window.grab()
    texts = [you.window.windowTitle(), *(menu.title() for menu in you.window.menus.all)]
    for widget in filter(QWidget.isVisible, you.window.findChildren(QWidget)):
        texts += [widget.accessibleName(), widget.accessibleDescription()]
        if isinstance(widget, QLabel | QAbstractButton):
            texts.append(widget.text())
        elif isinstance(widget, QAbstractItemView):
            rows = map(widget.model().index, range(widget.model().rowCount()))
            texts += [row.data(Qt.ItemDataRole.AccessibleTextRole) or "" for row in rows]
    return texts


def step(you, chance, *, by_keys):
    """Do what a beginner might: try any card, forget to call, or doubt a wild draw four."""
    presenter, commands = you.table.presenter, you.table.commands
    moves = {type(move) for move in presenter.view.legal_moves}
    fitting = [item.key for item in presenter.hand() if item.marked]

    def run(name):
        you.press(KEYS[name]) if by_keys else commands.run(name)

    def tap(card):
        you.table.go_to(card)
        run("play")

    if options := presenter.scene().options:
        presenter.choose(chance.choice(options).key)
    elif you.game.turn != 0:
        run("skip")
    elif chance.random() < 0.1:
        tap(chance.choice(presenter.hand()).key)
    elif hitotsu.Challenge in moves and chance.random() < 0.7:
        run("challenge")
    elif len(presenter.hand()) == 2 and fitting and chance.random() < 0.6:
        run("call")
    elif fitting and chance.random() < 0.95:
        tap(chance.choice(fitting))
    else:
        run("draw" if hitotsu.Draw in moves or hitotsu.Pass not in moves else "pass")


def play(sit, folder, seeds):
    """Start afresh, play a game for each seed, and return the messages in the order met.

    The games with odd seeds are played by keys, and the others as if with a pointer.
    """
    (library := CatalogLibrary(marked_catalog(folder / "de.po"))).refresh()
    texts = []

    def drawn(_painter, _rect, words, *_, **__):
        texts.append(words)

    with patch.object(paint, "text", drawn), patch.object(paint, "paragraph", drawn):
        you = sit(library=library, language="de", motion="off")
        you.window.context.announcer.said.connect(texts.append)
        texts += [*you.said, *look(you)]
        for seed in seeds:
            with patch("secrets.choice", return_value=seed):
                you.press("Return")
            assert you.game.seed == seed
            if seed % 2 == 0:
                QTest.mouseClick(you.window.windowHandle(), Qt.MouseButton.LeftButton, pos=CORNER)
            chance = random.Random(seed)
            while not you.game.over:
                if you.game.turn == 0 or len(you.game.moves) < 4:
                    texts += look(you)
                step(you, chance, by_keys=seed % 2)
            you.settle()
            texts += look(you)
    keys = [*tiers.template()]
    marks = dict.fromkeys(re.findall("[\U000f0000-\U000fffff]", "".join(texts)))
    return [keys[ord(mark) - FIRST_MARK] for mark in marks]


def test_record(qtbot, tmp_path):
    """Write the list: the sentences as they are met, and then the names of colours and cards."""
    met = play(partial(Driver, qtbot, None, pace="wait"), tmp_path, RECORDED)
    names = [key for key in tiers.template() if key in met and key[0] in NAMES]
    names.sort(key=lambda key: (NAMES.index(key[0]), key[1]))
    lines = map(line_of, [*(key for key in met if key not in names), *names])
    LISTED.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8", newline="\n")
