"""The screens of Dobble together, for translators and for the tests."""

from collections.abc import Callable
from functools import partial
from typing import Final

from qtcards.controllers.window import Window
from qtcards.dobble.party.rules import Mode, Rules
from qtcards.games.dobble.party.controls import Kind, Seated
from qtcards.games.dobble.party.set_up import PartyRequest
from qtcards.games.dobble.party.views.seat_dialog import SeatDialog
from qtcards.games.dobble.party.views.table import PartyTable
from qtcards.net import Terms, addresses
from qtcards.preview.screens import Screen, running, wait_until
from qtcards.storage.settings import Settings
from qtcards.views.together.dialogs import HostRequest
from qtcards.words import players


def request(mode: Mode, controls: tuple[Kind, ...], computers: int) -> PartyRequest:
    """Set up a game in turns, whose cards are face up at once and stay as they are."""
    people = [Seated(players.person_name(seat), None, it) for seat, it in enumerate(controls)]
    others = [Seated(players.computer_name(n + 1), "steady") for n in range(computers)]
    return PartyRequest(Rules(mode=mode, size=6, turns=True), [*people, *others], "preview")


def _finish(window: Window) -> None:
    table = window.table
    assert isinstance(table, PartyTable)
    presenter = table.presenter
    while not presenter.view.over:
        view = presenter.sight.view_of(presenter.view.turn)
        assert view.source is not None
        (match,) = {*view.top(view.source).pictures} & {*view.top(view.targets[0]).pictures}
        presenter.pick(view.targets[0], match, view.seat)


def _seat(window: Window) -> None:
    seated = Seated(players.person_name(1), None, "switches")
    profiles = {players.computer_name(seat): Settings() for seat in (1, 2)}
    SeatDialog(window, window.context, 1, seated, profiles).open()


def _big_screen(window: Window) -> None:
    rules = Rules(size=6, turns=True)
    terms = Terms(game="dobble", rules=rules, players=None, computers=("steady",) * 4, pace=3600)
    window.shared().sit(HostRequest(terms, addresses.LOOPBACK, watch=True))
    wait_until(lambda: window.table.stops()[1:])
    lobby = window.table
    lobby.stops()[0].choose()
    wait_until(lambda: window.table is not lobby)


_FOUR: Final[Callable[[], object]] = partial(request, "tower", ("usual", "pointer", "switch"), 1)
SCREENS: Final = {
    "together": Screen(_FOUR),
    "together-eight": Screen(partial(request, "gift", ("usual", "left", "digits", "pointer"), 4)),
    "together-alone": Screen(partial(request, "grab", ("usual",), 2)),
    "together-result": Screen(partial(request, "tower", ("usual", "left", "right"), 0), _finish),
    "together-set-up": Screen(_FOUR, running("together")),
    "together-seat": Screen(_FOUR, _seat),
    "together-learn": Screen(_FOUR, running("help")),
    "together-host": Screen(_FOUR, running("host")),
    "together-big-screen": Screen(_FOUR, _big_screen),
}
