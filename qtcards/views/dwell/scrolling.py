"""Which page or list the bar's Up and Down move."""

from typing import Final

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractScrollArea, QScrollBar, QWidget

_SHARE: Final = 2 / 3  # of what is in sight, so that nothing is passed over
_SECONDS: Final = 0.3  # A pointer that stays for less is only on its way to the bar.


class Scrolling:
    """Prefers what the pointer last stayed in, and then the largest that can still move."""

    def __init__(self) -> None:
        self._areas: list[QAbstractScrollArea] = []
        self._under: list[QAbstractScrollArea] = []
        self._stayed_in: list[QAbstractScrollArea] = []
        self._seconds = 0.0

    def follow(self, top: QWidget, point: QPoint, elapsed: float) -> None:
        """Note what can scroll in a window or dialog, and where the pointer is."""
        self._areas = [
            area
            for area in top.findChildren(QAbstractScrollArea)
            if area.isVisible() and area.verticalScrollBar().maximum() and area.window() is top
        ]
        under = [it for it in self._areas if it.rect().contains(it.mapFromGlobal(point))]
        self._seconds = self._seconds + elapsed if under == self._under else 0
        self._under = under
        if under and self._seconds >= _SECONDS:
            self._stayed_in = under

    def can(self, step: int) -> bool:
        """Tell whether anything can go up (-1) or down (1)."""
        return self._bar_for(step) is not None

    def scroll(self, step: int) -> None:
        """Go most of a page up or down."""
        if bar := self._bar_for(step):
            bar.setValue(bar.value() + step * max(1, round(bar.pageStep() * _SHARE)))

    def _bar_for(self, step: int) -> QScrollBar | None:
        def rank(area: QAbstractScrollArea) -> tuple[bool, int]:
            size = area.width() * area.height()
            return (False, size) if area in self._stayed_in else (True, -size)

        bars = (area.verticalScrollBar() for area in sorted(self._areas, key=rank))
        return next((it for it in bars if it.value() != (it.maximum() if step > 0 else 0)), None)
