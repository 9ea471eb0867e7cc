"""Where the pictures lie on a round card.

Each gets a circle of its own, so their proportions never matter. The circles start in an
arrangement that is known to fit, and every later step keeps them fitting, so a layout cannot fail.
It is never told which picture goes where, so it cannot hint at a match.
"""

from cmath import rect
from collections.abc import Sequence
from functools import partial
from math import pi, sin, tau
from typing import Final, NamedTuple

from qtcards.dobble.dice import Dice

_RIM: Final = 0.95  # the card's radius is 1
_GAP: Final = 0.012
SMALLEST: Final = 0.17  # 44 px across on a card of 260 px
_ROUNDS: Final = 7
_TRIES: Final = 5
_SPREADS: Final = 6
_GROWTH: Final = 0.25


class Spot(NamedTuple):
    """A picture's circle on a card of radius 1 about the origin, and its turn in degrees."""

    x: float
    y: float
    radius: float
    angle: float


def lay_out(size: int, seed: int, card: int, *, calm: bool = False) -> tuple[Spot, ...]:
    """Return the spots on one card of a deal, from top to bottom. `calm`: upright, in one size."""
    dice = Dice(seed, f"layout {card}")
    centres, radius = _even(size, 0 if calm else dice.between(0, tau))
    radii = [radius - _GAP] * size if calm else _loosen(centres, radius, dice)
    spots = (
        Spot(centre.real, centre.imag, each, 0 if calm else round(dice.between(-180, 180)))
        for centre, each in zip(centres, radii, strict=True)
    )
    return tuple(sorted(spots, key=lambda spot: (round(spot.y, 6), spot.x)))


def squared(spots: Sequence[Spot]) -> tuple[Spot, ...]:
    """Spread a round card's spots into the corners of the square round it, and let them grow."""
    tried = (_spread(spots, turn) for turn in (0, tau / 8))
    return max(tried, key=lambda each: sum(spot.radius for spot in each))


def _spread(spots: Sequence[Spot], turn: float) -> tuple[Spot, ...]:
    centres = [complex(spot.x, spot.y) * rect(1, turn) for spot in spots]
    radii = [spot.radius for spot in spots]

    def free(place: int, at: complex) -> float:
        others = (abs(at - centres[k]) - radii[k] - _GAP for k in range(len(spots)) if k != place)
        return min(_RIM - abs(at.real), _RIM - abs(at.imag), *others)

    for done in range(1, _SPREADS + 1):
        for place, spot in enumerate(spots):
            tried = [
                centres[place] + rect(step, tau * k / 8) for step in (0.03, 0.1) for k in range(8)
            ]
            centres[place] = max([centres[place], *tried], key=partial(free, place))
            wanted = spot.radius * (1 + _GROWTH * done / _SPREADS)
            radii[place] = min(free(place, centres[place]), wanted)
    if len({spot.radius for spot in spots}) == 1:
        radii = [min(radii)] * len(spots)
    return tuple(
        Spot(at.real, at.imag, radius, spot.angle)
        for at, radius, spot in zip(centres, radii, spots, strict=True)
    )


def _even(size: int, turn: float) -> tuple[list[complex], float]:
    """Return equal circles: a ring of them, round one, two or three more when there are many."""
    inner = {8: 1, 9: 1, 10: 2, 12: 3}.get(size, 0)
    half_step = sin(pi / (size - inner))
    radius = _RIM * half_step / (1 + half_step)
    core = 1 / sin(pi / inner) if inner > 1 else 0  # the inner ring's radius, in circles' radii
    if inner:
        radius = min(radius, _RIM / (core + 3))

    def ring(count: int, distance: float) -> list[complex]:
        return [rect(distance, turn - pi / 2 + tau * place / count) for place in range(count)]

    return ring(size - inner, _RIM - radius) + ring(inner, core * radius), radius


def _loosen(centres: list[complex], even: float, dice: Dice) -> list[float]:
    """Move the circles about, each growing towards a size of its own where it finds room."""
    count, least = len(centres), max(SMALLEST, even * 0.68)
    wanted = dice.shuffled(
        least + (even * 1.45 - least) * (k / (count - 1)) ** 1.4 for k in range(count)
    )
    radii = [least] * count

    def context(place: int, at: complex) -> float:
        others = (abs(at - centres[k]) - radii[k] - _GAP for k in range(count) if k != place)
        return min(_RIM - abs(at), *others)

    for done in range(1, _ROUNDS + 1):
        for place in range(count):
            nudges = (rect(dice.between(0, even / 2), dice.between(0, tau)) for _ in range(_TRIES))
            tried = [centres[place], *(centres[place] + nudge for nudge in nudges)]
            free, centres[place] = max(
                ((context(place, at), at) for at in tried), key=lambda t: t[0]
            )
            radii[place] = min(free, least + (wanted[place] - least) * done / _ROUNDS)
    return radii
