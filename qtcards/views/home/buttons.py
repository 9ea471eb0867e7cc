"""The buttons of the home screen and its dialogs."""

from PySide6.QtCore import QMargins, QRect, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPaintEvent
from typing_extensions import override

from qtcards.art.faces import Face
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.faces import draw_face
from qtcards.views.widgets.buttons import KeyButton

_LONGEST_EMS = 9  # A longer name is shortened on its button.


class HomeButton(KeyButton):
    """Stands back unless it is the `main` one. It lies on the felt, or else on a tile."""

    def __init__(self, context: Context, *, on_tile: bool = False) -> None:
        super().__init__(context)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAutoDefault(False)
        self.main = False
        self._on_tile = on_tile

    @override
    def colours(self) -> tuple[str, str]:
        theme = self.context.theme
        if self.main or self.isChecked():
            return theme.accent, theme.on_accent
        return theme.felt if self._on_tile else theme.tile, theme.on_felt

    @override
    def _padding(self) -> int:
        """Ask for little if it is `centred`, since it is then stretched over its place."""
        return self.em() // 3 if self.centred else super()._padding()


class FaceButton(HomeButton):
    """A face and a name. It is checked while it is the chosen one."""

    def __init__(self, context: Context, *, on_tile: bool = False) -> None:
        super().__init__(context, on_tile=on_tile)
        self.setCheckable(True)
        self._face: Face

    def show_face(self, face: Face, name: str, *, chosen: bool) -> None:
        """Set all that is on the button."""
        self._face = face
        self.describe(name)
        self.setChecked(chosen)
        self.update()

    @qt_override
    def nextCheckState(self) -> None:
        """Leave it to whoever hears the click to say which face is chosen."""

    @qt_override
    def sizeHint(self) -> QSize:
        """Make room for the face, the name and the focus ring."""
        em, side = paint.em(self), self._side()
        name = QFontMetrics(paint.styled(self.font(), bold=True)).horizontalAdvance(self.label)
        width = side + min(name, _LONGEST_EMS * em) + em * 3 // 2
        return QSize(width, side).grownBy(QMargins() + self.margin)

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Keep to one line."""
        return self.sizeHint().height()

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw a pill with the face at its start, and a tick on the face if it is chosen."""
        (fill, ink), side, em = self.colours(), self._side(), paint.em(self)
        pill = QRect(self.margin, (self.height() - side) // 2, self.width() - 2 * self.margin, side)
        disc = QRect(pill.topLeft(), QSize(side, side)).marginsRemoved(QMargins() + side // 12)
        with paint.painting(self, mirrors=True) as painter:
            paint.box(painter, pill, side / 2, fill, ink if self.underMouse() else self.edge(), 2)
            draw_face(painter, disc, self._face)
            words, font = pill.adjusted(side + em // 4, 0, -em, 0), self._bold()
            elide = Qt.TextElideMode.ElideRight
            name = QFontMetrics(font).elidedText(self.label, elide, words.width())
            paint.text(painter, words, name, font, ink, paint.LEADING)
            if self.isChecked():
                badge = QRect(0, 0, side * 2 // 5, side * 2 // 5)
                badge.moveBottomRight(disc.bottomRight())
                paint.box(painter, badge, badge.width() / 2, ink, fill)
                paint.tick(painter, badge.marginsRemoved(QMargins() + badge.width() // 4), fill)
            if self.context.rings(self):
                paint.ring(painter, pill, side / 2)

    def _side(self) -> int:
        return paint.em(self) * 3 // 2 + 28
