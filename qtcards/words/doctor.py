"""The lines of the system report."""

from collections.abc import Sequence
from pathlib import Path
from typing import Final

from qtcards.words import files
from qtcards.words.phrasing import commas, plain, sentences
from qtcards.words.translator import tr

_LISTED: Final = 6  # espeak-ng alone has hundreds of voices.


def _some(names: Sequence[str]) -> str:
    return plain(commas([*names[:_LISTED], "…"] if len(names) > _LISTED else names))


def reader(name: str) -> str:
    """Say which screen reader is running."""
    if name:
        # i18n: The system report. {reader} is a name such as NVDA.
        return tr("Screen reader: {reader} is running.", reader=plain(name))
    # i18n: The system report. QtCards cannot tell whether Narrator, for one, is running.
    return tr("Screen reader: none that QtCards knows by name is running.")


def route(kind: str) -> str:
    """Say how announcements reach the player."""
    return {
        # i18n: The system report. prismatoid is a name of software.
        "direct": tr("Route: straight to the reader's speech and braille, through prismatoid."),
        # i18n: The system report. Qt is a name of software.
        "event": tr("Route: Qt's announcement event, for whichever reader is listening."),
        # i18n: The system report.
        "notice": tr("Route: changes of description and unseen notifications, for an older Orca."),
        # i18n: The system report.
        "own": tr("Route: the app's own voice."),
        # i18n: The system report. "Speech" is a setting.
        "off": tr("Route: none, since Speech is off in the settings."),
    }[kind]


def not_loaded(library: str, error: Exception) -> str:
    """Say that an output is out of order."""
    # i18n: The system report. {library} is a name of software, and {message} the system's own.
    return tr(
        "{library} could not be loaded: {message}", library=library, message=plain(str(error))
    )


def voices(engine: str, names: Sequence[str], languages: Sequence[str]) -> str:
    """Say what the app's own voice has to speak with."""
    if not engine:
        # i18n: The system report.
        return tr("Voices: none was found.")
    if names:
        # i18n: The system report. {voices} is a list, and {engine} a name of software.
        return tr("Voices: {voices}, from {engine}.", voices=_some(names), engine=engine)
    # i18n: The system report. {engine} is a name of software, and {languages} a list of codes.
    return tr(
        "Voices: none for this language. {engine} has them for {languages}.",
        engine=engine,
        languages=_some(languages),
    )


def sound(device: str) -> str:
    """Say where sounds would play."""
    if device:
        # i18n: The system report. {device} is the name of a loudspeaker or a headset.
        return tr("Sound: it plays on {device}.", device=plain(device))
    # i18n: The system report.
    return tr("Sound: no audio device was found.")


def fonts(usual: str, japanese: Sequence[str]) -> str:
    """Say which fonts there are for the two languages."""
    # i18n: The system report. {font} is the name of a font.
    first = tr("Fonts: the system's is {font}.", font=plain(usual))
    if not japanese:
        # i18n: The system report. Follows "Fonts: the system's is …"
        return sentences(first, tr("There is none for Japanese."))
    # i18n: The system report. Follows "Fonts: the system's is …" {fonts} is a list.
    return sentences(first, tr("Japanese can use {fonts}.", fonts=_some(japanese)))


def data_folder(path: Path, error: OSError | None) -> str:
    """Say where the stored files are, and whether they can be written."""
    if error is None:
        # i18n: The system report. {folder} is a path.
        return tr("Data folder: {folder}, which can be written to.", folder=plain(str(path)))
    # i18n: The system report. {folder} is a path, and {reason} a whole sentence.
    return tr(
        "Data folder: {folder}, which cannot be written to. {reason}",
        folder=plain(str(path)),
        reason=files.cause(error),
    )


def error_log(path: Path | None) -> str:
    """Say whether there is a log to send along."""
    if path:
        # i18n: The system report. {file} is a path.
        return tr("Error log: {file} has entries.", file=plain(str(path)))
    # i18n: The system report.
    return tr("Error log: it is empty.")


def language(ours: str, systems: str) -> str:
    """Name the language in use, and the system's."""
    # i18n: The system report. Both are codes, such as en and ja_JP.
    return tr("Language: {language}. The system's is {locale}.", language=ours, locale=systems)
