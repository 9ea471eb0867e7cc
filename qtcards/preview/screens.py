"""Every screen and dialog, and the way to it. The tests walk this list too."""

import time
from collections.abc import Callable, Iterator, Mapping
from typing import Final, NamedTuple, cast

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication, QLineEdit

from qtcards import registry
from qtcards.controllers.profiles import ProfileController
from qtcards.controllers.window import Window
from qtcards.models.together.tasks import Hosting
from qtcards.net import Terms, addresses
from qtcards.net.host.classroom import Classroom
from qtcards.net.host.room import HostedRoom
from qtcards.net.host.roster import Player, key_of
from qtcards.preview import far
from qtcards.storage import settings
from qtcards.storage.own_home import BUTTONS, MOST, GameButton
from qtcards.table.options.seating import SeatChoices
from qtcards.table.people import free_animal
from qtcards.views.dwell.bar import DwellBar
from qtcards.views.keyboard import Keyboard
from qtcards.views.set_up.player_dialog import PlayerDialog
from qtcards.views.settings.dialog import SettingsDialog
from qtcards.views.together.class_dialogs import ClassTableDialog
from qtcards.views.together.classroom import ClassScreen
from qtcards.views.together.dialogs import HostRequest, JoinDialog
from qtcards.views.together.seating import SeatingDialog
from qtcards.words import players
from qtcards.words.translator import tr

_PATIENCE: Final = 10  # seconds


class TourStop(NamedTuple):
    """What the window opens on, and what is done from there."""

    request: Callable[[], object]
    way: Callable[[Window], object] = lambda _window: None


class Tour(NamedTuple):
    """A game's screens, and the steps of a short game, which are the same in every language."""

    screens: Mapping[str, TourStop]
    steps: Callable[[Window], Iterator[None]]


def wait_until(ready: Callable[[], object]) -> None:
    """Let the window work until something is so. Raises `TimeoutError`."""
    deadline = time.monotonic() + _PATIENCE
    while not ready():
        if time.monotonic() > deadline:
            raise TimeoutError
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.AllEvents)
        time.sleep(0.005)


def running(*names: str) -> Callable[[Window], None]:
    """Return the way that runs some commands."""

    def way(window: Window) -> None:
        for name in names:
            (window.commands if name in window.commands else window.table.commands).run(name)

    return way


def _switches(window: Window) -> None:
    window.context.settings.set(settings.SWITCHES, 2)
    window.aids.bar.toggle()


def _dwell(window: Window) -> DwellBar:
    window.context.settings.set(settings.DWELL_MS, 1000)
    dwell = window.aids.inputs.dwell
    assert dwell is not None
    return dwell.bar


def _with_profiles(window: Window) -> ProfileController:
    for seat in range(1, 4):
        window.profiles.add(players.computer_name(seat), free_animal(window.profiles))
    window.home_screen.open()
    return window.people


def _own_home(window: Window) -> None:
    window.context.settings.set(
        BUTTONS, [GameButton(name) for name in registry.set_up_games()][:MOST]
    )
    window.home_screen.open()


def _players(window: Window) -> None:
    _with_profiles(window)
    _own_home(window)
    window.commands.run("players")


def _switch_settings(window: Window) -> None:
    window.commands.run("settings")
    for dialog in window.findChildren(SettingsDialog):
        dialog.pages.value = "switches"


def _keyboard(window: Window) -> None:
    field = QLineEdit(players.computer_name(1), window)
    field.setAccessibleName(tr("Your name"))
    Keyboard(window.context, field).open()


def host(window: Window, *buttons: int) -> None:
    """Open a table on loopback, add a computer, and press more of the lobby's buttons."""
    window.shared().sit(HostRequest(Terms(players=None), addresses.LOOPBACK))
    wait_until(lambda: window.table.stops()[1:])
    for button in (1, *buttons):
        _press_and_wait(window, button)


def _shared_seat(window: Window) -> None:
    host(window, 2)
    for dialog in window.findChildren(SeatingDialog):
        choices = SeatChoices(dialog.seating, 0, dialog.seating.members())
        dialog.reject()
        PlayerDialog(window, window.context, choices).open()


def big_screen(window: Window) -> None:
    """Host without playing, and watch three computers who are in no hurry."""
    computers = (registry.DEFAULT.engine.stand_in,) * 3
    terms = Terms(players=None, computers=computers, pace=3600, chat="text")
    window.shared().sit(HostRequest(terms, addresses.LOOPBACK, watch=True))
    wait_until(lambda: window.table.stops()[1:])
    _press_and_wait(window, 0)


