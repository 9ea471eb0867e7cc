"""Using the window as a person does: by keys and clicks, reading what is said and shown."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible, QCloseEvent, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QApplication

from qtcards import app
from qtcards.storage import settings
from qtcards.views.history_panel import IconButton


class Driver:
    def __init__(self, qtbot, request, size=None, **options):
        self.window = app.build_window(request, **options)
        qtbot.addWidget(self.window)
        self.said = [self.window.context.announcer.last]
        self.read = 0
        self.window.context.announcer.said.connect(self.said.append)
        self.window.resize(*size or (1280, 800))
        with qtbot.waitActive(self.window):
            self.window.show()
            self.window.activateWindow()

    @property
    def table(self):
        return self.window.table

    @property
    def game(self):
        return self.table.game

    @property
    def dialog(self):
        return QApplication.activeModalWidget()

    def press(self, *keys):
        """Press keys, and return what was announced meanwhile."""
        before = len(self.said)
        for key in keys:
            combination = QKeySequence(key)[0]
            target = (self.dialog or self.window).windowHandle()
            QTest.keyClick(target, combination.key(), combination.keyboardModifiers())
            self.settle()
        return " ".join(self.said[before:])

    def send(self, key, text="", *, repeat=False):
        event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, text, repeat)
        QApplication.sendEvent(QApplication.focusWidget(), event)

    def settle(self):
        QApplication.processEvents()
        if not QApplication.activePopupWidget():
            (self.dialog or self.window).activateWindow()
        QApplication.processEvents()

    def focus(self):
        """Name what has focus, as a screen reader would."""
        widget = QApplication.focusWidget()
        assert widget.isVisible()
        if isinstance(widget, QAbstractItemView):
            return widget.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole)
        return widget.accessibleName()

    def whereabouts(self):
        """Tell one place of focus from another, also between twin cards."""
        widget = QApplication.focusWidget()
        row = widget.currentIndex().row() if isinstance(widget, QAbstractItemView) else None
        return widget, row, self.focus()

    def view(self, name):
        """Find a list. Of two with one name, the one in a dialog is meant."""
        views = self.window.findChildren(QAbstractItemView)
        views.sort(key=lambda view: view.window() is not self.dialog)
        return next(view for view in views if view.accessibleName() == name and view.isVisible())

    def rows(self, name):
        model = self.view(name).model()
        return [model.index(row).data() for row in range(model.rowCount())]

    def buttons(self):
        """Map the buttons that can be pressed, but for the one that every table has."""
        found = [b for b in self.window.findChildren(QAbstractButton) if type(b) is not IconButton]
        return {b.accessibleName() or b.text(): b for b in found if b.isVisible() and b.isEnabled()}

    def click(self, name, row=None):
        """Click a button, or a row of a list."""
        before = len(self.said)
        if row is None:
            QTest.mouseClick(self.buttons()[name], Qt.MouseButton.LeftButton)
        else:
            view = self.view(name)
            centre = view.visualRect(view.model().index(row)).center()
            QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=centre)
        self.settle()
        return " ".join(self.said[before:])

    def set(self, **values):
        for key, value in values.items():
            self.window.context.settings.set(settings.named(key), value)
        for _ in range(4):
            self.settle()

    def menu(self, *path):
        """Open menus by their labels, and choose the last."""
        actions = self.window.menuBar().actions()
        for label in path:
            action = next(a for a in actions if a.text().replace("&", "").startswith(label))
            if menu := action.menu():
                menu.aboutToShow.emit()
                menu.aboutToHide.emit()
                actions = menu.actions()
        assert action.isEnabled()
        action.trigger()
        self.settle()

    def exposed(self, top=None):
        """Return all the text that a screen reader could find, hidden widgets included."""

        def walk(node):
            yield from (node.text(QAccessible.Text.Name), node.text(QAccessible.Text.Description))
            for child in filter(None, map(node.child, range(node.childCount()))):
                yield from walk(child)

        return "\n".join(walk(QAccessible.queryAccessibleInterface(top or self.window)))


def shared(you, card="Deck"):
    return next(
        n
        for n, name in enumerate(you.rows(card))
        if (you.rows("Deck") + you.rows("Pile")).count(name) > 1
    )


def find(you):
    return you.press(str(shared(you) + 1), "Return")


def take_in_the_result(you):
    """Let the moment pass in which a press is taken to be meant for Dobble's last card."""
    you.table._ended_at -= you.table.board.late


class FromTheSystem(QCloseEvent):
    """What the title bar's button sends."""

    def spontaneous(self):
        return True


def assert_fresh(you):
    """Check that the screen looks as if all of it had been repainted."""
    you.set()
    shown = you.window.screen().grabWindow(you.window.winId()).toImage()
    assert shown == you.window.grab().toImage().convertToFormat(shown.format())
