"""A game's picture, for a screen that has no cards."""

from pkgutil import resolve_name

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from qtcards.art.marks import icon_svg
from qtcards.table.scene import BACK
from qtcards.table.seat_presenter import SeatPresenter
from qtcards.views import paint
from qtcards.views.regions.card_paint import CardArt


def draw_emblem(
    presenter: type[SeatPresenter], painter: QPainter, area: QRect, *, face_up: bool = False
) -> None:
    """Draw what a game's `round_art` does, or a fan of its `emblem`, or else the program's icon."""
    if presenter.round_art:
        resolve_name(presenter.round_art).draw_emblem(painter, area)
    elif cards := presenter.emblem:
        CardArt(presenter.pictures()).fan(painter, area, cards if face_up else [BACK] * len(cards))
    else:
        square = paint.centred(area, side := min(area.width(), area.height()) * 2 // 3, side)
        paint.svg(painter, square, "icon", icon_svg)
