"""The set of pictures that a table's rules name: a built-in theme, or someone's own."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Final

from qtcards.dobble.deck import SIZES, pictures_needed
from qtcards.dobble.pictures import Picture
from qtcards.games.dobble.pictures import builtin
from qtcards.games.dobble.settings import PICTURE_THEMES

MOST_SHARED: Final = pictures_needed(SIZES[-1])
_KEPT: Final = 4
_own: dict[str, tuple[Picture, ...]] = {}


def offer(pictures: Sequence[Picture], key: str = "") -> str:
    """Keep a set for games on this machine, and return its name for `Rules.pictures`.

    The same pictures with the same names get the same one in every run.
    """
    key = key or sha256(repr([*map(_identity, pictures)]).encode()).hexdigest()
    _own.pop(key, None)
    _own[key] = tuple(pictures)
    for old in [*_own][:-_KEPT]:
        del _own[old]
    return key


def find(key: str) -> tuple[Picture, ...]:
    """Return a set. Raises `KeyError`."""
    return _own[key] if is_own(key) else tuple(builtin.load(key).pictures)


def is_own(key: str) -> bool:
    """Tell whether a set is one that not every copy of the program has."""
    return key not in PICTURE_THEMES


def is_here(key: str) -> bool:
    """Tell whether `find` has a set."""
    return key in _own or not is_own(key)


def is_too_large(key: str) -> bool:
    """Tell whether a set has more pictures than are sent to guests."""
    return len(_own.get(key, ())) > MOST_SHARED


def for_sharing(key: str) -> str:
    """Return the set that a shared table uses for another: the first pictures of a large one."""
    return offer(find(key)[:MOST_SHARED]) if is_too_large(key) else key


def _identity(picture: Picture) -> object:
    look = "" if picture.english else picture.artwork().digest
    return picture.file, look, sorted(picture.names.items())
