"""Progress in a game that plays with a deck: the pictures behind its marks."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Final

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter
from typing_extensions import override

from qtcards.decks import legends
from qtcards.decks.painting import drawing, pixmaps
from qtcards.decks.pictures import DeckError, Picture
from qtcards.decks.settings import LEFT_OUT, PICTURE_FOLDER, SAT_OUT
from qtcards.decks.words.names import own_name
from qtcards.storage.own_home import BUTTONS
from qtcards.storage.settings import Settings
from qtcards.table.engine import G
from qtcards.table.progress import Shown, Tracking
from qtcards.views import paint

_EDGE: Final = "#848C9B"


def shown(picture: Picture) -> Shown:
    """Name a picture, and draw it on a disc."""
    return Shown(own_name(picture), partial(_draw, picture))


def _draw(picture: Picture, painter: QPainter, rect: QRect) -> None:
    paint.box(painter, QRectF(rect), rect.width() / 2, drawing.CARD, _EDGE, 1)
    inset = rect.width() // 12
    inside, ratio = (
        rect.adjusted(inset, inset, -inset, -inset),
        painter.device().devicePixelRatioF(),
    )
    with suppress(DeckError):  # Its file has been damaged.
        paint.pixmap(painter, inside.topLeft(), pixmaps.rendered(picture, inside.width(), 0, ratio))


class DeckTracking(Tracking[G]):
    """Its marks are those of `legends`."""

    @override
    def look_up(self, marks: Collection[str], own: Settings) -> Mapping[str, Shown]:
        """Look in the library, and in each folder that the person's settings still know."""
        known = {
            own[PICTURE_FOLDER],
            *own[LEFT_OUT],
            *own[SAT_OUT],
            *(it.deck for it in own[BUTTONS]),
        }
        folders = filter(Path.is_absolute, map(Path, known))
        return {
            it: shown(found) for it, found in legends.look_up(marks, self.home, folders).items()
        }
