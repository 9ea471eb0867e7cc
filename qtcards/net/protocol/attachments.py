"""Pictures of the host's own that a table's rules name. A guest gets them before a seat."""

import json
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Final, Literal

import msgspec

from qtcards.net.protocol.messages import ATTACHMENT_BYTES, MOST_ATTACHMENTS, Attachment
from qtcards.storage import files
from qtcards.storage.journal import Journal

_FILE_BYTES: Final = 2 * MOST_ATTACHMENTS * ATTACHMENT_BYTES
_DRAFT_SECONDS: Final = 10  # A newer draft may be another running copy's.


class Withdrawn(Exception):
    """A table's pictures may not be sent. If that is for good, `ended` says so in a sentence."""

    def __init__(self, ended: str = "") -> None:
        super().__init__(ended)
        self.ended = ended


class Stored(msgspec.Struct, kw_only=True, omit_defaults=True):
    """Where a table's pictures are from, or else the pictures. Version 1 always has those."""

    v: Literal[1, 2]
    origin: dict[str, Any] | None = None
    attachments: Sequence[Attachment] = ()


class Attacher:
    """How a game packs its pictures and takes them in. This one is for a game that has none."""

    def key(self, rules: Any) -> str:  # noqa: ANN401
        """Return the name under which `rules` know their pictures, or "" if everyone has them."""
        return ""

    def holds(self, key: str) -> bool:
        """Tell whether this process has those pictures."""
        return False

    def keep(self, key: str) -> object:
        """Have this process keep those pictures for as long as the result is referred to."""
        return None

    def pack(self, key: str) -> Sequence[Attachment]:
        """Make the messages for pictures that this process has. It may take seconds."""
        return ()

    def unpack(self, key: str, attachments: Sequence[Attachment]) -> None:
        """Take pictures in, which may take seconds too. Raises `ValueError` for nonsense."""
        raise ValueError(key)

    def origin(self, key: str) -> dict[str, Any] | None:
        """Say where on this computer the pictures are from, if they are. No guest is told."""
        return None

    def recall(self, key: str, stored: Stored, home: Path) -> None:
        """Take up a stored table's pictures. Raises `Withdrawn`, or `ValueError` for nonsense."""
        raise ValueError(key)

    def renew(self, key: str) -> bool:
        """Follow what has been changed at their origin, and tell if any is. Raises `Withdrawn`."""
        return False

    def trace(self, copies: Sequence[Attachment], home: Path) -> Stored:
        """Return what version 2 stores instead of some pictures. Raises `ValueError`."""
        return Stored(v=2, attachments=copies)


def beside(table: Path) -> Path:
    """Name the file for the pictures of a stored table."""
    return table.with_suffix(".pictures")


def home_of(table: Path) -> Path:
    """Return the data folder that a stored table lies in."""
    return table.parent.parent


def tables_with_some(folder: Path) -> list[Path]:
    """List the stored tables that have pictures."""
    return [table for table in files.by_age(folder, "*.jsonl") if beside(table).exists()]


def write(table: Path, stored: Stored) -> None:
    """Store a table's pictures. Raises `OSError`."""
    # msgspec would refuse the name of a file that is not Unicode.
    files.write_atomically(beside(table), json.dumps(msgspec.to_builtins(stored)).encode())


def read(table: Path) -> Stored:
    """Read them. Raises `OSError`, or `ValueError` if they are damaged."""
    try:
        with files.open_to_read(beside(table)) as file:
            return msgspec.convert(json.loads(files.read_bytes(file, _FILE_BYTES)), Stored)
    except FileNotFoundError:
        return Stored(v=2)
    except RecursionError as error:
        raise ValueError(error) from None


def read_current(table: Path, attacher: Attacher) -> Stored:
    """Read them, and first turn a file of version 1 into one of version 2."""
    if (stored := read(table)).v == 1:
        stored = attacher.trace(stored.attachments, home_of(table))
        with suppress(OSError):  # It is done again next time.
            write(table, stored)
    return stored


def remove(table: Path) -> None:
    """Delete a table's pictures, with any spare copy."""
    with suppress(OSError):
        for path in (beside(table), Path(f"{beside(table)}.spare")):
            files.remove(path)


def discard(table: Path) -> None:
    """Delete a table with its pictures. One that is open is left to its host."""
    with suppress(OSError):
        (journal := Journal(table)).hold()
        journal.discard()
        remove(table)


def remove_orphans(folder: Path) -> None:
    """Delete the pictures whose table has gone or is set aside, and the drafts left by kills."""
    for path in files.by_age(folder, "*.pictures*"):
        if not (table := folder / f"{path.name.partition('.')[0]}.jsonl").exists():
            discard(table)
    for path, written in files.by_age(folder, ".*.tmp").items():
        if time.time() - written > _DRAFT_SECONDS:
            with suppress(OSError):
                path.unlink()
