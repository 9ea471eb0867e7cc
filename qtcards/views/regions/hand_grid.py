"""How a hand is laid out: side by side, then overlapping, then in rows, and at last as tokens."""

from itertools import count
from math import ceil
from typing import Final, NamedTuple

from PySide6.QtCore import QPoint, QSize

from qtcards.views import paint
from qtcards.views.regions import card_paint

BAR: Final = 5  # the height of the bar under a card that can be played
_EDGE: Final = paint.RING
_GAP: Final = 10
_LEAST_LIFT: Final = 7


class HandGrid(NamedTuple):
    """The top left corner of each card while it is lifted, and what they all share."""

    corners: list[QPoint]
    card: QSize
    lift: int
    step: int  # from a card to the next


def least_height(cards: int, width: int, em: int) -> int:
    """Return the room for one row of small cards, or for as many rows of tokens as are needed."""
    token, least = _least_token(em), card_paint.height_for(_least_width(em))
    rows = ceil(cards / _per_row(width, token, token + 1))
    return max(rows * (token + _LEAST_LIFT + BAR), least + least // 6 + BAR) + 2 * _EDGE


def height_for(card_height: int) -> int:
    """Return the room for one row of such cards."""
    return card_height + _lift(card_height + 22) + BAR + 2 * _EDGE


def arrange(cards: int, size: QSize, em: int, tallest: int) -> HandGrid:
    """Put the cards in even, centred rows."""
    rows, card, lift = _whole_cards(cards, size, em, tallest) or _tokens(cards, size, em)
    per_row, space = ceil(cards / rows), size.width() - 2 * _EDGE - card.width()
    step = min(card.width() + _GAP, space // max(1, per_row - 1))
    left = (size.width() - card.width() - step * (per_row - 1)) // 2
    row_height = card.height() + lift + BAR
    top = (size.height() - rows * row_height + BAR) // 2
    cells = (divmod(place, per_row) for place in range(cards))
    return HandGrid(
        [QPoint(left + x * step, top + y * row_height) for y, x in cells], card, lift, step
    )


def _whole_cards(cards: int, size: QSize, em: int, tallest: int) -> tuple[int, QSize, int] | None:
    """Find the fewest rows in which enough of every card shows."""
    for rows in count(1):
        row_height = (size.height() - 2 * _EDGE) // rows - BAR
        lift = _lift(min(row_height, tallest + 22))
        width = card_paint.width_for(min(row_height - lift, tallest))
        if width < _least_width(em):
            break
        showing = max(paint.TARGET, width * 2 // 5)
        if rows * _per_row(size.width(), width, showing) >= cards:
            return rows, QSize(width, card_paint.height_for(width)), lift
    return None


def _tokens(cards: int, size: QSize, em: int) -> tuple[int, QSize, int]:
    """Find the largest tokens that fit side by side."""
    for side in range(2 * _least_token(em), _least_token(em) - 1, -1):
        rows = ceil(cards / _per_row(size.width(), side, side + 1))
        if rows * (side + _LEAST_LIFT + BAR) <= size.height() - 2 * _EDGE:
            break
    return rows, QSize(side, side), _LEAST_LIFT


def _lift(row_height: int) -> int:
    return min(22, max(_LEAST_LIFT, row_height // 9))


def _least_width(em: int) -> int:
    return max(60, 3 * em)


def _least_token(em: int) -> int:
    return max(paint.TARGET, em * 5 // 2)


def _per_row(space: int, width: int, step: int) -> int:
    return max(1, 1 + (space - 2 * _EDGE - width) // step)
