"""A program that shows the window, and prints what is on it whenever that changes.

Its argument names a game. The tests point at it from outside.
"""

import json
import sys

from PySide6.QtCore import QPoint, QRect, QTimer
from PySide6.QtWidgets import QScrollArea

from qtcards import app
from qtcards.views.widgets.buttons import KeyButton
from tests.positions import arranged

GAMES = {
    "alone": lambda: arranged("R70 Y20 G30 B10 B40", "B60 B70", stock="G90 G80 Y80"),
    "together": lambda: arranged("R70 Y20 G30", "R50 B60 B70", stock="G90 G80", people=2),
}


def on_screen(widget, rect):
    return rect.translated(widget.mapToGlobal(QPoint())).getRect()


def report(window):
    table, area = window.table, window.table.board.area
    places = {
        button.label: on_screen(button, button.rect())
        for button in window.findChildren(KeyButton)
        if button.isVisible()
    }
    for view, names in ((area.hand, area.cards.rows), (area.middle, ("stock", "pile", "colour"))):
        places |= {name: on_screen(view, at) for name, at in zip(names, view.places, strict=True)}
    screen = QRect(QPoint(), window.screen().size())
    return {
        "active": window.isActiveWindow(),
        "fits": screen.contains(window.frameGeometry()),
        "scrolls": table.findChild(QScrollArea).verticalScrollBar().maximum() > 0,
        "device": table.device,
        "places": places,
        "hand": area.cards.rows,
        "hovered": area.hand.hovered,
        "dragged": area.dragged.card,
        "lit": area.middle.awaits_drop,
        "moves": len(table.game.moves),
        "stage": table.seat.stage.name,
        "prompt": table.banner.text(),
    }


def main():
    application = app.application()
    window, last = app.build_window(GAMES[sys.argv[1]](), pace="wait", motion="off"), None

    def print_changes():
        nonlocal last
        if (now := report(window)) != last:
            last = now
            print(json.dumps(now), flush=True)

    QTimer(window, interval=20, timeout=print_changes).start()
    window.show()
    application.exec()


if __name__ == "__main__":
    main()
