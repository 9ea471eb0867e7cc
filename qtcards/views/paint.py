"""Drawing that delegates and widgets share."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import lru_cache, partial
from math import ceil
from typing import Final

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontInfo,
    QFontMetrics,
    QPainter,
    QPen,
    QPixmap,
    QPixmapCache,
)
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from qtcards.art.icons import icon_of

TARGET: Final = 44  # pixels: the least that can be clicked with ease
RING: Final = 7  # pixels that a focus ring takes outside what it surrounds

Align = Qt.AlignmentFlag
CENTRE: Final = Align.AlignCenter
LEADING: Final = Align.AlignLeft | Align.AlignVCenter
TRAILING: Final = Align.AlignRight | Align.AlignVCenter
WRAP: Final = Qt.TextFlag.TextWordWrap
SMALLEST_POINTS: Final = 11.0
_SHORT_KATAKANA: Final = re.compile("(?<![ァ-ヺー])[ァ-ヺー]{2,6}(?![ァ-ヺー])")
_RIGHT_TO_LEFT: Final = Qt.LayoutDirection.RightToLeft


def em(widget: QWidget) -> int:
    """Return the size of a widget's text in pixels, the unit of all that grows with it."""
    return em_of(widget.font())


@lru_cache(maxsize=64)
def em_of(font: QFont) -> int:
    """Return the size of a font in pixels."""
    return max(1, QFontInfo(font).pixelSize())  # Qt gives -1 if it can load no font.


@lru_cache(maxsize=64)
def styled(font: QFont, scale: float = 1, *, bold: bool = False) -> QFont:
    """Return a larger, smaller or bolder font, which must not be changed."""
    changed = QFont(font)
    changed.setPointSizeF(font.pointSizeF() * scale)
    changed.setBold(bold)
    return changed


@contextmanager
def painting(widget: QWidget, *, mirrors: bool = False) -> Iterator[QPainter]:
    """Paint a widget, smoothly. One that `mirrors` is drawn as for English in any language.

    In a language written from the right it is then flipped, all but its words and pictures.
    """
    painter = QPainter(widget)
    if mirrors and widget.isRightToLeft():
        _flip(painter, QRectF(widget.rect()))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    # Smoothing makes every picture slower, and is needed only by one that lies between pixels.
    between_pixels = not widget.devicePixelRatioF().is_integer()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, between_pixels)
    try:
        yield painter
    finally:
        painter.end()


def _upright(painter: QPainter, rect: QRect | QRectF) -> AbstractContextManager[None]:
    """Undo the mirror, if there is one, for what is drawn in `rect`."""
    return _flipped(painter, QRectF(rect)) if _is_mirrored(painter) else nullcontext()


def _is_mirrored(painter: QPainter) -> bool:
    return _RIGHT_TO_LEFT is painter.layoutDirection() and painter.transform().determinant() < 0


@contextmanager
def _flipped(painter: QPainter, rect: QRectF) -> Iterator[None]:
    _flip(painter, rect)
    yield
    _flip(painter, rect)


def _flip(painter: QPainter, rect: QRectF) -> None:
    painter.translate(2 * rect.center().x(), 0)
    painter.scale(-1, 1)


def seen(widget: QWidget, rect: QRect) -> QRect:
    """Turn a place in a widget that mirrors into its place on the screen, or back."""
    across = widget.width() - 2 * rect.x() - rect.width()
    return rect.translated(across if widget.isRightToLeft() else 0, 0)


def centred(area: QRect, width: int, height: int) -> QRect:
    """Return a place of that size in the middle of `area`."""
    place = QRect(0, 0, width, height)
    place.moveCenter(area.center())
    return place


def pixmap(painter: QPainter, corner: QPoint, picture: QPixmap) -> None:
    """Draw a picture."""
    if _is_mirrored(painter):
        with _flipped(painter, QRectF(corner, picture.deviceIndependentSize())):
            painter.drawPixmap(corner, picture)
    else:
        painter.drawPixmap(corner, picture)


