"""The set of pictures that a table's rules name: a built-in theme, or someone's own."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Final

from qtcards.dobble.pictures import Picture
from qtcards.games.dobble.pictures import builtin
from qtcards.games.dobble.settings import PICTURE_THEMES

_KEPT: Final = 4
_own: dict[str, tuple[Picture, ...]] = {}


def offer(pictures: Sequence[Picture], key: str = "") -> str:
    """Keep a set for games on this machine, and return its name for `Rules.pictures`."""
    key = key or sha256(repr([(each.file, id(each)) for each in pictures]).encode()).hexdigest()
    _own.pop(key, None)
    _own[key] = tuple(pictures)
    for old in [*_own][:-_KEPT]:
        del _own[old]
    return key


def find(key: str) -> tuple[Picture, ...]:
    """Return a set. Raises `KeyError`."""
    return tuple(builtin.load(key).pictures) if key in PICTURE_THEMES else _own[key]
