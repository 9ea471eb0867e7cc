"""Labels. Their text is always plain, whatever a name or a translation holds."""

from typing import Final

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFont, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.tiles.svg_row import SvgRow

_AIR: Final = 6  # the least above and below a banner's text, together
_SIGN: Final = 76  # pixels: the height of a banner with signs, unless it is given a room
_TALLEST_SIGN: Final = 120


def label(text: str = "", role: str = "") -> QLabel:
    """Make a wrapping label. Its `role` picks a style: `title` or `heading`."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    made.setProperty("role", role)
    made.setMinimumWidth(1)
    return made


def grows_downward(widget: QWidget) -> None:
    """Have a widget take the width that it is given, and ask for its `heightForWidth`."""
    policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    policy.setHeightForWidth(True)
    widget.setSizePolicy(policy)


def refit(widget: QWidget) -> None:
    """Have the layouts run again only if the widget needs another height, since they are slow.

    Call it after a change of content, and after a change of width: layouts remember the heights
    that they were told for other widths.
    """
    needed = QSize(widget.width(), widget.heightForWidth(widget.width()))
    if needed != widget.property("needed"):
        widget.setProperty("needed", needed)
        widget.updateGeometry()


class Caption(QWidget):
    """Text for the eye alone, which the control beside it says to a screen reader.

    As labels, all of a dialog's captions would be read out at once when it opens.
    """

    def __init__(
        self,
        context: Context,
        text: str = "",
        *,
        heading: bool = False,
        on_felt: bool = False,
        scale: float = 1.2,
    ) -> None:
        super().__init__()
        self._context = context
        self._heading, self._scale = heading, scale
        self._on_felt = on_felt
        self.text = text
        grows_downward(self)

    def show_text(self, text: str) -> None:
        """Change the text."""
        self.text = text
        self.updateGeometry()
        self.update()

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Make room for the wrapped text, and some air."""
        return paint.paragraph_size(
            self.text, self._font(), width - self.contentsMargins().left()
        ).height() + (16 if self._heading else 8)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the text; a heading close to what follows, and a hint to what it explains."""
        theme, align = self._context.theme_at(self), Qt.AlignmentFlag
        ink = theme.text if self._heading else theme.text_soft
        edge = align.AlignBottom if self._heading else align.AlignTop
        if self._on_felt:
            ink, edge = theme.on_felt, align.AlignVCenter
        with paint.painting(self, mirrors=True) as painter:
            paint.paragraph(painter, self.contentsRect(), self.text, self._font(), ink, edge)

    def _font(self) -> QFont:
        # Large text needs no larger headings, and has no room for them.
        scale = max(min(self._scale, 1.1), min(self._scale, 44 / paint.em(self)))
        return paint.styled(self.font(), scale, bold=True) if self._heading else self.font()


class Banner(QLabel):
    """The line in the middle of the table: what to do now, or the answer to a key.

    Given a `room`, it keeps that height, and a long text is made smaller to fit it.
    """

    def __init__(self, context: Context) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._context = context
        self._urgent = self._refused = False
        self._room = 0
        self._signs: tuple[str, ...] = ()
        grows_downward(self)

    def show_text(self, text: str, *, urgent: bool = True, refused: bool = False) -> None:
        """Show a line; one that is not `urgent` asks nothing of the player, and stands back."""
        if (text, urgent, refused) != (self.text(), self._urgent, self._refused):
            self._urgent, self._refused = urgent, refused
            self.setAccessibleName(text)  # `setText` would lay the whole table out each time.
            refit(self)
            self.update()

    def show_signs(self, signs: tuple[str, ...]) -> None:
        """Put some cards before the line, as SVG. They stay whatever it says."""
        if signs != self._signs:
            self._signs = signs
            refit(self)
            self.update()

    def set_room(self, height: int) -> None:
        """Keep to a height; with 0, take what the text needs."""
        if height != self._room:
            self._room = height
            refit(self)
            self.update()

    def height_within(self, width: int, room: int) -> int:
        """Return the height that it would ask for with some `room`."""
        needed = self._measure(width, room)[1].height()
        if room:
            return max(room, needed + _AIR)
        return max(needed + self._padding(), _SIGN if self._signs else 0)

    def shown_font(self) -> QFont:
        """Return the font that the line is drawn in."""
        return self._measure(self.width(), self._room)[0]

    @qt_override
    def text(self) -> str:
        """Return the line."""
        return self.accessibleName()

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        """Ask for the height that the new width needs."""
        refit(self)

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Make room for the wrapped text."""
        return self.height_within(width, self._room)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the text on a pill of its own size, after a cross if it is a refusal."""
        theme, padding, mark = self._context.theme, self._padding(), self._mark()
        fill, ink = (theme.accent, theme.on_accent) if self._urgent else (theme.tile, theme.on_felt)
        font, words = self._measure(self.width(), self._room)
        signs = self._signs_width(self._room)
        height = self.height() if signs else min(self.height(), words.height() + padding)
        pill = QRect(0, 0, words.width() + signs + mark + 2 * padding, height)
        pill.moveCenter(self.rect().center())
        cross = QRect(0, 0, mark * 2 // 3, mark * 2 // 3)
        cross.moveCenter(pill.center())
        cross.moveLeft(pill.x() + padding + signs)
        cards = QRect(0, 0, signs, min(height, _TALLEST_SIGN) - 2 * _AIR)
        cards.moveCenter(pill.center())
        cards.moveLeft(pill.x() + padding * 2 // 3)
        inside = self.rect().adjusted(padding + signs + mark, 0, -padding, 0)
        with paint.painting(self, mirrors=True) as painter:
            paint.box(painter, pill, min(height / 2, 1.25 * padding), fill)
            if signs:
                SvgRow(self._signs)(painter, cards)
            paint.icon(painter, cross, "cross", ink)
            paint.paragraph(painter, inside, self.text(), font, ink, paint.CENTRE)

    def _padding(self) -> int:
        return min(paint.em(self), 26)

    def _mark(self) -> int:
        return min(paint.em(self) * 3 // 2, self.width() // 14) if self._refused else 0

    def _signs_width(self, room: int) -> int:
        return len(self._signs) * (min(room or _SIGN, _TALLEST_SIGN) * 2 // 3 + 2)

    def _measure(self, width: int, room: int) -> tuple[QFont, QSize]:
        text, font = self.text() or " ", self.font()
        width -= 2 * self._padding() + self._mark() + self._signs_width(room)
        if room:
            font = paint.fitted(text, font, QSize(width, room - _AIR))
        return font, paint.paragraph_size(text, font, width)