@contextmanager
def turned(painter: QPainter, about: QPointF, degrees: float) -> Iterator[None]:
    """Paint at an angle."""
    painter.save()
    painter.translate(about)
    painter.rotate(degrees)
    painter.translate(-about)
    try:
        yield
    finally:
        painter.restore()


def cached(
    key: str,
    size: QSize,
    ratio: float,
    draw: Callable[[QPainter, QRectF], None],
    *,
    opaque: bool = False,
) -> QPixmap:
    """Return a picture drawn once for each size and screen scale, so it is both sharp and quick."""
    name, picture = f"{key} {size.width()} {size.height()} {ratio}", QPixmap()
    if not QPixmapCache.find(name, picture):
        picture = QPixmap(size * ratio)
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.black if opaque else Qt.GlobalColor.transparent)
        painter = QPainter(picture)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw(painter, QRectF(0, 0, size.width(), size.height()))
        painter.end()
        QPixmapCache.insert(name, picture)
    return picture


def svg(
    painter: QPainter, rect: QRect, key: str, source: Callable[[], str], angle: float = 0
) -> None:
    """Draw the SVG known by `key`. An angle is drawn from the vectors, so it stays sharp."""
    if rect.isEmpty():
        return
    margin = max(rect.width(), rect.height()) // 4 if angle else 0

    def draw(target: QPainter, box: QRectF) -> None:
        with turned(target, box.center(), angle):
            inner = box.adjusted(margin, margin, -margin, -margin)
            QSvgRenderer(source().encode()).render(target, inner)

    whole = rect.adjusted(-margin, -margin, margin, margin)
    ratio = painter.device().devicePixelRatioF()
    pixmap(painter, whole.topLeft(), cached(f"{key} {angle}", whole.size(), ratio, draw))


def icon(painter: QPainter, rect: QRect, name: str, ink: str) -> None:
    """Draw one of the icons."""
    svg(painter, rect, f"icon {name} {ink}", partial(icon_of, name, ink))


def box(
    painter: QPainter,
    rect: QRect | QRectF,
    radius: float,
    fill: str | QColor | None,
    edge: str | None = None,
    pen: float = 1.5,
) -> None:
    """Draw a rounded box, with its edge inside `rect`."""
    painter.setPen(QPen(QColor(edge), pen) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    inset = pen / 2 if edge else 0
    painter.drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), radius, radius)


def ring(painter: QPainter, rect: QRect, radius: float) -> None:
    """Draw the focus ring round `rect`: black and white, so it shows on anything."""
    for grow, colour, pen in ((RING, "#000000", RING), (RING - 2, "#FFFFFF", 3)):
        around = rect.adjusted(-grow, -grow, grow, grow)
        box(painter, around, radius + grow - pen / 2, None, colour, pen)


def text(
    painter: QPainter, rect: QRect, words: str, font: QFont, colour: str, align: Align = CENTRE
) -> None:
    """Draw one line of plain text, shortened if it must be."""
    painter.setFont(font)
    painter.setPen(QColor(colour))
    with _upright(painter, rect):
        painter.drawText(
            rect, align | Qt.TextFlag.TextDontClip, _shortened(words, font, rect.width())
        )


@lru_cache(maxsize=256)
def _shortened(words: str, font: QFont, width: int) -> str:
    metrics = QFontMetrics(font)
    if metrics.horizontalAdvance(words) <= width:
        return words
    return metrics.elidedText(words, Qt.TextElideMode.ElideRight, width)


def paragraph(
    painter: QPainter, rect: QRect, words: str, font: QFont, colour: str, align: Align = LEADING
) -> None:
    """Draw plain text that wraps."""
    painter.setFont(font)
    painter.setPen(QColor(colour))
    with _upright(painter, rect):
        painter.drawText(rect, align | _wrapping(words, font, rect.width()), unbroken(words))


