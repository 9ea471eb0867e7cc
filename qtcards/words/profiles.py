"""What is said about profiles."""

from pathlib import Path

from qtcards.words.phrasing import plain
from qtcards.words.translator import current, tr, trc, trn


def who_is_playing() -> str:
    """Head the profiles."""
    # i18n: Stands before the profiles on the home screen, and is the title of the list of all.
    return tr("Who is playing?")


def playing(name: str) -> str:
    """Say whose profile is open."""
    # i18n: Spoken on the home screen. {name} is the profile that is open.
    return tr("{name} is playing.", name=name)


def role(*, is_open: bool) -> str:
    """Describe a face on the home screen."""
    if is_open:
        # i18n: Spoken after the name of the profile that is open, on the home screen.
        return tr("The open profile")
    # i18n: Spoken after the name of any other profile, on the home screen.
    return tr("Another profile")


def animal_name(animal: str) -> str:
    """Name a face. The catalogs have it as the name of a built-in picture."""
    return current().text(animal, {}, "picture")


def name_missing() -> str:
    """Ask for a name."""
    # i18n: Shown and spoken when a profile has no name.
    return tr("Type a name first.")


def name_too_long(most: int) -> str:
    """Refuse a long name."""
    # i18n: Refuses the name of a profile or a guest.
    return trn("A name has at most {n} character.", "A name has at most {n} characters.", most)


def name_taken(name: str) -> str:
    """Refuse a name that could not be told from another."""
    # i18n: Refuses the name of a profile. {name} is the other profile's.
    return tr("There is already a profile called {name}.", name=name)


def too_many(most: int) -> str:
    """Refuse one more profile."""
    # i18n: Refuses to add a profile.
    return trn("There is room for {n} profile.", "There is room for {n} profiles.", most)


def removed(name: str) -> str:
    """Tell of a removal."""
    # i18n: A notice after a profile was removed. A button beside it brings the profile back.
    return tr("The profile {name} is removed.", name=name)


def bring_back(name: str) -> str:
    """Offer to undo a removal."""
    # i18n: A button that undoes the removal of the profile {name}.
    return tr("Bring back {name}", name=name)


def no_photo(megapixels: int) -> str:
    """Refuse a file as a face."""
    # i18n: Shown and spoken after "… cannot be read", about a photo for a profile.
    return trn(
        "A face needs an undamaged photo, such as a JPEG or PNG, of at most {n} megapixel.",
        "A face needs an undamaged photo, such as a JPEG or PNG, of at most {n} megapixels.",
        megapixels,
    )


def set_aside(path: Path) -> str:
    """Tell of a damaged `profile.json` or `lock.json`."""
    # i18n: A notice about the file with a profile's name and face, or with the PIN.
    return tr("A damaged file was set aside as {file}.", file=plain(str(path)))


def gender_title() -> str:
    """Head the choice of a grammatical gender."""
    # i18n: A heading in a profile and on the phone's page, shown and spoken only if your catalog
    # chooses words by gender, as with {name:m=he|f=she}.
    return tr("Words about me")


def gender_names() -> dict[str, str]:
    """Name the choices."""
    return {
        # i18n: A choice for "Words about me": the words with no label are used.
        "": trc("gender", "No preference"),
        # i18n: A choice for "Words about me": the words after m= are used.
        "m": trc("gender", "Masculine"),
        # i18n: A choice for "Words about me": the words after f= are used.
        "f": trc("gender", "Feminine"),
    }


def erase() -> str:
    """Offer to erase a profile."""
    # i18n: A button that deletes a profile with its photo and games, and the title of a dialog.
    return tr("Erase for good")


def erased(name: str) -> str:
    """Tell of an erasure."""
    # i18n: A notice after a profile was deleted with its photo and games.
    return tr("The profile {name} is erased.", name=name)


def not_erased(name: str, why: str) -> str:
    """Say why an erasure has failed."""
    # i18n: A notice. {reason} is a whole sentence.
    return tr("The profile {name} could not be fully erased. {reason}", name=name, reason=why)
