"""A layout that puts its widgets in rows, and wraps."""

from typing import Final

from PySide6.QtCore import QEvent, QRect, QSize
from PySide6.QtWidgets import QWidget
from typing_extensions import override

from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.widgets.buttons import Fit, KeyButton
from qtcards.views.widgets.labels import grows_downward, refit

_Rows = list[list[tuple[QWidget, QSize]]]
_SHARE: Final = 0.15  # of the window's height: the most that a row of buttons takes
_LOWEST: Final = paint.TARGET + 2 * paint.RING + 2
_MOST_KEPT: Final = 16  # Dragging the window's edge brings a new width at every step.


class Flow(QWidget):
    """Lays out the `items` that are not hidden. Call `reflow` after changing them.

    Its height follows from its items and the width that is asked about, never from its own size.
    """

    def __init__(self, align: float = 0.5) -> None:
        super().__init__()
        self.align = align  # the share of a row's spare width that comes before it
        self.items: list[QWidget] = []
        self._measured: dict[int, _Rows] = {}  # for each width, until the next `reflow`
        grows_downward(self)

    def add(self, item: QWidget) -> None:
        """Add a widget at the end."""
        item.setParent(self)
        self.items.append(item)

    def reflow(self) -> None:
        """Place the widgets."""
        self._measured = {}
        refit(self)
        top = max(0, (self.height() - self.heightForWidth(self.width())) // 2)
        for row in self._rows(self.width()):
            left = int((self.width() - sum(size.width() for _, size in row)) * self.align)
            height = max(size.height() for _, size in row)
            for item, size in row:
                item.setGeometry(paint.seen(self, QRect(left, top, size.width(), height)))
                left += size.width()
            top += height

    @qt_override
    def heightForWidth(self, width: int) -> int:
        return sum(max(size.height() for _, size in row) for row in self._rows(width))

    @qt_override
    def event(self, event: QEvent) -> bool:
        """Place the widgets again when one of them changes its size."""
        kind = QEvent.Type
        if event.type() in (kind.LayoutRequest, kind.LayoutDirectionChange, kind.FontChange):
            self.reflow()
        return super().event(event)

    @qt_override
    def resizeEvent(self, _event: object) -> None:
        self.reflow()

    def _rows(self, width: int) -> _Rows:
        if width not in self._measured:
            self._measured[width] = self._wrapped(width)
        return self._measured[width]

    def _wrapped(self, width: int) -> _Rows:
        rows, space = _Rows(), 0
        for item in self.items:
            if not item.isHidden():
                size = item.sizeHint()
                if size.width() > width:
                    size = QSize(width, item.heightForWidth(width))
                if not rows or size.width() > space:
                    rows.append([])
                    space = width
                rows[-1].append((item, size))
                space -= size.width()
        return rows


class ButtonRow(Flow):
    """Keeps its buttons on one line, if need be without keys, without icons, and smaller."""

    def __init__(self) -> None:
        super().__init__()
        self._looks: object = None
        self._fits: dict[tuple[int, int], Fit] = {}  # for each room, while the buttons look alike

    @override
    def reflow(self) -> None:
        shown = self._shown_buttons()
        looks = self.font(), [(b.label, b.key, b.symbol, b.isChecked(), b.font()) for b in shown]
        if looks != self._looks or len(self._fits) > _MOST_KEPT:
            self._looks, self._fits = looks, {}
        fit = self._fit_for(self.width())
        for button in shown:
            if button.fit != fit:
                button.fit = fit
                button.update()
        super().reflow()

    @override
    def _wrapped(self, width: int) -> _Rows:
        """Measure the buttons as they would be at that width, and not as they are."""
        kept, fit = {each: each.fit for each in self._shown_buttons()}, self._fit_for(width)
        for button in kept:
            button.fit = fit
        rows = super()._wrapped(width)
        for button, own in kept.items():
            button.fit = own
        return rows

    def _shown_buttons(self) -> list[KeyButton]:
        return [each for each in self.items if isinstance(each, KeyButton) and not each.isHidden()]

    def _fit_for(self, width: int) -> Fit:
        room = width, max(_LOWEST, round(self.window().height() * _SHARE))
        if room not in self._fits:
            self._fits[room] = self._best_fit(self._shown_buttons(), QSize(*room))
        return self._fits[room]

    def _best_fit(self, buttons: list[KeyButton], room: QSize) -> Fit:
        def fits(fit: Fit) -> bool:
            sizes = [button.size_with(fit) for button in buttons]
            low = all(size.height() <= room.height() for size in sizes)
            return low and sum(size.width() for size in sizes) <= room.width()

        if fits(Fit()):
            return Fit()
        font = paint.shrunk(self.font(), lambda font: fits(Fit(font, key=False, icon=False)))
        plainer = Fit(font), Fit(font, key=False)
        return next(filter(fits, plainer), Fit(font, key=False, icon=False))
