"""The bar above the cards: time, lives and score."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPainterPath, QPen
from typing_extensions import override

from qtcards.games.dobble.models.items import Gauge, Gauges
from qtcards.games.dobble.words import play
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.keyed_list import Delegate
from qtcards.views.widgets.placed_view import Looks, PlacedView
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
        em = paint.em(self.view)
        paint.box(painter, rect, 12, self.view.context.theme.tile)
        draw = {"time": self._time, "lives": self._lives, "score": self._score}[value.part]
        draw(painter, rect.adjusted(em * 3 // 4, 0, -em * 3 // 4, 0), value)
        if focused:
            paint.ring(painter, rect, 12)

    def _time(self, painter: QPainter, rect: QRect, gauge: Gauge) -> None:
        theme, limit = self.view.context.theme, gauge.game.rules.seconds
        font = paint.styled(self.view.font(), 1.3, bold=True)
        align = paint.LEADING if limit else paint.CENTRE
        paint.text(painter, rect, play.short_time(gauge.seconds), font, theme.on_felt, align)
        words = QFontMetrics(font).horizontalAdvance(play.short_time(limit)) + 12
        bar = QRect(rect.x() + words, rect.center().y() - 6, rect.width() - words, 14)
        if limit and bar.width() > 20:
            paint.box(painter, bar, 7, None, theme.on_felt_soft, 1)
            bar.setWidth(max(14, bar.width() * (gauge.seconds or 0) // limit))
            paint.box(painter, bar, 7, theme.accent)

    def _lives(self, painter: QPainter, rect: QRect, gauge: Gauge) -> None:
        theme, game = self.view.context.theme, gauge.game
        if game.rules.lives is None:
            font = paint.styled(self.view.font(), 1.6)
            paint.text(painter, rect, "∞", font, theme.on_felt)
            return
        step = min(paint.em(self.view) * 2, rect.width() // game.rules.lives)
        left, size = rect.center().x() - step * game.rules.lives // 2, step * 4 // 5
        for life in range(game.rules.lives):
            painter.setPen(QPen(QColor(theme.on_felt), 2))
            painter.setBrush(QColor(theme.on_felt if life < (game.lives or 0) else theme.tile))
            painter.drawPath(
                _heart(
                    QRect(
                        left + life * step + step // 10, rect.center().y() - size // 2, size, size
                    )
                )
            )

    def _score(self, painter: QPainter, rect: QRect, gauge: Gauge) -> None:
        font, game, ink = self.view.font(), gauge.game, self.view.context.theme.on_felt
        if game.rules.rival:
            rect.setHeight(rect.height() // 2)
            paint.text(
                painter,
                rect.translated(0, rect.height() - 3),
                play.race_score(game),
                paint.styled(font, 0.9),
                ink,
            )
            rect.translate(0, 3)
        bold = paint.styled(font, 1.05 if game.rules.rival else 1.3, bold=True)
        paint.text(painter, rect, points_won(game.score), bold, ink)


class StatusView(PlacedView[Gauge]):
    """The three figures in a row; with large text, in two or three."""

    def __init__(self, context: Context, source: Gauges) -> None:
        super().__init__(context, source)
        self.setItemDelegate(GaugeDelegate(self))

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Make room for the rows."""
        return self._rows(width) * (self._tile_height() + paint.RING) + paint.RING

    @override
    def arrange(self, size: QSize) -> list[QRect]:
        """Give the time what the others leave."""
        em, gap, height = paint.em(self), paint.RING, self._tile_height()
        row = QRect(gap, gap, size.width() - 2 * gap, height)
        score = row.translated(0, height + gap)
        if self._rows(size.width()) == 3:
            return [row, score, score.translated(0, height + gap)]
        if self._rows(size.width()) == 1:
            score = QRect(row.right() + 1 - 13 * em, gap, 13 * em, height)
            row.setRight(score.left() - gap - 1)
        lives = QRect(row.right() + 1 - 8 * em, gap, 8 * em, height)
        return [row.adjusted(0, 0, -lives.width() - gap, 0), lives, score]

    @override
    def looks(self) -> Looks:
        if not self.source.rows:
            return set()
        _, game, seconds = self.source.rows[0]
        shown = seconds, game.lives, (game.score, game.found, game.lost)
        return {(self.viewport().rect(), game.rules), *zip(self.places, shown, strict=True)}

    def _rows(self, width: int) -> int:
        return 1 + sum(width < ems * paint.em(self) for ems in (31, 18))

    def _tile_height(self) -> int:
        return max(paint.TARGET, paint.em(self) * 3)
