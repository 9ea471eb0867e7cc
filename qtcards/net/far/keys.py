"""What makes a room's invitation the same from week to week, and whom its host has let in."""

import secrets
from collections.abc import Callable
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Final, Literal

import msgspec

from qtcards.net import addresses
from qtcards.net.far.invitation import PASSWORD_BYTES, Key, Password
from qtcards.storage import files
from qtcards.storage.journal import Journal
from qtcards.words import files as file_words
from qtcards.words.together import far

FOLDER: Final = "invitations"
MAX_FRIENDS: Final = 200


class StoredKeys(msgspec.Struct, kw_only=True):
    """The one line of the file."""

    v: Literal[1] = 1
    label: str  # which of a user's rooms it is for
    secret: Key = msgspec.field(default_factory=partial(secrets.token_bytes, 32))
    password: Password = msgspec.field(default_factory=partial(secrets.token_bytes, PASSWORD_BYTES))
    port: Annotated[int, msgspec.Meta(ge=0, le=65535)] = addresses.HOST_PORT
    friends: set[str] = msgspec.field(default_factory=set)  # the hashes of their badges
    sitting: str = ""  # the key of the table that it last led to, which may be taken up


def mark_of(badge: bytes) -> str:
    """Return what a friend is stored as, which is of no use to whoever reads the file."""
    return sha256(badge).hexdigest()


class Keys:
    """Those of the room with a `label`, or new ones. No two running hosts hold the same."""

    def __init__(self, home: Path, label: str, on_trouble: Callable[[str], object]) -> None:
        self._on_trouble = on_trouble
        for journal in Journal.free(home / FOLDER):
            if (stored := self._read(journal)) and stored.label == label:
                self._journal, self.stored = journal, stored
                return
        self._journal, self.stored = Journal.new(home / FOLDER), StoredKeys(label=label)

    def keep(self) -> None:
        """Store them. If that fails, they still work until the room closes."""
        try:
            self._journal.rewrite(self.stored)
        except OSError as error:
            self._on_trouble(file_words.cannot_write(self._journal.path, error))

    def renew(self) -> None:
        """Withdraw the invitation. The key goes too, so that it cannot even find the host."""
        self.stored = StoredKeys(label=self.stored.label, port=self.stored.port)
        self.keep()

    def release(self) -> None:
        """Leave them for the next run."""
        self._journal.release()

    def _read(self, journal: Journal) -> StoredKeys | None:
        try:
            try:
                return journal.read(StoredKeys)[0]
            except ValueError:
                self._on_trouble(far.keys_set_aside(files.set_aside(journal.path)))
        except OSError as error:
            self._on_trouble(file_words.cannot_read(journal.path, file_words.cause(error)))
        return None
