"""One game on the home screen: its picture, its name, and the ways into it."""

from typing import Final, NamedTuple

from PySide6.QtCore import QEvent, QMargins, QRect, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from qtcards.art.marks import icon_svg
from qtcards.models.safety import qt_override
from qtcards.table.spec import GameSpec
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.home.buttons import HomeButton
from qtcards.views.widgets.labels import Caption, label
from qtcards.words import home as words

# The ways in that have a button, and the icon that each has as the main one.
_WAYS_IN: Final = {"go_on": "next", "play": "play", "together": "", "new": "", "learn": ""}
_MARGIN: Final = 16
_LEAST_EMS: Final = 9  # of width, for the summary
_CORNER: Final = 20
_LIFT: Final = 4  # of the picture, under the pointer


def draw_plain_cover(painter: QPainter, area: QRect) -> None:
    """Draw the program's icon, for a game that has no picture of its own."""
    square = QRect(0, 0, side := min(area.width(), area.height()), side)
    square.moveCenter(area.center())
    paint.svg(painter, square, "plain cover", icon_svg)


class Heights(NamedTuple):
    """What the parts under a tile's picture take, from the top."""

    name: int
    summary: int
    main: int
    others: int


class GameTile(QWidget):
    """Has a button for each way in. A click above the buttons presses the main one."""

    def __init__(self, context: Context, game: GameSpec) -> None:
        super().__init__()
        self._context, self._game = context, game
        self._name, self._summary = label(role="title"), Caption(context, on_felt=True)
        self.buttons = {way: HomeButton(context, on_tile=True) for way in _WAYS_IN}
        self._main = self.buttons["play"]
        self._picture, self._face = QRect(), QRect()  # The face is all above the buttons.
        self._pointed_at = self._pressed = False
        for part in (self._name, self._summary, *self.buttons.values()):
            part.setParent(self)
        for line in (self._name, self._summary):
            line.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        for button in self.buttons.values():
            button.centred = True
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def set_brief(self, *, brief: bool) -> None:
        """Leave the summary out, or not. The main button still has it as its description."""
        self._summary.setVisible(not brief)

    def refresh(self, *, unfinished: bool) -> None:
        """Put the words on it. With an `unfinished` game, the main button goes on with that."""
        name, summary = self._game.shown_name, self._game.summary()
        self._name.setText(name)
        self._summary.show_text(summary)
        self._main = self.buttons["go_on" if unfinished else "play"]
        for way, (shown, spoken) in words.ways_in(name, self._game.label()).items():
            button = self.buttons[way]
            button.main = button is self._main
            button.describe(shown, icon=_WAYS_IN[way] if button.main else "", spoken=spoken)
            button.setAccessibleDescription(summary if button.main else "")
        self.buttons["go_on"].setVisible(unfinished)
        self.buttons["together"].setVisible(self._game.shared is not None)
        self.update()

    def least_width(self) -> int:
        """Return the width in which neither the name nor a button has to wrap."""
        name = self._name.fontMetrics().horizontalAdvance(self._name.text()) + 2 * paint.RING
        buttons = (each.sizeHint().width() for each in (self._main, *self._others()))
        summary = 0 if self._summary.isHidden() else _LEAST_EMS * paint.em(self)
        return max(name, summary, *buttons) + 2 * _MARGIN

    def heights(self, width: int) -> Heights:
        """Measure the parts for a tile of that width."""
        width -= 2 * _MARGIN
        text = width - 2 * paint.RING
        return Heights(
            self._name.heightForWidth(text),
            0 if self._summary.isHidden() else self._summary.heightForWidth(text),
            self._main.heightForWidth(width),
            sum(_height_of(row, width) for row in self._rows(width)),
        )

    @staticmethod
    def height_with(heights: Heights) -> int:
        """Return the height of a tile that has no room for its picture."""
        return sum(heights) + 2 * _MARGIN

    def place(self, heights: Heights) -> None:
        """Give the parts these heights, which all tiles share, and the picture what is left."""
        inner = self.rect() - (QMargins() + _MARGIN)
        text, top = inner.adjusted(paint.RING, 0, -paint.RING, 0), inner.bottom() + 1 - sum(heights)
        self._picture = QRect(text.x(), text.y() + _LIFT, text.width(), top - text.y() - 3 * _LIFT)
        self._name.setGeometry(text.x(), top, text.width(), heights.name)
        top += heights.name
        own = self._summary.heightForWidth(text.width())  # In more, it would leave the top.
        self._summary.setGeometry(text.x(), top, text.width(), own)
        top += heights.summary
        self._face = QRect(0, 0, self.width(), top)
        self._main.setGeometry(inner.x(), top, inner.width(), heights.main)
        top += heights.main
        # With fewer buttons than its neighbours, each gets a row, so that no gap is left below.
        singly = [[button] for button in self._others()]
        fits = sum(_height_of(row, inner.width()) for row in singly) <= heights.others
        for row in singly if fits else self._rows(inner.width()):
            width, height = inner.width() // len(row), _height_of(row, inner.width())
            for column, button in enumerate(row):
                cell = QRect(inner.x() + column * width, top, width, height)
                button.setGeometry(paint.seen(self, cell))
            top += height
        self.update()

    @qt_override
    def event(self, event: QEvent) -> bool:
        """Follow the pointer, and pass on a part's need for another size."""
        kind = QEvent.Type
        if event.type() in (kind.HoverEnter, kind.HoverMove):
            self._point(at_face=self._face.contains(event.position().toPoint()))  # type: ignore[attr-defined]
        elif event.type() in (kind.HoverLeave, kind.Hide):
            self._point(at_face=False)
        elif event.type() == kind.LayoutRequest:
            self.updateGeometry()
        return super().event(event)

    @qt_override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Begin a click."""
        self._pressed = self._is_on_face(event)

    @qt_override
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Press the main button, unless the pointer has been drawn away."""
        pressed, self._pressed = self._pressed, False
        if pressed and self._is_on_face(event):
            self._main.click()

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the panel, and the picture if there is room for it."""
        theme, panel = self._context.theme, self.rect() - (QMargins() + paint.RING)
        edge = theme.line if theme.high_contrast else None
        with paint.painting(self) as painter:
            if self._pointed_at:
                paint.box(painter, panel, _CORNER, theme.tile, theme.on_felt, 2)
            else:
                paint.box(painter, panel, _CORNER, theme.tile, edge)
            if self._picture.height() >= paint.TARGET:
                lift = _LIFT if self._pointed_at else 0
                self._game.part("cover")(painter, self._picture.translated(0, -lift))

    def _is_on_face(self, event: QMouseEvent) -> bool:
        is_left = event.button() == Qt.MouseButton.LeftButton
        return is_left and self._face.contains(event.position().toPoint())

    def _point(self, *, at_face: bool) -> None:
        if at_face != self._pointed_at:
            self._pointed_at, shape = at_face, Qt.CursorShape
            self.setCursor(shape.PointingHandCursor if at_face else shape.ArrowCursor)
            self.update()

    def _others(self) -> list[HomeButton]:
        return [each for each in self.buttons.values() if not (each.main or each.isHidden())]

    def _rows(self, width: int) -> list[list[HomeButton]]:
        """Share the other buttons out in equal cells: in one row, in pairs, or one in each."""
        rows: list[list[HomeButton]] = []
        left = self._others()
        while left:
            fitting = (left[-count:] for count in (len(left), 2) if _fit(left[-count:], width))
            rows.insert(0, next(fitting, left[-1:]))
            del left[-len(rows[0]) :]
        return rows


def _fit(row: list[HomeButton], width: int) -> bool:
    return all(button.sizeHint().width() <= width // len(row) for button in row)


def _height_of(row: list[HomeButton], width: int) -> int:
    return max(button.heightForWidth(width // len(row)) for button in row)
