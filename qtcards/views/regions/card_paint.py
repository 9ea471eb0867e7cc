"""Drawing cards."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from typing import Final

from PySide6.QtCore import QMargins, QRect
from PySide6.QtGui import QColor, QPainter

from qtcards.art.marks import SUITS, shape_svg
from qtcards.art.themes import Theme
from qtcards.table.scene import BACK
from qtcards.views import paint

_WIDTH, _HEIGHT, _CORNER = 200, 300, 18  # the proportions of every game's cards
_SHADOW: Final = QColor(0, 0, 0, 70)
_BLEED: Final = 12  # the corners of turned cards stick out of their area


def width_for(height: int) -> int:
    """Return the width of a card of that height."""
    return height * _WIDTH // _HEIGHT


def height_for(width: int) -> int:
    """Return the height of a card of that width."""
    return width * _HEIGHT // _WIDTH


def corner(rect: QRect) -> float:
    """Return the radius of a card's corners."""
    return rect.width() * _CORNER / _WIDTH


def shadow(painter: QPainter, rect: QRect) -> None:
    """Draw the shadow of a card that lies at `rect`."""
    ratio = painter.device().devicePixelRatioF()
    shade = paint.cached(
        "shadow", rect.size(), ratio, lambda on, box: paint.box(on, box, corner(rect), _SHADOW)
    )
    painter.drawPixmap(rect.x(), rect.y() + max(2, rect.width() // 30), shade)


class CardArt:
    """Draws a game's cards by the names of their `pictures`, which are SVG.

    `token` draws one in a square, for a hand too large for whole cards, or else returns "".
    """

    def __init__(
        self, pictures: Mapping[str, str], token: Callable[[str], str] = lambda _name: ""
    ) -> None:
        self.pictures = pictures
        self._token = cache(token)

    def card(self, painter: QPainter, rect: QRect, name: str, angle: float = 0) -> None:
        """Draw a card. A square holds its token, or else the whole card as large as fits."""
        source = self.pictures[name]
        if rect.width() == rect.height():
            if token := self._token(name):
                source = token
            else:
                edge = (rect.width() - width_for(rect.height())) // 2
                rect = rect.adjusted(edge, 0, -edge, 0)
        picture(painter, rect, source, angle)

    def fan(self, painter: QPainter, area: QRect, names: Sequence[str]) -> None:
        """Draw cards as a hand holds them, in the middle of `area`."""
        rect = QRect(0, 0, width_for(area.height() * 4 // 5), area.height() * 4 // 5)
        spread = max(1, len(names) - 1)
        step = min(rect.width() * 0.55, (area.width() - rect.width() * 1.4) / spread)
        for place, name in enumerate(names):
            away = place - (len(names) - 1) / 2
            angle = round(away * min(9, 32 / spread))
            rect.moveCenter(area.center())
            drop = round(angle * angle * rect.height() / 4000) - area.height() // 40
            self.card(painter, rect.translated(round(away * step), drop), name, angle)

    def backs(self, painter: QPainter, area: QRect, count: int) -> None:
        """Draw a `fan` of face-down cards."""
        whole = area.adjusted(-_BLEED, -_BLEED, _BLEED, _BLEED)
        inner, ratio = area.translated(-whole.topLeft()), painter.device().devicePixelRatioF()
        key = f"backs {hash(self.pictures[BACK])} {count}"
        fan = paint.cached(
            key, whole.size(), ratio, lambda on, _: self.fan(on, inner, [BACK] * count)
        )
        paint.pixmap(painter, whole.topLeft(), fan)


def picture(painter: QPainter, rect: QRect, source: str, angle: float = 0) -> None:
    """Draw an SVG so that it fills `rect`."""
    paint.svg(painter, rect, f"svg {hash(source)}", lambda: source, angle)


def shape(painter: QPainter, rect: QRect, colour: str) -> None:
    """Draw a colour's shape, in the ink that goes on that colour."""
    ink = SUITS[colour].ink
    paint.svg(painter, rect, f"shape {colour}", partial(shape_svg, colour, ink))


def chip(painter: QPainter, rect: QRect, colour: str) -> None:
    """Draw a colour's shape on that colour, so that it reads the same on any ground."""
    paint.box(painter, rect, rect.width() / 5, SUITS[colour].fill)
    shape(painter, rect.marginsRemoved(QMargins() + rect.width() // 12), colour)


def behind_words(colour: str, theme: Theme) -> tuple[str, str]:
    """Return a fill and an ink for a colour's name. Its own do not reach high contrast."""
    suit = SUITS[colour]
    return (theme.tile, theme.on_felt) if theme.high_contrast else (suit.fill, suit.ink)
