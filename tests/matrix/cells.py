"""The cells of the matrix, from the registry."""

from itertools import product
from random import Random
from typing import NamedTuple

from qtcards import registry
from tests.matrix.strategies import STRATEGIES
from tests.matrix.ways import WAYS

DEVICES = ("window", "page")
LANGUAGES = ("en", "ja")


class Cell(NamedTuple):
    game: str
    mode: str
    way: str
    device: str
    language: str

    def __str__(self):
        return "-".join(self).replace(" ", "_")

    @property
    def has_meaning(self):
        """A page is a seat at a shared table, which a game for one does not have."""
        return self.device == "window" or bool(registry.window_games()[self.game].codec)


def rows():
    """List each game and mode. A game with no strategy has one row, whose cells fail."""
    return [
        (game, mode)
        for game in registry.window_games()
        for mode in (STRATEGIES[game].modes if game in STRATEGIES else ["no strategy"])
    ]


def every_cell():
    cells = (Cell(*row, *rest) for row in rows() for rest in product(WAYS, DEVICES, LANGUAGES))
    return [cell for cell in cells if cell.has_meaning]


def sample(seed):
    """Choose cells until each column has one in each language, and each row one."""
    cells, touched, chosen = every_cell(), set(), []
    Random(seed).shuffle(cells)
    for least in (2, 1):  # Cells that serve both a row and a column come first.
        for cell in cells:
            lines = {(cell.way, cell.device, cell.language), (cell.game, cell.mode)}
            if len(lines - touched) >= least:
                touched |= lines
                chosen.append(cell)
    return sorted(chosen)
