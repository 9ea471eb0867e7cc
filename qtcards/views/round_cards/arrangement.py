"""Where the cards, the players and the words lie, for any number of each at any size."""

from dataclasses import dataclass, field
from math import ceil
from typing import Final, NamedTuple

from PySide6.QtCore import QMargins, QPoint, QRect, QSize

from qtcards.views.paint import RING, TARGET
from qtcards.views.round_cards.spreading import largest

EDGE: Final = RING + 3  # round a card, for its ring and the cards beneath
_CENTRE: Final = 1.26  # times the size of the cards round it
_COLUMN: Final = 15  # ems: the least room between the cards that the words can stand in
_GAUGES: Final = 5  # ems: the same for the gauges
_NARROW, _THREE_LINES = 900, 58  # pixels: in such a width, the longest prompt needs this height
_LEAST_STRIP: Final = TARGET + 2 * RING
_LEAST_SIDE: Final = 259  # pixels, on which the smallest picture is still a `TARGET`
# A card's shares of the window, for one player. No size of text makes it smaller than that.
_OF_WIDTH, _OF_HEIGHT = 0.345, 0.59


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
    gauges: QRect = field(default_factory=QRect)
    card_headings: int = 0  # their height, within the places of enlarged cards


def arrange(area: QRect, em: int, parts: Parts) -> Arrangement:
    """Take the way that gives the largest cards, or a better-looking one that comes close."""
    if not parts.around:
        return _beside_standings(area, em, parts)
    rows = 2 if parts.around > 2 else 1
    besides = (False, True) if parts.around_plates and parts.around <= 2 * rows else (False,)
    inners = (False, True) if rows == 2 and area.height() > 30 * em else (False,)
    ways = [
        (_in_wings(area, em, parts, rows, beside=beside, inner=inner), _liking(beside, inner))
        for beside in besides
        for inner in inners
    ]
    if not parts.centre:
        ways.append((_in_wings(area, em, parts, 1, beside=False, inner=False), 0.95))
    found, _ = max(ways, key=lambda way: way[0].around[0].width() * way[1])
    if parts.around == 1 and not parts.around_plates and area.height() > 26 * em:
        for card in (found.centre, *found.around):  # Leave room for their headings.
            card.adjust(em * 3 // 4, 0, -(em * 3 // 4), 0)
    return found


def for_one(area: QRect, em: int, window: QSize, gauges: int) -> Arrangement:
    """Lay two cards under a strip of `gauges`, which stands between them once text is large."""
    width, line = area.width(), em * 3 // 2
    box = _box(width, window)
    if box + gauges + line + em > area.height() and _has_column(width, em, window):
        gauges = 0
    gauges = min(gauges, max(_LEAST_STRIP, window.height() // 10))
    free = area.height() - gauges
    box = min(box, max(_least_box(window), free - min(line + 8, window.height() // 8)))
    banner = min(free - box, 2 * line + 8)
    spare = free - box - banner
    heading = line if spare >= line else 0
    air, inset = (spare - heading) // 3, (width - 2 * box) // 3 if gauges else 0
    left = QRect(inset, gauges + air, box, box + heading)
    between = QRect(box, left.y(), width - 2 * box, left.height())
    return Arrangement(
        left.translated(width - box - 2 * inset, 0),
        [left],
        banner=QRect(0, left.bottom() + 1 + air, width, banner),
        gauges=QRect(0, 0, width, gauges) if gauges else between,
    )


def least_for_one(width: int, em: int, window: QSize) -> int:
    """Return the least height on which one player can play, with the buttons."""
    return _least_box(window) + (2 if _has_column(width, em, window) else 3) * _LEAST_STRIP


def filled(
    area: QRect, window: QSize, cards: int, pictures: int, plates: int, *, named: bool
) -> Arrangement:
    """Give the cards, which are all `around`, everything but a line for the banner and the figures.

    Those are a strip, or a column between two cards if that leaves the `pictures` clearly larger.
    Cards that are `named` have headings.
    """
    width, line = area.width(), max(TARGET, window.height() // 12)
    height, heading = area.height() - line, line * 3 // 5 if named else 0
    strip, column = max(_LEAST_STRIP, line * 5 // 6), max(2 * TARGET, width // 9)

    def picture_on(places: list[QRect]) -> int:
        return largest(places[0].size() - QSize(2 * EDGE, 2 * EDGE + heading), pictures)

    below = QRect(0, strip, width, height - strip)
    found = Arrangement(banner=QRect(0, height, width, line), card_headings=heading)
    rows = (1,) if cards == 2 and width > height else (1, 2)  # A pair is a left and a right card.
    found.around = max((_grid(below, cards, each) for each in rows), key=picture_on)
    found.gauges, found.plates = QRect(0, 0, width, strip), _band(area, line, plates, strip - RING)
    left = QRect(0, 0, (width - column) // 2, height)
    if cards == 2 and picture_on([left]) > 1.05 * picture_on(found.around):
        found.around = [left, left.translated(width - left.width(), 0)]
        found.gauges = QRect(left.width(), 0, width - 2 * left.width(), height)
        found.plates = _column(found.gauges, plates, column * 6 // 5)
    return found


def _grid(area: QRect, count: int, rows: int) -> list[QRect]:
    columns = ceil(count / rows)
    first = QRect(area.topLeft(), QSize(area.width() // columns, area.height() // rows))
    cells = (divmod(place, columns) for place in range(count))
    return [first.translated(x * first.width(), y * first.height()) for y, x in cells]


def _liking(beside: bool, inner: bool) -> float:
    return 1 + (0.05 if beside else 0) + (0.125 if inner else 0)


def _least_box(window: QSize) -> int:
    """Return the least square for a card. Only a very low window has smaller targets."""
    return min(_LEAST_SIDE, window.height() * 9 // 20) + 2 * EDGE


def _box(width: int, window: QSize) -> int:
    share = int(min(_OF_WIDTH * window.width(), _OF_HEIGHT * window.height()))
    return min(max(_least_box(window), share + 2 * EDGE), width // 2)


def _has_column(width: int, em: int, window: QSize) -> bool:
    return width - 2 * _box(width, window) >= _GAUGES * em


def _column(area: QRect, count: int, tallest: int) -> list[QRect]:
    step = min(tallest, area.height() // max(1, count))
    first = QRect(area.x(), area.center().y() - step * count // 2, area.width(), step)
    return [(first - QMargins(RING, 3, RING, 3)).translated(0, step * n) for n in range(count)]


def _strip(area: QRect, em: int) -> int:
    """Return the height of a plate that lies on its side."""
    return max(TARGET, min(em * 15 // 4, area.height() // 9))


def _between_lines(area: QRect, em: int, found: Arrangement) -> QRect:
    """Put the heading at the top if the text is small enough, and the banner at the foot."""
    heading = em * 2 if area.height() > 24 * em else 0
    narrow = min(_THREE_LINES, area.height() // 7) if area.width() < _NARROW else 0
    banner = max(34, narrow, min(3 * em, area.height() // 9))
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
    body = body.adjusted(0, strip + RING if loose else 0, 0, 0)
    wings, columns = min(2, parts.around), ceil(parts.around / (2 * rows))
    wide = min(10 * em, area.width() // 8) + 2 * RING if beside else 0
    low = strip + RING if parts.around_plates and not beside else 0
    share = (_CENTRE if rows == 2 else 1) if parts.centre else 0
    width, least = body.width() - wings * wide, _COLUMN * em if inner else 0
    across = min(width / (wings * columns + share), (width - least) / (wings * columns))
    side = max(TARGET, int(min(across, body.height() // rows - low)))
    free = width - wings * columns * side
    words = 5 * em if inner else 0  # above the centre, and as much under it
    tall = body.height() - 2 * words - (strip + RING if parts.centre_plate else 0)
    most = side * 3 // 2 if rows == 2 else side
    centre = max(TARGET, min(free, tall, most)) if parts.centre else 0
    gap = min(3 * em, max(0, free - max(centre, least)) // 4)
    column = max(centre, least) + 2 * gap
    middle = body.center() + QPoint((side + wide) // 2 if wings == 1 else 0, 0)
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
    lift = (strip + RING) // 2 if parts.centre_plate else low // 2 if rows == 1 else 0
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
    column = QRect(found.centre.right() + gap, body.y(), width, body.height())
    found.plates = _column(column, parts.loose, em * 9 // 2)
    return found
