"""Reading pictures while the window goes on."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from pathlib import Path
from threading import Event
from typing import NamedTuple, TypeAlias

from qtcards.decks.library.stored_deck import Deck
from qtcards.decks.pictures import PictureSet, Progress


class Loaded(NamedTuple):
    """A set, the deck that it is if it is one, and what is to be said of how it came."""

    found: PictureSet
    deck: Deck | None = None
    news: str = ""


Work: TypeAlias = Callable[[Progress], Loaded]


class Reading:
    """One reading of `path`, on a thread that touches nothing of Qt's but pictures."""

    def __init__(self, path: Path, work: Work, *, writes: bool) -> None:
        self.path, self.writes = path, writes
        self.progress = (0, 0)
        self.stop = Event()
        pool = ThreadPoolExecutor(1)
        self.result: Future[Loaded] = pool.submit(work, self._note)
        pool.shutdown(wait=False)

    def _note(self, done: int, total: int) -> None:
        self.progress = done, total
        if self.stop.is_set():
            raise CancelledError
