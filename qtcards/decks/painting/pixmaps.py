"""Pictures and words that are kept once they are drawn for a screen."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap

from qtcards.decks.painting import drawing
from qtcards.decks.pictures import Picture
from qtcards.decks.word_cards import Look
from qtcards.views import paint


def rendered(picture: Picture, side: int, angle: float, ratio: float) -> QPixmap:
    """Return a picture that fills a circle `side` across."""
    artwork = picture.artwork()

    def draw(painter: QPainter, box: QRectF) -> None:
        drawing.draw(painter, artwork, box.center(), side / 2, angle)

    return paint.cached(f"{artwork.digest} {angle}", QSize(side, side), ratio, draw)


def rendered_look(picture: Picture, look: Look, side: int, angle: float, ratio: float) -> QPixmap:
    """Return what a card shows in a circle `side` across: a picture, its word, or both."""
    if not look.word:
        return rendered(picture, side, angle, ratio)

    def draw(painter: QPainter, box: QRectF) -> None:
        drawing.draw_look(painter, picture, look, box.center(), side / 2, angle)

    digest = picture.artwork().digest if look.pictured else ""
    return paint.cached(f"word {digest} {look.word} {angle}", QSize(side, side), ratio, draw)
