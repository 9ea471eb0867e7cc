"""The small neural network with which `expert` scores a move, trained as docs/computers.md says.

`network.json` names the inputs, and lists each layer's units as a bias and then the weights,
in thousandths.
"""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from itertools import compress
from operator import mul
from typing import TypeAlias

Layer: TypeAlias = list[list[float]]


@cache
def _network() -> tuple[list[str], list[Layer]]:
    stored = json.loads(files(__package__).joinpath("network.json").read_bytes())
    layers = [[[each / 1000 for each in unit] for unit in layer] for layer in stored["layers"]]
    return stored["inputs"], layers


def score(features: Mapping[str, float]) -> float:
    """Score a move. Scores mean something only beside those of the same view's other moves."""
    inputs, layers = _network()
    signals = [1.0, *(float(features[name]) for name in inputs)]
    for layer in layers:
        live = list(filter(None, signals))  # More than half are zero.
        sums = [sum(map(mul, compress(unit, signals), live)) for unit in layer]
        signals = [1.0, *(max(0.0, each) for each in sums)]
    return round(sums[0], 6)  # so that equal moves tie in every Python
