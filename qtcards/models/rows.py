"""A list model of plain Python values, and the cursor on one of them."""

from collections.abc import Sequence
from typing import Any, Generic, TypeAlias, TypeVar

from PySide6.QtCore import (
    QAbstractListModel,
    QItemSelectionModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QSignalBlocker,
    Qt,
)

from qtcards.models.safety import qt_override
from qtcards.words.kana.speech import for_voice
from qtcards.words.phrasing import sentences

Index: TypeAlias = QModelIndex | QPersistentModelIndex
T = TypeVar("T")

ROOT = QModelIndex()
_NAMING_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)


class Rows(QAbstractListModel, Generic[T]):
    """One value a row. Delegates draw the values; screen readers get their `name`."""

    def __init__(self, parent: QObject | None = None, rows: Sequence[T] = ()) -> None:
        super().__init__(parent)
        self.rows = list(rows)
        self.cursor = Cursor(self)
        self.description = ""  # of every row, for the instant in which it carries a message
        self._preface = QPersistentModelIndex(), ""
        self.cursor.currentChanged.connect(self.drop_preface)

    def name(self, value: T) -> str:
        """Say a value in the language in use."""
        return str(value)

    def line(self, value: T) -> str:
        """Give what a braille display is to show in place of the name, if anything."""
        return ""

    @qt_override
    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    @qt_override
    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return self.description or None
        if role not in _NAMING_ROLES or not 0 <= index.row() < len(self.rows):
            return None
        name, (prefaced, news) = self.name(self.rows[index.row()]), self._preface
        if role == Qt.ItemDataRole.DisplayRole:
            return str(name)
        return for_voice(self.name_after(news, name) if prefaced.row() == index.row() else name)

    def name_after(self, news: str, name: str) -> str:
        """Join the news to the name of the row that focus comes to."""
        return sentences(news, name)

    def preface(self, row: int, news: str) -> None:
        """Have a screen reader find `news` before a row's name, until the cursor moves."""
        self._preface = QPersistentModelIndex(self.index(row)), news

    def drop_preface(self) -> None:
        """Leave every row with its own name."""
        self._preface = QPersistentModelIndex(), ""

    def reset(self, rows: Sequence[T]) -> None:
        """Replace all rows with unrelated ones."""
        self.beginResetModel()
        self.rows = list(rows)
        self.endResetModel()

    def refresh(self, rows: Sequence[T] | None = None) -> None:
        """Give the same things new values, or just new names."""
        if rows is not None and len(rows) != len(self.rows):
            self.reset(rows)
        elif self.rows:
            self.rows = list(rows or self.rows)
            self.dataChanged.emit(self.index(0), self.index(len(self.rows) - 1))

    def replace(self, rows: Sequence[T], current: int) -> None:
        """Show other values with the cursor at `current`, which a screen reader then reads.

        The row that had the cursor is kept, in another place. If it went, Orca 48 would name the
        window and the list all over again.
        """
        old, rows = self.cursor.currentIndex().row(), [*rows]  # They may be our own list.
        if old < 0 or len(rows) < 2:
            self.reset(rows)
        else:
            kept = current + 1 if current + 1 < len(rows) else current - 1
            self._resize(0, kept - old)
            self._resize(kept + 1, len(rows) - len(self.rows))
            self.refresh(rows)
        self.cursor.setCurrentIndex(self.index(current), Cursor.SelectionFlag.ClearAndSelect)

    def _resize(self, row: int, by: int) -> None:
        """Add or take out rows at a place. Their values are about to be replaced."""
        if by < 0:
            self.remove(row, -by)
        for _ in range(by):
            self.insert(row, self.rows[0])

    def insert(self, row: int, value: T) -> None:
        """Add one row."""
        self.beginInsertRows(ROOT, row, row)
        self.rows.insert(row, value)
        self.endInsertRows()

    def remove(self, first: int, count: int = 1) -> None:
        """Take rows out."""
        self.beginRemoveRows(ROOT, first, first + count - 1)
        del self.rows[first : first + count]
        self.endRemoveRows()


class Cursor(QItemSelectionModel):
    """The current row of a list, which Qt is told of only while the list has focus.

    Qt reports the current row of every list as focused, and a screen reader would find several.
    """

    def __init__(self, rows: "Rows[Any]") -> None:
        super().__init__(rows, rows)
        self._rows = rows
        self._aside: QPersistentModelIndex | None = QPersistentModelIndex()
        rows.rowsAboutToBeRemoved.connect(self._leave_rows)

    def set_focused(self, *, focused: bool) -> None:
        """Give the row to Qt or take it away, without a signal: focus has an event of its own.

        With focus there always is a row, without which a screen reader reads no item.
        """
        current = self.currentIndex()
        command = self.SelectionFlag.NoUpdate
        self._rows.drop_preface()
        if focused and not current.isValid():
            # Orca reads the row that is selected.
            current, command = self.model().index(0, 0), self.SelectionFlag.ClearAndSelect
        self._aside = None if focused else QPersistentModelIndex(current)
        with QSignalBlocker(self):
            super().setCurrentIndex(current if focused else ROOT, command)

    @qt_override
    def currentIndex(self) -> QModelIndex:
        """Return the row, with or without focus."""
        if self._aside is None:
            return super().currentIndex()
        return self.model().index(self._aside.row(), 0)

    @qt_override
    def setCurrentIndex(self, index: Index, command: QItemSelectionModel.SelectionFlag) -> None:
        if self._aside is None:
            super().setCurrentIndex(index, command)
            return
        previous, self._aside = self.currentIndex(), QPersistentModelIndex(index)
        self.select(index, command)
        if index.row() != previous.row():
            self.currentChanged.emit(self.currentIndex(), previous)

    def _leave_rows(self, _parent: Index, first: int, last: int) -> None:
        """Go to a neighbour, as Qt does with a row that it knows of."""
        if self._aside is not None and first <= self._aside.row() <= last:
            row = first - 1 if first else last + 1
            self.setCurrentIndex(self.model().index(row, 0), self.SelectionFlag.ClearAndSelect)
