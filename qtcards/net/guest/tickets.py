"""A guest's claim to a seat, kept on disk so that it outlives the process."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec

from qtcards.net.addresses import Invitation
from qtcards.net.guest.client import new_token
from qtcards.net.protocol.messages import Token
from qtcards.storage.journal import Journal


class _StoredTicket(msgspec.Struct):
    v: Literal[1]
    url: str
    code: str
    token: Token


class Ticket:
    """The token for a table: one that an earlier run left behind, or a new one."""

    def __init__(self, home: Path, invitation: Invitation) -> None:
        self.earlier = False
        for journal in Journal.free(home / "tickets"):
            with suppress(OSError, ValueError):
                stored = journal.read(_StoredTicket)[0]
                if (stored.url, stored.code) == (invitation.url, invitation.code):
                    self._journal, self.token, self.earlier = journal, stored.token, True
                    return
        self._journal, self.token = Journal.new(home / "tickets"), new_token()
        with suppress(OSError):  # The seat can still be played, and is kept through a cut.
            self._journal.rewrite(_StoredTicket(1, invitation.url, invitation.code, self.token))

    def put_down(self, *, keep: bool) -> None:
        """Leave the ticket for a later run, or throw it away."""
        if keep:
            self._journal.release()
        else:
            self._journal.discard()
