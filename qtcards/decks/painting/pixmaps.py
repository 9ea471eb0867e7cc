"""Pictures and words that are kept once they are drawn for a screen."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap

from qtcards.decks.painting import drawing
from qtcards.decks.pictures import Picture
from qtcards.decks.word_cards import Look
from qtcards.views import paint


def rendered(picture: Picture, side: int, angle: float, ratio: float) -> QPixmap:
    """Return all of a picture, in a circle `side` across."""
    artwork = picture.artwork()

    def draw(painter: QPainter, box: QRectF) -> None:
        drawing.draw(painter, artwork, box.center(), side / 2, angle)

    return paint.cached(f"{artwork.digest} {angle}", QSize(side, side), ratio, draw)


def rendered_look(
    picture: Picture, look: Look, size: QSize, angle: float | None, ratio: float
) -> QPixmap:
    """Return what a card shows in a circle: a picture, its word, or both.

    With no `angle`, it is upright and fills the whole box.
    """

    def draw(painter: QPainter, box: QRectF) -> None:
        if angle is None:
            drawing.draw_boxed(painter, picture, look, box)
        else:
            drawing.draw_look(painter, picture, look, box.center(), box.width() / 2, angle)

    digest = picture.artwork().digest if look.pictured else ""
    return paint.cached(f"look {digest} {look.word} {angle}", size, ratio, draw)
