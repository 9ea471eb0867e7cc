"""How a stored game knows its pictures again. It holds no file's name, which may be a child's."""

from collections.abc import Iterable
from hashlib import sha256
from typing import Final

from qtcards.decks import builtin
from qtcards.decks.pictures import Picture

_DIGITS: Final = 12


def key_of(picture: Picture) -> str:
    """Return OpenMoji's code for a built-in picture, and else a digest of the file's name."""
    if picture.is_built_in:
        return builtin.code_of(picture)
    return sha256(picture.file.encode(errors="surrogatepass")).hexdigest()[:_DIGITS]


def by_key(own: Iterable[Picture]) -> dict[str, Picture]:
    """Map the keys of the built-in pictures, and of some of the user's `own`."""
    return {key_of(picture): picture for picture in (*builtin.load().pictures, *own)}
