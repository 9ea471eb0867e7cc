"""The grammatical gender that players have chosen for the sentences about them, if any."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Final

GENDERS: Final = ("m", "f")

_MOST_GUESTS: Final = 500

_profiles: dict[str, str] = {}
_guests: dict[str, str] = {}  # the newest last
_listener = ""
_borrowed: ContextVar[str | None] = ContextVar("listener", default=None)


def checked(gender: object) -> str:
    """Return a gender from a file or a message, or "" for anything else."""
    return str(gender) if gender in GENDERS else ""


def of(name: str) -> str:
    """Return the gender of the person who has a name."""
    return _guests.get(name, _profiles.get(name, ""))


def use_profiles(chosen: Mapping[str, str]) -> None:
    """Give the people of these names their genders."""
    global _profiles
    _profiles = dict(chosen)


def note_guest(name: str, gender: str) -> None:
    """Do the same for someone at a shared table, who outranks a profile of that name."""
    _guests.pop(name, None)
    _guests[name] = checked(gender)
    if len(_guests) > _MOST_GUESTS:
        _guests.pop(next(iter(_guests.copy())), None)


def forget_guests() -> None:
    """Go back to the profiles alone."""
    _guests.clear()


def of_listener() -> str:
    """Return the gender of whoever is called "you"."""
    borrowed = _borrowed.get()
    return _listener if borrowed is None else borrowed


def set_listener(gender: str) -> None:
    """Say who is at the window."""
    global _listener
    _listener = gender


@contextmanager
def addressing(gender: str) -> Iterator[None]:
    """Speak to someone else for the length of a block, in this thread or task alone."""
    token = _borrowed.set(gender)
    try:
        yield
    finally:
        _borrowed.reset(token)
