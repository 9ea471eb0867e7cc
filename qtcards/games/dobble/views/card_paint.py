"""Drawing Dobble's pictures for a screen."""

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap

from qtcards import dobble
from qtcards.dobble.pictures import Picture
from qtcards.games.dobble.art import round_back_svg
from qtcards.games.dobble.cards import Placed
from qtcards.games.dobble.pictures import drawing
from qtcards.games.dobble.presenter import DobblePresenter
from qtcards.games.dobble.views.cover import draw_cover
from qtcards.games.dobble.word_cards import Look
from qtcards.table.round_cards import Spot
from qtcards.views import paint


def rendered(picture: Picture, side: int, angle: float, ratio: float) -> QPixmap:
    """Return a picture that fills a circle `side` across."""
    artwork = picture.artwork()

    def draw(painter: QPainter, box: QRectF) -> None:
        drawing.draw(painter, artwork, box.center(), side / 2, angle)

    return paint.cached(f"{artwork.digest} {angle}", QSize(side, side), ratio, draw)


class DobbleArt:
    """The pictures of the game that a presenter shows."""

    def __init__(self, presenter: DobblePresenter) -> None:
        self._presenter = presenter

    def back(self) -> str:
        """Draw the back of a card."""
        return round_back_svg()

    def draw_emblem(self, painter: QPainter, area: QRect) -> None:
        """Draw the game's cover."""
        draw_cover(painter, area)

    def picture(self, spot: Spot, side: int, ratio: float) -> QPixmap:
        """Return what a card shows in a circle `side` across: a picture, its word, or both."""
        picture = self._presenter.dealt.pictures[spot.number]
        if not spot.word:
            return rendered(picture, side, spot.angle, ratio)
        look = Look(spot.label, bool(spot.picture), spot.word)
        placed = Placed(spot.number, picture, dobble.Spot(0, 0, 1, spot.angle), look)

        def draw(painter: QPainter, box: QRectF) -> None:
            drawing.draw_placed(painter, placed, box.center(), side / 2)

        digest = picture.artwork().digest if look.pictured else ""
        return paint.cached(f"word {digest} {spot.word}", QSize(side, side), ratio, draw)
