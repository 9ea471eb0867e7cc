"""Every screen and dialog, for the tests that walk them all."""

import socket

from PySide6.QtTest import QTest

from qtcards import hitotsu
from qtcards.table.setup import DobbleWish, JoinWish
from tests.folders import fruit
from tests.positions import NAMES, arranged, played_out

HAND = "R70 Y20 GS0 B50 WF0"


def table():
    rules = hitotsu.PARTY
    return arranged(HAND, "B60", "Y30 Y40", pile="G10 RD0", rules=rules, size=200, pending=2)


def roulette():
    hands, rules = ("RA0 YE0 GQ0 WV0 WX0 WT0", "", "Y30 Y40"), hitotsu.NO_MERCY
    return arranged(*hands, pile="G10 WC0", rules=rules, colour="G", naming=True, out=(1,))


def finished():
    game = hitotsu.start(NAMES[:3], size=200, computers=[False, True, True])
    return played_out(game)


def lose(you):
    you.press("Space")
    while not (game := you.game).over:
        you.table.session.table.pick(next(p for p in game.deck if p not in game.pile))


def own_pictures(you):
    folder = fruit(you.window._home.parent / "pictures")
    (folder / "bad.png").write_text("?")
    library = you.window.games.library
    library.read_folder(folder)
    library.reading.result.result()
    library._glance()
    you.press("Ctrl+I")


def until(you, ready):
    for _ in range(1000):
        if ready():
            return you.settle()
        QTest.qWait(10)
    raise TimeoutError(you.said[-3:])


def host(you, *then):
    """Open a table on loopback, add a computer, and press more buttons of the lobby."""
    you.press("Ctrl+H")
    you.dialog.network.value = "127.0.0.1"
    you.dialog.accept()
    until(you, lambda: not you.dialog)
    for button in (1, *then):
        said = len(you.said)
        you.table.stops()[button].choose()
        until(you, lambda said=said: you.said[said:] or you.dialog)


def turned_away(you):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        you.window.shared().join(JoinWish(f"127.0.0.1:{silent.getsockname()[1]}", "1"))
        said = len(you.said)
        until(you, lambda: you.said[said:])


def keys(*pressed):
    return lambda you: you.press(*pressed)


# What the window opens on, and the way from there.
SCREENS = {
    "table": (table, keys()),
    "colours": (table, keys("W", "Return")),
    "swap": (lambda: arranged(HAND, "B60", "Y30", rules=hitotsu.PARTY), keys("Return")),
    "hand-over": (lambda: hitotsu.start(NAMES[:2]), keys()),
    "result": (finished, keys()),
    "several": (lambda: arranged("R50 G50 B50 Y10", "B60", rules=hitotsu.JAPANESE), keys("Return")),
    "roulette": (roulette, keys()),
    "stepping": (finished, keys("Ctrl+G", "]", "]")),
    "statistics": (table, keys("Ctrl+T")),
    "guide": (table, keys("F2")),
    "switches": (table, lambda you: (you.set(switches=2), you.window.aids.bar.toggle())),
    "new game": (table, keys("Ctrl+N")),
    "help": (table, keys("F1")),
    "about": (table, lambda you: you.window.commands.run("about")),
    "settings": (table, keys("Ctrl+,")),
    "host": (table, keys("Ctrl+H")),
    "lobby": (table, host),
    "seating": (table, lambda you: host(you, 2)),
    "shared": (table, lambda you: host(you, 0)),
    "join": (table, keys("Ctrl+J")),
    "turned away": (table, turned_away),
    "dobble": (lambda: DobbleWish(1, 6), keys("Space")),
    "dobble result": (lambda: DobbleWish(1), lose),
    "dobble new game": (lambda: DobbleWish(1), keys("Ctrl+N")),
    "pictures": (lambda: DobbleWish(1), own_pictures),
    "print": (lambda: DobbleWish(1), keys("Ctrl+P")),
}


def visit(sit, screen, **options):
    """Open a screen. Return the driver, and the window or dialog that shows it."""
    wish, way = SCREENS[screen]
    you = sit(wish(), motion="off", **options)
    way(you)
    you.set()
    return you, you.dialog or you.window
