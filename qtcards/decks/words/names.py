"""What the pictures are called."""

import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import PurePath
from typing import Final

from qtcards.bundled import RESOURCES
from qtcards.decks.pictures import ANY_LANGUAGE, Picture
from qtcards.words.kana.speech import keep_whole
from qtcards.words.locales import language_of
from qtcards.words.phrasing import plain, sound_of
from qtcards.words.translator import current, tr

LONGEST_NAME: Final = 100
NUMBERED: Final = re.compile(r"(\d{4})\.(png|jpg)")  # A file in a deck, whose name says nothing.
# What would be heard as the end of an item. The comma in 1,000 is not.
_PAUSE: Final = re.compile(r"(?!(?<=\d),\d)\s*[,;、，；､،][\s,;、，；､،]*")


@cache
def themes() -> dict[str, dict[str, str]]:
    """Return each built-in theme's pictures: OpenMoji's code, and the English name."""
    return tomllib.loads((RESOURCES / "pictures.toml").read_text(encoding="utf-8"))


def messages() -> Iterator[tuple[str, str, str]]:
    """Yield the context, English and translator's comment of each name, for the template."""
    for pictures in themes().values():
        for code, english in pictures.items():
            comment = f"Spoken, and in history. {chr(int(code, 16))} as a child would name it."
            yield "picture", english, f"{comment} No two may sound alike."


def name_from_file(file: str) -> str:
    """Name a picture that has been given no name."""
    stem = unicodedata.normalize("NFC", PurePath(file).stem)
    return re.sub(r"[\s_-]+", " ", stem).replace(" ,", ",").strip() or file


def fallback_name(picture: Picture) -> str:
    """Name a picture in a language that it has no name in: by its file, unless that is a number."""
    named = list(picture.names.values()) if NUMBERED.fullmatch(picture.file) else []
    return named[0] if named else name_from_file(picture.file)


def own_name(picture: Picture) -> str:
    """Name a picture, whatever the others are called."""
    name = picture.names.get(language_of(current().language))
    if picture.english and not name:
        return current().text(picture.english, {}, "picture")
    name = name or picture.names.get(ANY_LANGUAGE) or fallback_name(picture)
    return keep_whole(plain(re.sub(r"\s*[\r\n\t]\s*", " ", name), LONGEST_NAME))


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
