"""`qtcards doctor`."""

from pathlib import Path

from qtcards.cli import console, options, window
from qtcards.cli.arguments import Arguments, no_more_words
from qtcards.storage import files, settings
from qtcards.storage.documents import Document
from qtcards.words import files as file_words


def run(args: Arguments) -> None:
    """Print the system report."""
    no_more_words(args.words)
    window.start_qt_without_window()
    from qtcards.access import doctor

    stored = settings.Settings(Document(files.home() / "settings.json", settings.VERSION, _warn))
    print(*doctor.report(args[options.SPEECH] or stored[settings.SPEECH], files.home()), sep="\n")


def _warn(path: Path, error: OSError | None) -> None:
    console.warn(file_words.unreadable(path, error, file_words.settings_set_aside))
