"""The small neural network with which `expert` scores a move.

`packaging/train_expert.py` writes `network.json`. That names the inputs, and lists each layer's
units as a bias and then the weights, in thousandths.
"""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import compress
from operator import mul
from typing import TypeAlias

Layer: TypeAlias = list[list[float]]


def read(text: str) -> tuple[list[str], list[Layer]]:
    """Return the names of the inputs, and the layers."""
    stored = json.loads(text)
    layers = [[[each / 1000 for each in unit] for unit in layer] for layer in stored["layers"]]
    return stored["inputs"], layers


@cache
def _network() -> tuple[list[str], list[Layer]]:
    return read(files(__package__).joinpath("network.json").read_text("utf-8"))


def score(features: Sequence[float]) -> float:
    """Score a move: the log-odds that its seat wins the round."""
    signals = [1.0, *map(float, features)]
    for layer in _network()[1]:
        live = list(filter(None, signals))  # More than half are zero.
        sums = [sum(map(mul, compress(unit, signals), live)) for unit in layer]
        signals = [1.0, *(max(0.0, each) for each in sums)]
    return round(sums[0], 6)  # so that equal moves tie in every Python
