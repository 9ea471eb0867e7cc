"""Drawing the cards of a grid for a screen."""

from typing import Any

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter, QPixmap

from qtcards.art.tiles import tile_svg
from qtcards.decks.painting.faces import DeckGridPresenter
from qtcards.decks.painting.pixmaps import rendered_look
from qtcards.decks.word_cards import Look
from qtcards.table.round_cards import PictureSpot
from qtcards.views.picture_cards.cover import draw_cover


class DeckArt:
    """The `Art` of the game that a presenter shows."""

    def __init__(self, presenter: DeckGridPresenter[Any, Any, Any, Any]) -> None:
        self._presenter = presenter

    def back(self) -> str:
        """Draw the back of a card."""
        return tile_svg()

    @staticmethod
    def draw_emblem(painter: QPainter, area: QRect) -> None:
        """Draw a small grid."""
        draw_cover(painter, area)

    def picture(self, spot: PictureSpot, size: QSize, ratio: float, *, boxed: bool) -> QPixmap:
        """Return what a card shows. It is always upright."""
        look = Look(spot.label, bool(spot.picture), spot.word)
        picture = self._presenter.deck[spot.number]
        return rendered_look(picture, look, size, None if boxed else 0, ratio)
