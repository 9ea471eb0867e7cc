"""The real program, with a fault at each kind of place in turn: `python faulty.py EXPRESSION`."""

import sys
from pkgutil import resolve_name

from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from qtcards import app, cli
from qtcards.storage import log

NONE, LEFT = Qt.KeyboardModifier.NoModifier, Qt.MouseButton.LeftButton


def key(name):
    def press(window):
        event = QKeyEvent(QEvent.Type.KeyPress, getattr(Qt.Key, f"Key_{name}"), NONE)
        QApplication.postEvent(window.windowHandle(), event)

    return press


def click(window):
    view = window.table.regions()[0]
    place = QPointF(view.visualRect(view.currentIndex()).center())
    for kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease):
        QApplication.postEvent(view.viewport(), QMouseEvent(kind, place, place, LEFT, LEFT, NONE))


def resize(window):
    window.resize(window.width() + 20, window.height())


def run(name):
    return lambda window: window.commands.run(name)


def draw_and_pass(window):
    for name in ("draw", "pass"):
        window.table.commands.run(name)


# What is made to fail, and how it is reached. With no place, a step only leads on.
STEPS = [
    ("qtcards.games.hitotsu.words.answers:hand", key("D")),
    ("qtcards.views.widgets.lists.keyed_list:KeyedList.row_for_key", key("Right")),
    ("qtcards.views.widgets.lists.placed_view:PlacedView.reveal", key("Right")),
    ("qtcards.models.rows:Cursor.set_focused", key("Backtab")),
    (None, lambda window: window.focus_table()),
    ("qtcards.games.hitotsu.choices:playable", click),
    ("qtcards.views.regions.card_paint:shadow", resize),
    ("qtcards.views.widgets.layout.flow:Flow._rows", resize),
    ("qtcards.table.presenter:Presenter.hold", run("about")),
    (None, lambda _window: QApplication.activeModalWidget().close()),
    ("qtcards.table.thinker:Thinker.ask", draw_and_pass),
    (None, run("dobble")),
    (None, lambda window: window.activateWindow()),
    ("qtcards.games.dobble.words.play:cards_left", key("E")),
    ("qtcards.views.round_cards.area:paint.seen", resize),
]


def go(window, steps):
    """Take one step, and come back for the next once its error is in the log."""
    if not steps:
        print("survived")
        QApplication.exit()
        return
    (place, reach), *rest = steps
    owner_name, _, name = (place or "").replace(":", ".").rpartition(".")
    owner = resolve_name(owner_name) if place else None
    usual, mark = place and getattr(owner, name), f"<step {len(steps)}>"
    if place:
        fault = compile(f"def fault(*_, **__): {sys.argv[1]}", mark, "exec")
        exec(fault, scope := {})
        setattr(owner, name, scope["fault"])

    def go_on():
        if place and mark not in log.read():
            QTimer.singleShot(20, go_on)
            return
        if place:
            setattr(owner, name, usual)
        print(place, flush=True)
        QTimer.singleShot(20, lambda: go(window, rest))

    QTimer.singleShot(20, go_on)
    QTimer.singleShot(0, lambda: reach(window))


def watched(*args, build=app.build_window, **options):
    window = build(*args, **options)
    QTimer.singleShot(100, lambda: go(window, STEPS))
    return window


app.build_window = watched
sys.exit(cli.main(["--seed", "42", "--pace", "0"]))
