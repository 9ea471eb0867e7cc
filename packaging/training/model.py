"""The Expert's network in NumPy, and how its weights are fitted."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

Numbers: TypeAlias = NDArray[np.float32]

_HIDDEN: Final = (96, 32)  # the units of each layer before the score
_DECAY: Final = 0.05  # of the weights, which keeps them from fitting mere luck


@dataclass
class Network:
    """Each layer is a matrix whose first row holds the biases. A score is a win's log-odds."""

    layers: list[Numbers]

    @classmethod
    def random(cls, inputs: int, dice: np.random.Generator) -> "Network":
        """Make a network that has learnt nothing."""
        sizes = pairwise((inputs, *_HIDDEN, 1))
        return cls([dice.normal(0, n**-0.5, (n + 1, m)).astype(np.float32) for n, m in sizes])

    def signals(self, features: Numbers) -> list[Numbers]:
        """Return what goes into each layer, and last the scores, with a row for each move."""
        signals = [features]
        for layer in self.layers:
            sums = signals[-1] @ layer[1:]
            sums += layer[0]
            signals.append(sums if layer is self.layers[-1] else np.maximum(sums, 0, out=sums))
        return signals

    def scores(self, features: Numbers) -> Numbers:
        """Score each move."""
        return self.signals(features)[-1][:, 0]

    def gradients(self, features: Numbers, targets: Numbers) -> list[Numbers]:
        """Differentiate the cross-entropy between the moves' chances of winning and `targets`."""
        *signals, scores = self.signals(features)
        errors, gradients = (chance(scores) - targets[:, None]) / len(targets), []
        for layer, inputs in zip(self.layers[::-1], signals[::-1], strict=True):
            gradients.append(np.vstack([errors.sum(axis=0), inputs.T @ errors]))
            if inputs is not features:
                errors = (errors @ layer[1:].T) * (inputs > 0)
        return gradients[::-1]

    def as_json(self, inputs: Sequence[str]) -> str:
        """Write the text of `network.json`, with a line for each input and each unit."""
        units = [np.rint(layer.T * 1000).astype(int).tolist() for layer in self.layers]
        text = json.dumps({"inputs": inputs, "layers": units}, separators=(",", ":"))
        return text.replace('","', '",\n"').replace("],", "],\n") + "\n"


def chance(scores: Numbers) -> Numbers:
    """Turn scores into chances of winning."""
    chances: Numbers = (np.tanh(scores / 2) + 1) / 2
    return chances


class Fit:
    """A network that is being fitted by AdamW. Its running `average` is the one that plays."""

    def __init__(self, network: Network) -> None:
        self._network, self.average = network, Network([each.copy() for each in network.layers])
        self._means = [np.zeros_like(layer) for layer in network.layers]
        self._squares = [np.zeros_like(layer) for layer in network.layers]
        self._steps = 0

    def step(self, features: Numbers, targets: Numbers, rate: float) -> None:
        """Move the weights a little towards giving `targets`."""
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5
        newest = 10 / (10 + self._steps)  # The average is mostly of the last tenth of the steps.
        gradients = self._network.gradients(features, targets)
        parts = self._network.layers, gradients, self._means, self._squares, self.average.layers
        for layer, gradient, mean, square, average in zip(*parts, strict=True):
            # The constants keep an unused unit's numbers from becoming so tiny that they are slow.
            mean += 0.1 * (gradient - mean) + 1e-20
            square += 0.001 * (gradient * gradient - square) + 1e-20
            layer -= rate * (mean / (np.sqrt(square) + 1e-8) + _DECAY * layer)
            average += newest * (layer - average)
