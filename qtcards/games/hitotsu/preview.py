"""Hitotsu's screens and a short game, for translators and for the tests."""

from collections.abc import Iterator
from typing import Final

from qtcards import hitotsu
from qtcards.controllers.window import Window
from qtcards.games.hitotsu.positions import arranged, played_out
from qtcards.preview.screens import Tour, TourStop, running, wait_until
from qtcards.table.thinker import Thinker
from qtcards.words.players import usual_names

_HAND: Final = "R70 Y20 GS0 B50 WF0"
_CARELESS: Final = 19  # the number of a short game


def table() -> hitotsu.Game:
    """Deal the usual picture: a penalty, scores, and a card of each colour."""
    rules = hitotsu.PARTY
    return arranged(_HAND, "B60", "Y30 Y40", pile="G10 RD0", rules=rules, size=200, pending=2)


def _roulette() -> hitotsu.Game:
    hands, rules = ("RA0 YE0 GQ0 WV0 WX0 WT0", "", "Y30 Y40"), hitotsu.NO_MERCY
    return arranged(*hands, pile="G10 WC0", rules=rules, colour="G", naming=True, out=(1,))


def _finished() -> hitotsu.Game:
    return played_out(hitotsu.start(usual_names(3), size=200, computers=[False, True, True]))


def _missed_call() -> hitotsu.Game:
    game = arranged(_HAND, "B60 B80", "Y30 R40", rules=hitotsu.Rules(catching=True), turn=2)
    return game.play(hitotsu.Play("R40"))


def _bluff() -> hitotsu.Game:
    game = arranged(_HAND, "B60", "R20 Y30 Y40 GD0 WF1", turn=2)
    return game.play(hitotsu.Play("WF1", colour="Y"))


def _carelessly_played() -> hitotsu.Game:
    """Play the first seat's wilds first, and without a call."""
    game = hitotsu.start(usual_names(2), seed=_CARELESS, computers=[False, True])
    while (turn := game.turn) is not None:
        plays = [move for move in game.legal_moves if isinstance(move, hitotsu.Play)]
        game = game.play(plays[-1] if plays and not turn else hitotsu.steady(game.view(turn)))
    return game


def _advice(window: Window) -> None:
    table = window.games["hitotsu"].open().table
    table.thinker = Thinker()  # A thread starts sooner than a process.
    table.commands.run("advice")
    wait_until(table.presenter.adviser.tips)


def _steps(window: Window) -> Iterator[None]:
    table = window.games["hitotsu"].open().table
    table.start(hitotsu.start(usual_names(3), seed=7, computers=[False, True, True]))
    yield
    for name in ("top", "hand", "counts", "turn", "played", "scores", "hint"):
        table.commands.run(name)
        yield
    while (turn := table.game.turn) is not None:
        if turn:
            table.commands.run("skip")
        else:
            table.seat.play(hitotsu.steady(table.game.view(turn)))
        yield


_SCREENS: Final = {
    "table": TourStop(table),
    "colours": TourStop(table, running("colour-W", "play")),
    "swap": TourStop(lambda: arranged(_HAND, "B60", "Y30", rules=hitotsu.PARTY), running("play")),
    "several": TourStop(
        lambda: arranged("R50 G50 B50 Y10", "B60", rules=hitotsu.JAPANESE), running("play")
    ),
    "roulette": TourStop(_roulette),
    "first-steps": TourStop(
        lambda: arranged("R20 B30 G10 Y70", "G40 B80 R90", rules=hitotsu.FIRST_STEPS)
    ),
    "hand-over": TourStop(lambda: hitotsu.start(usual_names(2))),
    "result": TourStop(_finished),
    "advice": TourStop(_carelessly_played, _advice),
    "catching": TourStop(_missed_call),
    "challenged": TourStop(_bluff, running("challenge")),
    "stepping": TourStop(_finished, running("review", "forward", "forward")),
    "statistics": TourStop(table, running("statistics")),
    "guide": TourStop(table, running("guide")),
    "new-game": TourStop(table, running("new")),
}
TOUR: Final = Tour(_SCREENS, _steps)
