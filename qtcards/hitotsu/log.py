"""An immutable list that is cheap to extend, so that a long game's moves cost no more each."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Generic, TypeVar

T = TypeVar("T")

_PAGE = 256


@dataclass(frozen=True, slots=True)
class Log(Generic[T]):
    """Items on full pages, which successive logs share, and one open page."""

    pages: tuple[tuple[T, ...], ...] = ()
    open_page: tuple[T, ...] = ()

    def plus(self, item: T) -> "Log[T]":
        """Return this log with `item` at its end."""
        if len(self.open_page) == _PAGE:
            return Log((*self.pages, self.open_page), (item,))
        return Log(self.pages, (*self.open_page, item))

    def __iter__(self) -> Iterator[T]:
        return chain(*self.pages, self.open_page)

    def __len__(self) -> int:
        return _PAGE * len(self.pages) + len(self.open_page)
