"""Rounds that the network plays on the real engine, and the choices that it makes in them."""

from array import array
from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Final, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from qtcards import hitotsu
from qtcards.hitotsu import Move, Rules, View
from qtcards.hitotsu.computers.expert import options_of
from qtcards.hitotsu.computers.features import Describer
from qtcards.hitotsu.computers.inference import Inference
from qtcards.hitotsu.computers.sequel import Sequel
from qtcards.hitotsu.view import Player
from training.model import Network, Numbers, chance

T = TypeVar("T")

# How often each comes up, in proportion.
_RULES: Final = {
    hitotsu.CLASSIC: 64,
    hitotsu.PARTY: 11,
    hitotsu.JAPANESE: 7,
    hitotsu.NO_MERCY: 8,
    hitotsu.DUEL: 4,
    hitotsu.FIRST_STEPS: 1,
    Rules(stacking="same"): 2,
    Rules(draw_to_match=True): 1,
    Rules(wild_four="strict", play_if_able=True): 1,
    replace(hitotsu.PARTY, seven_zero=False, deal=7): 1,
}
_SEATS: Final = {2: 55, 3: 4, 4: 38, 6: 3}
_RIVALS: Final[Mapping[Player | None, int]] = {
    hitotsu.steady: 84,
    hitotsu.counter: 9,
    hitotsu.casual: 3,
    None: 4,  # the network itself
}

_TEMPERATURE: Final = 0.04  # Moves whose scores are about this near the best are tried often.
_AT_RANDOM: Final = 0.03  # the share of choices in which any move is tried
_LOOKING_AHEAD: Final = 0.6  # how much a later choice's outcome counts, beside its estimate
_GOES_ON: Final = -1.0  # the result of a choice that is not the seat's last in its round


@dataclass(frozen=True)
class Choices:
    """Choices in the order of play. `features` has a row for each move that could be chosen."""

    features: NDArray[np.float16]
    firsts: NDArray[np.int64]  # each choice's first row
    chosen: NDArray[np.int64]  # the row of the move that was made
    results: Numbers  # the seat's share of the win, or `_GOES_ON`

    def examples(self, network: Network) -> tuple[Numbers, Numbers]:
        """Return the moves that were made, and a better estimate of each one's chance of winning.

        That is the chance of the best move at the seat's next choice, corrected by part of the
        surprise that followed that choice. The method is known as Q(λ).
        """
        features = self.features.astype(np.float32)
        chances = chance(network.scores(features))
        best, made = np.maximum.reduceat(chances, self.firsts), chances[self.chosen]
        targets, later = [], 0.0
        for result, top, own in np.column_stack([self.results, best, made])[::-1].tolist():
            targets.append(later if result == _GOES_ON else result)
            later = top + _LOOKING_AHEAD * (targets[-1] - own)
        return features[self.chosen], np.array(targets[::-1], np.float32)


class Practice(NamedTuple):
    """The choices of some rounds, and whether each classic one against one `steady` was won."""

    choices: Choices
    wins: list[bool]


class _Choice(NamedTuple):
    features: Numbers
    place: int
    result: float = _GOES_ON


class _Learner:
    """The Expert in one seat for one round. It sometimes tries a move that it thinks worse."""

    def __init__(self, network: Network, dice: Random) -> None:
        self._network, self._dice = network, dice
        self._inference: Inference | None = None
        self.choices: list[_Choice] = []

    def __call__(self, view: View) -> Move:
        options = options_of(view)
        if len(options) == 1:
            return options[0].move
        self._inference = self._inference or Inference(view)
        self._inference.catch_up(view)
        describe, numbers = Describer(view, self._inference), array("f")
        for option in options:
            numbers.fromlist(describe.numbers(option))
        features = np.frombuffer(numbers, np.float32).reshape(len(options), -1)
        scores = self._network.scores(features)
        weights = np.exp((scores - scores.max()) / _TEMPERATURE).tolist()
        any_move = self._dice.random() < _AT_RANDOM
        (place,) = self._dice.choices(range(len(options)), None if any_move else weights)
        self.choices.append(_Choice(features, place))
        return options[place].move


def input_names() -> list[str]:
    """Name the features of a move."""
    view = hitotsu.start(["", ""]).view(0)
    return Describer(view, Inference(view)).names(Sequel(view, view.legal_moves[0]))


def practise(network: Network, seed: str, rounds: int) -> Practice:
    """Play some rounds, under rules and against rivals that `seed` picks."""
    dice, wins = Random(seed), []
    made: list[_Choice] = []
    for _ in range(rounds):
        rules, seats, rival = _pick(dice, _RULES), _pick(dice, _SEATS), _pick(dice, _RIVALS)
        players = [rival or _Learner(network, dice) for _ in range(seats)]
        players[seat := dice.randrange(seats)] = _Learner(network, dice)
        won = hitotsu.simulate(players, 1, rules=rules, seed=dice.getrandbits(31)).wins
        if (rules, seats, rival) == (hitotsu.CLASSIC, 2, hitotsu.steady):
            wins.append(bool(won[seat]))
        for player, win in zip(players, won, strict=True):
            if isinstance(player, _Learner) and player.choices:
                *earlier, last = player.choices
                made += [*earlier, last._replace(result=win / (sum(won) or 1))]
    return Practice(_packed(made), wins)


def _packed(made: list[_Choice]) -> Choices:
    tables, places, results = zip(*made, strict=True)
    firsts = np.cumsum([0, *map(len, tables[:-1])])
    features = np.concatenate(tables, dtype=np.float16)
    return Choices(features, firsts, firsts + places, np.array(results, np.float32))


def _pick(dice: Random, shares: Mapping[T, int]) -> T:
    return dice.choices([*shares], [*shares.values()])[0]
