"""What the pictures are called."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import PurePath
from typing import Final

from qtcards.decks.kinds import NUMBERED
from qtcards.decks.pictures import ANY_LANGUAGE, Picture
from qtcards.words.kana.latin import note_word
from qtcards.words.kana.speech import keep_whole
from qtcards.words.locales import language_of
from qtcards.words.phrasing import plain, sound_of
from qtcards.words.translator import current, tr

LONGEST_NAME: Final = 100
LANGUAGES: Final = ("en", "ja")  # The editor has a field for these, and for the interface's.
# What would be heard as the end of an item. The comma in 1,000 is not.
_PAUSE: Final = re.compile(r"(?!(?<=\d),\d)\s*[,;、，；､،][\s,;、，；､،]*")


def shown_language() -> str:
    """Return the interface's language, as a table of names has it."""
    return language_of(current().language)


def name_from_file(file: str) -> str:
    """Name a picture that has been given no name."""
    stem = unicodedata.normalize("NFC", PurePath(file).stem)
    return re.sub(r"[\s_-]+", " ", stem).replace(" ,", ",").strip() or file


def fallback_name(picture: Picture) -> str:
    """Name a picture in a language that it has no name in: by its file, if it has no other."""
    common = picture.names.get(ANY_LANGUAGE, "")
    # A deck keeps the file's name as the common one.
    if common and common != name_from_file(picture.file) and not NUMBERED.fullmatch(picture.file):
        return common
    named = (picture.names.get(code) for code in (*LANGUAGES, *picture.names))
    given = (name for name in named if name and name != common)
    return next(given, common or name_from_file(picture.file))


def own_name(picture: Picture) -> str:
    """Name a picture, whatever the others are called."""
    name = picture.names.get(shown_language())
    if picture.is_built_in and not name:
        return note_word(current().text(picture.english, {}, "picture"))
    name = re.sub(r"\s*[\r\n\t]\s*", " ", name or fallback_name(picture))
    return note_word(keep_whole(plain(name, LONGEST_NAME)))


def for_a_list(names: Iterable[str]) -> list[str]:
    """Take the commas out of names, so that a list of them is heard as just so many."""
    return [keep_whole(_unbroken(name)) if _PAUSE.search(name) else name for name in names]


def names_of(pictures: Sequence[Picture]) -> dict[Picture, str]:
    """Name all the pictures of a set, numbering those that would sound the same."""
    names = {picture: own_name(picture) for picture in pictures}
    uses = Counter(map(_sound, names.values()))
    numbers: Counter[str] = Counter()
    for picture, name in names.items():
        while uses[_sound(name)] > 1 and _sound(names[picture]) in uses:
            numbers[_sound(name)] += 1
            # i18n: Tells apart two pictures with one name: "apple 1", "apple 2".
            names[picture] = tr("{picture} {n}", picture=name, n=numbers[_sound(name)])
    return names


def _unbroken(name: str) -> str:
    return _PAUSE.sub(" ", name).strip() or name


def _sound(name: str) -> str:
    return sound_of(_unbroken(name))
