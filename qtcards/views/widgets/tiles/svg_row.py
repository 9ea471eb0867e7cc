"""A few pictures side by side, for a tile."""

import re
from dataclasses import dataclass

from PySide6.QtCore import QRect, QSizeF, Qt
from PySide6.QtGui import QPainter

from qtcards.views import paint


@dataclass(frozen=True)
class SvgRow:
    """Draws SVGs of one shape as large as fit. Where there is no room, they overlap like a hand."""

    sources: tuple[str, ...]

    def __call__(self, painter: QPainter, rect: QRect) -> None:
        """Draw them in the middle of `rect`."""
        box = re.search(r'viewBox="\S+ \S+ (\S+) ([^"]+)"', self.sources[0])
        shape = QSizeF(*map(float, box.groups())) if box else QSizeF(1, 1)
        size = shape.scaled(QSizeF(rect.size()), Qt.AspectRatioMode.KeepAspectRatio).toSize()
        gaps = len(self.sources) - 1
        step = min(size.width() + 4, (rect.width() - size.width()) // max(1, gaps))
        place = QRect(rect.topLeft(), size)
        place.translate(
            (rect.width() - size.width() - step * gaps) // 2, (rect.height() - size.height()) // 2
        )
        for source in self.sources:
            paint.svg(painter, place, f"svg {hash(source)}", source.__str__)
            place.translate(step, 0)
