"""Which page or list the bar's Up and Down move."""

from typing import Final

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractScrollArea, QScrollBar, QWidget

_SHARE: Final = 2 / 3  # of what is in sight, so that nothing is passed over
_SECONDS: Final = 0.3  # A pointer that stays for less is only on its way to the bar.


class Scrolling:
    """Prefers the innermost that the pointer last stayed in, and then the outermost and largest."""

    def __init__(self) -> None:
        self._areas: list[QAbstractScrollArea] = []
        self._under: list[QAbstractScrollArea] = []
        self._stayed_in: list[QAbstractScrollArea] = []
        self._seconds = 0.0

    def follow(self, top: QWidget, bar: QWidget, point: QPoint, elapsed: float) -> None:
        """Note what can scroll in a window or dialog, and where the pointer is."""
        self._areas = [
            area
            for area in top.findChildren(QAbstractScrollArea)
            if area.isVisible() and area.verticalScrollBar().maximum() and area.window() is top
        ]
        if _holds(bar, point):
            return
        under = [area for area in self._areas if _holds(area, point)]
        self._seconds = self._seconds + elapsed if under == self._under else 0
        self._under = under
        if self._seconds >= _SECONDS:
            self._stayed_in = under

    def can(self, step: int) -> bool:
        """Tell whether anything can go up (-1) or down (1)."""
        return self._bar_for(step) is not None

    def scroll(self, step: int) -> None:
        """Go most of a page up or down."""
        if bar := self._bar_for(step):
            bar.setValue(bar.value() + step * max(1, round(bar.pageStep() * _SHARE)))

    def _bar_for(self, step: int) -> QScrollBar | None:
        def rank(area: QAbstractScrollArea) -> tuple[bool, int, int]:
            size = area.width() * area.height()
            inner = area in self._stayed_in
            depth = sum(other.isAncestorOf(area) for other in self._areas)
            return not inner, -depth if inner else depth, -size

        bars = (area.verticalScrollBar() for area in sorted(self._areas, key=rank))
        return next((it for it in bars if it.value() != (it.maximum() if step > 0 else 0)), None)


def _holds(widget: QWidget, point: QPoint) -> bool:
    return widget.rect().contains(widget.mapFromGlobal(point))
