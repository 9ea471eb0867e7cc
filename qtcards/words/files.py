"""What went wrong with a file, as sentences."""

import errno
import sys
from collections.abc import Callable
from pathlib import Path

from qtcards.words.phrasing import plain
from qtcards.words.translator import tr, trn


def cause(error: OSError) -> str:
    """Say why the system refused."""
    # Windows calls a folder that is opened as a file a matter of permission.
    denied = sys.platform == "win32" and error.errno == errno.EACCES
    is_folder = denied and error.filename and Path(error.filename).is_dir()
    return _cause(errno.EISDIR if is_folder else error.errno, error)


def _cause(number: int | None, error: OSError) -> str:
    match number:
        case errno.ENOENT:
            # i18n: Shown and spoken after "… cannot be read" or "… cannot be saved".
            return tr("There is no such file or folder.")
        case errno.ENOSPC | errno.EDQUOT | errno.EFBIG:
            # i18n: Shown and spoken after "… cannot be saved".
            return tr("The disk is full.")
        case errno.EROFS | errno.EACCES | errno.EPERM:
            # i18n: Shown and spoken after "… cannot be read" or "… cannot be saved".
            return tr("It is read-only, or you do not have permission.")
        case errno.EBUSY:
            # i18n: Shown and spoken after "… cannot be read" or "… cannot be saved".
            return tr("Another program is keeping it locked.")
        case errno.EISDIR:
            # i18n: Shown and spoken after "… cannot be read" or "… cannot be saved".
            return tr("It is a folder, not a file.")
        case errno.ENOTDIR | errno.EEXIST:
            # i18n: Shown and spoken after "… cannot be read" or "… cannot be saved".
            return tr("A file is in the place of a folder.")
    # i18n: Shown and spoken. {message} is the operating system's own, often in English.
    return tr("The system says: {message}.", message=plain(error.strerror or str(error)))


def folder_cause(error: OSError) -> str:
    """Say why the system refused to list a folder."""
    # i18n: Shown and spoken after "… cannot be read".
    not_one = tr("It is not a folder.")
    is_file = error.errno == errno.ENOTDIR or (error.filename and Path(error.filename).is_file())
    return not_one if is_file else _cause(error.errno, error)


def cannot_read(path: Path, why: str) -> str:
    """Say that a file cannot be read, and why."""
    # i18n: Shown and spoken, and on the command line. {reason} is a whole sentence.
    return tr("{file} cannot be read. {reason}", file=plain(str(path)), reason=why)


def cannot_write(path: Path, error: OSError) -> str:
    """Say that a file cannot be written, and why."""
    # i18n: Shown and spoken. {reason} is a whole sentence.
    return tr("{file} cannot be saved. {reason}", file=plain(str(path)), reason=cause(error))


def unreadable(path: Path, error: OSError | None, set_aside: Callable[[Path], str]) -> str:
    """Say that a stored file cannot be opened; with no `error`, that it was damaged."""
    return cannot_read(path, cause(error)) if error else set_aside(path)


def save_set_aside(path: Path, why: str) -> str:
    """Say where a damaged save has gone."""
    # i18n: Shown and spoken. {reason} is a whole sentence; {file} is a path.
    return tr(
        "A saved game is damaged. {reason} It is kept as {file}.", reason=why, file=plain(str(path))
    )


def settings_set_aside(path: Path) -> str:
    """Say where damaged settings have gone."""
    # i18n: Shown and spoken at start-up. {file} is a path.
    return tr(
        "Some settings could not be read. The old file is kept as {file}.", file=plain(str(path))
    )


def scores_set_aside(path: Path) -> str:
    """Say where damaged best scores have gone."""
    # i18n: Shown and spoken after a game of Dobble. {file} is a path.
    return tr(
        "Some best scores could not be read. The old file is kept as {file}.", file=plain(str(path))
    )


def bad_theme(path: Path, key: str) -> str:
    """Say what is wrong with a user's theme; `key` is the entry, if it comes to that."""
    # i18n: Follows "… cannot be read." TOML is a file format.
    why = tr("It is not a TOML file.")
    if key:
        # i18n: Follows "… cannot be read." {key} is a name from the theme's file.
        why = tr("“{key}” is not an entry of a theme, or its value is wrong.", key=plain(key, 60))
    return cannot_read(path, why)


def statistics_set_aside(path: Path) -> str:
    """Say where a damaged file of statistics went."""
    # i18n: A notice. {file} is a path.
    return tr(
        "The statistics could not all be read. The old file is kept as {file}.",
        file=plain(str(path)),
    )


def table_set_aside(path: Path) -> str:
    """Say where a shared table's damaged file went."""
    # i18n: A notice, shown and spoken, and on the command line. {file} is a path.
    return tr("A shared table could not be read. It is kept as {file}.", file=plain(str(path)))


def saved_as(path: Path) -> str:
    """Confirm that a file is written."""
    # i18n: Shown and spoken after "Save as" or an export, and on the command line.
    return tr("Saved as {file}.", file=plain(str(path), 200))


def too_large(megabytes: int) -> str:
    """Refuse a huge file."""
    # i18n: Follows "… cannot be read."
    return trn("It is larger than {n} MB.", "It is larger than {n} MB.", megabytes)
