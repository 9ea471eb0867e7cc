"""A deck on pages to print and cut out, as a PDF or as a preview."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPageSize, QPainter, QPdfWriter, QPen
from PySide6.QtSvg import QSvgRenderer

from qtcards.art.marks import INDIGO
from qtcards.decks.painting import drawing
from qtcards.decks.printable import PaperDeck
from qtcards.decks.printing import rules_sheet
from qtcards.decks.printing.paper import DOTS, write
from qtcards.decks.sheets import BLEED, FOOTER, PAPER_SIZES, Sheets
from qtcards.decks.words import decks
from qtcards.words import about
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr

_PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}


class Printout:
    """The `pages` of a deck. Each draws itself on paper of `size` dots.

    At least one card must fit on a sheet.
    """

    def __init__(self, deck: PaperDeck, sheets: Sheets) -> None:
        self._deck, self._sheets = deck, sheets
        self.size = QSizeF(*PAPER_SIZES[sheets.paper]) * DOTS
        self._centres = [QPointF(x, y) * DOTS for x, y in sheets.centres()]
        self._inside = QRectF(QPointF(), self.size) - (QMarginsF() + sheets.margin * DOTS)
        self.pages: list[Callable[[QPainter], None]] = []
        for first in range(0, deck.cards, len(self._centres)):
            places = range(deck.cards)[first : first + len(self._centres)]
            self.pages.append(partial(self._draw_fronts, places, len(self.pages) + 1))
            if sheets.backs:
                self.pages.append(partial(self._draw_backs, len(places)))
        if sheets.rules:
            self.pages.append(self._draw_rules)

    def pdf(self) -> bytes:
        """Write all the pages."""
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setPageSize(QPageSize(_PAPERS[self._sheets.paper]))
        writer.setPageMargins(QMarginsF())
        writer.setResolution(round(DOTS * 25.4))
        writer.setTitle(self._deck.title)
        writer.setCreator("QtCards")
        with QPainter(writer) as painter:
            for number, draw in enumerate(self.pages):
                if number:
                    writer.newPage()
                draw(painter)
        drawing.for_paper.cache_clear()
        return bytes(buffer.data().data())

    def _draw_fronts(self, places: range, page: int, painter: QPainter) -> None:
        radius = self._sheets.card / 2 * DOTS
        for place, centre in zip(places, self._centres, strict=False):
            self._draw_ground(painter, centre, drawing.CARD)
            if self._sheets.cut_lines:
                cut = QPen(QColor("#666666"), 0.2 * DOTS)
                cut.setDashPattern([12, 8])
                painter.setPen(cut)
                painter.setBrush(Qt.BrushStyle.NoBrush)
                self._draw_outline(painter, centre, radius)
            for picture, look, x, y, size, angle in self._deck.card(place, self._sheets.shape):
                middle = centre + QPointF(x, y) * radius
                drawing.draw_look(painter, picture, look, middle, size * radius, angle)
        self._draw_footer(painter, page, cut=self._sheets.cut_lines)

    def _draw_backs(self, count: int, painter: QPainter) -> None:
        """Draw them where the fronts are once the sheet is turned over on its long edge."""
        side, emblem = self._sheets.card * DOTS, QSvgRenderer(self._deck.back.encode())
        for front in self._centres[:count]:
            centre = QPointF(self.size.width() - front.x(), front.y())
            self._draw_ground(painter, centre, INDIGO)
            emblem.render(painter, QRectF(centre - QPointF(side, side) / 2, QSizeF(side, side)))

    def _draw_rules(self, painter: QPainter) -> None:
        area = self._inside.adjusted(6 * DOTS, 6 * DOTS, -6 * DOTS, -(FOOTER + 2) * DOTS)
        rules_sheet.draw(painter, area, self._deck)
        self._draw_footer(painter, len(self.pages), cut=False)

    def _draw_ground(self, painter: QPainter, centre: QPointF, colour: str) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        self._draw_outline(painter, centre, (self._sheets.card / 2 + BLEED) * DOTS)

    def _draw_outline(self, painter: QPainter, centre: QPointF, radius: float) -> None:
        square = QRectF(centre, centre) + (QMarginsF() + radius)
        (painter.drawRect if self._sheets.shape == "square" else painter.drawEllipse)(square)

    def _draw_footer(self, painter: QPainter, page: int, *, cut: bool) -> None:
        deck, pages = self._deck, len(self.pages)
        # i18n: The footer of a printed page. {deck} is the title. Not spoken.
        where = tr("{deck}. Page {page} of {pages}.", deck=deck.title, page=page, pages=pages)
        # i18n: The footer of a printed page. Not spoken.
        cutting = tr("Cut along the dashed lines.") if cut else ""
        credit = about.picture_credit() if any(each.is_built_in for each in deck.playing) else ""
        resting = decks.sitting_out(deck.resting_names(), most=12)
        lines = sentences(where, cutting), sentences(resting, credit)
        place = QRectF(self._inside)
        place.setTop(place.bottom() - FOOTER * DOTS)
        write(painter, place, "\n".join(lines).strip(), 2.5, centred=True)
