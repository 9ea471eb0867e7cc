"""Where a stored table's pictures are from. It keeps no copy, so it can send only what is there."""

from contextlib import suppress
from functools import cache, partial
from pathlib import Path

import msgspec

from qtcards.decks import builtin
from qtcards.decks.library import changes
from qtcards.decks.library.store import Store
from qtcards.decks.pictures import Artwork, DeckError, Picture, PictureSet
from qtcards.decks.reading import folder, fresh
from qtcards.decks.sharing import leaving
from qtcards.decks.sharing.leaving import Outgoing
from qtcards.decks.words import decks
from qtcards.net.protocol.attachments import Withdrawn


class Origin(msgspec.Struct, frozen=True):
    """A folder's `files` in a table's order. Paths within the data folder are relative to that."""

    folder: str
    files: list[str]
    profile: str | None = None  # whose ticks count; `None` for everyone's

    def is_gone(self, home: Path) -> bool:
        """Tell whether a deck has lost one of them. A folder of the user's own may come back."""
        if (place := home / self.folder).parent != Store(home).folder:
            return False
        try:
            changes.settle(place)
            for file in self.files:
                (place / file).stat()
        except OSError as error:
            return isinstance(error, FileNotFoundError)
        return False


def of(outgoing: Outgoing) -> Origin | None:
    """Say where some pictures are from, unless they are built in."""
    _, _, found, home, profile = outgoing
    if not found.folder:
        return None
    files = [each.file for each in found.pictures]
    whose = within(home, profile) if profile else None
    return Origin(within(home, Path(found.folder)), files, whose)


def recall(origin: Origin, home: Path) -> Outgoing:
    """Find the pictures again. They are read when one is first needed. Raises `Withdrawn`."""
    place = home / origin.folder
    try:
        changes.settle(place)
        stamps, (table, _) = fresh.stamps(place), folder.names_in(place)
    except (OSError, folder.TooManyFilesError):
        table = None
    if table is None:  # Without their names they would go by their files'.
        raise _withdrawn(origin, home)

    @cache
    def read() -> dict[str, Picture]:
        return {each.file: each for each in fresh.read(place, origin.files)}

    def artwork(file: str) -> Artwork:
        if file not in read():
            raise _withdrawn(origin, home)
        return read()[file].artwork()

    pictures = (builtin.in_file(it) or Picture(it, partial(artwork, it)) for it in origin.files)
    found = PictureSet(fresh.stamped(pictures, stamps), str(place))
    profile = None if origin.profile is None else home / origin.profile
    return renewed(Outgoing("", (), found, home, profile))


def renewed(before: Outgoing) -> Outgoing:
    """Ask again what may leave. Raises `Withdrawn` unless all of the pictures still may."""
    if (origin := of(before)) is None:
        return before
    with suppress(DeckError):
        now = leaving.what_may_leave(before.sources, before.home, before.profile)
        if len(now.pictures) == len(origin.files):
            return now
    raise _withdrawn(origin, before.home)


def _withdrawn(origin: Origin, home: Path) -> Withdrawn:
    return Withdrawn(decks.game_ended() if origin.is_gone(home) else "")


def within(home: Path, path: Path) -> str:
    """Spell a path as an `Origin` has it."""
    home, path = home.resolve(), path.resolve()
    return path.relative_to(home).as_posix() if path.is_relative_to(home) else str(path)
