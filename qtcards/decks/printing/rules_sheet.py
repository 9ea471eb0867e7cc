"""The printed page that says how to play, and what each picture is called."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from qtcards.decks.painting import drawing
from qtcards.decks.pictures import Picture
from qtcards.decks.printable import PaperDeck
from qtcards.decks.printing.paper import DOTS, write
from qtcards.decks.word_cards import NO_WORDS
from qtcards.decks.words import decks


def draw(painter: QPainter, area: QRectF, deck: PaperDeck) -> None:
    """Fill an area of a page."""
    area, whole_set = QRectF(area), deck.outgoing.pictures

    def put(text: str, millimetres: float, room: int, gap: int, *, bold: bool = False) -> None:
        place = QRectF(area.x(), area.y(), area.width(), room * DOTS)
        area.setTop(write(painter, place, text, millimetres, bold=bold) + gap * DOTS)

    put(deck.outgoing.name, 9, 14, 3, bold=True)
    for heading, text in deck.rules:
        put(heading, 4.6, 8, 0, bold=True)
        put(text, 3.8, 22, 3)
    if names := deck.resting_names():
        put(decks.sitting_out(names, most=len(names)), 3.8, 22, 3)

    labels = {
        each: [
            NO_WORDS.name(each, whole_set),
            deck.words.look(each, whole_set, in_words=True).word,
        ]
        for each in whole_set
        if each in deck.playing
    }
    _draw_key(painter, area.adjusted(0, 2 * DOTS, 0, 0), labels)


def _draw_key(painter: QPainter, area: QRectF, labels: dict[Picture, list[str]]) -> None:
    """Draw each picture over its names, as large as lets them all fit."""

    def width_for(columns: int) -> float:
        return min(area.width() / columns, area.height() / ceil(len(labels) / columns) / 1.2)

    columns = max(range(5, 25), key=width_for)
    step, side = area.width() / columns, width_for(columns)
    for number, (picture, names) in enumerate(labels.items()):
        row, column = divmod(number, columns)
        cell = QRectF(area.x() + column * step, area.y() + row * 1.2 * side, step, 1.2 * side)
        centre = QPointF(cell.center().x(), cell.y() + 0.38 * side)
        drawing.draw(painter, picture.artwork(), centre, 0.38 * side, 0)
        text = "\n".join(filter(None, dict.fromkeys(names)))
        place = cell.adjusted(DOTS / 2, 0.78 * side, -DOTS / 2, 0)
        write(painter, place, text, min(3.8, side / DOTS / 6), centred=True)
