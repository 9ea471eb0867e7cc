"""The buttons that lie on the felt."""

from collections.abc import Callable
from typing import Final, NamedTuple

from PySide6.QtCore import QMargins, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton
from typing_extensions import override

from qtcards.access.keys import pressed
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.labels import grows_downward
from qtcards.words.translator import tr

_SHADOW: Final = QColor(0, 0, 0, 90)


class Fit(NamedTuple):
    """How a button makes do with little room."""

    font: QFont | None = None  # in place of its own
    key: bool = True
    icon: bool = True


class KeyButton(QPushButton):
    """A button that shows its key. A click leaves focus where it was, in the hand."""

    margin = paint.RING  # round the face, for the focus ring
    centred = False  # where it is wider than its label needs

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.context = context
        self.label = self.key = self.symbol = ""
        self.fit = Fit()
        self._measured: tuple[object, QSize] = None, QSize()

    def describe(self, label: str, key: str = "", icon: str = "", *, spoken: str = "") -> None:
        """Set the words on the button, as plain text, and name its icon.

        `spoken` is its name for a screen reader, where the label alone would not be clear.
        """
        self.setAccessibleName(spoken or label)
        if (label, key, icon) != (self.label, self.key, self.symbol):
            self.label, self.key, self.symbol = label, key, icon
            self.setText(label.replace("&", "&&"))
            # i18n: Spoken after a button's name, if its key is a digit, which could be a count.
            self.setAccessibleDescription(tr("Key {key}", key=key) if key.isdigit() else key)
            self.updateGeometry()
            self.update()

    def em(self) -> int:
        """Return the size of the label in pixels."""
        return paint.em_of(self._font())

    def colours(self) -> tuple[str, str]:
        """Return the fill and the ink."""
        theme = self.context.theme
        if self.isEnabled() and not self.isChecked():
            return theme.accent, theme.on_accent
        return theme.tile, theme.on_felt if self.isChecked() else theme.on_felt_soft

    def edge(self) -> str | None:
        """Return the colour of the outline, if there is one."""
        theme = self.context.theme
        return theme.on_felt if self.isChecked() or theme.high_contrast else None

    def mark_width(self) -> int:
        """Return the room for a mark before the label."""
        marked = self.isChecked() or (self.symbol and self.fit.icon)
        return self.em() * 7 // 4 if marked else 0

    def draw_mark(self, painter: QPainter, rect: QRect, ink: str) -> None:
        """Draw the mark before the label: here, a tick or the icon."""
        paint.icon(painter, rect, "tick" if self.isChecked() else self.symbol, ink)

    @qt_override
    def sizeHint(self) -> QSize:
        """Make room for the label, the key and the focus ring. Layouts ask often, so keep it."""
        sizes = self.mark_width(), self.logicalDpiY(), self.context.target
        looks = self.label, self._cap(), self._font().key(), sizes
        if looks != self._measured[0]:
            self._measured = looks, self._measure()
        return QSize(self._measured[1])

    def size_with(self, fit: Fit) -> QSize:
        """Return the size that the button would ask for with another `fit`."""
        kept, self.fit = self.fit, fit
        size, self.fit = self._measure(), kept
        return size

    def _measure(self) -> QSize:
        em = self.em()
        key = paint.key_cap_width(self.key, self._font()) + em * 2 // 3 if self._cap() else 0
        # A letter can reach past its advance, and would then be wrapped.
        label = max(
            QFontMetrics(self._bold()).horizontalAdvance(self.label),
            paint.paragraph_size(self.label, self._bold(), 10_000).width(),
        )
        face = QSize(
            self.mark_width() + label + key + 2 * self._padding() + 2 + em // 12,  # for overhang
            max(self.context.target, em + 2 * min(em, 15)),
        )
        return face + QSize(2 * self.margin, 2 * self.margin)

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Where the label does not fit, wrap it, and put the key under it if need be."""
        hint = self.sizeHint()
        if width >= hint.width():
            return hint.height()
        words, cap = self._parts(QRect(0, 0, width, 0))
        needed = paint.paragraph_size(self.label, self._bold(), words.width()).height()
        return max(hint.height(), needed + cap.height() + self.em() // 2 + 2 * self.margin)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        em, edge, (fill, ink) = self.em(), self.margin, self.colours()
        hovered = self.underMouse() and self.isEnabled()
        whole = self.rect().translated(0, 1 if self.isDown() else -2 if hovered else 0)
        face, (words, cap) = whole.adjusted(edge, edge, -edge, -edge), self._parts(whole)
        with paint.painting(self, mirrors=True) as painter:
            if hovered and not self.isDown():
                paint.box(painter, face.translated(0, 4), 10, _SHADOW)
            paint.box(painter, face, 10, fill, ink if hovered else self.edge(), 2)
            if self._cap():
                paint.key_cap(painter, cap, self.key, self._font(), ink)
            if self.mark_width():
                size = self.mark_width() - em // 2
                mark = QRect(
                    words.x() - self.mark_width(), words.center().y() - size // 2, size, size
                )
                self.draw_mark(painter, mark, ink)
            paint.paragraph(painter, words, self.label, self._bold(), ink)
            if self.context.rings(self):
                paint.ring(painter, self.rect().marginsRemoved(QMargins() + paint.RING), 10)

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Take Enter and Space as a click, once, on the way down."""
        if pressed(event) not in ("Return", "Space"):
            event.ignore()
        elif not event.isAutoRepeat():
            self.click()

    def _bold(self) -> QFont:
        return paint.styled(self._font(), bold=True)

    def _font(self) -> QFont:
        return self.fit.font or self.font()

    def _cap(self) -> str:
        return self.key if self.fit.key else ""

    def _padding(self) -> int:
        return min(self.em(), 20)

    def _parts(self, whole: QRect) -> tuple[QRect, QRect]:
        """Return the places of the label and the key. Beside the label, the key adds no height."""
        em, across = self.em(), self.margin + self._padding()
        if self.centred:
            across += max(0, whole.width() - self.sizeHint().width()) // 2
        words = whole.adjusted(across + self.mark_width(), self.margin, -across, -self.margin)
        key = paint.key_cap_width(self.key, self._font()) + em // 2 if self._cap() else 0
        if whole.width() >= self.sizeHint().width() or 2 * key <= words.width():
            return words.adjusted(0, 0, -key, 0), QRect(
                words.x(), words.center().y() + 1, words.width(), 0
            )
        cap = QRect(words.x(), words.bottom() - em * 5 // 3, words.width(), em * 5 // 3)
        return words.adjusted(0, 0, 0, -cap.height()), cap


class RowButton(KeyButton):
    """The same, as a row of a dialog. A click calls `run`."""

    def __init__(
        self, context: Context, label: str = "", run: Callable[[], object] | None = None
    ) -> None:
        super().__init__(context)
        self.describe(label)
        if run:
            self.clicked.connect(lambda: run())
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAutoDefault(False)
        grows_downward(self)


class PanelButton(RowButton):
    """A row in the colours of a panel."""

    margin = 2

    @override
    def colours(self) -> tuple[str, str]:
        theme = self.context.theme_at(self)
        return theme.raised, theme.text

    @override
    def _bold(self) -> QFont:
        return self._font()
