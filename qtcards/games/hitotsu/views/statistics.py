"""The dialog of statistics."""

from collections.abc import Iterator
from itertools import groupby

from PySide6.QtWidgets import QWidget

from qtcards.games.hitotsu.storage.statistics import Statistics
from qtcards.games.hitotsu.words import learning
from qtcards.games.hitotsu.words.rules import preset_label
from qtcards.views.context import Context
from qtcards.views.widgets.forms.form import Button
from qtcards.views.widgets.lists.bar_chart import Bar, BarChart
from qtcards.views.widgets.tiles.dialog import TileDialog
from qtcards.words.translator import tr


def statistics_dialog(parent: QWidget, context: Context, statistics: Statistics) -> TileDialog:
    """Chart the share of games won: in all, and against each level under each set of rules."""
    # i18n: The title of the dialog of statistics.
    dialog = TileDialog(parent, context, tr("Your games of Hitotsu"), Button.Close, 48)
    chart = BarChart(context, _bars(statistics), tr("Statistics"))
    dialog.form.rows.addRow(chart)
    chart.setFocus()
    return dialog


def _bars(statistics: Statistics) -> Iterator[Bar]:
    records = [*statistics.records()]
    if not records:
        yield Bar(learning.no_statistics())
        return
    won, played = sum(each[1] for each in records), sum(each[2] for each in records)
    figure, spoken = learning.games_won(won, played), learning.total(won, played)
    # i18n: The first bar of the chart of statistics.
    yield Bar(tr("All games"), figure, won / played, spoken)
    for preset, under_it in groupby(records, lambda record: record[0].preset):
        yield Bar(preset_label(preset))
        for kind, won, played in under_it:
            yield Bar(
                learning.against(kind.level, with_undo=kind.with_undo),
                learning.games_won(won, played),
                won / played,
                learning.record(kind.level, won, played, with_undo=kind.with_undo),
            )
