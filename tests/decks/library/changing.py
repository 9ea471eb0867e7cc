"""The changes to a deck, and a way to stop one at any of its writes.

As a program, it makes a change in copies of a data folder, and is killed at each write in turn.
"""

import errno
import os
import shutil
import signal
import sys
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import pytest

from qtcards.decks.images import raster
from qtcards.decks.images.crop import Crop
from qtcards.decks.library import store, stored_deck
from qtcards.decks.pictures import Picture
from tests.folders import picture

_WRITES = ("mkdir", "rename", "replace", "unlink", "rmdir", "fsync")


def nothing(*_):
    pass


def ready(*names):
    def pupil(name):
        artwork = raster.artwork(picture(sum(name.encode())))
        return Picture(f"{name}.png", lambda: artwork)

    return stored_deck.prepare([*map(pupil, names)], nothing)


def first(decks):
    return decks.decks()[0]


CHANGES = {
    "import": lambda decks: decks.create("New", ready("Di", "Eve"), ["Eve.png"]),
    "add": lambda decks: first(decks).add(ready("Di", "Eve"), ["Eve.png"]),
    "remove": lambda decks: first(decks).remove("0002.png"),
    "crop": lambda decks: first(decks).crop(
        first(decks).load(nothing).pictures[0], Crop(0, 0, 0.5, 1)
    ),
    "rename": lambda decks: first(decks).rename("0001.png", {"en": "Anna"}),
    "untick": lambda decks: first(decks).leave_out(["0001.png"], out=True),
    "delete": lambda decks: first(decks).delete(),
}


def full():
    raise OSError(errno.ENOSPC, "")


@contextmanager
def stopping(at, stop, *, for_good=False):
    """Call `stop` before one of the system's calls that write, and yield the list of all those."""
    calls = []

    def counted(write):
        def call(*args, **options):
            calls.append(write)
            if len(calls) == at or (for_good and len(calls) > at):
                stop()
            return write(*args, **options)

        return call

    with pytest.MonkeyPatch.context() as patch:
        for name in _WRITES:
            patch.setattr(os, name, counted(getattr(os, name)))
        yield calls


def _kill_at_each_write(change, home):
    for at in count(1):
        copy = shutil.copytree(home, home.with_name(f"killed-{at}"))
        if not (child := os.fork()):
            with stopping(at, lambda: os.kill(os.getpid(), signal.SIGKILL)):
                change(store.Store(copy, nothing))
            os._exit(0)
        if (code := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])) != -signal.SIGKILL:
            sys.exit(code)


if __name__ == "__main__":
    _kill_at_each_write(CHANGES[sys.argv[1]], Path(sys.argv[2]))
