"""Where the pictures lie on an enlarged card, which is a rectangle: in rows, all of one size."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import combinations, cycle, islice
from math import dist
from typing import Final

from PySide6.QtCore import QRect, QSize

from qtcards.views.paint import RING

_MOST_ROWS: Final = 4
_Corners = list[tuple[int, int]]


def spread(face: QRect, count: int) -> list[QRect]:
    """Return the square round each picture, in the order of reading."""
    side, corners = _best(face.width(), face.height(), count)
    return [QRect(face.x() + x, face.y() + y, side, side) for x, y in corners]


def largest(face: QSize, count: int) -> int:
    """Return how wide each picture would be."""
    return _best(face.width(), face.height(), count)[0]


@lru_cache(maxsize=32)
def _best(width: int, height: int, count: int) -> tuple[int, _Corners]:
    ways = []
    for rows in _patterns(count):
        too_large = partial(_is_too_large, width, height, rows)
        side = bisect_left(range(1, min(width, height) - 2 * RING), True, key=too_large)
        ways.append((side, _corners(width, height, rows, side)))
    return max(ways, key=lambda way: way[0], default=(0, []))


def _patterns(count: int) -> Iterator[tuple[int, ...]]:
    """Yield the lengths of the rows: all equal, or long and short by turns so that they nest."""
    for rows in range(1, _MOST_ROWS + 1):
        long = -(-count // rows)
        for lengths in ((long,), (long, long - 1), (long - 1, long)):
            if sum(pattern := tuple(islice(cycle(lengths), rows))) == count and all(pattern):
                yield pattern


def _is_too_large(width: int, height: int, rows: tuple[int, ...], side: int) -> bool:
    """Tell whether a focus ring round one picture would touch another."""
    corners = _corners(width, height, rows, side)
    return any(dist(one, other) < side + RING for one, other in combinations(corners, 2))


def _corners(width: int, height: int, rows: tuple[int, ...], side: int) -> _Corners:
    """Space the pictures out evenly, but not much farther apart than their rings need."""
    most = side * 4 // 3 + 2 * RING
    across = min((width - 2 * RING - side) // max(1, max(rows) - 1), most)
    down = min((height - 2 * RING - side) // max(1, len(rows) - 1), most)
    top = (height - side - down * (len(rows) - 1)) // 2
    return [
        ((width - side - across * (length - 1)) // 2 + across * column, top + down * row)
        for row, length in enumerate(rows)
        for column in range(length)
    ]
