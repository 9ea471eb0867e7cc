"""A strategy for each game, under the name by which the registry keeps its table."""

from tests.matrix.strategies.dobble import Dobble, DobbleTogether
from tests.matrix.strategies.dobble_steps import DobbleSteps
from tests.matrix.strategies.hearts import Hearts
from tests.matrix.strategies.hitotsu import Hitotsu
from tests.matrix.strategies.pairs import Pairs

STRATEGIES = {
    "hitotsu": Hitotsu,
    "dobble": Dobble,
    "dobble-together": DobbleTogether,
    "dobble-steps": DobbleSteps,
    "pairs": Pairs,
    "hearts": Hearts,
}
