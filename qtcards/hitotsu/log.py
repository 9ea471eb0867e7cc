"""An immutable list that is cheap to extend, so that a long game's moves cost no more each."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Generic, TypeVar

T = TypeVar("T")

_PAGE = 256


@dataclass(slots=True, unsafe_hash=True)  # Nothing changes one, and a frozen one is slow to make.
class Log(Generic[T]):
    """Items on full pages, which successive logs share, and one open page."""

    pages: tuple[tuple[T, ...], ...] = ()
    open_page: tuple[T, ...] = ()

    def plus(self, items: Iterable[T]) -> "Log[T]":
        """Return this log with `items` at its end."""
        rest = (*self.open_page, *items)
        if len(rest) <= _PAGE:
            return Log(self.pages, rest)
        *full, last = (rest[start : start + _PAGE] for start in range(0, len(rest), _PAGE))
        return Log((*self.pages, *full), last)

    def __iter__(self) -> Iterator[T]:
        return chain(*self.pages, self.open_page)

    def __reversed__(self) -> Iterator[T]:
        return chain.from_iterable(map(reversed, (self.open_page, *self.pages[::-1])))

    def __len__(self) -> int:
        return _PAGE * len(self.pages) + len(self.open_page)
