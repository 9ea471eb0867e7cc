"""Which names go with a picture wherever it goes. Its file's may be a secret."""

import re
from typing import Final

from qtcards.decks.kinds import NUMBERED
from qtcards.decks.pictures import ANY_LANGUAGE, Picture
from qtcards.decks.words.names import LANGUAGES, LONGEST_NAME, name_from_file, shown_language
from qtcards.words.phrasing import plain

CAMERAS_NAME: Final = re.compile(r"\d{3}")


def given_names(picture: Picture) -> dict[str, str]:
    """Return the names that go with a picture. Its file's does so only while it has no other."""
    named = {language: name[: LONGEST_NAME + 1] for language, name in picture.names.items() if name}
    common = named.pop(ANY_LANGUAGE, "")
    if picture.is_built_in:
        return named
    if NUMBERED.fullmatch(picture.file):
        # A deck keeps the file's name as the common one, and a new column starts as a copy of that.
        named = {code: name for code, name in named.items() if not _is_copy(code, name, common)}
    elif named and common not in ("", name_from_file(picture.file), *named.values()):
        named = dict.fromkeys(LANGUAGES, common) | named
    return named or {ANY_LANGUAGE: common or plain(name_from_file(picture.file), LONGEST_NAME)}


def withheld_names(picture: Picture) -> dict[str, str]:
    """Return its file's name for each language that a renamed picture has no name in."""
    if picture.is_built_in or ANY_LANGUAGE in (given := given_names(picture)):
        return {}
    from_file = "" if NUMBERED.fullmatch(picture.file) else name_from_file(picture.file)
    if not (name := common_name(picture) or from_file):
        return {}
    shown = {shown_language(), *LANGUAGES}
    return {} if name in given.values() else dict.fromkeys(sorted(shown - given.keys()), name)


def common_name(picture: Picture) -> str:
    """Return the name that serves the languages that have none."""
    return picture.names.get(ANY_LANGUAGE, "")


def _is_copy(language: str, name: str, common: str) -> bool:
    if language in LANGUAGES:  # These columns are there from the start.
        return False
    if common:
        return name == common
    # Renaming has cleared a camera's name from the common column alone.
    is_shown = language == shown_language()
    return not is_shown and bool(CAMERAS_NAME.search(name))
