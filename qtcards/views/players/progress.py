"""The panels of a player's progress: the chart, and the pictures that they mix up."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import Final, TypeAlias

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout

from qtcards.storage.settings import Settings
from qtcards.table.progress import Shown, export, figures
from qtcards.table.progress.figures import Period
from qtcards.table.progress.history import PastGame
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.players.panel import Panel, caption
from qtcards.views.widgets.forms.fields import Choice
from qtcards.views.widgets.labels import grows_downward
from qtcards.views.widgets.lists.line_chart import Dot, LineChart
from qtcards.views.widgets.tiles.choices import TileChoice, TileList, chips
from qtcards.views.widgets.tiles.shapes import Shape, Tile
from qtcards.words import progress as words
from qtcards.words.phrasing import all_of, commas, per_cent, sentences
from qtcards.words.translator import tr, trc

_Measured: TypeAlias = list[tuple[Period, float]]

_MOST_PAIRS: Final = 3
_PAIR: Final = Shape(1000, (6.2, 3))


class ChartPanel(Panel):
    """Charts one measure of all games or of one kind, and emits those games as `narrowed`."""

    narrowed = Signal(object)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._games: Sequence[PastGame] = ()
        self._instead = self._summary = ""
        self.measure, self.kind = TileChoice(context, []), Choice(context, {"": ""})
        self.line, self.chart = caption(context), LineChart(context)
        self.heading.hide()
        self.column.setContentsMargins(12, 10, 12, 10)
        self.choices = QHBoxLayout()
        self.choices.addWidget(self.measure, 3)
        self.choices.addWidget(self.kind, 1, Qt.AlignmentFlag.AlignVCenter)
        grows_downward(self.kind)
        self.column.addLayout(self.choices)
        self.column.addSpacing(paint.RING)
        self.column.addWidget(self.line)
        self.column.addWidget(self.chart, 1)
        self.measure.edited.connect(self._draw)
        self.kind.edited.connect(self._narrow)
        self.chart.source.cursor.currentChanged.connect(self._show_point)
        self.chart.chosen.connect(self._show_point)

    def show_games(self, games: Sequence[PastGame], instead: str) -> None:
        """Chart some games, or with none say something `instead`."""
        self._games, self._instead = games, instead
        row = max(0, self.measure.currentIndex().row())
        self.measure.offer(chips(words.measures()), [*words.measures()][row])
        # i18n: The spoken name of the choice between the two charts of a player's progress.
        self.measure.setAccessibleName(tr("Chart"))
        kinds = sorted({_kind(each) for each in games})
        self.kind.offer({"": tr("All games")} | {each: each for each in kinds}, "")
        self.kind.setAccessibleName(trc("column", "Game"))
        self.kind.setVisible(len(kinds) > 1)
        self._narrow()

    @property
    def _chosen(self) -> list[PastGame]:
        kind = self.kind.value
        return [each for each in self._games if not kind or _kind(each) == kind]

    def _narrow(self) -> None:
        self._draw()
        self.narrowed.emit(self._chosen)

    def _draw(self) -> None:
        games, is_share = self._chosen, self.measure.value == "share"
        measured = [
            (point, value)
            for point in figures.by_date(games)
            if (value := point.share if is_share else point.seconds) is not None
        ]
        top = 1 if is_share else 2 * ceil(max([1, *(value for _, value in measured)]) / 2)
        write = per_cent if is_share else words.seconds
        scale = {height: write(height * top) for height in (0, 0.5, 1)}
        self._summary = self._sum_up(measured, is_share=is_share)
        self.chart.setAccessibleName(commas([words.measures()[self.measure.value], self._summary]))
        self.chart.show_dots([_dot(point, value / top) for point, value in measured], scale)
        self.line.show_text(self._summary)

    def _sum_up(self, measured: _Measured, *, is_share: bool) -> str:
        if not measured:
            return words.not_measured() if self._games else self._instead
        write = per_cent if is_share else words.seconds
        (_, first), (latest, last) = measured[0], measured[-1]
        games = sum(point.games for point, _ in measured)
        if measured[1:]:
            line = words.trend(write(first), write(last), games)
        else:
            line = words.so_far(write(last), games)
        return sentences(line, words.find_takes(latest.seconds) if is_share else "")

    def _show_point(self) -> None:
        if self.chart.hasFocus() and (index := self.chart.currentIndex()).isValid():
            self.line.show_text(self.chart.source.rows[index.row()].spoken)


def _kind(game: PastGame) -> str:
    return game.tracking.label(game.work.kind)


def _dot(point: Period, height: float) -> Dot:
    when = words.period(point.start, point.span)
    spoken = words.point(when, point.games, point.share, point.seconds)
    return Dot(words.short_date(point.start, point.span), height, spoken)


class MixUpPanel(Panel):
    """The pairs of pictures that are mixed up most often."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.pairs = TileList(context, [], _PAIR)
        self.column.addWidget(self.pairs)
        self.column.addStretch()

    def show_games(self, games: Sequence[PastGame], own: Settings) -> None:
        """List those of some games."""
        self.heading.show_text(words.often_mixed_up())
        self.pairs.setAccessibleName(words.often_mixed_up())
        pairs = figures.mixed_up(games)[:_MOST_PAIRS]
        pictures = export.pictures_of(pairs, own)
        tiles = [
            Tile(
                pair.marks,
                all_of([each.name for each in both]),
                words.how_often(pair.times, pair.last),
                partial(_draw_pair, both, self.context),
            )
            for pair in pairs
            for both in [[pictures[mark] for mark in pair.marks]]
        ]
        self.pairs.show_tiles(tiles or [Tile(None, "", words.none_mixed_up(), empty=True)])


def _draw_pair(both: Sequence[Shown], context: Context, painter: QPainter, rect: QRect) -> None:
    side = min(rect.height(), rect.width() * 15 // 31)
    place = QRect(rect.x(), rect.center().y() - side // 2, side, side)
    for each in both:
        if each.draw:
            each.draw(painter, place)
        else:
            paint.icon(painter, place, "question", context.theme.on_felt_soft)
        place.moveRight(rect.right())
