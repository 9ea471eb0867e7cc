"""Dobble's screens and a short game, for translators and for the tests."""

from collections.abc import Callable, Iterator
from typing import Final

from qtcards.controllers.window import Window
from qtcards.games.dobble import deck_preview
from qtcards.games.dobble.party import preview as party
from qtcards.games.dobble.set_up import DobbleRequest
from qtcards.games.dobble.solo import SoloPresenter
from qtcards.preview.screens import Tour, TourStop, running
from qtcards.views.scene_table import SceneTable


def _dobble() -> DobbleRequest:
    return DobbleRequest(1, 6)


def _wrong_picks(table: SceneTable[SoloPresenter]) -> Iterator[None]:
    while not (game := table.presenter.game).over:
        wrong = sorted(set(game.deck) ^ set(game.pile))
        table.presenter.pick(next(each for each in wrong if not game.is_ruled_out(each)))
        yield


def _lose(window: Window) -> None:
    window.table.commands.run("start")
    list(_wrong_picks(window.games["dobble"].table))


def _statistics(window: Window) -> None:
    _lose(window)
    window.commands.run("statistics")


def _practise(window: Window) -> None:
    for name in ("guide", "start"):
        window.table.commands.run(name)


def _first_step(step: str) -> Callable[[], DobbleRequest]:
    return lambda: DobbleRequest(1, step=step)


def _rewarded(window: Window) -> None:
    presenter = window.games["dobble-steps"].table.presenter
    card = presenter.shown.card
    presenter.tap(str(card.choices.index(card.asked)))


def _all_found(window: Window) -> None:
    table = window.games["dobble-steps"].table
    while not table.game.over:
        table.seat.play(table.game.legal_moves[0])


def _steps(window: Window) -> Iterator[None]:
    table = window.games["dobble"].open(DobbleRequest(7, 3, seconds="off")).table
    yield
    for name in ("start", "hint", "left", "score"):
        table.commands.run(name)
        yield
    yield from _wrong_picks(table)


_SCREENS: Final = {
    "dobble": TourStop(_dobble, running("start")),
    "dobble-names": TourStop(lambda: DobbleRequest(1, 6, words="under"), running("start")),
    "dobble-words": TourStop(lambda: DobbleRequest(1, 6, words="mixed"), running("start")),
    "dobble-enlarged": TourStop(_dobble, running("start", "enlarge")),
    "dobble-practice": TourStop(_dobble, _practise),
    "dobble-speech-speed": TourStop(_dobble, running("speech-speed")),
    "dobble-result": TourStop(_dobble, _lose),
    "dobble-new-game": TourStop(_dobble, running("new")),
    "dobble-statistics": TourStop(_dobble, _statistics),
    "dobble-step-press": TourStop(_first_step("press")),
    "dobble-step-reward": TourStop(_first_step("two"), _rewarded),
    "dobble-step-call": TourStop(_first_step("three"), running("hint")),
    "dobble-step-result": TourStop(_first_step("one"), _all_found),
    "dobble-step-set-up": TourStop(_first_step("two"), running("new")),
    "print": TourStop(_dobble, running("print")),
}
TOUR: Final = Tour(_SCREENS | deck_preview.SCREENS | party.SCREENS, _steps)
