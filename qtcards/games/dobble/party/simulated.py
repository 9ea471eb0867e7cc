"""Imagined people, who have lapses and luck, make mistakes, learn, tire, listen and cheat."""

from collections.abc import Callable, Mapping
from math import exp
from random import Random
from typing import Final, NamedTuple, TypeAlias

from qtcards.dobble.party.game import Game
from qtcards.dobble.party.pace import SPREAD

AT_ONCE: Final = 0.3  # seconds for a blind pick
_LAPSES: Final = 0.04  # of the cards: they look away for 5 to 30 seconds
_LUCK: Final = 0.03  # of the cards: the first picture that they see is the match
_UNPRACTISED: Final = 0.3  # how much slower they are at first
_PRACTICE: Final = 60  # the cards after which about a third of that is left
_TIRED: Final = 0.15  # how much slower they are at the end of a game
_A_NAME: Final = 0.6  # seconds to hear one

# Gets the game's number, the game, a seat and the seconds that an honest find would take. Returns
# the seconds to take, and whether to pick blindly.
Habit: TypeAlias = Callable[[int, Game, int, float], tuple[float, bool]]


class SimulatedPlayer(NamedTuple):
    """Someone whose finds take about so many `seconds`, after the reading if they listen.

    One who is `steady` is always right, and never distracted, lucky, unpractised or tired.
    """

    seconds: float
    habit: Habit | None = None
    listens: bool = False
    steady: bool = False


class SimulatedLook(NamedTuple):
    """A pick after so many `seconds`. Whether it is `right` is `None` for a guess."""

    seconds: float
    right: bool | None


class Person:
    """A player for some games in a row. Each has their own spread of times and rate of mistakes."""

    def __init__(self, player: SimulatedPlayer, seat: int, dice: Random) -> None:
        self._player, self._seat, self._dice = player, seat, dice
        self._spread = SPREAD if player.steady else dice.uniform(0.3, 0.5)
        self._errs = 0 if player.steady else dice.uniform(0.02, 0.15)
        self._cards_seen = 0

    def reading(self, game: Game) -> float:
        """Return the seconds that their new cards take to hear, if they listen."""
        cards = 1 if any(racer.finds for racer in game.racers) else 2
        names = cards * game.rules.size if self._player.listens else 0
        return names * _A_NAME * self._dice.uniform(0.8, 1.2)

    def look(self, number: int, game: Game, reading: float) -> SimulatedLook:
        """Look for a match in the game with that `number`. It may be heard before the last name."""
        player, dice = self._player, self._dice
        took, blind = player.seconds * dice.lognormvariate(0, self._spread), False
        if not player.steady:
            took = self._as_people_do(took, game)
        if player.habit:
            took, blind = player.habit(number, game, self._seat, took)
        heard = reading * dice.uniform(0.7, 1)
        return SimulatedLook(heard + took, None if blind else dice.random() >= self._errs)

    def _as_people_do(self, took: float, game: Game) -> float:
        dice = self._dice
        self._cards_seen += 1
        took *= 1 + _UNPRACTISED * exp(-self._cards_seen / _PRACTICE)
        took *= 1 + _TIRED * sum(racer.finds for racer in game.racers) / len(game.cards)
        if (roll := dice.random()) < _LAPSES:
            return took + dice.uniform(5, 30)
        return min(took, dice.uniform(0.3, 0.6)) if roll < _LAPSES + _LUCK else took


def _guesses(_number: int, _game: Game, _seat: int, _took: float) -> tuple[float, bool]:
    return AT_ONCE, True


def _throws(number: int, game: Game, seat: int, took: float) -> tuple[float, bool]:
    """Give up one game in four, and in the others hide how quick they are."""
    if number % 4 == 3:
        return 6 * took, False
    return max(took, 0.6 * game.racers[seat].pace.seconds), False


HABITS: Final[Mapping[str, Habit]] = {"guesses": _guesses, "throws": _throws}
