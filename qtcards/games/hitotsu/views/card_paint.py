"""Drawing cards."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QMargins, QRect
from PySide6.QtGui import QColor, QPainter

from qtcards.art.marks import SUITS, shape_svg
from qtcards.art.themes import Theme
from qtcards.games.hitotsu import art
from qtcards.hitotsu.cards import Card, Colour, kind_of
from qtcards.views import paint

_SHADOW = QColor(0, 0, 0, 70)
_BLEED = 12  # the corners of turned cards stick out of their area


def width_for(height: int) -> int:
    """Return the width of a card of that height."""
    return height * art.WIDTH // art.HEIGHT


def height_for(width: int) -> int:
    """Return the height of a card of that width."""
    return width * art.HEIGHT // art.WIDTH


def corner(rect: QRect) -> float:
    """Return the radius of a card's corners."""
    return rect.width() * art.CORNER / art.WIDTH


def shadow(painter: QPainter, rect: QRect) -> None:
    """Draw the shadow of a card that lies at `rect`."""
    ratio = painter.device().devicePixelRatioF()
    shade = paint.cached(
        "shadow", rect.size(), ratio, lambda on, box: paint.box(on, box, corner(rect), _SHADOW)
    )
    painter.drawPixmap(rect.x(), rect.y() + max(2, rect.width() // 30), shade)


def card(painter: QPainter, rect: QRect, which: Card | None, angle: float = 0) -> None:
    """Draw a card's face, or for `None` its back. A square holds just the face's middle."""
    if which and rect.width() == rect.height():
        paint.svg(painter, rect, f"token {kind_of(which)}", partial(art.token_svg, which), angle)
    elif which is None:
        paint.svg(painter, rect, "back", art.back_svg, angle)
    else:
        paint.svg(painter, rect, kind_of(which), partial(art.card_svg, which), angle)


def fan(painter: QPainter, area: QRect, cards: Sequence[Card | None]) -> None:
    """Draw cards as a hand holds them, in the middle of `area`."""
    rect = QRect(0, 0, width_for(area.height() * 4 // 5), area.height() * 4 // 5)
    spread = max(1, len(cards) - 1)
    step = min(rect.width() * 0.55, (area.width() - rect.width() * 1.4) / spread)
    for place, which in enumerate(cards):
        away = place - (len(cards) - 1) / 2
        angle = round(away * min(9, 32 / spread))
        rect.moveCenter(area.center())
        drop = round(angle * angle * rect.height() / 4000) - area.height() // 40
        card(painter, rect.translated(round(away * step), drop), which, angle)


def backs(painter: QPainter, area: QRect, count: int) -> None:
    """Draw a `fan` of face-down cards."""
    whole = area.adjusted(-_BLEED, -_BLEED, _BLEED, _BLEED)
    inner, ratio = area.translated(-whole.topLeft()), painter.device().devicePixelRatioF()
    picture = paint.cached(
        f"backs {count}", whole.size(), ratio, lambda on, _: fan(on, inner, [None] * count)
    )
    paint.pixmap(painter, whole.topLeft(), picture)


def shape(painter: QPainter, rect: QRect, colour: Colour) -> None:
    """Draw a colour's shape, in the ink that goes on that colour."""
    ink = SUITS[colour].ink
    paint.svg(painter, rect, f"shape {colour}", partial(shape_svg, colour, ink))


def chip(painter: QPainter, rect: QRect, colour: Colour) -> None:
    """Draw a colour's shape on that colour, so that it reads the same on any ground."""
    paint.box(painter, rect, rect.width() / 5, SUITS[colour].fill)
    shape(painter, rect.marginsRemoved(QMargins() + rect.width() // 12), colour)


def behind_words(colour: Colour, theme: Theme) -> tuple[str, str]:
    """Return a fill and an ink for a colour's name. Its own do not reach high contrast."""
    suit = SUITS[colour]
    return (theme.tile, theme.on_felt) if theme.high_contrast else (suit.fill, suit.ink)
