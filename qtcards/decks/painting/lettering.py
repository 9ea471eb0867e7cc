"""Writing a word in a picture's circle, on a screen or on paper."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, pairwise
from math import hypot
from typing import Final

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from qtcards.art.marks import INK

_SIZE: Final = 100  # pixels, at which a word is measured and then scaled
_LINE: Final = 1.12 * _SIZE
_MOST_BREAKS: Final = 12  # that are tried
# After a space, or between wide letters unless a small kana or a long mark would start the line.
_BREAK: Final = re.compile(
    r"(?<= )|(?<=[ぁ-鿿])(?=[ぁ-鿿])(?![ぁぃぅぇぉっゃゅょんァィゥェォッャュョンー])"
)
_WHOLE: Final = 6  # A Japanese word of up to so many letters stays on one line.


def write(painter: QPainter, word: str, centre: QPointF, radius: float, *, under: bool) -> None:
    """Write a word as large as its circle allows: in the middle, or `under` a picture."""
    lines, scale = _fitted(word, under=under)
    painter.save()
    painter.translate(centre + QPointF(0, 0.52 * radius if under else 0))
    painter.scale(scale * radius, scale * radius)
    painter.setFont(_font())
    painter.setPen(QColor(INK))
    for row, line in enumerate(lines):
        place = QRectF(-_SIZE, (row - len(lines) / 2) * _LINE, 2 * _SIZE, _LINE)
        painter.drawText(place, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, line)
    painter.restore()


def _font() -> QFont:
    font = QFont()
    font.setPixelSize(_SIZE)
    font.setBold(True)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


@lru_cache(maxsize=512)
def _fitted(word: str, *, under: bool) -> tuple[tuple[str, ...], float]:
    """Return the lines that give the largest letters, and their scale in a circle of radius 1."""
    metrics = QFontMetricsF(_font())

    def scale(lines: tuple[str, ...]) -> float:
        width, height = max(map(metrics.horizontalAdvance, lines)), len(lines) * _LINE
        if under:
            return min(1.55 / max(1, width), 0.52 / height, 0.36 / _SIZE)
        return min(1.9 / hypot(width, height), 0.56 / _SIZE)

    # A further line has to be worth it.
    best = max(_splits(word, 2 if under else 4), key=lambda each: scale(each) * 0.9 ** len(each))
    return best, scale(best)


def _splits(word: str, most: int) -> Iterator[tuple[str, ...]]:
    short = len(word) <= _WHOLE and " " not in word
    breaks = [] if short else [found.start() for found in _BREAK.finditer(word)]
    breaks = breaks[:: len(breaks) // _MOST_BREAKS + 1]
    for count in range(most):
        for chosen in combinations(breaks, count):
            yield tuple(word[start:end].strip() for start, end in pairwise((0, *chosen, None)))
