"""One game on the home screen: its picture, its name, and the ways into it."""

from typing import Final

from PySide6.QtCore import QMargins, QRect
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from qtcards.art.marks import icon_svg
from qtcards.models.safety import qt_override
from qtcards.table.spec import GameSpec
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.curtain import Ornament
from qtcards.views.home.buttons import HomeButton
from qtcards.views.widgets.labels import Caption, label
from qtcards.views.widgets.layout.flow import Flow
from qtcards.views.widgets.tiles.svg_row import SvgRow
from qtcards.words import home as words

# The ways in that have a button, and their icons.
_WAYS_IN: Final = {
    "go_on": "next",
    "play": "play",
    "together": "cards",
    "new": "sliders",
    "learn": "book",
}


def draw_plain_cover(painter: QPainter, area: QRect) -> None:
    """Draw the program's icon, for a game that has no picture of its own."""
    SvgRow((icon_svg(),))(painter, area)


class GameTile(QWidget):
    """Has a button for each way in."""

    def __init__(self, context: Context, game: GameSpec) -> None:
        super().__init__()
        self._context, self._game, self._roomy = context, game, True
        self._cover = Ornament(game.part("cover"))
        self._cover.setMaximumHeight(520)
        self._name, self._summary = label(role="title"), Caption(context, on_felt=True)
        self._row = Flow(align=0)
        self.buttons = {way: HomeButton(context, on_tile=True) for way in _WAYS_IN}
        for button in self.buttons.values():
            self._row.add(button)
        column = self._column = QVBoxLayout(self)
        column.setSpacing(2)
        column.addWidget(self._cover, 9)
        column.addStretch(1)
        for line in (self._name, self._summary):
            line.setContentsMargins(paint.RING, 0, 0, 0)
            column.addWidget(line)
        column.addWidget(self._row)

    def set_room(self, *, roomy: bool, large: bool) -> None:
        """Leave out the icons unless it is `roomy`, and with `large` text all but the name."""
        self._roomy = roomy
        for each in (self._cover, self._summary):
            each.setVisible(not large)
        self._column.setContentsMargins(QMargins() + (22 if roomy else 12))

    def refresh(self, *, unfinished: bool) -> None:
        """Put the words on it. With an `unfinished` game, the first button goes on with that."""
        name, summary = self._game.shown_name, self._game.summary()
        self._name.setText(name)
        self._summary.show_text(summary)
        for way, (shown, spoken) in words.ways_in(name, self._game.label()).items():
            button = self.buttons[way]
            button.main = way == ("go_on" if unfinished else "play")
            icon = _WAYS_IN[way] if self._roomy or button.main else ""
            button.describe(shown, icon=icon, spoken=spoken)
            button.setAccessibleDescription(summary if button.main else "")
        self.buttons["go_on"].setVisible(unfinished)
        self.buttons["together"].setVisible(self._game.shared is not None)
        self._row.reflow()
        self.update()

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the panel."""
        theme, edge = self._context.theme, paint.RING
        with paint.painting(self) as painter:
            panel = self.rect().adjusted(edge, edge, -edge, -edge)
            paint.box(painter, panel, 20, theme.tile, theme.line if theme.high_contrast else None)
