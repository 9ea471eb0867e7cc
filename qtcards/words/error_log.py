"""What is said when QtCards itself is at fault."""

from pathlib import Path

from qtcards.words.phrasing import plain, sentences
from qtcards.words.translator import tr


def in_the_window(log: Path | None) -> str:
    """Tell of an error that the window has survived."""
    # i18n: A notice, shown and spoken after an unexpected error.
    news = tr("Something went wrong in QtCards. Your game is kept, and you can play on.")
    # i18n: Follows "Something went wrong in QtCards." "Error log" is in the Help menu.
    return sentences(news, tr("The details are in Help, under Error log.") if log else _no_log())


def on_the_command_line(log: Path | None) -> str:
    """Tell of an error that has ended a command."""
    # i18n: Command line, after an unexpected error.
    news = tr("Something went wrong in QtCards.")
    return sentences(
        news,
        # i18n: Command line. Follows "Something went wrong in QtCards."
        tr("The details are in {file}.", file=plain(str(log))) if log else _no_log(),
    )


def about_the_log(log: Path, *, empty: bool) -> str:
    """Head the log's dialog."""
    if empty:
        # i18n: The only line of the error log's dialog, as long as all is well.
        return tr("No error has been recorded.")
    # i18n: The first line of the error log's dialog. {file} is a path.
    return tr(
        "This is {file}, the newest error first. Nothing has been sent anywhere.",
        file=plain(str(log)),
    )


def _no_log() -> str:
    # i18n: Follows "Something went wrong in QtCards." Also on the command line.
    return tr("The details could not be saved.")
