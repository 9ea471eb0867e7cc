"""Where the cards, the players and the words lie, for any number of each at any size."""

from dataclasses import dataclass, field
from math import ceil
from typing import Final, NamedTuple

from PySide6.QtCore import QMargins, QPoint, QRect, QSize

from qtcards.views.paint import RING, TARGET

_CENTRE: Final = 1.26  # times the size of the cards round it
_COLUMN: Final = 15  # ems: the least room between the cards that the words can stand in


class Parts(NamedTuple):
    """What is to be placed. A `plate` shows a player; `loose` ones belong to no card."""

    centre: bool
    centre_plate: bool
    around: int
    around_plates: bool
    loose: int


@dataclass
class Arrangement:
    """`plates` has the centre's, then those of the cards around it, then the loose ones."""

    centre: QRect = field(default_factory=QRect)
    around: list[QRect] = field(default_factory=list)
    plates: list[QRect] = field(default_factory=list)
    heading: QRect = field(default_factory=QRect)
    banner: QRect = field(default_factory=QRect)


def arrange(area: QRect, em: int, parts: Parts) -> Arrangement:
    """Take the way that gives the largest cards, or a better-looking one that comes close."""
    if not parts.around:
        return _beside_standings(area, em, parts)
    ways = [
        (_in_wings(area, em, parts, rows, beside=beside, inner=inner), beside, inner)
        for rows in ((1, 2) if parts.around == 2 else (2,) if parts.around > 2 else (1,))
        for beside in (False, True)[: 1 + (parts.around_plates and parts.around <= 2 * rows)]
        for inner in (False, True)[: 1 + (rows == 2 and area.height() > 30 * em)]
        if rows == 1 or parts.around > 2
    ]
    return max(ways, key=lambda way: way[0].around[0].width() * (1 + way[1] / 20 + way[2] / 8))[0]


def _strip(area: QRect, em: int) -> int:
    """Return the height of a plate that lies on its side."""
    return max(TARGET, min(em * 15 // 4, area.height() // 9))


def _between_lines(area: QRect, em: int, found: Arrangement) -> QRect:
    """Put the heading at the top if the text is small enough, and the banner at the foot."""
    heading = em * 2 if area.height() > 24 * em else 0
    banner = max(34, min(3 * em, area.height() // 9))
    found.heading = QRect(area.x(), area.y(), area.width(), heading)
    found.banner = QRect(area.x(), area.bottom() + 1 - banner, area.width(), banner)
    return area.adjusted(0, heading, 0, -banner)


def _square(centre: QPoint, side: int) -> QRect:
    return QRect(centre.x() - side // 2, centre.y() - side // 2, side, side)


def _under(card: QRect, em: int, height: int) -> QRect:
    width = min(card.width() - 2 * RING, 17 * em)
    return QRect(card.x() + (card.width() - width) // 2, card.bottom() + 1, width, height)


def _band(area: QRect, em: int, count: int, height: int) -> list[QRect]:
    step = min(15 * em, (area.width() - RING) // max(1, count))
    left = area.x() + (area.width() - count * step + RING) // 2
    return [QRect(left + n * step, area.y() + RING, step - RING, height) for n in range(count)]


def _in_wings(
    area: QRect, em: int, parts: Parts, rows: int, *, beside: bool, inner: bool
) -> Arrangement:
    """Lay the cards to the left and right of the centre.

    Each has its plate under it or `beside` it. If `inner`, the words stand with the centre.
    """
    found, strip = Arrangement(), _strip(area, em)
    body = area if inner else _between_lines(area, em, found)
    loose = _band(body, em, parts.loose, strip)
    body = body.adjusted(0, (strip + RING) * bool(loose), 0, 0)
    wings, columns = min(2, parts.around), ceil(parts.around / (2 * rows))
    wide = min(10 * em, area.width() // 8) + 2 * RING if beside else 0
    low = strip + RING if parts.around_plates and not beside else 0
    share = parts.centre * (_CENTRE if rows == 2 else 1)
    width, least = body.width() - wings * wide, _COLUMN * em * inner
    across = min(width / (wings * columns + share), (width - least) / (wings * columns))
    side = max(TARGET, int(min(across, body.height() // rows - low)))
    free = width - wings * columns * side
    words = 5 * em * inner  # above the centre, and as much under it
    tall = body.height() - 2 * words - (strip + RING) * parts.centre_plate
    centre = max(TARGET, min(free, tall, int(side * (1.5 if rows == 2 else 1)))) * parts.centre
    gap = min(3 * em, max(0, free - max(centre, least)) // 4)
    column = max(centre, least) + 2 * gap
    middle = body.center() + QPoint((side + wide) // 2 * (wings == 1), 0)
    centres = []
    for place in range(parts.around):
        away, count = place % 2 * 2 - 1, len(range(place % 2, parts.around, 2))
        out, row = divmod(place // 2, rows)
        above = min(rows, count - out * rows)  # how many cards this column has
        step = min(body.height() // rows, (side + low) * 5 // 4)
        x = middle.x() + away * (column // 2 + out * side + side // 2)
        y = middle.y() - low // 2 + round((row - (above - 1) / 2) * step)
        centres.append((y, x, away))
    for y, x, away in sorted(centres):  # in the order of reading
        found.around.append(card := _square(QPoint(x, y), side))
        if beside:
            plate = QRect(QPoint(), QSize(wide - 2 * RING, min(side - 2 * RING, wide * 6 // 5)))
            plate.moveCenter(card.center() + QPoint(away * (side + wide) // 2, 0))
            found.plates.append(plate)
        elif low:
            found.plates.append(_under(card, em, strip))
    lift = (strip + RING) // 2 if parts.centre_plate else low // 2 * (rows == 1)
    found.centre = _square(middle - QPoint(0, lift), centre)
    own = [_under(found.centre, em, strip)] if parts.centre_plate else []
    found.plates = [*own, *found.plates, *loose]
    if inner:
        left, foot = middle.x() - column // 2, (own or [found.centre])[0].bottom() + RING
        found.heading = QRect(left, found.centre.y() - words, column, words)
        found.banner = QRect(left, foot, column, words - RING)
    return found


def _beside_standings(area: QRect, em: int, parts: Parts) -> Arrangement:
    """Lay one large card beside a column of the players."""
    found = Arrangement()
    body = _between_lines(area, em, found)
    width = min(20 * em, body.width() * 2 // 5)
    side = min(body.height(), body.width() - width)
    gap = (body.width() - side - width) // 3
    found.centre = QRect(body.x() + gap, body.center().y() - side // 2, side, side)
    step = min(em * 9 // 2, body.height() // max(1, parts.loose))
    top = body.center().y() - step * parts.loose // 2
    first = QRect(found.centre.right() + gap, top, width, step) - QMargins(RING, 3, RING, 3)
    found.plates = [first.translated(0, step * place) for place in range(parts.loose)]
    return found
