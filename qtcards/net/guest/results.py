"""Counting a finished game of a shared table for a profile."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Final

from qtcards.net.protocol.updates import Update
from qtcards.net.protocol.wire import codec_of
from qtcards.storage.settings import Setting
from qtcards.table.people import Other
from qtcards.table.progress import history
from qtcards.table.statistics import Statistics

# A mark for each of the last games that were counted. A guest may come back to a result.
_COUNTED: Final = Setting("together.counted", [], list[str])
_REMEMBERED: Final = 10


def count(update: Update, person: Other, home: Path, notify: Callable[[str], object]) -> None:
    """Add a result to someone's statistics and progress, once however often it is sent."""
    if update.saved is None or update.seat is None:
        return
    own, folder, spec = person.settings, person.profile.folder, update.game
    mark = sha256(f"{update.you} {update.at} {update.saved}".encode()).hexdigest()[:16]
    if mark in own[_COUNTED]:
        return
    try:
        game = codec_of(spec).loads(update.saved)
    except ValueError:  # The host can be any program.
        return
    own.set(_COUNTED, [mark, *own[_COUNTED]][:_REMEMBERED])
    counting = spec.part("counting")(spec)
    Statistics(folder, notify).add(counting.shared.key, won=counting.has_won(game, update.seat))
    with suppress(OSError):  # The statistics have told of such a disk.
        history.keep_shared(spec, home, folder, game, update.seat)
