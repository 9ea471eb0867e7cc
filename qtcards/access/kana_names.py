"""Gives a screen reader each widget's words in kana, while the widget shows them as they are.

Qt describes a widget to a reader by an interface. Here each gets a second one, which Qt then
prefers, and which passes everything on to the first but for the text.
"""

from functools import cache
from typing import cast
from weakref import WeakSet, WeakValueDictionary

from PySide6.QtCore import QEvent, QObject, QRect, QSignalBlocker, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleInterface,
    QAccessibleObject,
    QAction,
    QStandardItemModel,
    QWindow,
)
from PySide6.QtWidgets import QAbstractItemView, QLineEdit, QTabBar, QWidget
from shiboken6 import VoidPtr, getCppPointer, invalidate, isValid

from qtcards.models.safety import qt_override
from qtcards.words.kana import speech

_roots: WeakSet[QWidget] = WeakSet()
_covers: "set[_InKana]" = set()  # Qt deletes them, but Python must hold them until then.
# Qt's interfaces of rows, by address. PySide does not learn when Qt deletes one, and would take an
# interface of ours at the same address for it, and crash.
_of_qt: WeakValueDictionary[int, QAccessibleInterface] = WeakValueDictionary()
_asking_qt = False


def cover(root: QWidget) -> None:
    """Have `root` and all that is in it, now or later, speak kana whenever speech is in kana."""
    _install()
    if root not in _roots:
        _roots.add(root)
        for widget in (root, *root.findChildren(QWidget)):  # Qt may have described these already.
            _covered(QAccessible.queryAccessibleInterface(widget))


@cache
def _install() -> None:
    QAccessible.installFactory(_factory)


def _factory(_key: str, target: QObject) -> QAccessibleInterface | None:
    global _asking_qt
    if _asking_qt or not isinstance(target, QWidget):
        return None
    if not _is_ours(target):
        target.installEventFilter(_latecomers())
        return None
    _asking_qt = True
    try:
        usual = QAccessible.queryAccessibleInterface(target)
    finally:
        _asking_qt = False
    return _InKana(target, usual) if usual else None


class _Latecomers(QObject):
    """Covers a widget that Qt described before it had its place, as it does each table's lists."""

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show and _is_ours(watched):
            watched.removeEventFilter(self)
            _covered(QAccessible.queryAccessibleInterface(watched))
        return False


@cache
def _latecomers() -> _Latecomers:
    return _Latecomers()


def _is_ours(target: QObject | None) -> bool:
    """Leave alone the widgets of a program that embeds a table."""
    while target is not None and target not in _roots:
        target = QObject.parent(target)
    return target is not None


def _covered(usual: QAccessibleInterface) -> QAccessibleInterface:
    """Return the interface to hand on in place of one that Qt has given."""
    if not usual or isinstance(usual, _InKana):
        return usual
    # A menu describes its items itself, and a widget may have been described before it was ours.
    if isinstance(target := usual.object(), QAction | QWidget) and _is_ours(target):
        QAccessible.registerAccessibleInterface(in_kana := _InKana(target, usual))
        return in_kana
    _of_qt[getCppPointer(usual)[0]] = usual
    return usual


class _InKana(QAccessibleObject):
    def __init__(self, target: QObject, usual: QAccessibleInterface) -> None:
        super().__init__(target)
        if deleted := _of_qt.pop(getCppPointer(self)[0], None):
            invalidate(deleted)
        self._held, self._id = usual, QAccessible.uniqueId(usual)
        self._finding_focus = False
        _covers.add(self)
        target.destroyed.connect(lambda: self._end())

    @property
    def _usual(self) -> QAccessibleInterface:
        if not isValid(self._held):  # PySide ends it along with the interface that returned it.
            self._held = QAccessible.accessibleInterface(self._id)
        return self._held

    def _end(self) -> None:
        """Tell PySide that Qt has deleted the first interface."""
        invalidate(self._held)
        _covers.discard(self)

    @qt_override
    def text(self, kind: QAccessible.Text) -> str:
        text = self._usual.text(kind)
        typed = kind == QAccessible.Text.Value and isinstance(self.object(), QLineEdit)
        return text if typed else speech.for_voice(text)

    @qt_override
    def child(self, index: int) -> QAccessibleInterface:
        _name_parts(self.object())
        return _covered(self._usual.child(index))

    @qt_override
    def indexOfChild(self, child: QAccessibleInterface) -> int:
        if isinstance(self.object(), QTabBar):  # Qt would not know a tab whose parent is this one.
            return next((n for n in range(self.childCount()) if self.child(n) is child), -1)
        return self._usual.indexOfChild(child)

    @qt_override
    def interface_cast(self, kind: QAccessible.InterfaceType) -> int:
        _name_parts(self.object())
        found: int | None = self._usual.interface_cast(kind)
        return cast(int, VoidPtr(0)) if found is None else found  # PySide crashes on None.

    @qt_override
    def isValid(self) -> bool:
        return super().isValid() and self._usual.isValid()

    @qt_override
    def childCount(self) -> int:
        return self._usual.childCount()

    @qt_override
    def childAt(self, x: int, y: int) -> QAccessibleInterface:
        return _covered(self._usual.childAt(x, y))

    @qt_override
    def focusChild(self) -> QAccessibleInterface:
        if self._finding_focus:  # The first interface does not know this one for its own, and asks.
            return cast(QAccessibleInterface, None)
        self._finding_focus = True
        try:
            return _covered(self._usual.focusChild())
        finally:
            self._finding_focus = False

    @qt_override
    def parent(self) -> QAccessibleInterface:
        return _covered(self._usual.parent())

    @qt_override
    def relations(
        self, match: QAccessible.RelationFlag = QAccessible.RelationFlag.AllRelations
    ) -> list[tuple[QAccessibleInterface, QAccessible.RelationFlag]]:
        return self._usual.relations(match)

    @qt_override
    def rect(self) -> QRect:
        return self._usual.rect()

    @qt_override
    def role(self) -> QAccessible.Role:
        return self._usual.role()

    @qt_override
    def state(self) -> QAccessible.State:
        return self._usual.state()

    @qt_override
    def setText(self, kind: QAccessible.Text, text: str) -> None:
        self._usual.setText(kind, text)

    @qt_override
    def window(self) -> QWindow:
        target = self.object()  # PySide would end a window from `_usual` along with it.
        return (
            target.window().windowHandle()
            if isinstance(target, QWidget)
            else self.parent().window()
        )


def _name_parts(widget: QObject) -> None:
    """Name the tabs and the choices of a combo box, which are no objects. `Rows` names its own."""
    if isinstance(widget, QTabBar):
        for tab in range(widget.count()):
            if widget.accessibleTabName(tab) != (name := speech.for_voice(widget.tabText(tab))):
                widget.setAccessibleTabName(tab, name)
    elif isinstance(widget, QAbstractItemView) and isinstance(
        model := widget.model(), QStandardItemModel
    ):
        with QSignalBlocker(model):
            for index in (model.index(row, 0) for row in range(model.rowCount())):
                name = speech.for_voice(index.data() or "")
                model.setData(index, name, Qt.ItemDataRole.AccessibleTextRole)
