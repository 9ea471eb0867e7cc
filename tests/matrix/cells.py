"""The cells of the matrix, from the registry, and what is expected of each."""

from itertools import product
from random import Random
from typing import NamedTuple

import pytest

from qtcards import registry
from tests.matrix.device import LetDown
from tests.matrix.strategies import STRATEGIES
from tests.matrix.ways import WAYS

DEVICES = ("window", "page")
LANGUAGES = ("en", "ja")
# Why cells still fail, and what those cells have in common.
GAPS = {
    "The page has no voice of its own.": {"device": "page", "way": "voice"},
    "The page does not scan for one switch.": {"device": "page", "way": "one switch"},
    "The page does not step for two switches.": {"device": "page", "way": "two switches"},
    "The page does not read a gamepad.": {"device": "page", "way": "gamepad"},
    "The page's sizes end at 300%.": {"device": "page", "way": "400%"},
}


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

    @property
    def gap(self):
        fields = self._asdict().items()
        return next((why for why, common in GAPS.items() if common.items() <= fields), "")

    def as_parameter(self):
        expected = pytest.mark.xfail(bool(self.gap), reason=self.gap, raises=LetDown, strict=True)
        return pytest.param(self, id=str(self), marks=expected)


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
    """Choose cells until each column has one in each language, and each row one that passes."""
    cells, touched, chosen = every_cell(), set(), []
    Random(seed).shuffle(cells)
    for least in (2, 1):  # Cells that serve both a row and a column come first.
        for cell in cells:
            lines = {(cell.way, cell.device, "" if cell.gap else cell.language)}
            lines |= set() if cell.gap else {(cell.game, cell.mode)}
            if len(lines - touched) >= least:
                touched |= lines
                chosen.append(cell)
    return sorted(chosen)
