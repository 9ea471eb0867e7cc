"""Names whose code is elsewhere, and is imported only when they are used."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any


def later(place: str) -> Callable[..., Any]:
    """Return a function that imports the one at "module:name", and calls it."""
    return lambda *args: resolve_name(place)(*args)


def lazily(**homes: str) -> Callable[[str], object]:
    """Return a module's `__getattr__`, which imports each name from its home when first asked.

    The homes import the exporting package in turn, so they cannot be imported along with it.
    """

    def find(name: str) -> object:
        if name not in homes:
            raise AttributeError(name)
        return resolve_name(f"{homes[name]}:{name}")

    return find
