"""A chart of shares. It is a list too, so a screen reader says each bar as a sentence."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QFont, QPainter
from typing_extensions import override

from qtcards.models.rows import Rows
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.lists.keyed_list import Delegate
from qtcards.views.widgets.lists.placed_view import PlacedView

_PADDING: Final = 12


class Bar(NamedTuple):
    """A `share` of 1 under its label and its figure. With no share, it heads those that follow."""

    label: str
    figure: str = ""
    share: float | None = None
    spoken: str = ""


class _Bars(Rows[Bar]):
    @override
    def name(self, value: Bar) -> str:
        return value.spoken or value.label


class _BarDelegate(Delegate[Bar]):
    view: "BarChart"

    @override
    def draw(self, painter: QPainter, rect: QRect, value: Bar, *, focused: bool) -> None:
        view, theme = self.view, self.view.context.theme_at(self.view)
        label, figure, track = (
            part.translated(rect.topLeft()) for part in view.parts(value, rect.width())
        )
        if value.share is not None:
            paint.box(painter, rect, 12, theme.raised, theme.text if theme.high_contrast else None)
            paint.paragraph(painter, figure, value.figure, view.font(), theme.text)
            radius = track.height() / 2
            paint.box(painter, track, radius, theme.panel, theme.text_soft, 1)
            track.setWidth(round(track.width() * value.share))
            if value.share:
                paint.box(painter, track, min(radius, track.width() / 2), theme.accent)
        paint.paragraph(painter, label, value.label, view.bold(), theme.text)
        if focused:
            paint.ring(painter, rect, 12)


class BarChart(PlacedView[Bar]):
    """Bars of one length, one under another, each filled to its share."""

    def __init__(self, context: Context, bars: Iterable[Bar], name: str) -> None:
        super().__init__(context, _Bars(rows=list(bars)))
        self.source.setParent(self)
        self.setItemDelegate(_BarDelegate(self))
        self.setAccessibleName(name)

    def bold(self) -> QFont:
        """Return the font of the labels."""
        return paint.styled(self.font(), bold=True)

    def parts(self, bar: Bar, width: int) -> tuple[QRect, QRect, QRect]:
        """Place the label, the figure beside or under it, and the bar, within a row."""
        room, em = width - 2 * _PADDING, paint.em(self)
        words = paint.paragraph_size(bar.label, self.bold(), room)
        label = QRect(_PADDING, _PADDING * 2 // 3, room, words.height())
        if bar.share is None:
            return label, label, label
        size = paint.paragraph_size(bar.figure, self.font(), room)
        figure = QRect(label.x(), label.bottom() + 1, room, size.height())
        if words.width() + em + size.width() < room:
            figure.moveTop(label.top())
            figure.setLeft(label.right() - size.width() - 2)
        return label, figure, QRect(label.x(), figure.bottom() + 5, room, em)

    @override
    def arrange(self, size: QSize) -> list[QRect]:
        places, top, width = [], paint.RING, size.width() - 2 * paint.RING
        for bar in self.source.rows:
            height = self.parts(bar, width)[-1].bottom() + (4 if bar.share is None else _PADDING)
            places.append(QRect(paint.RING, top, width, height))
            top += height + paint.RING
        return places

    @qt_override
    def heightForWidth(self, width: int) -> int:
        places = self.arrange(QSize(width, 0))
        return max(paint.TARGET, *(place.bottom() + 1 + paint.RING for place in places))
