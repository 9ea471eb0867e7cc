"""The picture above a result."""

from typing import Final

from PySide6.QtCore import QMargins, QRect
from PySide6.QtGui import QPainter

from qtcards.art.crown import crown_svg
from qtcards.art.faces import Face
from qtcards.art.marks import INK, PAPER
from qtcards.table.scene import Tableau
from qtcards.views import paint
from qtcards.views.faces import draw_face
from qtcards.views.round_cards.painting import Art, draw_card, draw_halo, draw_picture

# For each place, the step's height in per cent and its colour
_STEPS: Final = {1: (30, "#F6C62E"), 2: (21, "#D5DAE3"), 3: (15, "#DDA06A")}
_LOW_STEP: Final = 12, PAPER
_BESIDE: Final = 0.6  # of the height: a face or a card that stands beside the rest


def draw_tableau(art: Art, painter: QPainter, area: QRect, tableau: Tableau) -> None:
    """Draw the podium, or the last two cards, or else the game's emblem.

    The deck that was played lies to the right of that, and one player's face to the left.
    """
    if not (tableau.podium or tableau.pair):
        art.draw_emblem(painter, area)
        return
    side = int(min(_BESIDE * area.height(), area.width() / 6)) if tableau.deck else 0
    middle = area - QMargins(side, 0, side, 0) * 1.2
    if tableau.podium:
        taken = _draw_podium(art, painter, middle, tableau)
    else:
        taken = _draw_pair(art, painter, middle, tableau)
    top = area.bottom() - side - 8 if tableau.podium else area.center().y() - side // 2
    beside, away = QRect(area.center().x() - side // 2, top, side, side), taken // 2 + side * 2 // 3
    if tableau.face:
        draw_face(painter, beside.translated(-away, 0), tableau.face)
    if tableau.deck:
        draw_card(art, tableau.deck, painter, beside.translated(away, 0))


def _draw_pair(art: Art, painter: QPainter, area: QRect, tableau: Tableau) -> int:
    """Draw two small cards, and an answer as large as a card between them. Return the width."""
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
    return slots * (side + 8)


def _draw_podium(art: Art, painter: QPainter, area: QRect, tableau: Tableau) -> int:
    """Draw each face on the step of its place, the first in the middle. Return the width.

    The deck that a team has played against stands last, over its points.
    """
    placed = tableau.podium
    steps: list[tuple[Face | None, int, str]] = [
        (face, place, str(place or "")) for face, place in (*placed[1::2][::-1], *placed[::2])
    ]
    if tableau.rival:
        steps.append((None, 2 if placed[0][1] else 1, tableau.rival.figure))
    step = min(area.height() * 56 // 100, area.width() // len(steps))
    side, left = step * 4 // 5, area.center().x() - step * len(steps) // 2
    for column, (face, place, text) in enumerate(steps):
        share, colour = _STEPS.get(place, _LOW_STEP)
        height = area.height() * share // 100
        block = QRect(left + column * step, area.bottom() - height, step, height)
        paint.box(painter, block - QMargins(2, 0, 2, 0), 8, colour, INK, 1)
        font = painter.font()
        font.setBold(True)
        font.setPixelSize(max(1, min(height * 3 // 4, step * 5 // (4 * max(1, len(text))))))
        paint.text(painter, block, text, font, INK)
        disc = QRect(block.center().x() - side // 2, block.y() - side - 2, side, side)
        if face:
            draw_face(painter, disc, face)
        else:
            paint.svg(painter, disc, "round back", art.back)
        if place == 1:
            crown = disc.translated(0, -side * 58 // 100) - (QMargins() + side // 6)
            paint.svg(painter, crown, "crown", crown_svg)
    return step * len(steps)
