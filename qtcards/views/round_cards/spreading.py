"""Where the pictures lie on a card that is a rectangle: each in a box, in the order of reading."""

from functools import lru_cache
from math import ceil
from typing import Final

from PySide6.QtCore import QMargins, QRect, QSize

from qtcards.views.paint import TARGET

GAP: Final = 10  # pixels between two boxes, and round them all, where a ring can lie
_LONGEST: Final = 1.4  # times a box's shorter side


def spread(face: QRect, count: int) -> list[QRect]:
    """Return the boxes of some pictures in rows, all of one size."""
    columns, box = _best(face.width(), face.height(), count)
    rows, places = ceil(count / columns), []
    across, down = (face.width() - GAP) // columns, (face.height() - GAP) // max(1, rows)
    for number in range(count):
        row, column = divmod(number, columns)
        missing = max(0, (row + 1) * columns - count)
        x = (2 * column + missing + 1) * across + GAP - box.width()
        y = (2 * row + 1) * down + GAP - box.height()
        places.append(QRect(face.x() + x // 2, face.y() + y // 2, box.width(), box.height()))
    return places


def magnified(face: QRect, count: int, large: int) -> list[QRect]:
    """Give one picture most of a card. The others stay beside it, each at a place of its own."""
    if face.height() > face.width():
        return [*map(_mirrored, magnified(_mirrored(face), count, large))]
    columns = ceil(count / max(1, (face.height() - GAP) // (TARGET + GAP)))
    step = min((face.height() - GAP) // ceil(count / columns), face.width() // 7)
    width = min(columns * max(step, TARGET + GAP) + GAP, face.width() // 2)
    places = spread(face - QMargins(0, 0, face.width() - width, 0), count)
    places[large] = face - QMargins(width, GAP, GAP, GAP)
    return places


def largest(face: QSize, count: int) -> int:
    """Return how wide a square picture would be."""
    box = _best(face.width(), face.height(), count)[1]
    return min(box.width(), box.height())


@lru_cache(maxsize=32)
def _best(width: int, height: int, count: int) -> tuple[int, QSize]:
    """Return the columns that give the largest boxes, and their size."""

    def sides(columns: int) -> tuple[int, int]:
        rows = max(1, ceil(count / columns))
        return max(0, (width - GAP) // columns - GAP), max(0, (height - GAP) // rows - GAP)

    columns = max(range(1, max(1, count) + 1), key=lambda each: sorted(sides(each)))
    most = int(_LONGEST * min(sides(columns)))
    return columns, QSize(*sides(columns)).boundedTo(QSize(most, most))


def _mirrored(rect: QRect) -> QRect:
    return QRect(rect.y(), rect.x(), rect.height(), rect.width())
