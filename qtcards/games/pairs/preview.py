"""The screens and a short game, for translators and for the tests."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from qtcards.controllers.window import Window
from qtcards.games.pairs.engine import PairsEngine, choose
from qtcards.games.pairs.rules import Game, Rules
from qtcards.preview.screens import Tour, TourStop, running
from qtcards.words.players import computer_name


def table(moves: int = 10, pairs: int = 6, seats: int = 3) -> Game:
    """Deal to people who forget nothing, and let them make so many moves."""
    engine, names = PairsEngine(), [*map(computer_name, range(1, seats + 1))]
    game = engine.start(names, [None] * seats, Rules(pairs), 1, "preview")
    while not game.over and sum(move.place is not None for move in game.moves) < moves:
        game = game.play(choose(game.view(engine.movers(game)[0]), 2 * pairs))
    return game


def _steps(window: Window) -> Iterator[None]:
    shown = window.games["pairs"].open(table(0, 3, 1)).table
    while not shown.game.over:
        shown.commands.run("hint")
        yield
        shown.commands.run("play")
        yield


_SCREENS: Final = {
    "pairs": TourStop(partial(table, 11)),
    "pairs-largest": TourStop(partial(table, 41, 26, 8)),
    "pairs-result": TourStop(partial(table, 99)),
    "pairs-set-up": TourStop(table, running("new")),
    "pairs-learn": TourStop(table, running("help")),
}
TOUR: Final = Tour(_SCREENS, _steps)
