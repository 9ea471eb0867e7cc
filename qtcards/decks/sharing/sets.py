"""The set of pictures that a table's rules name: a built-in theme, or someone's own."""

from collections.abc import Sequence
from hashlib import sha256
from typing import TYPE_CHECKING, Final, NamedTuple
from weakref import WeakValueDictionary

from qtcards.decks import builtin
from qtcards.decks.pictures import Picture
from qtcards.decks.settings import SOUNDS, THEMES
from qtcards.storage import audio

if TYPE_CHECKING:
    from qtcards.decks.sharing.leaving import Outgoing

MOST_SHARED: Final = 133  # pictures, which is the most that any game plays with
_KEPT: Final = 4  # of the newest sets, besides those that are held


class _Offered(NamedTuple):
    pictures: tuple[Picture, ...]
    outgoing: "Outgoing | None" = None  # if they are this computer's


class Hold:
    """A set is not forgotten for as long as anything refers to its hold."""


_own: dict[str, _Offered] = {}
_holds: WeakValueDictionary[str, Hold] = WeakValueDictionary()


def offer(pictures: Sequence[Picture], key: str = "") -> str:
    """Keep a set for games on this machine, and return its name for the rules.

    The same pictures with the same names and recordings get the same one in every run.
    """
    return _keep(key or _key_for(pictures), _Offered(tuple(pictures)))


def share(outgoing: "Outgoing", key: str = "") -> str:
    """Offer what may leave of a set of this computer's, and remember where it is from."""
    return _keep(key or _key_for(outgoing.sources.pictures), _Offered(outgoing.pictures, outgoing))


def hold(key: str) -> Hold:
    """Return what a game keeps while it needs a set, which may be offered only later."""
    return _holds.setdefault(key, Hold())


def shared_as(key: str) -> "Outgoing | None":
    """Return what `share` was given."""
    return found.outgoing if (found := _own.get(key)) else None


def find(key: str) -> tuple[Picture, ...]:
    """Return a set. Raises `KeyError`."""
    return _own[key].pictures if is_own(key) else tuple(builtin.load(key).pictures)


def is_own(key: str) -> bool:
    """Tell whether a set is one that not every copy of the program has."""
    return key not in THEMES


def is_here(key: str) -> bool:
    """Tell whether `find` has a set."""
    return key in _own or not is_own(key)


def is_too_large(key: str) -> bool:
    """Tell whether a set has more pictures than are sent to guests."""
    return key in _own and len(_own[key].pictures) > MOST_SHARED


def for_sharing(key: str) -> str:
    """Return the set that a shared table uses for another: the first pictures of a large one."""
    if key == SOUNDS:  # It is sent like anyone's own, so that sounds have one way to a guest.
        return offer(find(key))
    if not is_too_large(key):
        return key
    if (whole := shared_as(key)) is None:
        return offer(find(key)[:MOST_SHARED])
    sources = whole.sources._replace(pictures=whole.sources.pictures[:MOST_SHARED])
    return share(whole._replace(pictures=whole.pictures[:MOST_SHARED], sources=sources))


def _keep(key: str, offered: _Offered) -> str:
    _own.pop(key, None)
    _own[key] = offered
    for old in [*_own][:-_KEPT]:
        if old not in _holds:
            del _own[old]
    return key


def _key_for(pictures: Sequence[Picture]) -> str:
    return sha256(repr([*map(_identity, pictures)]).encode()).hexdigest()


def _identity(picture: Picture) -> object:
    look = "" if picture.is_built_in else picture.artwork().digest
    return picture.file, look + audio.key_of(picture.recording), sorted(picture.names.items())
