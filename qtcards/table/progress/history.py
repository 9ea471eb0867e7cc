"""Finding a person's games among the stored ones. Each is replayed only once."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import Any, Final, Literal, NamedTuple

import msgspec
from msgspec import Struct

from qtcards.storage import files
from qtcards.storage.journal import Journal
from qtcards.storage.profiles import Profile, Profiles
from qtcards.table import people, saves
from qtcards.table.progress import Tracking, Work
from qtcards.table.spec import GameSpec
from qtcards.words.phrasing import sound_of

_CACHE: Final = "progress.cache"
_SHARED: Final = "shared"  # a person's work at shared tables, whose games are not theirs to keep
_ALONE: Final = ""  # stands for the only person in a game, who has the folder that it lies in
_MAX_BYTES: Final = 50_000_000


class PastGame(NamedTuple):
    """A person's work, and when they began it."""

    when: datetime
    work: Work
    tracking: Tracking[Any]


class _Summary(Struct, frozen=True):
    size: int  # of the file that it was made from
    work: dict[str, Work]  # by a digest of each player's name


class _Cache(Struct):
    v: Literal[1] = 1
    games: dict[str, _Summary] = {}


class _Shared(Struct, kw_only=True):
    v: Literal[1] = 1
    work: Work


def keep_shared(spec: GameSpec, home: Path, profile: Path, game: object, seat: int) -> None:
    """Note one person's work at a shared table, with nobody's name. Raises `OSError`."""
    if spec.progress and (work := spec.part("progress")(spec, home).work_of(game).get(seat)):
        (folder := profile / spec.saves / _SHARED).mkdir(parents=True, exist_ok=True)
        path = Journal.new(folder, ".json").path
        files.write_atomically(path, msgspec.json.encode(_Shared(work=work)))


class PastGames:
    """The games of all `profiles`, since a game for several lies with whoever opened it."""

    def __init__(self, specs: Iterable[GameSpec], profiles: Profiles) -> None:
        self._profiles = profiles
        self._trackings = [it.part("progress")(it, profiles.home) for it in specs if it.progress]
        self._read: dict[Path, list[tuple[str, PastGame]]] = {}

    def read_for(self, profile: Profile) -> Iterator[None]:
        """Read what `of` needs, and pause after each game and each folder."""
        for tracking, _, folder in self._folders(profile):
            if folder not in self._read:
                yield from self._read_folder(tracking, folder)

    def of(self, profile: Profile) -> list[PastGame]:
        """List a person's games, the oldest first."""
        for _ in self.read_for(profile):
            pass
        names = (profile.name, profile.details.former_name)
        known = {_digest(it) for it in names if people.seated_as(self._profiles, it) is profile}
        found = [
            played
            for _, owner, folder in self._folders(profile)
            for who, played in self._read[folder]
            if (who == _ALONE and owner is profile)
            # Before that, the name was somebody else's.
            or (who in known and played.when.timestamp() >= int(profile.details.made))
        ]
        return sorted(found, key=lambda played: played.when)

    def _folders(self, profile: Profile) -> Iterator[tuple[Tracking[Any], Profile, Path]]:
        everyone = [*self._profiles.present, *self._profiles.removed]
        for tracking in self._trackings:
            for owner in everyone if tracking.seats_several else [profile]:
                yield tracking, owner, owner.folder / tracking.spec.saves

    def _read_folder(self, tracking: Tracking[Any], folder: Path) -> Iterator[None]:
        before, now = _load(folder / _CACHE, _Cache) or _Cache(), _Cache()
        found = []
        for path, modified in _stored_in(folder).items():
            with suppress(OSError):  # Another window may have just put it away.
                summary, size = before.games.get(path.name), path.stat().st_size
                if summary is None or summary.size != size:
                    summary = _Summary(size, _work_in(tracking, path))
                    yield
                now.games[path.name], when = summary, _began(path, modified)
                found += [(who, PastGame(when, it, tracking)) for who, it in summary.work.items()]
        if now != before:
            with suppress(OSError):  # They are then replayed the next time too.
                files.write_atomically(folder / _CACHE, msgspec.json.encode(now))
        self._read[folder] = found
        yield


def _stored_in(folder: Path) -> dict[Path, float]:
    places = (folder, folder / saves.FINISHED, folder / _SHARED)
    return {path: at for place in places for path, at in files.by_age(place, "*.json").items()}


def _work_in(tracking: Tracking[Any], path: Path) -> dict[str, Work]:
    """Sum up a stored game. A damaged one counts for nobody. Raises `OSError`."""
    if path.parent.name == _SHARED:
        return {_ALONE: shared.work} if (shared := _load(path, _Shared)) else {}
    try:
        saved, moves, _ = saves.Written.at(path)
        game = saves.replay(tracking.spec.saved_as, saved, moves)
    except (ValueError, RecursionError):
        return {}
    is_alone, work = game.levels.count(None) == 1, tracking.work_of(game)
    return {_ALONE if is_alone else _digest(game.players[seat]): work[seat] for seat in work}


def _load(path: Path, kind: type[Any]) -> Any:  # noqa: ANN401
    with suppress(OSError, ValueError, RecursionError), files.open_to_read(path) as file:
        return msgspec.json.decode(files.read_text(file, _MAX_BYTES), type=kind)
    return None


def _began(path: Path, modified: float) -> datetime:
    """Go by the file's name if that tells, since copying a folder can change its files' times."""
    try:
        return datetime.strptime(path.name[:15], "%Y%m%d-%H%M%S")
    except ValueError:
        return datetime.fromtimestamp(modified)


def _digest(name: str) -> str:
    return sha256(sound_of(name).encode(errors="replace")).hexdigest()[:12]
