"""A host's own pictures on their way to the guests."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Protocol

import msgspec
from msgspec.structs import asdict
from typing_extensions import override

from qtcards.decks.sharing import origins, payload, sets, tracing
from qtcards.decks.words import decks
from qtcards.net.protocol.attachments import Attacher, Stored, Withdrawn
from qtcards.net.protocol.codec import require
from qtcards.net.protocol.messages import Attachment


class NamesPictures(Protocol):
    """The rules of a game that is played with a deck."""

    @property
    def pictures(self) -> str:
        """The name that `sets` knows them by."""


class PictureAttacher(Attacher):
    """What the codec of any game with a deck gives to a shared table."""

    @override
    def key(self, rules: NamesPictures) -> str:
        return rules.pictures if sets.is_own(rules.pictures) else ""

    @override
    def holds(self, key: str) -> bool:
        return sets.is_here(key)

    @override
    def keep(self, key: str) -> sets.Hold:
        return sets.hold(key)

    @override
    def pack(self, key: str) -> list[Attachment]:
        return [*map(payload.packed, sets.find(key))]

    @override
    def unpack(self, key: str, attachments: Sequence[Attachment]) -> None:
        require(key and len(attachments) <= sets.MOST_SHARED)
        sets.offer(payload.unpacked(attachments), key)

    @override
    def origin(self, key: str) -> dict[str, Any] | None:
        if (outgoing := sets.shared_as(key)) is None:
            return None
        return asdict(found) if (found := origins.of(outgoing)) else None

    @override
    def recall(self, key: str, stored: Stored, home: Path) -> None:
        if stored.origin:
            origin = msgspec.convert(stored.origin, origins.Origin)
            require(0 < len(origin.files) <= sets.MOST_SHARED)
            sets.share(origins.recall(origin, home), key)
        elif not stored.attachments:
            raise Withdrawn(decks.game_ended())
        elif not self.holds(key):
            self.unpack(key, stored.attachments)

    @override
    def renew(self, key: str) -> bool:
        if (before := sets.shared_as(key)) is None:
            return False
        now = origins.renewed(before)
        # This window changes a picture's names and recording in place.
        twins = zip(now.pictures, before.pictures, strict=True)
        edited = any((a.names, a.recording) != (b.names, b.recording) for a, b in twins)
        if changed := edited or now.sources.pictures != before.sources.pictures:
            sets.share(now, key)
        return changed

    @override
    def trace(self, copies: Sequence[Attachment], home: Path) -> Stored:
        pictures = payload.unpacked(copies)
        if all(each.is_built_in for each in pictures):
            return Stored(v=2, attachments=copies)
        found = tracing.trace(pictures, home)
        return Stored(v=2, origin=asdict(found) if found else None)
