"""A deck as a PDF to print and cut out. Lengths are in millimetres."""

from collections.abc import Sequence
from itertools import product
from typing import Final

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPageSize, QPainter, QPdfWriter, QPen

from qtcards import dobble
from qtcards.dobble.pictures import Picture
from qtcards.dobble.printing import Sheets
from qtcards.games.dobble.pictures import drawing
from qtcards.games.dobble.words import printing

_BLEED: Final = 3
_MARGIN: Final = 7
_FOOTER: Final = 7
_DOTS: Final = 20  # to the millimetre
_PAPERS: Final = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}


def pdf(pictures: Sequence[Picture], rules: dobble.Rules, seed: int, sheets: Sheets) -> bytes:
    """Lay a deck out on pages, each card as it is on the screen."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(QPageSize(_PAPERS[sheets.paper]))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(round(_DOTS * 25.4))
    writer.setTitle(printing.title(rules.size, seed))
    writer.setCreator("QtCards")
    page = QRectF(0, 0, writer.width(), writer.height())
    centres, cards = _centres(page, sheets.card), dobble.start(rules, seed=seed).cards
    credit = printing.credit() if any(picture.english for picture in pictures) else ""
    painter = QPainter(writer)
    for number, card in enumerate(cards):
        sheet, place = divmod(number, len(centres))
        if place == 0:
            if sheet:
                writer.newPage()
            last = (len(cards) - 1) // len(centres)
            _draw_footer(
                painter, page, printing.footer(rules.size, seed, sheet + 1, last + 1), credit
            )
        spots = dobble.lay_out(rules.size, seed, number, calm=sheets.calm)
        _draw_card(
            painter, centres[place], sheets.card / 2 * _DOTS, [pictures[n] for n in card], spots
        )
    painter.end()
    return bytes(buffer.data().data())


def _centres(page: QRectF, diameter: int) -> list[QPointF]:
    cell = (diameter + 2 * _BLEED) * _DOTS
    area = page.marginsRemoved(QMarginsF(_MARGIN, _MARGIN, _MARGIN, _MARGIN + _FOOTER) * _DOTS)
    rows, columns = int(area.height() // cell), int(area.width() // cell)
    return [
        area.center() + QPointF(column - (columns - 1) / 2, row - (rows - 1) / 2) * cell
        for row, column in product(range(rows), range(columns))
    ]


def _draw_card(
    painter: QPainter,
    centre: QPointF,
    radius: float,
    pictures: Sequence[Picture],
    spots: Sequence[dobble.Spot],
) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(drawing.CARD))
    painter.drawEllipse(centre, radius + _BLEED * _DOTS, radius + _BLEED * _DOTS)
    cut = QPen(QColor("#666666"), 0.2 * _DOTS)
    cut.setDashPattern([12, 8])
    painter.setPen(cut)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(centre, radius, radius)
    for picture, (x, y, size, angle) in zip(pictures, spots, strict=True):
        drawing.draw(
            painter, picture.artwork(), centre + QPointF(x, y) * radius, size * radius, angle
        )


def _draw_footer(painter: QPainter, page: QRectF, *lines: str) -> None:
    font = QFont()
    font.setPointSizeF(7)
    painter.setFont(font)
    painter.setPen(QColor("#444444"))
    top = page.height() - (_MARGIN + _FOOTER) * _DOTS
    place = QRectF(0, top, page.width(), _FOOTER * _DOTS)
    painter.drawText(
        place, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, "\n".join(lines).strip()
    )
