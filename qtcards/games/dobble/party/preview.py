"""The screens of Dobble together, for translators and for the tests."""

from collections.abc import Callable
from functools import partial
from typing import Final

from qtcards.controllers.window import Window
from qtcards.dobble.party.rules import Mode, Rules
from qtcards.games.dobble.party.controls import Kind, Seated
from qtcards.games.dobble.party.presenter import PartyPresenter
from qtcards.games.dobble.party.seating import SeatingAtOnce
from qtcards.games.dobble.party.set_up import PartyRequest
from qtcards.games.dobble.party.spec import PARTY
from qtcards.net import Terms, addresses
from qtcards.preview.screens import TourStop, running, wait_until
from qtcards.table.options.seating import SeatChoices
from qtcards.table.people import free_animal
from qtcards.views.set_up.player_dialog import PlayerDialog
from qtcards.views.together.dialogs import HostRequest
from qtcards.words import players


def request(
    mode: Mode, controls: tuple[Kind, ...], computers: int, *, team: bool = False
) -> PartyRequest:
    """Set up a game in turns, whose cards are face up at once and stay as they are."""
    people = [Seated(players.person_name(seat), None, it) for seat, it in enumerate(controls)]
    others = [Seated(players.computer_name(n + 1), "steady") for n in range(computers)]
    return PartyRequest(
        Rules(mode=mode, size=6, turns=True, team=team), [*people, *others], "preview"
    )


def _finish(window: Window) -> None:
    presenter = window.table.presenter
    assert isinstance(presenter, PartyPresenter)
    while not presenter.view.over:
        view = presenter.sight.view_of(presenter.view.turn)
        assert view.source is not None
        (match,) = {*view.top(view.source).pictures} & {*view.top(view.targets[0]).pictures}
        presenter.pick(view.targets[0], match, view.seat)


def _seat(window: Window) -> None:
    for seat in (1, 2):
        window.profiles.add(players.computer_name(seat), free_animal(window.profiles))
    seating = SeatingAtOnce(PARTY.engine, window.context.settings, window.profiles)
    seated = [Seated(players.person_name(seat), None, "switches") for seat in range(3)]
    PlayerDialog(window, window.context, SeatChoices(seating, 1, seated)).open()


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
    "together": TourStop(_FOUR),
    "together-eight": TourStop(partial(request, "gift", ("usual", "left", "digits", "pointer"), 4)),
    "together-alone": TourStop(partial(request, "grab", ("usual",), 2, team=True)),
    "together-result": TourStop(partial(request, "tower", ("usual", "left", "right"), 0), _finish),
    "together-set-up": TourStop(_FOUR, running("together")),
    "together-seat": TourStop(_FOUR, _seat),
    "together-learn": TourStop(_FOUR, running("help")),
    "together-host": TourStop(_FOUR, running("host")),
    "together-big-screen": TourStop(_FOUR, _big_screen),
}
