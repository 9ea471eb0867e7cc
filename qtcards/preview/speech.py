"""What a player hears in a short game of each kind."""

from collections.abc import Iterator
from typing import Final

from qtcards import hitotsu
from qtcards.table.setup import DobbleRequest
from qtcards.views.window import Window
from qtcards.words.players import usual_names

_SEED: Final = 7
_QUESTIONS: Final = ("top", "hand", "counts", "turn", "played", "scores", "hint")


def play(window: Window) -> Iterator[str]:
    """Yield what is said, step by step. The steps are the same in every language."""
    said: list[str] = []
    window.context.announcer.said.connect(said.append)
    for _ in _steps(window):
        yield " ".join(said)
        said.clear()


def _steps(window: Window) -> Iterator[None]:
    table = window.hitotsu().table
    table.start(hitotsu.start(usual_names(3), seed=_SEED, computers=[False, True, True]))
    yield
    for name in _QUESTIONS:
        table.commands.run(name)
        yield
    while (turn := table.game.turn) is not None:
        if turn:
            table.commands.run("skip")
        else:
            table.seat.play(hitotsu.steady(table.game.view(turn)))
        yield
    dobble = window.dobble(DobbleRequest(_SEED, 3, seconds="off")).table
    yield
    for name in ("start", "hint", "left", "score"):
        dobble.commands.run(name)
        yield
    while not (game := dobble.game).over:
        dobble.session.table.pick(next(each for each in game.deck if each not in game.pile))
        yield
