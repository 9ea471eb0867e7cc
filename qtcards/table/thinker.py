"""Asks the computers for their moves, without keeping the caller waiting."""

from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from functools import partial
from typing import Any, Final, TypeVar

from qtcards.table.clock import Clock
from qtcards.table.engine import Engine, M, V

T = TypeVar("T")

_LOOK_AGAIN: Final = 0.02  # seconds


def is_lost(thought: Future[Any]) -> bool:
    """Tell whether a finished thought went with its process, and must be asked for again."""
    return thought.cancelled() or isinstance(thought.exception(), BrokenExecutor)


class Thinker:
    """A slow computer thinks in a process of its own if `apart`, or else in a thread.

    A thread shares the interpreter's lock with the window, and so slows it. But a process imports
    the program's main module anew, which a program that embeds us may not expect.
    """

    def __init__(self, *, apart: bool = False) -> None:
        self._apart = apart
        self._executor: Executor | None = None

    def ask(self, engine: Engine[Any, V, M, Any], level: str, view: V) -> Future[M]:
        """Start on a move. Unless the computer thinks long, it is ready at once."""
        player = engine.computer(level, view)
        if not engine.thinks_long(level, view):
            ready: Future[M] = Future()
            ready.set_result(player(view))
            return ready
        return self._submit(partial(player, view))

    def work(self, clock: Clock, task: Callable[[], T], done: Callable[[T], object]) -> None:
        """Start on other slow work. `done` gets its result on the clock's thread."""
        thought = self._submit(task)

        def look() -> None:
            if not thought.done():
                clock.call_later(_LOOK_AGAIN, look)
            elif not is_lost(thought):
                done(thought.result())
            elif self._executor:
                self.work(clock, task, done)

        clock.call_later(_LOOK_AGAIN, look)

    def close(self) -> None:
        """Stop thinking."""
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)
        self._executor = None

    def _submit(self, task: Callable[[], T]) -> Future[T]:
        try:
            return self._worker().submit(task)
        except (BrokenExecutor, OSError, NotImplementedError):
            self.close()
            self._apart = False
            return self._worker().submit(task)

    def _worker(self) -> Executor:
        if self._executor is None and self._apart:
            from qtcards.table.workers import process_pool  # not needed for the first frame

            self._executor = process_pool(1)
        self._executor = self._executor or ThreadPoolExecutor(1)
        return self._executor
