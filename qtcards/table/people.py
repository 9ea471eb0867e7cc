"""The profiles as players: their names and faces, and which of them sits in a seat."""

from collections.abc import Iterable
from typing import NamedTuple

from qtcards.art import faces
from qtcards.storage.profiles import MOST, Profile, Profiles
from qtcards.storage.settings import Settings
from qtcards.words import files, genders, players
from qtcards.words import profiles as words
from qtcards.words.phrasing import plain, sound_of


class Other(NamedTuple):
    """Someone whose settings are changed while the window keeps its own."""

    profile: Profile
    settings: Settings

    @property
    def name(self) -> str:
        """What they are called."""
        return shown_name(self.profile)


def tidy(name: str) -> str:
    """Make one printable line of a typed name."""
    return plain(" ".join(name.split()))


def shown_name(profile: Profile) -> str:
    """Name a profile, whatever its file holds."""
    return plain(tidy(profile.name), players.LONGEST_NAME)


def face_of(profile: Profile) -> faces.Face:
    """Return a profile's face."""
    animal = profile.details.animal
    return faces.Face(
        animal if animal in faces.ANIMALS else next(iter(faces.ANIMALS)), profile.photo
    )


def free_animal(profiles: Profiles) -> str:
    """Suggest the animal that the fewest profiles have."""
    return min(faces.ANIMALS, key=[face_of(each).animal for each in profiles.present].count)


def share_faces(profiles: Profiles) -> None:
    """Have every table show the profiles' faces on the seats that have their names."""
    former = {each.details.former_name: face_of(each) for each in profiles.present}
    faces.use(former | {each.name: face_of(each) for each in profiles.present})


def gender_of(profile: Profile) -> str:
    """Return a profile's grammatical gender, whatever its file holds."""
    return genders.checked(profile.details.gender)


def share_genders(profiles: Profiles) -> None:
    """Have every sentence use the profiles' genders for the seats that have their names."""
    former = {each.details.former_name: gender_of(each) for each in profiles.present}
    genders.use_profiles(former | {shown_name(each): gender_of(each) for each in profiles.present})


def named(profiles: Iterable[Profile], name: str) -> Profile | None:
    """Find a profile by a name that sounds like its own."""
    return next((each for each in profiles if sound_of(each.name) == sound_of(name)), None)


def seated_as(profiles: Profiles, name: str) -> Profile | None:
    """Find the profile of the person in a seat."""
    renamed = (each for each in profiles.present if name and each.details.former_name == name)
    return named(profiles.present, name) or next(renamed, None)


def objection(profiles: Profiles, name: str, renamed: Profile | None = None) -> str:
    """Say why a new profile, or the `renamed` one, cannot have a name. Nothing, if it can."""
    others = [each for each in profiles.present if each is not renamed]
    if not name:
        return words.name_missing()
    if len(name) > players.LONGEST_NAME:
        return words.name_too_long(players.LONGEST_NAME)
    if rival := named(others, name):
        return words.name_taken(shown_name(rival))
    return words.too_many(MOST) if renamed is None and len(others) >= MOST else ""


class ProfileError(Exception):
    """Says in words why a profile cannot be made."""


def open_named(profiles: Profiles, name: str) -> None:
    """Make a profile the current one, and first make it if need be. Raises `ProfileError`."""
    profile = named(profiles.present, name := tidy(name))
    if profile is None and (why := objection(profiles, name)):
        raise ProfileError(why)
    try:
        if profile is None and profiles.is_first_start:
            (profile := profiles.current).change(name=name)
        profiles.choose(profile or profiles.add(name, free_animal(profiles)))
    except OSError as error:
        raise ProfileError(files.cannot_write(profiles.home, error)) from None
