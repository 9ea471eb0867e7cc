"""The dialogs of the Help menu."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from qtcards import registry
from qtcards.access import doctor
from qtcards.access.commands import Commands
from qtcards.models.lines import Line, Lines, fixed
from qtcards.storage import log, settings
from qtcards.views.busy import busy
from qtcards.views.context import Context
from qtcards.views.widgets.forms.form import Button, Dialog
from qtcards.views.widgets.labels import Caption
from qtcards.views.widgets.lists.text_list import TextList
from qtcards.words import about, aids, error_log
from qtcards.words.phrasing import plain
from qtcards.words.translator import tr


def keys_dialog(parent: QWidget, context: Context, commands: Iterable[Commands]) -> Dialog:
    """Show every key."""
    # i18n: A button in Learn, and the title of the list of keys that it opens.
    return _text_dialog(parent, context, tr("Keys"), _key_lines(commands), 48)


def about_dialog(parent: QWidget, context: Context) -> Dialog:
    """Show the version and the credits."""
    title, *thanks = about.lines(game.credit() for game in registry.GAMES.values())
    lines = [fixed(title, heading=True), *map(fixed, thanks)]
    return _text_dialog(parent, context, tr("About QtCards"), lines, 28)


def report_dialog(parent: QWidget, context: Context, home: Path) -> Dialog:
    """Show the system report, with a button that copies it."""
    with busy():  # The system's speech can take a second to answer.
        title, *findings = report = doctor.report(context.settings[settings.SPEECH], home)
    lines = [fixed(title, heading=True), *map(fixed, findings)]
    dialog = _text_dialog(parent, context, tr("System report"), lines, 38)
    dialog.column.insertWidget(1, answer := Caption(context, heading=True))
    answer.hide()

    def copy() -> None:
        QGuiApplication.clipboard().setText("\n".join([*report, ""]))
        # i18n: Shown and spoken after the "Copy" button of the system report.
        answer.show_text(said := tr("The report is copied. Paste it into your message."))
        answer.show()
        context.announcer.say(said)

    # i18n: A button under the system report. It puts all of the report on the clipboard.
    dialog.add_button(tr("Copy"), copy)
    return dialog


def log_dialog(parent: QWidget, context: Context) -> Dialog:
    """Show the log of unexpected errors."""
    entries = [
        fixed(plain(line.strip(), 300)) for line in log.read().splitlines() if line.strip(" ^~")
    ]
    heading = fixed(error_log.about_the_log(log.path(), empty=not entries), heading=True)
    return _text_dialog(
        parent, context, tr("Error log"), [heading, *entries], 48 if entries else 14
    )


def _text_dialog(
    parent: QWidget, context: Context, title: str, lines: list[Line], height: int
) -> Dialog:
    page = TextList(context, Lines(rows=lines), title)
    dialog = Dialog(parent, title, page, Button.Close, height)
    page.setFocus()
    return dialog


def _key_lines(tables: Iterable[Commands]) -> list[Line]:
    # i18n: The first line of the list of keys.
    moving = tr("The arrow keys, Home and End move in a list. Tab goes to the next control.")
    groups: dict[str, list[Line]] = {}
    for commands in tables:
        for command in commands:
            if key := commands.key_of(command.name):
                line = fixed(command.label().rstrip("…"), key)
                groups.setdefault(aids.group_title(command.group), []).append(line)
    headed = ([fixed(title, heading=True), *lines] for title, lines in groups.items())
    return [fixed(moving), *(line for lines in headed for line in lines)]
