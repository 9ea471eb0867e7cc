"""The options of a choice, as buttons beside the piles."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget
from typing_extensions import override

from qtcards.access.commands import Commands
from qtcards.models.safety import qt_override
from qtcards.table.scene import CANCEL, Item
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.regions import card_paint
from qtcards.views.widgets.buttons import Fit, KeyButton


class ColourButton(KeyButton):
    """A button in a colour, with its shape."""

    def __init__(self, context: Context, colour: str) -> None:
        super().__init__(context)
        self._colour = colour

    @override
    def colours(self) -> tuple[str, str]:
        return card_paint.behind_words(self._colour, self.context.theme)

    @override
    def edge(self) -> str | None:
        return self.context.theme.on_felt

    @override
    def mark_width(self) -> int:
        return 2 * self.em()

    @override
    def draw_mark(self, painter: QPainter, rect: QRect, ink: str) -> None:
        card_paint.chip(painter, rect, self._colour)


class CancelButton(KeyButton):
    """It stands back from the options."""

    @override
    def colours(self) -> tuple[str, str]:
        return self.context.theme.tile, self.context.theme.on_felt


class Chooser(QWidget):
    """A button for each option, and one to cancel, as large as its room allows."""

    chosen = Signal(str)

    def __init__(self, context: Context, commands: Commands) -> None:
        super().__init__()
        self._context = context
        self._commands = commands
        self.items: list[KeyButton] = []

    def offer(self, options: Sequence[Item]) -> None:
        """Show some options."""
        replaced = self.items.copy()
        self.items.clear()
        for option in options:
            button = self._button(option)
            button.clicked.connect(partial(self._choose, option.key))
            button.setParent(self)
            self.items.append(button)
        for item in self.items:
            item.show()
        for old in replaced:
            if old.hasFocus():  # Left to Qt, focus would pass over each of the old buttons.
                self.items[0].setFocus()
            old.hide()
            old.deleteLater()
        self._place()

    @qt_override
    def event(self, event: QEvent) -> bool:
        """Place the buttons for a new size, or a new size of text."""
        kind = QEvent.Type
        if event.type() in (kind.Resize, kind.FontChange, kind.LayoutDirectionChange):
            self._place()
        return super().event(event)

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Go round the options with the arrow keys."""
        keys = Qt.Key
        right = -1 if self.isRightToLeft() else 1
        step = {keys.Key_Left: -right, keys.Key_Up: -1, keys.Key_Right: right, keys.Key_Down: 1}
        here = self.focusWidget()
        if keys(event.key()) in step and isinstance(here, KeyButton) and here in self.items:
            following = self.items.index(here) + step[keys(event.key())]
            self.items[following % len(self.items)].setFocus()
        else:
            event.ignore()

    def _place(self) -> None:
        """Take the number of columns that allows the largest text; two, if that is as good."""
        if not self.items:
            return
        fits = {columns: self._fit(self._cell(columns)) for columns in (2, 1, 3, 4)}
        columns = max(fits, key=lambda n: self._merit(fits[n], self._cell(n)))
        fit, em = fits[columns], paint.em(self)
        widest = max(button.size_with(fit).width() for button in self.items)
        cell = self._cell(columns).boundedTo(QSize(widest + 2 * em, 5 * em))
        rows = ceil(len(self.items) / columns)
        whole = paint.centred(self.rect(), cell.width() * columns, cell.height() * rows)
        for number, button in enumerate(self.items):
            y, x = divmod(number, columns)
            place = QRect(whole.topLeft() + QPoint(x * cell.width(), y * cell.height()), cell)
            if button is self.items[-1]:
                place.setRight(whole.right())
            button.fit = fit
            button.setGeometry(paint.seen(self, place))
            button.update()

    def _cell(self, columns: int) -> QSize:
        return QSize(self.width() // columns, self.height() // ceil(len(self.items) / columns))

    def _fit(self, cell: QSize) -> Fit:
        """Make small text larger, and leave the keys out before making any text smaller."""
        larger = paint.styled(self.font(), 1.3)
        if roomy := [fit for fit in (Fit(larger), Fit()) if self._fits(fit, cell)]:
            return roomy[0]
        font = paint.shrunk(self.font(), lambda font: self._fits(Fit(font, key=False), cell))
        return Fit(font, key=False)

    def _fits(self, fit: Fit, cell: QSize) -> bool:
        return all(cell.expandedTo(button.size_with(fit)) == cell for button in self.items)

    def _merit(self, fit: Fit, cell: QSize) -> tuple[bool, bool, float]:
        tall = cell.height() >= paint.TARGET
        return tall, self._fits(fit, cell), (fit.font or self.font()).pointSizeF()

    def _button(self, option: Item) -> KeyButton:
        context, commands = self._context, self._commands
        key = commands.key_of(option.command) if option.command in commands else ""
        if option.key == CANCEL:
            (cancel := CancelButton(context)).describe(option.label, key, "cross")
            return cancel
        button = ColourButton(context, option.colour) if option.colour else KeyButton(context)
        button.describe(option.label, key)
        return button

    def _choose(self, key: str, _checked: bool = False) -> None:
        self.chosen.emit(key)
