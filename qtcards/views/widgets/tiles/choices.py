"""Tiles: a few large things to choose from, which take one press of Tab however many they are."""

import sys
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter
from typing_extensions import override

from qtcards.access.keys import pressed
from qtcards.access.scanner import Stop
from qtcards.models.rows import Index, Rows
from qtcards.models.safety import qt_override
from qtcards.views.context import Context
from qtcards.views.widgets.layout.scrolling import scroll_on
from qtcards.views.widgets.lists.keyed_list import Delegate
from qtcards.views.widgets.lists.placed_view import PlacedView
from qtcards.views.widgets.tiles.shapes import CHIPS, Shape, Tile, TileLayout
from qtcards.words.kana.speech import for_voice
from qtcards.words.phrasing import commas


def chips(options: Mapping[Any, str]) -> list[Tile]:
    """Make a tile of nothing but words for each value."""
    return [Tile(value, title) for value, title in options.items()]


class _TileRows(Rows[Tile]):
    described: tuple[int, str] = -1, ""  # a row, and what is said after its name

    @qt_override
    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        row, description = self.described
        is_own = index.row() == row and not self.description  # which would be a message
        if role == Qt.ItemDataRole.AccessibleDescriptionRole and is_own:
            return for_voice(description)
        return super().data(index, role)

    @override
    def name(self, value: Tile) -> str:
        return value.spoken or commas(filter(None, [value.title, value.line]))


class _TileDelegate(Delegate[Tile]):
    view: "TileList"

    @override
    def draw(self, painter: QPainter, rect: QRect, value: Tile, *, focused: bool) -> None:
        view = self.view
        row, theme = view.places.index(rect), view.context.theme_at(view)
        view.layout_at(view.viewport().width()).draw(
            painter,
            rect,
            value,
            theme.as_panel(theme.felt, theme.tile) if view.on_felt else theme,
            chosen=view.is_chosen(row),
            hovered=row == view.hovered,
            focused=focused,
        )


class TileList(PlacedView[Tile]):
    """Tiles to read through, in rows that wrap."""

    takes_clicks = False

    def __init__(
        self, context: Context, tiles: Iterable[Tile], shape: Shape, *, on_felt: bool = False
    ) -> None:
        self.shape, self.on_felt = shape, on_felt
        super().__init__(context, _TileRows(rows=list(tiles)))
        self.source.setParent(self)
        self.setItemDelegate(_TileDelegate(self))

    def show_tiles(self, tiles: Iterable[Tile], row: int | None = 0) -> None:
        """Change the tiles, and put the cursor on a row; with none, on the row that has it."""
        row = max(0, self.currentIndex().row()) if row is None else row
        if (shown := list(tiles)) != self.source.rows:
            self.source.reset(shown)
        self.go_to(min(row, len(shown) - 1))

    def layout_at(self, width: int) -> TileLayout:
        """Return how the tiles lie at a width."""
        return TileLayout(self, self.shape, width, self.context.target)

    def is_chosen(self, row: int) -> bool:
        """Tell whether a tile is drawn as the one in force."""
        return False

    @override
    def arrange(self, size: QSize) -> list[QRect]:
        return self.layout_at(size.width()).places(self.source.rows)

    @qt_override
    def heightForWidth(self, width: int) -> int:
        return self.layout_at(width).height(self.source.rows)

    @qt_override
    def focusInEvent(self, event: QFocusEvent) -> None:
        """Orca skips a list's description, so give that to the tile on which focus arrives."""
        if sys.platform == "linux" and isinstance(self.source, _TileRows):
            self.source.described = max(0, self.currentIndex().row()), self.accessibleDescription()
        super().focusInEvent(event)

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Down show the rest of a tile that large text has made taller than the page."""
        place = self.visualRect(self.currentIndex())
        if not (pressed(event) == "Down" and scroll_on(self, place)):
            super().keyPressEvent(event)

    @override
    def clickable(self, row: int) -> bool:
        return self.takes_clicks


class TileChoice(TileList):
    """One of several values. The arrow keys choose at once, as among radio buttons."""

    takes_clicks = True
    edited = Signal()

    def __init__(
        self,
        context: Context,
        tiles: Iterable[Tile],
        value: object = None,
        shape: Shape = CHIPS,
        *,
        on_felt: bool = False,
    ) -> None:
        super().__init__(context, tiles, shape, on_felt=on_felt)
        self._offering = False
        self.value = value
        self.source.cursor.currentChanged.connect(self._moved)

    @property
    def value(self) -> Any:  # noqa: ANN401
        """The value that is chosen."""
        return self.source.rows[self.currentIndex().row()].value

    @value.setter
    def value(self, value: object) -> None:
        self.go_to(_row_of(value, self.source.rows))

    def offer(self, tiles: Iterable[Tile], value: object) -> None:
        """Change the values to choose from, without a signal."""
        self._offering, shown = True, list(tiles)
        self.show_tiles(shown, _row_of(value, shown))
        self._offering = False

    @override
    def is_chosen(self, row: int) -> bool:
        return row == self.currentIndex().row()

    def _moved(self) -> None:
        self.viewport().update()
        if not self._offering:
            self.edited.emit()


class TileButtons(TileList):
    """Tiles that each do something. A click, Enter, Space or a switch emits one's value."""

    takes_clicks = True
    picked = Signal(object)

    def __init__(
        self, context: Context, tiles: Iterable[Tile], shape: Shape, *, on_felt: bool = False
    ) -> None:
        super().__init__(context, tiles, shape, on_felt=on_felt)
        self.chosen.connect(self._pick)

    def stops(self) -> list[Stop]:
        """Give the scan a stop for each tile."""
        return [Stop(self, partial(self._pick, row), row) for row in range(len(self.source.rows))]

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Take Enter and Space as a click, once, on the way down."""
        if pressed(event) not in ("Return", "Space"):
            super().keyPressEvent(event)
        elif self.source.rows and not event.isAutoRepeat():
            self._pick(self.currentIndex().row())

    def _pick(self, row: int) -> None:
        self.picked.emit(self.source.rows[row].value)


def _row_of(value: object, tiles: list[Tile]) -> int:
    return next((row for row, tile in enumerate(tiles) if tile.value == value), 0)
