"""The host's profiles, offered to guests on the page: they tap a face instead of typing a name."""

import hmac
import io
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from pkgutil import resolve_name
from typing import Final

import msgspec

from qtcards.net.guest import results
from qtcards.net.host.roster import Player
from qtcards.net.host.table_store import Record
from qtcards.net.page import aids
from qtcards.net.page.display import Page
from qtcards.net.protocol.messages import Kept, OfferedFace
from qtcards.net.protocol.updates import Update
from qtcards.storage import photos
from qtcards.storage.profiles import Profile, Profiles
from qtcards.table import people
from qtcards.table.spec import GameSpec
from qtcards.words import files, players
from qtcards.words.phrasing import sound_of
from qtcards.words.profiles import set_aside

_PHOTO_SIDE: Final = 128


class FaceWanted(Exception):
    """A guest is to choose a face, or another one if theirs `was_taken`."""

    def __init__(self, *, was_taken: bool) -> None:
        super().__init__(was_taken)
        self.was_taken = was_taken


class Wearer:
    """A guest who plays as a profile. `notify` hears of trouble with its files."""

    def __init__(
        self, person: people.Other, game: GameSpec, home: Path, notify: Callable[[str], object]
    ) -> None:
        self.name, self.gender = person.name, people.gender_of(person.profile)
        self._person, self._game, self._home, self._notify = person, game, home, notify
        self._learnt = [*map(resolve_name, game.learnt)]

    def kept(self, of_browser: Kept) -> Kept:
        """Put what games have learnt of the profile in the place of what the browser has."""
        own = {it.key: msgspec.to_builtins(self._person.settings[it]) for it in self._learnt}
        return msgspec.structs.replace(of_browser, settings=of_browser.settings | own)

    def give_aids(self, page: Page) -> None:
        """Have the page take the profile's aids."""
        page.give_aids(aids.of(self._person.settings, self._game))

    def follow(self, update: Update, page: Page) -> None:
        """Keep a result in the profile."""
        if update.saved is not None:
            results.count(update, self._person, self._home, self._notify)
            self.keep_learnt(page)

    def keep_learnt(self, page: Page) -> None:
        """Store what the game has learnt. A race has no time for the disk after each card."""
        own = self._person.settings
        for setting in self._learnt:
            if (value := page.memory[setting]) not in (own[setting], setting.default):
                own.set(setting, value)


class OfferedProfiles:
    """The profiles in the data folder `home` but the host's `own`, in the room of a `record`."""

    def __init__(
        self, home: Path, own: Path, record: Record, notify: Callable[[str], object]
    ) -> None:
        self._home, self._own, self._record, self._notify = home, own, record, notify
        self._worn: dict[str, str] = {}  # the face that each guest's key has last taken

    def faces(self, others: Iterable[Player]) -> tuple[OfferedFace, ...]:
        """List them by name. Only someone who has given the code may be sent this."""
        taken = _names_of(others)
        return tuple(
            OfferedFace(
                face,
                people.shown_name(profile),
                people.face_of(profile).animal,
                taken=sound_of(profile.name) in taken,
                photo=_small(profile.photo) if self._record.faces == "photos" else b"",
            )
            for face, profile in self._offered(self._read()).items()
        )

    def wearer(self, face: str, key: str, known: Player | None, game: GameSpec) -> Wearer | None:
        """Find the profile that a guest asks for. Raises `FaceWanted`.

        Someone who is `known` at the table keeps their name, and so gets no other profile.
        """
        offered = self._offered(profiles := self._read())
        if known:
            asked = (offered.get(each) for each in (face, self._worn.get(key, "")))
            profile = people.named(filter(None, asked), known.name)
        elif (profile := offered.get(face)) is None:
            raise FaceWanted(was_taken=bool(face))
        if profile is None:
            return None
        self._worn[key] = self._id(profile)
        person = people.Other(profile, profiles.settings_of(profile))
        return Wearer(person, game, self._home, self._notify)

    @staticmethod
    def check_free(comer: Player, everyone: Iterable[Player]) -> None:
        """Raise `FaceWanted` if another guest has the name."""
        if sound_of(comer.name) in _names_of(it for it in everyone if it.key != comer.key):
            raise FaceWanted(was_taken=True)

    def _read(self) -> Profiles:
        """Ask the disk each time, since another window may remove a profile or its photo."""
        return Profiles(
            self._home,
            players.person_name,
            lambda path, error: self._notify(files.unreadable(path, error, set_aside)),
            lambda path, error: self._notify(files.cannot_write(path, error)),
        )

    def _offered(self, profiles: Profiles) -> dict[str, Profile]:
        present = (each for each in profiles.present if each.folder != self._own)
        return {self._id(it): it for it in sorted(present, key=lambda each: sound_of(each.name))}

    def _id(self, profile: Profile) -> str:
        """Name a profile in a way that means nothing at another table."""
        folder = profile.folder.name.encode(errors="replace")
        return hmac.digest(self._record.secret, b"face " + folder, "sha256").hex()[:16]


def _names_of(players: Iterable[Player]) -> set[str]:
    return {sound_of(each.name) for each in players if each.key}


def _small(photo: Path | None) -> bytes:
    """Make a WebP of a photo's pixels alone. One that cannot be read leaves the animal."""
    if photo:
        with suppress(OSError, photos.NoPhotoError), photos.opened(photo, _PHOTO_SIDE) as image:
            small = photos.small_copy(image, (0, 0, *image.size), _PHOTO_SIDE)
            small.info = {}
            small.save(data := io.BytesIO(), "WEBP", quality=80)
            return data.getvalue()
    return b""
