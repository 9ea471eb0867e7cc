"""The people who share this machine. Each has a folder for settings, games and scores.

The first profile's folder is the data folder itself, so what the first release stored stays where
it is. A removed profile keeps its folder, and can be brought back until it is erased.
"""

import secrets
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from functools import partial
from pathlib import Path
from typing import Annotated, Final

import msgspec

from qtcards.storage import files, settings
from qtcards.storage.documents import Document

VERSION: Final = 1
MOST: Final = 60
# What is one person's in the data folder, which also holds what everyone shares.
_PERSONAL: Final = (
    "face-*",
    "profile.json.*",
    "settings.json*",
    "statistics.json*",
    "scores.json*",
    "rooms.json*",
    "games",
    "invitations",
    "tickets",
    ".*.tmp",
)

_Time = Annotated[float, msgspec.Meta(ge=0)]


class Details(msgspec.Struct, frozen=True):
    """The entries of `profile.json`."""

    name: str = ""
    former_name: str = ""  # Games that were set up before a change of name still have it.
    animal: str = ""
    gender: str = ""  # grammatical, for the languages that need it
    photo: Annotated[str, msgspec.Meta(pattern=r"^([\w-]+\.png)?\Z")] = ""
    made: _Time = 0
    used: _Time = 0
    removed: _Time = 0
    # Only the first profile is ever so, since its folder has to stay.
    erased: bool = False
    erasing: bool = False  # Some of its files may still be there.


def folders(home: Path) -> list[Path]:
    """List the folders of all profiles, removed ones too."""
    return [home, *sorted(filter(Path.is_dir, files.by_age(home / "profiles", "[!.]*")))]


class Profile:
    """One person. `usual_name` is for someone who has not typed one."""

    def __init__(self, document: Document, usual_name: Callable[[], str]) -> None:
        self.folder = document.path.parent
        self._document, self._usual_name = document, usual_name
        stored = document.read(lambda key: Details.__annotations__.get(key, object))
        self.details = msgspec.convert(stored, Details)

    @property
    def name(self) -> str:
        """What the person is called, at home and at a table."""
        return self.details.name or self._usual_name()

    @property
    def photo(self) -> Path | None:
        """The photo that stands for the person, if there is one."""
        return self.folder / self.details.photo if self.details.photo else None

    def change(self, **changes: object) -> None:
        """Store some of the details. Raises `OSError`."""
        self._document.update(changes)
        self.details = msgspec.structs.replace(self.details, **changes)

    def set_photo(self, png: bytes | None) -> None:
        """Keep another photo, or none. Raises `OSError`."""
        old, name = self.photo, f"face-{secrets.token_hex(4)}.png" if png else ""
        if png:
            self.folder.mkdir(parents=True, exist_ok=True)
            files.write_atomically(self.folder / name, png)
        self.change(photo=name)
        if old:
            with suppress(OSError):
                files.remove(old)


class Profiles:
    """All of them, the oldest first, and the `current` one.

    `on_unreadable` hears of files as a `Document` tells it, and `on_unsaved` of lost settings.
    """

    def __init__(
        self,
        home: Path,
        usual_name: Callable[[int], str],
        on_unreadable: Callable[[Path, OSError | None], object],
        on_unsaved: Callable[[Path, OSError], object],
    ) -> None:
        self.home = home
        self._usual_name = usual_name
        self._on_unreadable, self._on_unsaved = on_unreadable, on_unsaved
        self._all: list[Profile] = []
        for folder in folders(home):
            self._all.append(self._read(folder))
        with suppress(OSError):  # The next start tries again.
            self._finish_erasing()
            if (first := self._all[0]).details.erased and first in self.present:
                first.change(removed=0, erased=False)
        self._all[1:] = sorted(self._all[1:], key=lambda each: each.details.made)
        self.current = self.latest()
        stored = files.by_age(home, "*.json")
        self.is_first_start = not (stored or self._all[1:])

    @property
    def present(self) -> list[Profile]:
        """Those that are not removed. There is always one."""
        return [each for each in self._all if not each.details.removed] or self._all[:1]

    @property
    def removed(self) -> list[Profile]:
        """Those that can be brought back, the last removed first."""
        present = self.present
        others = (each for each in self._all if not (each in present or each.details.erased))
        return sorted(others, key=lambda each: each.details.removed, reverse=True)

    def latest(self) -> Profile:
        """Return the one that was opened last."""
        return max(self.present, key=lambda each: each.details.used)

    def add(self, name: str, animal: str) -> Profile:
        """Make a profile. Raises `OSError`."""
        profile = self._read(self.home / "profiles" / secrets.token_hex(4))
        profile.change(name=name, animal=animal, made=time.time())
        self._all.append(profile)
        return profile

    def erase(self, profile: Profile) -> None:
        """Delete a removed profile with its photo and all its files. Raises `OSError`.

        The first step decides it, and the next start finishes what a kill has cut short.
        """
        if profile.folder == self.home:
            blank = Details(removed=time.time(), erased=True, erasing=True)
            profile.change(**msgspec.structs.asdict(blank))
        else:
            if profile.folder.exists():
                gone = profile.folder.with_name(f".erased-{secrets.token_hex(4)}")
                files.when_free(
                    profile.folder / "profile.json", lambda: profile.folder.rename(gone)
                )
            self._all.remove(profile)
        self._finish_erasing()

    def choose(self, profile: Profile) -> None:
        """Make a profile the current one, also at the next start if the disk allows."""
        self.current = profile
        with suppress(OSError):
            profile.change(used=time.time())

    def seen_by(self, profile: Profile) -> "Profiles":
        """Return the same profiles as if another were the current one."""
        seen = copy(self)
        seen.current = profile
        return seen

    def settings_of(self, profile: Profile) -> settings.Settings:
        """Read a profile's settings."""
        path = profile.folder / "settings.json"
        document = Document(path, settings.VERSION, self._on_unreadable)
        return settings.Settings(document, partial(self._on_unsaved, path))

    def _finish_erasing(self) -> None:
        for folder in files.by_age(self.home / "profiles", ".erased-*"):
            shutil.rmtree(folder)
        if (first := self._all[0]).details.erasing:
            for path in [path for pattern in _PERSONAL for path in self.home.glob(pattern)]:
                (shutil.rmtree if path.is_dir() else files.remove)(path)
            first.change(erasing=False)

    def _read(self, folder: Path) -> Profile:
        document = Document(folder / "profile.json", VERSION, self._on_unreadable)
        return Profile(document, partial(self._usual_name, len(self._all)))
