"""Two costs that a start need not pay."""

import builtins
import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def not_collecting() -> Iterator[None]:
    """Rest the garbage collector, which would go through all that is imported again and again."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def unhook_imports() -> None:
    """Stop PySide from reading each module's source in search of its `__feature__` switches.

    We use none. Only our own command does this: a program that embeds a table may use them.
    """
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
