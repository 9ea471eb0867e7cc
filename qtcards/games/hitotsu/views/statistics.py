"""The dialog of statistics."""

from itertools import groupby

from PySide6.QtWidgets import QWidget

from qtcards.games.hitotsu.storage.statistics import Statistics
from qtcards.games.hitotsu.words import learning
from qtcards.games.hitotsu.words.rules import preset_label
from qtcards.models.lines import Lines, fixed
from qtcards.views.context import Context
from qtcards.views.widgets.forms import Button, Dialog
from qtcards.views.widgets.text_list import TextList
from qtcards.words.translator import tr


def statistics_dialog(parent: QWidget, context: Context, statistics: Statistics) -> Dialog:
    """Show a line for each level that has been played, under each set of rules."""
    lines = []
    for preset, records in groupby(statistics.records(), lambda record: record[0].preset):
        lines.append(fixed(preset_label(preset), heading=True))
        for kind, won, played in records:
            lines.append(fixed(learning.record(kind.level, won, played, with_undo=kind.with_undo)))
    page = TextList(
        context, Lines(rows=lines or [fixed(learning.no_statistics())]), tr("Statistics")
    )
    dialog = Dialog(parent, tr("Statistics"), page, Button.Close, lines=32)
    page.setFocus()
    return dialog
