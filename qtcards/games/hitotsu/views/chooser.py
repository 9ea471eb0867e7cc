"""The choice of a colour, a seat or further cards, made in the middle of the table."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget
from typing_extensions import override

from qtcards.access.commands import Commands
from qtcards.games.hitotsu.presenter.showing import CANCEL
from qtcards.games.hitotsu.views import card_paint
from qtcards.hitotsu.cards import Colour
from qtcards.models.safety import qt_override
from qtcards.table.seat_presenter import Item
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.buttons import KeyButton
from qtcards.views.widgets.flow import Flow


class ColourButton(KeyButton):
    """A button in a colour, with its shape."""

    def __init__(self, context: Context, colour: Colour) -> None:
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
        return 2 * paint.em(self)

    @override
    def draw_mark(self, painter: QPainter, rect: QRect, ink: str) -> None:
        card_paint.chip(painter, rect, self._colour)

    @qt_override
    def sizeHint(self) -> QSize:
        """Be taller than other buttons."""
        return super().sizeHint() + QSize(0, 16)


class Chooser(Flow):
    """A button for each option, and one to cancel."""

    chosen = Signal(str)

    def __init__(self, context: Context, commands: Commands) -> None:
        super().__init__()
        self._context = context
        self._commands = commands

    def offer(self, options: Sequence[Item]) -> None:
        """Show some options."""
        replaced = self.items.copy()
        self.items.clear()
        for number, option in enumerate(options, 1):
            button = self._button(option, number)
            button.clicked.connect(partial(self._choose, option.key))
            self.add(button)
        for item in self.items:
            item.show()
        for old in replaced:
            if old.hasFocus():  # Left to Qt, focus would pass over each of the old buttons.
                self.items[0].setFocus()
            old.hide()
            old.deleteLater()
        self.reflow()

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Go round the options with the arrow keys."""
        keys = Qt.Key
        right = -1 if self.isRightToLeft() else 1
        step = {keys.Key_Left: -right, keys.Key_Up: -1, keys.Key_Right: right, keys.Key_Down: 1}
        here: QWidget = self.focusWidget()
        if keys(event.key()) in step and here in self.items:
            following = self.items.index(here) + step[keys(event.key())]
            self.items[following % len(self.items)].setFocus()
        else:
            event.ignore()

    def _button(self, option: Item, number: int) -> KeyButton:
        colour = option.colour
        button = ColourButton(self._context, colour) if colour else KeyButton(self._context)
        command = f"colour-{colour}" if colour else f"number-{number}"
        button.describe(
            option.label, self._commands.key_of("pause" if option.key == CANCEL else command)
        )
        return button

    def _choose(self, key: str, _checked: bool = False) -> None:
        self.chosen.emit(key)
