"""The system report: what QtCards finds on this computer, for a user to paste into a bug report."""

import platform
import subprocess
import sys
import tempfile
from contextlib import suppress
from importlib import metadata
from pathlib import Path

import PySide6
from PySide6.QtCore import QLocale, QObject, qVersion
from PySide6.QtGui import QFontDatabase, QFontInfo, QGuiApplication

from qtcards import __version__
from qtcards.access import outputs, readers
from qtcards.access.sounds import default_device
from qtcards.access.voice import system_speech
from qtcards.storage import log
from qtcards.words import doctor as words
from qtcards.words import translator
from qtcards.words.phrasing import commas, plain
from qtcards.words.translator import tr


def report(speech: str, home: Path) -> list[str]:
    """Return the lines. `speech` is the setting of that name, and `home` the data folder."""
    engine, voices, languages = _voices()
    device = default_device()
    japanese = QFontDatabase.families(QFontDatabase.WritingSystem.Japanese)
    return [
        f"QtCards {__version__}",
        *_reader_and_route("own" if speech == "voice" and engine else speech),
        words.voices(engine, voices, languages),
        words.sound(device.description() if device else ""),
        words.fonts(QFontInfo(QGuiApplication.font()).family(), japanese),
        words.data_folder(home, _write_error(home)),
        words.error_log(log.path() if log.read() else None),
        words.language(translator.current().language, QLocale.system().name()),
        # i18n: The system report. {system} is the operating system's name and version.
        tr("System: {system}.", system=plain(f"{platform.platform()}, {platform.machine()}")),
        # i18n: The system report. {versions} is a list such as "Python 3.11, Qt 6.12".
        tr("Versions: {versions}.", versions=commas(_versions())),
    ]


def _reader_and_route(speech: str) -> list[str]:
    """Say which reader runs, and how a message would reach it now."""
    failure, route = None, "event"
    if sys.platform in outputs.DIRECT_SYSTEMS:
        reader, failure = readers.DirectReaders().name(), readers.load_failure()
        if reader and outputs.goes_direct(speech):
            route = "direct"
    else:
        running = _output_of("pgrep", "-x", "orca")
        version = _output_of("orca", "--version")
        reader = running and f"Orca {version.removeprefix('Orca version ').partition(',')[0]}"
        if not outputs.orca_takes_events(version):
            route = "notice"
    lines = [words.reader(reader), words.route(speech if speech in ("own", "off") else route)]
    return [*lines, words.not_loaded("prismatoid", failure)] if failure else lines


def _voices() -> tuple[str, list[str], list[str]]:
    """Return the engine's name, its voices for the language in use, and all its languages."""
    owner = QObject()  # The engine goes when this does.
    if (engine := system_speech(owner)) is None:
        return "", [], []
    ours, places = QLocale(translator.current().language).language(), engine.availableLocales()
    voices: list[str] = []
    for place in places:
        if place.language() == ours:
            engine.setLocale(place)
            voices += [voice.name() for voice in engine.availableVoices()]
    return engine.engine(), voices, sorted({place.name().partition("_")[0] for place in places})


def _write_error(home: Path) -> OSError | None:
    try:
        home.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=home):
            return None
    except OSError as error:
        return error


def _versions() -> list[str]:
    found = [
        f"Python {platform.python_version()}",
        f"Qt {qVersion()}",
        f"PySide6 {PySide6.__version__}",
    ]
    with suppress(metadata.PackageNotFoundError):
        found.append(f"prismatoid {metadata.version('prismatoid')}")
    return found


def _output_of(*command: str) -> str:
    try:
        done = subprocess.run(command, capture_output=True, text=True, timeout=5, check=False)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return done.stdout.strip()
