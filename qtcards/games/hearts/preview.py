"""The screens of Hearts and a short game, for translators and for the tests."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from qtcards.controllers.window import Window
from qtcards.games.hearts.computers import steady
from qtcards.games.hearts.rules import SEATS, Game, Rules, start
from qtcards.preview.screens import Tour, TourStop, running
from qtcards.words.players import usual_names


def after(moves: int, size: int = 100) -> Game:
    """Play a game so far, and then on to the person's turn."""
    game = start(usual_names(SEATS), [None, *["steady"] * 3], Rules(), size, "7")
    while game.movers and (len(game.moves) < moves or 0 not in game.movers):
        game = game.play(steady(game.view(game.movers[-1])))
    return game


def _steps(window: Window) -> Iterator[None]:
    table = window.games["hearts"].open().table
    table.start(after(44, size=1))
    for name in ("trick", "last-trick", "gone", "hand", "hint"):
        table.commands.run(name)
        yield
    while not table.game.over:
        if table.game.movers == (0,):
            table.seat.play(steady(table.game.view(0)))
        else:
            table.commands.run("skip")
        yield


TOUR: Final = Tour(
    {
        "hearts": TourStop(partial(after, 20)),
        "hearts-passing": TourStop(partial(after, 3), running("play", "playable", "play")),
        "hearts-new-game": TourStop(partial(after, 3), running("new")),
    },
    _steps,
)
