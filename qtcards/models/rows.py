"""A list model of plain Python values."""

from collections.abc import Sequence
from typing import Generic, TypeAlias, TypeVar

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

Index: TypeAlias = QModelIndex | QPersistentModelIndex
T = TypeVar("T")

ROOT = QModelIndex()
_NAMING_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)


class Rows(QAbstractListModel, Generic[T]):
    """One value a row. Delegates draw the values; screen readers get their `name`."""

    def __init__(self, parent: QObject | None = None, rows: Sequence[T] = ()) -> None:
        super().__init__(parent)
        self.rows = list(rows)

    def name(self, value: T) -> str:
        """Say a value in the language in use."""
        return str(value)

    def rowCount(self, parent: Index = ROOT) -> int:
        """Count the rows."""
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        """Name a row."""
        if role in _NAMING_ROLES and 0 <= index.row() < len(self.rows):
            return self.name(self.rows[index.row()])
        return None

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
