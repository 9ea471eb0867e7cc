"""Documented names whose code is in another package."""

from collections.abc import Callable
from pkgutil import resolve_name


def lazily(**homes: str) -> Callable[[str], object]:
    """Return a module's `__getattr__`, which imports each name from its home when first asked.

    The homes import the exporting package in turn, so they cannot be imported along with it.
    """

    def find(name: str) -> object:
        if name not in homes:
            raise AttributeError(name)
        return resolve_name(f"{homes[name]}:{name}")

    return find
