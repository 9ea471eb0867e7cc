"""The hosted games that are stored with a deck's pictures. They end when one is deleted."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from qtcards.decks.sharing.attacher import PictureAttacher
from qtcards.decks.sharing.origins import Origin
from qtcards.net.protocol import attachments


def uses(home: Path, deck: Path, file: str = "") -> bool:
    """Tell whether a stored game has pictures of a deck, or that one file of it."""
    return any(
        home / origin.folder == deck and (not file or file in origin.files)
        for _, origin in _origins(home)
    )


def tidy(home: Path) -> None:
    """End the games whose pictures are deleted, and delete the pictures that have no game."""
    attachments.remove_orphans(home / "tables")
    for table, origin in _origins(home):
        if origin.is_gone(home):
            attachments.discard(table)


def _origins(home: Path) -> Iterator[tuple[Path, Origin]]:
    for table in attachments.tables_with_some(home / "tables"):
        with suppress(OSError, ValueError):  # Whoever takes the table up is told.
            if origin := attachments.read_current(table, PictureAttacher()).origin:
                yield table, msgspec.convert(origin, Origin)
