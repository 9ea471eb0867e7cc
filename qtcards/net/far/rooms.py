"""The rooms far away that one person has been let into."""

from collections.abc import Callable
from pathlib import Path
from typing import Final

import msgspec

from qtcards.net.far.invitation import FarInvitation, Password
from qtcards.net.far.notes import Name
from qtcards.net.far.visit import Visit
from qtcards.net.protocol.refusals import Refused
from qtcards.storage.documents import Document
from qtcards.words import files as file_words
from qtcards.words.together import far

MAX_ROOMS: Final = 20


class KnownRoom(msgspec.Struct, frozen=True):
    """A room under its host's `name`, and the `badge` by which that host knows us."""

    name: Name
    invitation: FarInvitation
    badge: Password


class KnownRooms:
    """A list in a profile's folder. Reading it contacts nobody. `on_trouble` hears sentences."""

    def __init__(self, folder: Path, on_trouble: Callable[[str], object]) -> None:
        self._on_trouble = on_trouble
        self._document = Document(folder / "rooms.json", 1, self._tell_unreadable)

    def all(self) -> list[KnownRoom]:
        """List them, the last visited first."""
        return [*reversed(self._document.read(lambda _key: KnownRoom).values())]

    def visit(self, invitation: FarInvitation, name: str, relay: str | None = None) -> Visit:
        """Prepare to come as the same person as before. Raises `Refused` if the list is full."""
        badges = {each.invitation.room: each.badge for each in self.all()}
        if invitation.room not in badges and len(badges) >= MAX_ROOMS:
            raise Refused("too-many-rooms")
        return Visit(invitation, name, relay, badges.get(invitation.room))

    def note(self, visit: Visit, name: str) -> None:
        """Keep a room that has let us in."""
        self._replace(visit.invitation, KnownRoom(name, visit.invitation, visit.badge))

    def forget(self, room: KnownRoom) -> None:
        """Take a room off the list."""
        self._replace(room.invitation, None)

    def _replace(self, invitation: FarInvitation, room: KnownRoom | None) -> None:
        try:
            with self._document.editing() as stored:
                stored.pop(key := invitation.room.hex(), None)
                if room:
                    stored[key] = room
        except OSError as error:
            self._on_trouble(file_words.cannot_write(self._document.path, error))

    def _tell_unreadable(self, path: Path, error: OSError | None) -> None:
        self._on_trouble(file_words.unreadable(path, error, far.rooms_set_aside))
