"""Pictures of the host's own that a table's rules name. A guest gets them before a seat."""

from collections.abc import Sequence
from pathlib import Path
from typing import Final, Literal

import msgspec

from qtcards.net.messages import ATTACHMENT_BYTES, MOST_ATTACHMENTS, Attachment
from qtcards.storage import files
from qtcards.table.engine import Rules

_FILE_BYTES: Final = 2 * MOST_ATTACHMENTS * ATTACHMENT_BYTES


class Attacher:
    """How a game packs its pictures and takes them in. This one is for a game that has none."""

    def key(self, rules: Rules) -> str:
        """Return the name under which `rules` know their pictures, or "" if everyone has them."""
        return ""

    def holds(self, key: str) -> bool:
        """Tell whether this process has those pictures."""
        return False

    def pack(self, key: str) -> Sequence[Attachment]:
        """Make the messages for pictures that this process has. It may take seconds."""
        return ()

    def unpack(self, key: str, attachments: Sequence[Attachment]) -> None:
        """Take pictures in, which may take seconds too. Raises `ValueError` for nonsense."""
        raise ValueError(key)


class _Stored(msgspec.Struct, kw_only=True):
    v: Literal[1] = 1
    attachments: Sequence[Attachment]


def beside(table: Path) -> Path:
    """Name the file for the pictures of a stored table."""
    return table.with_suffix(".pictures")


def write(table: Path, attachments: Sequence[Attachment]) -> None:
    """Store a table's pictures. Raises `OSError`."""
    table.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    files.write_atomically(beside(table), msgspec.json.encode(_Stored(attachments=attachments)))


def read(table: Path) -> Sequence[Attachment]:
    """Read them. Raises `OSError`, or `ValueError` if they are damaged or gone."""
    try:
        with files.open_to_read(beside(table)) as file:
            data = files.read_bytes(file, _FILE_BYTES)
        return msgspec.json.decode(data, type=_Stored).attachments
    except (FileNotFoundError, msgspec.DecodeError, RecursionError) as error:
        raise ValueError(error) from None