@lru_cache(maxsize=256)
def paragraph_size(words: str, font: QFont, width: int) -> QSize:
    """Measure a `paragraph`. The result must not be changed."""
    flags = _wrapping(words, font, width)
    return QFontMetrics(font).boundingRect(0, 0, width, 0, flags, unbroken(words)).size()


@lru_cache(maxsize=256)
def _wrapping(words: str, font: QFont, width: int) -> Qt.TextFlag:
    """Break between words, unless one of them is wider than the line."""
    widest = QFontMetrics(font).boundingRect(0, 0, width, 0, WRAP, unbroken(words)).width()
    return WRAP if widest <= width else Qt.TextFlag.TextWrapAnywhere


@lru_cache(maxsize=256)
def unbroken(words: str) -> str:
    """Keep each short word in katakana on one line. Qt would break it after any letter."""
    return _SHORT_KATAKANA.sub(lambda word: "\N{WORD JOINER}".join(word[0]), words)


def shrunk(font: QFont, fits: Callable[[QFont], bool], least: float = SMALLEST_POINTS) -> QFont:
    """Return the largest size of a font that `fits`, from its own down to `least` points."""
    if font.pointSizeF() <= least or fits(font):
        return QFont(font)

    def sized(halves: int) -> QFont:
        (tried := QFont(font)).setPointSizeF(halves / 2)
        return tried

    sizes = range(ceil(2 * least), ceil(2 * font.pointSizeF()))  # in half points
    too_large = bisect_left(sizes, True, key=lambda halves: not fits(sized(halves)))
    return sized(sizes.start + max(0, too_large - 1))


@lru_cache(maxsize=256)
def fitted(words: str, font: QFont, room: QSize, *, wraps: bool = True) -> QFont:
    """Return a font, or a smaller one, in which text fits `room` with its words whole."""

    def fits(tried: QFont) -> bool:
        flags = WRAP if wraps else Qt.TextFlag.TextSingleLine
        needed = QFontMetrics(tried).boundingRect(0, 0, room.width(), 0, flags, unbroken(words))
        return needed.width() <= room.width() and needed.height() <= room.height()

    return shrunk(font, fits)


def chevron(painter: QPainter, centre: QPointF, size: float, degrees: float, colour: str) -> None:
    """Draw an arrowhead that points right, turned by `degrees`."""
    corners = ((-0.4, -0.8), (0.4, 0), (-0.4, 0.8))
    with turned(painter, centre, degrees):
        painter.setPen(_round_pen(colour, size / 3))
        painter.drawPolyline([centre + QPointF(x, y) * size for x, y in corners])


@lru_cache(maxsize=64)
def key_cap_width(key: str, font: QFont) -> int:
    """Measure a `key_cap`."""
    metrics = QFontMetrics(styled(font, 0.85))
    return max(metrics.horizontalAdvance(key) + metrics.height() * 2 // 3, metrics.height()) + 4


def key_cap(painter: QPainter, line: QRect, key: str, font: QFont, colour: str) -> None:
    """Draw a key's name in a frame, at the right end of `line`."""
    small = styled(font, 0.85)
    cap = centred(line, key_cap_width(key, font), QFontMetrics(small).height() + 6)
    cap.moveRight(line.right())
    box(painter, cap, 5, None, colour, 1)
    text(painter, cap, key, small, colour)


def tick(painter: QPainter, rect: QRect, colour: str) -> None:
    """Draw a check mark."""
    size, corner = rect.width(), QPointF(rect.topLeft())
    painter.setPen(_round_pen(colour, size / 6))
    with _upright(painter, rect):
        painter.drawPolyline(
            [corner + QPointF(x, y) * size for x, y in ((0.1, 0.55), (0.4, 0.82), (0.9, 0.2))]
        )


def _round_pen(colour: str, width: float) -> QPen:
    return QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
