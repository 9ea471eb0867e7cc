"""One setting on a panel of its own, and the controls that lie on it."""

from collections.abc import Callable

from PySide6.QtCore import QMargins, QRect, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.forms.fields import Switch
from qtcards.views.widgets.labels import grows_downward
from qtcards.words.options import SettingText
from qtcards.words.translator import tr


def _heights(widget: QWidget, option: SettingText, width: int) -> tuple[int, int]:
    name = paint.paragraph_size(option.name, paint.styled(widget.font(), 1.1, bold=True), width)
    line = paint.paragraph_size(option.line, widget.font(), width)
    return name.height(), line.height() if option.line else 0


def _draw_words(
    painter: QPainter, widget: QWidget, option: SettingText, rect: QRect, inks: tuple[str, str]
) -> None:
    name, line = _heights(widget, option, rect.width())
    top = QRect(rect.x(), rect.y() + (rect.height() - name - line) // 2, rect.width(), name)
    bold = paint.styled(widget.font(), 1.1, bold=True)
    paint.paragraph(painter, top, option.name, bold, inks[0])
    if line:
        below = QRect(top.x(), top.bottom() + 1, top.width(), line)
        paint.paragraph(painter, below, option.line, widget.font(), inks[1])


class Title(QWidget):
    """A name and its line, for the eye alone: the control says them to a screen reader."""

    def __init__(self, context: Context, option: SettingText) -> None:
        super().__init__()
        self._context, self._option = context, option
        grows_downward(self)

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Make room for the wrapped words."""
        return sum(_heights(self, self._option, width - paint.RING)) + 4

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the words."""
        theme, rect = self._context.theme, self.rect().adjusted(paint.RING, 0, 0, 0)
        with paint.painting(self, mirrors=True) as painter:
            _draw_words(painter, self, self._option, rect, (theme.on_felt, theme.on_felt_soft))


class Toggle(Switch):
    """A check box drawn as a slider, which has a tick while it is on."""

    def __init__(self, context: Context, option: SettingText, *, value: bool) -> None:
        super().__init__(context, value=value)
        self._option = option
        self.setText(option.name.replace("&", "&&"))

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Make room for the wrapped words."""
        words = sum(_heights(self, self._option, width - self._track().right() - 14))
        return max(paint.TARGET, words + 8, self._track().height() + 2 * paint.RING)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the slider and the words."""
        theme, track, on = self._context.theme, self._track(), self.isChecked()
        tall = track.height()
        knob = QRect(track.right() + 1 - tall if on else track.x(), track.y(), tall, tall)
        knob -= QMargins() + tall // 7
        words = self.rect().adjusted(track.right() + 14, 0, 0, 0)
        with paint.painting(self, mirrors=True) as painter:
            edge = theme.on_felt_soft
            paint.box(painter, track, tall / 2, theme.accent if on else theme.felt, edge)
            paint.box(painter, knob, knob.width() / 2, theme.on_accent if on else edge)
            if on:
                paint.tick(painter, knob - (QMargins() + tall // 7), theme.accent)
            if self.hasFocus():
                paint.ring(painter, track, tall / 2)
            _draw_words(painter, self, self._option, words, (theme.on_felt, edge))

    def _track(self) -> QRect:
        tall = min(paint.em(self) * 2, 52)
        return QRect(paint.RING, (self.height() - tall) // 2, tall * 7 // 4, tall)


class ResetButton(QAbstractButton):
    """An arrow that turns back. It keeps its room while hidden, so that nothing shifts."""

    def __init__(self, context: Context, setting: str) -> None:
        super().__init__()
        self._context = context
        # i18n: A button beside a setting or a key that has been changed.
        self.setAccessibleName(tr("Reset {setting}", setting=setting))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        policy = QSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)

    @qt_override
    def sizeHint(self) -> QSize:
        """Be square, and easy to hit."""
        side = max(paint.TARGET, paint.em(self) * 3 // 2)
        return QSize(side, side)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the arrow on a disc."""
        theme, disc = self._context.theme, self.rect() - (QMargins() + paint.RING)
        with paint.painting(self) as painter:
            edge = theme.on_felt if self.underMouse() or theme.high_contrast else None
            paint.box(painter, disc, disc.width() / 2, theme.felt, edge, 2)
            paint.icon(painter, disc - (QMargins() + disc.width() // 5), "reset", theme.on_felt)
            if self.hasFocus():
                paint.ring(painter, disc, disc.width() / 2)


class Entry(QWidget):
    """A `control`, under its `title` if it has one, and the way back to its default."""

    reset_asked = Signal()

    def __init__(
        self,
        context: Context,
        control: QWidget,
        title: SettingText | None = None,
        is_usual: Callable[[], bool] | None = None,
    ) -> None:
        super().__init__()
        self._context, self._is_usual = context, is_usual
        self.control = control
        self.grid = QGridLayout(self)
        self.grid.setContentsMargins(8, 4, 4, 4)
        self.grid.setSpacing(0)
        self.grid.setColumnStretch(0, 1)
        if title:
            self.grid.addWidget(Title(context, title), 0, 0)
            self.grid.addWidget(control, 1, 0, 1, 2)
        else:
            self.grid.addWidget(control, 0, 0)
        self.reset = ResetButton(context, control.accessibleName())
        self.reset.clicked.connect(self.reset_asked)
        self.grid.addWidget(self.reset, 0, 1, Qt.AlignmentFlag.AlignVCenter)

    def refresh(self) -> None:
        """Offer the way back to the default, if there is one."""
        self.reset.setVisible(self._is_usual is not None and not self._is_usual())

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the ground."""
        with paint.painting(self) as painter:
            paint.box(painter, self.rect(), 14, self._context.theme.tile)
