"""Where the model and the cards lie. They are far apart, for a gaze or a hand that is not exact."""

from typing import Final

from PySide6.QtCore import QPoint, QRect, QSize

_MODEL: Final = 0.72  # of a card's width
_RING: Final = 16  # pixels, for the cursor round a card
_GAP: Final = 0.16  # of a card's width, between two cards and at the edges


def arrange(size: QSize, strip: int, count: int, *, model: bool, large: bool) -> list[QRect]:
    """Place any model and then the cards. The corners are taken, down to `strip`.

    The model is above the cards, unless they are to be `large` and get larger with it beside them.
    """
    below = QRect(0, strip, size.width(), size.height() - strip)
    if not model:
        whole = QRect(QPoint(), size) if count == 1 and size.width() > 2 * size.height() else below
        return _row(whole, [1] * count)
    ways = [_stacked(size, count)]
    ways += [_flanking(below, size)] if count == 2 else []
    ways += [_row(below, [_MODEL, *[1] * count])] if large else []
    return max(ways, key=lambda places: places[-1].width())


def _row(area: QRect, shares: list[float]) -> list[QRect]:
    across = sum(shares) + _GAP * (len(shares) + 1)
    side = min(area.width() / across, area.height() / (1 + _GAP))
    gap = (area.width() - side * sum(shares)) / (len(shares) + 1)
    lefts = (gap * (place + 1) + side * sum(shares[:place]) for place in range(len(shares)))
    return [
        _disc(left + side * share / 2, area.center().y(), side * share)
        for left, share in zip(lefts, shares, strict=True)
    ]


def _stacked(size: QSize, count: int) -> list[QRect]:
    top = round(size.height() * _MODEL / (1 + _MODEL)) + _RING // 2
    cards = _row(QRect(0, top, size.width(), size.height() - top), [1] * count)
    return [_disc(size.width() / 2, top / 2 + 6, cards[0].width() * _MODEL), *cards]


def _flanking(area: QRect, size: QSize) -> list[QRect]:
    """Put two cards at the sides, and the model high between them."""
    side = min(size.width() / (2 + _MODEL + 3 * _GAP), area.height() / (1 + _GAP))
    inset, low = side * (0.5 + _GAP), size.height() - side * (1 + _GAP) / 2
    model = _disc(size.width() / 2, side * _MODEL / 2 + _RING, side * _MODEL)
    return [model, _disc(inset, low, side), _disc(size.width() - inset, low, side)]


def _disc(x: float, y: float, side: float) -> QRect:
    whole = max(1, round(side))
    return QRect(round(x - whole / 2), round(y - whole / 2), whole, whole)