def _guests(count: int) -> list[Player]:
    names = map(players.computer_name, range(1, count + 1))
    return [Player(name, key=key_of(name), queued=True) for name in names]


def classroom(window: Window) -> None:
    """Host a class whose tables are at different stages, and whose guests have no connection."""
    terms = Terms(players=None, pace=3600, wait=None)
    window.shared().sit(HostRequest(terms, addresses.LOOPBACK, class_size=3))
    wait_until(lambda: isinstance(window.table, ClassScreen))
    guests = _guests(7)

    def fill(room: Classroom) -> None:
        for number, guest in enumerate(guests):
            room.table_for(guest).expect([guest])
            guest.expected = number != 5
        for table in room.tables[:2]:
            table.deal()
        room.begun = True

    screen = cast(ClassScreen, window.table)
    for hosting in window.findChildren(Hosting):
        hosting.order_class(fill)
    wait_until(lambda: screen.presenter.overview.begun)


def club(window: Window) -> None:
    """Host a club with two tables, whose guests have no connection."""
    terms = Terms(players=None, pace=3600, wait=None, chat="text")
    window.shared().sit(HostRequest(terms, addresses.LOOPBACK, club=True))
    wait_until(lambda: window.table.stops()[2:])
    guests = _guests(3)

    def fill(room: HostedRoom) -> None:
        for guest in guests:
            (table := room.table_for(guest)).expect([guest])
            guest.expected = True
            table.deal()

    for hosting in window.findChildren(Hosting):
        hosting.order_room(fill)
    wait_until(lambda: window.table.stops()[4:])


def _in_class(*rows: int) -> Callable[[Window], None]:
    """Open the dialog of a class's first table, and then perhaps that of one of its guests."""

    def way(window: Window) -> None:
        classroom(window)
        cast(ClassScreen, window.table).tables.picked.emit(1)
        for row in rows:
            window.findChildren(ClassTableDialog)[0].people.chosen.emit(row)

    return way


def _watching(command: str) -> Callable[[Window], None]:
    def way(window: Window) -> None:
        big_screen(window)
        window.commands.run(command)

    return way


def _press_and_wait(window: Window, button: int) -> None:
    announcer = window.context.announcer
    said = announcer.last
    window.table.stops()[button].choose()
    wait_until(lambda: said != announcer.last or QApplication.activeModalWidget())


def tours() -> list[Tour]:
    """Return the games' parts of the preview."""
    return [game.part("preview") for game in registry.GAMES.values() if game.preview]


def all_screens() -> dict[str, TourStop]:
    """Return the games' screens, and then the shared ones, which open on the first of those."""
    own = {name: screen for tour in tours() for name, screen in tour.screens.items()}
    table = next(iter(own.values())).request
    return own | {
        "home": TourStop(table, running("home")),
        "home-shared": TourStop(table, _with_profiles),
        "everyone": TourStop(table, lambda window: _with_profiles(window).list_everyone()),
        "profile": TourStop(table, lambda window: _with_profiles(window).edit()),
        "players": TourStop(table, _players),
        "own-home": TourStop(table, _own_home),
        "how-i-play": TourStop(table, running("how-i-play")),
        "lock": TourStop(table, running("lock")),
        "switches": TourStop(table, _switches),
        "dwell": TourStop(table, _dwell),
        "dwell-menu": TourStop(table, lambda window: _dwell(window).menu.click()),
        "help": TourStop(table, running("help")),
        "about": TourStop(table, running("about")),
        "system-report": TourStop(table, running("doctor")),
        "error-log": TourStop(table, running("log")),
        "settings": TourStop(table, running("settings")),
        "switch-settings": TourStop(table, _switch_settings),
        "keyboard": TourStop(table, _keyboard),
        "host": TourStop(table, running("host")),
        "lobby": TourStop(table, host),
        "club": TourStop(table, club),
        "class": TourStop(table, classroom),
        "class-table": TourStop(table, _in_class()),
        "class-move": TourStop(table, _in_class(0)),
        "seating": TourStop(table, lambda window: host(window, 2)),
        "shared-seat": TourStop(table, _shared_seat),
        "big-screen": TourStop(table, big_screen),
        "chat": TourStop(table, _watching("chat")),
        "take-a-seat": TourStop(table, _watching("sit")),
        "join": TourStop(table, lambda window: JoinDialog(window, window.context).open()),
        "far-invite": TourStop(table, far.invite),
        "far-contacts": TourStop(table, far.contacts),
        "far-rooms": TourStop(table, far.rooms),
    }
