"""The choice of a colour, a seat or further cards, made in the middle of the table."""

from functools import partial

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from qtcards.access.commands import Commands
from qtcards.games.hitotsu.choices import Choice
from qtcards.games.hitotsu.views import card_paint
from qtcards.games.hitotsu.words import buttons
from qtcards.hitotsu import View
from qtcards.hitotsu.cards import COLOURS, Colour
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.buttons import KeyButton
from qtcards.views.widgets.flow import Flow


class ColourButton(KeyButton):
    """A button in a colour, with its shape."""

    def __init__(self, context: Context, colour: Colour) -> None:
        super().__init__(context)
        self._colour = colour

    def colours(self) -> tuple[str, str]:
        """Use the colour's own."""
        return card_paint.behind_words(self._colour, self.context.theme)

    def edge(self) -> str | None:
        """Stand out from any felt."""
        return self.context.theme.on_felt

    def mark_width(self) -> int:
        """Make room for the shape."""
        return 2 * paint.em(self)

    def draw_mark(self, painter: QPainter, rect: QRect, ink: str) -> None:
        """Draw the shape."""
        card_paint.chip(painter, rect, self._colour)

    @qt_override
    def sizeHint(self) -> QSize:
        """Be taller than other buttons."""
        return super().sizeHint() + QSize(0, 16)


class Chooser(Flow):
    """A button for each option, and one to cancel."""

    chosen = Signal(object)
    cancelled = Signal()

    def __init__(self, context: Context, commands: Commands) -> None:
        super().__init__()
        self._context = context
        self._commands = commands

    def offer(self, choice: Choice, view: View) -> None:
        """Show the options of `choice`."""
        replaced = self.items.copy()
        self.items.clear()
        for number, option in enumerate(choice.options, 1):
            button = self._button(choice, option, number, view)
            button.clicked.connect(partial(self._choose, option))
            self.add(button)
        if choice.cards:
            cancel = KeyButton(self._context)
            cancel.describe(buttons.cancel(), self._commands.key_of("pause"))
            cancel.clicked.connect(self.cancelled)
            self.add(cancel)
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

    def _button(self, choice: Choice, option: str | int, number: int, view: View) -> KeyButton:
        colour = str(option)[:1]
        coloured = colour in COLOURS
        button = ColourButton(self._context, colour) if coloured else KeyButton(self._context)
        key = f"colour-{colour}" if coloured else f"number-{number}"
        button.describe(choice.label(option, view), self._commands.key_of(key))
        return button

    def _choose(self, option: str | int, _checked: bool = False) -> None:
        self.chosen.emit(option)
