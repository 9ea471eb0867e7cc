"""Time, lives and score: a bar above the cards, or a column between them."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPainterPath, QPen
from typing_extensions import override

from qtcards.games.dobble.models.items import Gauge, Gauges
from qtcards.games.dobble.words import play
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.lists.keyed_list import Delegate
from qtcards.views.widgets.lists.placed_view import Looks, PlacedView
from qtcards.words.phrasing import points_won


def _heart(box: QRect) -> QPainterPath:
    x, y, size = box.center().x(), box.top(), box.width()
    path = QPainterPath()
    path.moveTo(x, y + size * 0.92)
    path.cubicTo(
        x - size * 0.95, y + size * 0.3, x - size * 0.25, y - size * 0.2, x, y + size * 0.28
    )
    path.cubicTo(
        x + size * 0.25, y - size * 0.2, x + size * 0.95, y + size * 0.3, x, y + size * 0.92
    )
    return path


class GaugeDelegate(Delegate[Gauge]):
    """Draws one figure on a tile."""

    @override
    def draw(self, painter: QPainter, rect: QRect, value: Gauge, *, focused: bool) -> None:
        paint.box(painter, rect, 12, self.view.context.theme.tile)
        draw = {"time": self._time, "lives": self._lives, "score": self._score}[value.part]
        padding = min(paint.em(self.view) * 3 // 4, 14)
        draw(painter, rect.adjusted(padding, 0, -padding, 0), value)
        if focused:
            paint.ring(painter, rect, 12)

    def _figure(self, painter: QPainter, rect: QRect, words: str, scale: float = 1.3) -> None:
        font = paint.fitted(words, paint.styled(self.view.font(), scale, bold=True), rect.size())
        paint.paragraph(painter, rect, words, font, self.view.context.theme.on_felt, paint.CENTRE)

    def _time(self, painter: QPainter, rect: QRect, gauge: Gauge) -> None:
        """Draw the seconds, and a bar for them: beside them if there is room, else under them."""
        theme, limit = self.view.context.theme, gauge.game.rules.seconds
        if limit:
            font = paint.styled(self.view.font(), 1.3, bold=True)
            words = QFontMetrics(font).horizontalAdvance(play.short_time(limit)) + 12
            bar = QRect(rect.x() + words, rect.center().y() - 6, rect.width() - words, 14)
            if rect.height() > QFontMetrics(font).height() + 24:
                bar = QRect(rect.x(), rect.bottom() - 26, rect.width(), 14)
                rect.setBottom(bar.top())
            elif bar.width() > 20:
                rect.setWidth(words - 8)
            if bar.width() > 20:
                paint.box(painter, bar, 7, None, theme.on_felt_soft, 1)
                bar.setWidth(max(14, bar.width() * (gauge.seconds or 0) // limit))
                paint.box(painter, bar, 7, theme.accent)
        self._figure(painter, rect, play.short_time(gauge.seconds))

    def _lives(self, painter: QPainter, rect: QRect, gauge: Gauge) -> None:
        theme, game = self.view.context.theme, gauge.game
        if game.rules.lives is None:
            self._figure(painter, rect, "∞", 1.6)
            return
        step = min(paint.em(self.view) * 2, rect.width() // game.rules.lives, rect.height())
        left, size = rect.center().x() - step * game.rules.lives // 2, step * 4 // 5
        for life in range(game.rules.lives):
            painter.setPen(QPen(QColor(theme.on_felt), 2))
            painter.setBrush(QColor(theme.on_felt if life < (game.lives or 0) else theme.tile))
            box = QRect(left + life * step + step // 10, rect.center().y() - size // 2, size, size)
            painter.drawPath(_heart(box))

    def _score(self, painter: QPainter, rect: QRect, gauge: Gauge) -> None:
        game = gauge.game
        if game.rules.rival:
            rect.setHeight(rect.height() // 2)
            self._figure(painter, rect.translated(0, rect.height()), play.race_score(game), 0.9)
        self._figure(painter, rect, points_won(game.score), 1.05 if game.rules.rival else 1.3)


class StatusView(PlacedView[Gauge]):
    """The three figures in a row; one under another, if it is given the height."""

    def __init__(self, context: Context, source: Gauges) -> None:
        super().__init__(context, source)
        self.setItemDelegate(GaugeDelegate(self))

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Make room for a row."""
        return paint.em(self) * 3 // 2 + 24 + 2 * paint.RING

    @override
    def arrange(self, size: QSize) -> list[QRect]:
        """In a row, give the time what the others leave."""
        em, gap = paint.em(self), paint.RING
        whole = QRect(gap, gap, size.width() - 2 * gap, size.height() - 2 * gap)
        if size.height() > 2 * self.heightForWidth(size.width()):
            step = (whole.height() + gap) // 3
            return [QRect(gap, gap + n * step, whole.width(), step - gap) for n in range(3)]
        score, lives = QRect(whole), QRect(whole)
        score.setLeft(whole.right() - min(13 * em, whole.width() * 2 // 5))
        lives.setRight(score.left() - gap - 1)
        lives.setLeft(lives.right() - min(8 * em, whole.width() // 4))
        whole.setRight(lives.left() - gap - 1)
        return [whole, lives, score]

    @override
    def looks(self) -> Looks:
        if not self.source.rows:
            return set()
        _, game, seconds = self.source.rows[0]
        shown = seconds, game.lives, (game.score, game.found, game.lost)
        return {(self.viewport().rect(), game.rules), *zip(self.places, shown, strict=True)}
