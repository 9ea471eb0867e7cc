"""Every screen and dialog, and the way to it. The tests walk this list too."""

import time
from collections.abc import Callable
from typing import Final, NamedTuple

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from qtcards import hitotsu
from qtcards.games.hitotsu.positions import arranged, played_out
from qtcards.net import Terms, addresses
from qtcards.storage import settings
from qtcards.table.setup import DobbleRequest, StartRequest
from qtcards.views.together.dialogs import HostRequest, JoinDialog
from qtcards.views.window import Window
from qtcards.words.players import usual_names

_HAND: Final = "R70 Y20 GS0 B50 WF0"
_PATIENCE: Final = 10  # seconds


class Screen(NamedTuple):
    """What the window opens on, and what is done from there."""

    request: Callable[[], StartRequest]
    way: Callable[[Window], object] = lambda _window: None


def wait_until(ready: Callable[[], object]) -> None:
    """Let the window work until something is so. Raises `TimeoutError`."""
    deadline = time.monotonic() + _PATIENCE
    while not ready():
        if time.monotonic() > deadline:
            raise TimeoutError
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.AllEvents)
        time.sleep(0.005)


def table() -> hitotsu.Game:
    """Deal the usual picture: a penalty, scores, and a card of each colour."""
    rules = hitotsu.PARTY
    return arranged(_HAND, "B60", "Y30 Y40", pile="G10 RD0", rules=rules, size=200, pending=2)


def _roulette() -> hitotsu.Game:
    hands, rules = ("RA0 YE0 GQ0 WV0 WX0 WT0", "", "Y30 Y40"), hitotsu.NO_MERCY
    return arranged(*hands, pile="G10 WC0", rules=rules, colour="G", naming=True, out=(1,))


def _finished() -> hitotsu.Game:
    return played_out(hitotsu.start(usual_names(3), size=200, computers=[False, True, True]))


def _run(*names: str) -> Callable[[Window], None]:
    def way(window: Window) -> None:
        for name in names:
            (window.commands if name in window.commands else window.table.commands).run(name)

    return way


def _switches(window: Window) -> None:
    window.context.settings.set(settings.SWITCHES, 2)
    window.aids.bar.toggle()


def _lose_at_dobble(window: Window) -> None:
    dobble = window.dobble().table
    dobble.commands.run("start")
    while not (game := dobble.game).over:
        dobble.session.table.pick(next(each for each in game.deck if each not in game.pile))


def host(window: Window, *buttons: int) -> None:
    """Open a table on loopback, add a computer, and press more of the lobby's buttons."""
    window.shared().sit(HostRequest(Terms(players=None), addresses.LOOPBACK, jumping=False))
    wait_until(lambda: window.table.stops()[1:])
    for button in (1, *buttons):
        _press_and_wait(window, button)


def _press_and_wait(window: Window, button: int) -> None:
    announcer = window.context.announcer
    said = announcer.last
    window.table.stops()[button].choose()
    wait_until(lambda: said != announcer.last or QApplication.activeModalWidget())


def _dobble() -> StartRequest:
    return DobbleRequest(1, 6)


SCREENS: Final = {
    "table": Screen(table),
    "colours": Screen(table, _run("colour-W", "play")),
    "swap": Screen(lambda: arranged(_HAND, "B60", "Y30", rules=hitotsu.PARTY), _run("play")),
    "several": Screen(
        lambda: arranged("R50 G50 B50 Y10", "B60", rules=hitotsu.JAPANESE), _run("play")
    ),
    "roulette": Screen(_roulette),
    "hand-over": Screen(lambda: hitotsu.start(usual_names(2))),
    "result": Screen(_finished),
    "stepping": Screen(_finished, _run("review", "forward", "forward")),
    "statistics": Screen(table, _run("statistics")),
    "guide": Screen(table, _run("guide")),
    "switches": Screen(table, _switches),
    "new-game": Screen(table, _run("new")),
    "help": Screen(table, _run("help")),
    "about": Screen(table, _run("about")),
    "system-report": Screen(table, _run("doctor")),
    "error-log": Screen(table, _run("log")),
    "settings": Screen(table, _run("settings")),
    "host": Screen(table, _run("host")),
    "lobby": Screen(table, host),
    "seating": Screen(table, lambda window: host(window, 2)),
    "join": Screen(table, lambda window: JoinDialog(window, window.context).open()),
    "dobble": Screen(_dobble, _run("start")),
    "dobble-result": Screen(_dobble, _lose_at_dobble),
    "dobble-new-game": Screen(_dobble, _run("new")),
    "pictures": Screen(_dobble, _run("pictures")),
    "print": Screen(_dobble, _run("print")),
}
