"""The dialog of statistics, for any game."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from PySide6.QtWidgets import QWidget

from qtcards.table.statistics import Count, Counting, Statistics
from qtcards.views.context import Context
from qtcards.views.widgets.forms.form import Button
from qtcards.views.widgets.lists.bar_chart import Bar, BarChart
from qtcards.views.widgets.tiles.dialog import TileDialog
from qtcards.words.phrasing import per_cent, points_won
from qtcards.words.translator import tr, trn


def statistics_dialog(
    parent: QWidget, context: Context, counting: Counting, statistics: Statistics
) -> TileDialog:
    """Chart the share of games won, in all and of each kind, and then any best scores."""
    # i18n: The title of the dialog of statistics. {game} is a game's name.
    title = tr("Your games of {game}", game=counting.spec.shown_name)
    dialog = TileDialog(parent, context, title, Button.Close, 48)
    bars = [*_wins(counting, statistics.counts()), *_scores(counting.best_scores(statistics))]
    chart = BarChart(context, bars or [Bar(counting.invitation())], tr("Statistics"))
    dialog.form.rows.addRow(chart)
    chart.setFocus()
    return dialog


def _wins(counting: Counting, counts: Mapping[str, Count]) -> Iterator[Bar]:
    if not (kinds := [kind for kind in (*counting.kinds(), counting.shared) if kind.key in counts]):
        return
    own = [counts[kind.key] for kind in kinds]
    won, played = sum(each.won for each in own), sum(each.played for each in own)
    # i18n: Spoken. The first line of the statistics. {share} is "40%".
    total = trn(
        "In all, you won {won} of {n} game ({share}).",
        "In all, you won {won} of {n} games ({share}).",
        played,
        won=won,
        share=per_cent(won / played),
    )
    # i18n: The first bar of the chart of statistics.
    yield _bar(tr("All games"), Count(won, played))._replace(spoken=total)
    for heading, under_it in groupby(kinds, lambda kind: kind.heading):
        if heading:
            yield Bar(heading)
        yield from (_bar(kind.label, counts[kind.key]) for kind in under_it)


def _bar(label: str, count: Count) -> Bar:
    share = count.won / count.played
    facts = {"won": count.won, "share": per_cent(share)}
    # i18n: Beside a bar in the chart of statistics: games won, of those played. {share} is "40%".
    figure = trn("Won {won} of {n} ({share})", "Won {won} of {n} ({share})", count.played, **facts)
    # i18n: Spoken for a bar of the statistics. {kind} is "Against Easy"; {share} is "40%".
    spoken = trn(
        "{kind}: won {won} of {n} game ({share}).",
        "{kind}: won {won} of {n} games ({share}).",
        count.played,
        kind=label,
        **facts,
    )
    return Bar(label, figure, share, spoken)


def _scores(best: Mapping[str, int]) -> Iterator[Bar]:
    """Measure each against the highest. The points come first, since a label can fill a screen."""
    if best:
        yield Bar(tr("Best scores"))
    for label, score in best.items():
        points = points_won(score)
        # i18n: Spoken for a bar of the statistics. {kind} is "8 pictures"; {points} "900 points".
        spoken = tr("{kind}: at best {points}.", kind=label, points=points)
        yield Bar(points, label, score / max(1, *best.values()), spoken)
