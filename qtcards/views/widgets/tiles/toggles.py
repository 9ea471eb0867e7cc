"""Tiles that are each on or off. To a screen reader they are check boxes."""

from typing import Final

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.forms.fields import Switch
from qtcards.views.widgets.tiles.shapes import Shape, Tile, TileLayout

_SHAPE: Final = Shape(1000, (1.7, 1.7))  # as wide as the widget


class ToggleTile(Switch):
    """Shows its accessible name and description beside a box with a tick."""

    def __init__(self, context: Context, *, value: bool = False) -> None:
        super().__init__(context, value=value)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @qt_override
    def heightForWidth(self, width: int) -> int:
        return TileLayout(self, _SHAPE, width, self._context.target).height([self._tile()])

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        edge = paint.RING
        with paint.painting(self, mirrors=True) as painter:
            TileLayout(self, _SHAPE, self.width(), self._context.target).draw(
                painter,
                self.rect().adjusted(edge, edge, -edge, -edge),
                self._tile(),
                self._context.theme_at(self),
                chosen=self.isChecked(),
                hovered=self.underMouse(),
                focused=self._context.rings(self),
            )

    def _tile(self) -> Tile:
        return Tile(None, self.accessibleName(), self.accessibleDescription(), self._draw_box)

    def _draw_box(self, painter: QPainter, box: QRect) -> None:
        theme, inset = self._context.theme_at(self), box.width() // 5
        if self.isChecked():
            paint.box(painter, box, 6, theme.on_accent)
            paint.tick(painter, box.adjusted(inset, inset, -inset, -inset), theme.accent)
        else:
            paint.box(painter, box, 6, theme.panel, theme.text_soft, 2)
