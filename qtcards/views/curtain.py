"""The screen that takes the table's place: a result, or a hand-over."""

from collections.abc import Callable

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget
from typing_extensions import override

from qtcards.models.lines import Standings
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.game_table import GameTable, P
from qtcards.views.room import Density, Room
from qtcards.views.widgets.buttons import KeyButton
from qtcards.views.widgets.flow import ButtonRow
from qtcards.views.widgets.labels import label
from qtcards.views.widgets.standings import StandingsView


class Ornament(QWidget):
    """A picture that is only for looks, and takes what room is left."""

    def __init__(self, draw: Callable[[QPainter, QRect], None]) -> None:
        super().__init__()
        self._draw = draw
        self.setMaximumHeight(250)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the picture, if there is room for it."""
        if self.height() >= paint.TARGET:
            with paint.painting(self) as painter:
                self._draw(painter, self.rect())


class Curtain(QWidget):
    """An ornament, a title, a line, a `body`, a button and perhaps an `other`."""

    def __init__(
        self, context: Context, ornament: Callable[[QPainter, QRect], None], body: QWidget
    ) -> None:
        super().__init__()
        self.title, self.line = label(role="title"), label()
        self.button, self.other = KeyButton(context), KeyButton(context)
        buttons = self._buttons = ButtonRow()
        buttons.add(self.button)
        buttons.add(self.other)
        self.other.hide()
        self.ornament, self._body = Ornament(ornament), body
        column = self._column = QVBoxLayout(self)
        column.addStretch(1)
        column.addWidget(self.ornament, 8)
        for words in (self.title, self.line):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(words)
        column.addWidget(body)
        column.addWidget(buttons)
        column.addStretch(1)

    def describe(self, title: str, line: str, button: str, key: str, icon: str = "") -> None:
        """Set the words, and the button's icon."""
        self.title.setText(title)
        self.line.setText(line)
        self.button.describe(button, key, icon)
        self._buttons.reflow()
        self.update()

    def offer_also(self, label: str, key: str, icon: str = "") -> None:
        """Show the second button; with no label, hide it."""
        self.other.describe(label, key, icon)
        self.other.setVisible(bool(label))
        self._buttons.reflow()

    def add_button(self, button: KeyButton) -> None:
        """Add a further button."""
        self._buttons.add(button)

    def add_body(self, body: QWidget) -> None:
        """Add a widget that can take the body's place."""
        self._column.insertWidget(self._column.indexOf(self._body), body)

    def favour_body(self, *, favoured: bool) -> None:
        """Let the body grow before the ornament does, or not."""
        self._column.setStretchFactor(self._body, 400 * favoured)

    def set_large(self, *, large: bool) -> None:
        """With large text, put the buttons right under the title, so that both are in view."""
        self._column.removeWidget(self._buttons)
        after = self.title if large else self._body
        self._column.insertWidget(self._column.indexOf(after) + 1, self._buttons)

    def buttons(self) -> list[QWidget]:
        """List the buttons that are offered."""
        return [button for button in self._buttons.items if not button.isHidden()]


class CardTable(GameTable[P]):
    """A table with a play area and a curtain. A subclass calls `lay` once it has made the area."""

    def lay(self, area: QWidget, standings: Standings) -> None:
        """Put the play area on the felt, and behind it the curtain with its list."""
        self._cards = area
        self._public = False  # The area shows above the curtain.
        self._standings = StandingsView(self.context, standings)
        self._curtain = Curtain(self.context, self._draw_ornament, self._standings)
        self._curtain.hide()
        self._felt.column.addWidget(area, 5)
        self._felt.column.addWidget(self._curtain)
        self._curtain.button.clicked.connect(self._curtain_pressed)

    @override
    def set_room(self, room: Room) -> None:
        self._curtain.set_large(large=room.large)
        self._fit_curtain()
        super().set_room(room)

    def _set_curtain(self, *, drawn: bool) -> None:
        """Show one, move focus, and only then hide the other, so that focus is never lost."""
        self._public = public = drawn and self._hands_over()
        coming, going = (self._curtain, self._cards) if drawn else (self._cards, self._curtain)
        if not drawn:
            self._show_own(shown=True)
        coming.show()
        self.rest_focus()
        if public:
            self._show_own(shown=False)
        going.setVisible(public)
        self._fit_curtain()

    def _fit_curtain(self) -> None:
        """Under the seats and the piles, give a hand-over only the room that is left."""
        if self._curtain.isHidden():
            return  # Setting a stretch would lay the table out again after every move.
        density = self.room.density if self._public and self.room.em else Density.AMPLE
        self._curtain.ornament.setVisible(density is Density.AMPLE)
        self._curtain.favour_body(favoured=self._standings.source.have_cards)
        self._curtain.line.setVisible(density is not Density.LARGE)
        self._felt.column.setStretchFactor(self._curtain, 4 * (density is Density.AMPLE))

    def _curtain_regions(self, *, listed: bool) -> list[QWidget]:
        public = self._public_regions() if self._hands_over() else []
        return [self._curtain.button, *([self._standings] if listed else []), *public]

    def _hands_over(self) -> bool:
        """Tell whether the curtain hides only the hand, and leaves the rest of the area in view."""
        return False

    def _show_own(self, *, shown: bool) -> None:
        """Show or hide the parts of the area that are for one player alone."""

    def _public_regions(self) -> list[QWidget]:
        return []

    def _draw_ornament(self, painter: QPainter, area: QRect) -> None:
        raise NotImplementedError

    def _curtain_pressed(self) -> None:
        raise NotImplementedError
