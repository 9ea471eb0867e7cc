"""The picture above a result."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QMargins, QRect
from PySide6.QtGui import QPainter

from qtcards.art.crown import crown_svg
from qtcards.art.faces import Face
from qtcards.art.marks import INK
from qtcards.table.scene import Tableau
from qtcards.views import paint
from qtcards.views.faces import draw_face
from qtcards.views.round_cards.painting import Art, draw_card, draw_halo, draw_picture

_STEPS: Final = {1: (30, "#F6C62E"), 2: (21, "#D5DAE3"), 3: (15, "#DDA06A")}  # height in per cent


def draw_tableau(art: Art, painter: QPainter, area: QRect, tableau: Tableau) -> None:
    """Draw the podium, or the last two cards, or else the game's emblem."""
    if tableau.podium:
        _draw_podium(painter, area, tableau.podium)
    elif tableau.pair:
        _draw_pair(art, painter, area, tableau)
    else:
        art.draw_emblem(painter, area)


def _draw_pair(art: Art, painter: QPainter, area: QRect, tableau: Tableau) -> None:
    """Draw two small cards side by side, and an answer as large as a card between them."""
    slots, (left, right) = 3 if tableau.answer else 2, tableau.pair
    side = min(area.height(), area.width() // slots) - 8
    first = QRect(
        area.center().x() - slots * (side + 8) // 2 + 4, area.center().y() - side // 2, side, side
    )
    draw_card(art, left, painter, first)
    draw_card(art, right, painter, first.translated((slots - 1) * (side + 8), 0))
    if tableau.answer:
        middle = first.translated(side + 8, 0) - (QMargins() + side // 8)
        draw_halo(painter, middle, lit=True)
        draw_picture(art, painter, middle, tableau.answer)


def _draw_podium(painter: QPainter, area: QRect, placed: Sequence[tuple[Face, int]]) -> None:
    """Draw each face on the step of its place. The first of them stands in the middle."""
    shown = [*placed[1::2][::-1], *placed[::2]]
    step = min(area.height() * 56 // 100, area.width() // max(1, len(shown)))
    side, left = step * 4 // 5, area.center().x() - step * len(shown) // 2
    for column, (face, place) in enumerate(shown):
        share, colour = _STEPS[place]
        height = area.height() * share // 100
        block = QRect(left + column * step, area.bottom() - height, step, height)
        paint.box(painter, block - QMargins(2, 0, 2, 0), 8, colour, INK, 1)
        font = painter.font()
        font.setBold(True)
        font.setPixelSize(max(1, height * 2 // 3))
        paint.text(painter, block, str(place), font, INK)
        disc = QRect(block.center().x() - side // 2, block.y() - side - 2, side, side)
        draw_face(painter, disc, face)
        if place == 1:
            crown = disc.translated(0, -side * 58 // 100) - (QMargins() + side // 6)
            paint.svg(painter, crown, "crown", crown_svg)
