"""A profile's own home screen: up to four big buttons, and small ways out for whoever helps."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from PySide6.QtCore import QMargins, QRect, QSize, Signal
from PySide6.QtGui import QFont, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QVBoxLayout, QWidget

from qtcards.models.safety import qt_override
from qtcards.storage.own_home import MOST
from qtcards.storage.profiles import Profiles
from qtcards.table import people
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.home.buttons import FaceButton, HomeButton
from qtcards.views.widgets.layout.flow import Flow
from qtcards.views.widgets.tiles.shapes import Tile
from qtcards.words import helping
from qtcards.words import profiles as profile_words
from qtcards.words.phrasing import commas

_CORNER: Final = 28
_GAP: Final = 14  # round each button, so that a look or an unsteady hand hits only one
_PADDING: Final = 20
_LEAST_PICTURE: Final = 72


class BigButton(HomeButton):
    """A picture that fills it, over its words or beside them."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.main, self._tile = True, Tile(None, "")
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_tile(self, tile: Tile) -> None:
        """Set all that is on the button."""
        self._tile = tile
        self.describe(tile.title, spoken=commas(filter(None, [tile.title, tile.line])))
        self.updateGeometry()
        self.update()

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Make room for the words beside a small picture."""
        room = width - 2 * _GAP - 3 * _PADDING - _LEAST_PICTURE
        return max(_LEAST_PICTURE, sum(self._heights(1, room))) + 2 * (_GAP + _PADDING)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the panel, the picture and the words."""
        theme, panel = self.context.theme, self.rect() - (QMargins() + _GAP)
        picture, words, scale = self._parts_in(panel - (QMargins() + _PADDING))
        heights = self._heights(scale, words.width())
        top = words.y() + (words.height() - sum(heights)) // 2
        align = paint.CENTRE if words.top() > picture.top() else paint.LEADING
        inks = theme.on_felt, theme.on_felt_soft
        with paint.painting(self, mirrors=True) as painter:
            edge = theme.on_felt if self.underMouse() or theme.high_contrast else None
            paint.box(painter, panel, _CORNER, theme.tile, edge, 4 if self.underMouse() else 2)
            if self._tile.picture:
                self._tile.picture(painter, picture)
            for (text, font), height, ink in zip(self._texts(scale), heights, inks, strict=True):
                if text:
                    line = QRect(words.x(), top, words.width(), height)
                    paint.paragraph(painter, line, text, font, ink, align)
                    top += height
            if self.context.rings(self):
                paint.ring(painter, panel, _CORNER)

    def _parts_in(self, inside: QRect) -> tuple[QRect, QRect, float]:
        """Place the picture and the words, which grow with a roomy button."""
        scale = max(1, min(inside.width() / 16, inside.height() / 9, 40) / paint.em(self))
        left = inside.height() - sum(self._heights(scale, inside.width())) - _PADDING // 2
        if left >= max(_LEAST_PICTURE, inside.height() // 2):
            words = inside.adjusted(0, left + _PADDING // 2, 0, 0)
            return QRect(inside.topLeft(), QSize(inside.width(), left)), words, scale
        side = min(inside.height(), inside.width() // 3)
        if sum(self._heights(1, inside.width() - side - _PADDING)) > inside.height():
            side = _LEAST_PICTURE
        picture = QRect(inside.topLeft(), QSize(side, inside.height()))
        return picture, inside.adjusted(side + _PADDING, 0, 0, 0), 1

    def _texts(self, scale: float) -> list[tuple[str, QFont]]:
        title = paint.styled(self.font(), scale, bold=True)
        line = paint.styled(self.font(), max(1, 0.7 * scale))
        return [(self._tile.title, title), (self._tile.line, line)]

    def _heights(self, scale: float, width: int) -> list[int]:
        return [
            paint.paragraph_size(text, font, max(1, width)).height() if text else 0
            for text, font in self._texts(scale)
        ]


class OwnHome(QWidget):
    """Emits the value of the tile that is `pressed`."""

    pressed = Signal(object)

    def __init__(self, context: Context, profiles: Profiles) -> None:
        super().__init__()
        self._profiles = profiles
        self._tiles: Sequence[Tile] = ()
        self.face, self.everything = FaceButton(context), HomeButton(context)
        self.all_buttons = [BigButton(context) for _ in range(MOST)]
        self._grid, self._foot = QGridLayout(), Flow(align=1)
        self._grid.setSpacing(0)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(self._grid, 1)
        column.addWidget(self._foot)
        self._foot.add(self.face)
        self._foot.add(self.everything)
        self._arranged = 0, 0
        for place, button in enumerate(self.all_buttons):
            button.setParent(self)
            button.clicked.connect(partial(self._press, place))

    @property
    def buttons(self) -> list[BigButton]:
        """The big buttons that are in use."""
        return self.all_buttons[: len(self._tiles)]

    def show_tiles(self, tiles: Sequence[Tile], *, large: bool) -> None:
        """Fill the screen with these buttons; with `large` text, one under another."""
        self._tiles, profile = tiles, self._profiles.current
        for button, tile in zip(self.all_buttons, tiles, strict=False):
            button.show_tile(tile)
        self._arrange(len(tiles), 1 if large else 2 if len(tiles) == MOST else len(tiles))
        self.face.show_face(people.face_of(profile), people.shown_name(profile), chosen=False)
        self.face.setAccessibleDescription(profile_words.who_is_playing())
        label, spoken = helping.everything()
        self.everything.describe(label, icon="" if large else "sliders", spoken=spoken)
        self._foot.reflow()

    def _arrange(self, count: int, across: int) -> None:
        if (count, across) == self._arranged:
            return
        self._arranged = count, across
        for place, button in enumerate(self.all_buttons):
            self._grid.removeWidget(button)
            self._grid.setColumnStretch(place, int(place < across))
            self._grid.setRowStretch(place, int(place * across < count))
            if place < count:
                self._grid.addWidget(button, *divmod(place, across))
            button.setVisible(place < count)

    def _press(self, place: int, _checked: bool = False) -> None:
        self.pressed.emit(self._tiles[place].value)
