"""Drawing Dobble's pictures for a screen."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter, QPixmap

from qtcards.decks.painting.pixmaps import rendered_look
from qtcards.decks.word_cards import Look
from qtcards.games.dobble.art import round_back_svg
from qtcards.games.dobble.presenter import DobblePresenter
from qtcards.games.dobble.views.cover import draw_cover
from qtcards.table.round_cards import PictureSpot


class DobbleArt:
    """The pictures of the game that a presenter shows."""

    def __init__(self, presenter: DobblePresenter) -> None:
        self._presenter = presenter

    def back(self) -> str:
        """Draw the back of a card."""
        return round_back_svg()

    @staticmethod
    def draw_emblem(painter: QPainter, area: QRect) -> None:
        """Draw the game's cover."""
        draw_cover(painter, area)

    def picture(self, spot: PictureSpot, size: QSize, ratio: float, *, boxed: bool) -> QPixmap:
        """Return what a card shows in a circle, or `boxed` and upright."""
        picture = self._presenter.dealt.pictures[spot.number]
        look = Look(spot.label, bool(spot.picture), spot.word)
        return rendered_look(picture, look, size, None if boxed else spot.angle, ratio)
