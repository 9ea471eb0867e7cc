"""A shared table on the host's disk, so that it outlives the process."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Final, Literal

import msgspec

from qtcards.net.addresses import CODE_DIGITS
from qtcards.net.host.roster import StoredPlayer
from qtcards.net.host.terms import Terms
from qtcards.net.protocol import attachments
from qtcards.net.protocol.channel import new_secret
from qtcards.net.protocol.messages import Attachment
from qtcards.net.protocol.refusals import Refused
from qtcards.net.protocol.updates import HALL
from qtcards.net.protocol.wire import codec_of
from qtcards.storage import files
from qtcards.storage.journal import Journal
from qtcards.table import saves
from qtcards.table.engine import Game, Move
from qtcards.table.set_up import MAX_TABLES
from qtcards.words import files as file_words

CLUB_TABLES: Final = 32  # unless its host allows another number


def _new_code() -> str:
    return f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"


class Record(msgspec.Struct, kw_only=True):
    """The first line of the file. The moves made since it was written follow.

    The tables of a room have a file each, and the same `secret`.
    """

    v: Literal[1] = 1
    terms: Terms
    address: str
    port: Annotated[int, msgspec.Meta(ge=0, le=65535)]
    code: str = msgspec.field(default_factory=_new_code)
    secret: Annotated[bytes, msgspec.Meta(min_length=32, max_length=32)] = msgspec.field(
        default_factory=new_secret
    )
    own_token: str = ""  # of the host's seat, if a window hosts
    own_watch: bool = False  # That host takes no seat.
    faces: Literal["off", "animals", "photos"] = "off"  # how that host offers its profiles
    closed: bool = False  # the host ended it, so it is not taken up unasked
    players: list[StoredPlayer] = msgspec.field(default_factory=list, name="bookings")
    steps_before: int = 0  # of earlier games
    saved: str = ""
    dealt_after: int = 0  # the game's steps before the last deal that the guests have been shown
    number: Annotated[int, msgspec.Meta(ge=0, le=MAX_TABLES)] = 1  # of this table in its room
    tables: Annotated[int, msgspec.Meta(ge=1, le=MAX_TABLES)] = 1  # that the room fills in turn
    class_size: Annotated[int, msgspec.Meta(ge=0)] = 0  # or, for a class, how many sit at each
    paused: bool = False  # The host has stopped the whole class.
    club: bool = False  # The guests open the `tables`. The host's `terms` are those of the hall.

    @property
    def has_several(self) -> bool:
        """Whether the room can have more than this one table."""
        return bool(self.class_size or self.club or self.tables > 1)

    def as_club(self, tables: int | None = None) -> "Record":
        """Return the record of the hall of a club that can have so many tables."""
        return msgspec.structs.replace(self, club=True, number=HALL, tables=tables or CLUB_TABLES)


class _Packed:
    """Pictures as messages. Tables share them, since only one is told of a change."""

    attachments: Sequence[Attachment] = ()


class TableStore:
    """Keeps a table in a journal, or with none just in memory. `on_trouble` hears sentences."""

    def __init__(
        self,
        record: Record,
        journal: Journal | None = None,
        on_trouble: Callable[[str], object] = lambda _sentence: None,
        game: Game | None = None,
    ) -> None:
        self.record = record
        self.game = game
        self._codec = codec_of(record.terms.spec)
        self._attacher = self._codec.attacher
        self.attached = self._attacher.key(record.terms.rules)
        self._pictures_hold = self._attacher.keep(self.attached)
        self._packed = _Packed()
        self._attachments_kept = False
        self._journal = journal
        self._on_trouble = on_trouble
        self._failing = False

    @classmethod
    def find(
        cls, folder: Path, wanted: Callable[[Record], bool], on_trouble: Callable[[str], object]
    ) -> "TableStore | None":
        """Take up the newest such table that nobody is hosting."""
        for journal in Journal.free(folder):
            if store := cls._take_up(journal, wanted, on_trouble):
                return store
        return None

    @classmethod
    def like(
        cls, new: Record, folder: Path, on_trouble: Callable[[str], object], *, any_port: bool
    ) -> "TableStore":
        """Take up a table that was opened as `new` would be, or else start that one."""

        def same(old: Record) -> bool:
            alike = (old.tables, old.club) == (new.tables, new.club)
            here = alike and (old.address, old.own_token) == (new.address, "")
            return here and (any_port or new.port == old.port) and new.terms.take_up(old.terms)

        return cls.find(folder, same, on_trouble) or cls(new, Journal.new(folder), on_trouble)

    def room_mates(self) -> "list[TableStore]":
        """Take up the other tables of this one's room.

        A kill while a class was seated anew leaves older tables, which this one has replaced.
        """
        own, found = self.record, {self.record.number: self}
        if not (self._journal and own.has_several):
            return []
        for path in files.by_age(self._journal.path.parent, "*.jsonl"):
            try:
                (journal := Journal(path)).hold()
            except OSError:
                continue
            mate = self._take_up(journal, lambda it: it.secret == own.secret, self._on_trouble)
            if mate is None:
                journal.release()
            elif mate.record.number in found or (own.class_size and mate.record.terms != own.terms):
                mate.discard()
            else:
                found[mate.record.number] = mate
                alike = next(it for it in found.values() if it.attached == mate.attached)
                mate._packed = alike._packed
        return [each for each in found.values() if each is not self]

    def another(self, **changes: Any) -> "TableStore":  # noqa: ANN401
        """Start an empty table in the same room, with some `changes` to its record."""
        empty = {"players": [], "steps_before": 0, "saved": "", "dealt_after": 0}
        record = msgspec.structs.replace(self.record, **empty, **changes)
        journal = self._journal and Journal.new(self._journal.path.parent)
        store = TableStore(record, journal, self._on_trouble)
        if store.attached == self.attached:
            store._packed = self._packed
        return store

    @property
    def attachments(self) -> Sequence[Attachment]:
        """The table's own pictures as a guest may have them now. Raises `Refused` if none may."""
        packed = self._packed
        try:
            if self.attached and (self._attacher.renew(self.attached) or not packed.attachments):
                packed.attachments = ()
                packed.attachments = self._attacher.pack(self.attached)
        except attachments.Withdrawn:
            raise Refused("withdrawn") from None
        return packed.attachments

    @property
    def attachment_count(self) -> int:
        """How many those are. Whoever has them already may come back, even if none may leave."""
        return len(self._packed.attachments or self.attachments)

    def pack(self) -> None:
        """Make the `attachments` before the first guest needs them, which may take seconds."""
        with suppress(Refused):
            _ = self.attachments

    def keep(self, game: Game | None, move: Move | None = None) -> bool:
        """Store the record and `game`, which is new only by `move`, if given. Tell if it worked."""
        try:
            if journal := self._journal:
                whole = partial(self._lines, journal, game)
                if move is None or self._failing:
                    journal.rewrite(*whole())
                else:
                    journal.add(self._codec.write_move(move), whole)
                if move and game and game.over:
                    saves.put_away(self._codec, game, journal.path.parent)
        except OSError as error:
            if self._journal and not self._failing:
                self._on_trouble(file_words.cannot_write(self._journal.path, error))
            self._failing = True
        else:
            self.game, self._failing = game, False
        return not self._failing

    def release(self) -> None:
        """Stop holding the file. It stays only if somebody could come back to it."""
        guests = any(player.key for player in self.record.players)
        unfinished = self.game is not None and not self.game.over
        wanted = unfinished or ((guests or self.record.club) and not self.record.closed)
        if self._journal and wanted and not self._has_lost_its_pictures():
            self._journal.release()
        else:
            self.discard()

    def discard(self) -> None:
        """Delete the file."""
        if self._journal:
            self._journal.discard()
            attachments.remove(self._journal.path)

    @classmethod
    def _take_up(
        cls, journal: Journal, wanted: Callable[[Record], bool], on_trouble: Callable[[str], object]
    ) -> "TableStore | None":
        try:
            try:
                record, moves = journal.read(Record)
                if wanted(record):
                    store = cls(record, journal, on_trouble, _replay(record, moves))
                    store._take_up_attachments(journal.path)
                    store._put_away_if_missed(journal.path.parent)
                    return store
            except attachments.Withdrawn as withdrawn:
                if withdrawn.ended:
                    journal.discard()
                    attachments.remove(journal.path)
                    on_trouble(withdrawn.ended)
            except ValueError:
                on_trouble(file_words.table_set_aside(files.set_aside(journal.path)))
                attachments.remove(journal.path)
        except OSError as error:
            on_trouble(file_words.cannot_read(journal.path, file_words.cause(error)))
        return None

    def _lines(self, journal: Journal, game: Game | None) -> list[Record]:
        self._keep_attachments(journal)
        self.record.saved = self._codec.dumps(game) if game else ""
        return [self.record]

    def _keep_attachments(self, journal: Journal) -> None:
        if self.attached and not self._attachments_kept:
            origin = self._attacher.origin(self.attached)
            copies = () if origin else self.attachments
            journal.hold()  # Else they could be taken for those of a table that has gone.
            stored = attachments.Stored(v=2, origin=origin, attachments=copies)
            attachments.write(journal.path, stored)
            self._attachments_kept = True

    def _take_up_attachments(self, path: Path) -> None:
        if self._attacher.origin(self.attached):
            self._attacher.renew(self.attached)
        elif self.attached:
            stored = attachments.read_current(path, self._attacher)
            self._attacher.recall(self.attached, stored, attachments.home_of(path))
            self._packed.attachments, self._attachments_kept = stored.attachments, True

    def _has_lost_its_pictures(self) -> bool:
        try:
            self._attacher.renew(self.attached)
        except attachments.Withdrawn as withdrawn:
            return bool(withdrawn.ended)
        return False

    def _put_away_if_missed(self, folder: Path) -> None:
        """File a game whose host was killed just after its last move."""
        if self.game and self.game.over:
            line, filed = self._codec.dumps(self.game).encode(), folder / saves.FINISHED
            if all(path.read_bytes().strip() != line for path in filed.glob("*.json")):
                saves.put_away(self._codec, self.game, folder)


def _replay(record: Record, written: list[object]) -> Game | None:
    levels = {(player.replaces or player).level for player in record.players}
    if (
        levels - {None, *record.terms.spec.engine.levels}
        or len(record.players) > record.terms.capacity
    ):
        raise ValueError(record.players)
    if not record.saved:
        return None
    game = saves.replay(codec_of(record.terms.spec), record.saved, written)
    if len(game.players) != len(record.players):
        raise ValueError(record.saved)
    return game
