"""What a game at one screen is saved with, to find the pictures that its rules name again."""

from pathlib import Path

import msgspec

from qtcards.decks.sharing import origins, payload, sets
from qtcards.decks.sharing.attacher import NamesPictures, PictureAttacher
from qtcards.net.protocol.attachments import Stored, Withdrawn
from qtcards.net.protocol.codec import require
from qtcards.table.autosave import CannotGoOn
from qtcards.words.translator import tr


def whereabouts(rules: NamesPictures) -> Stored | None:
    """Say where any pictures of the user's own are. It holds no photo."""
    attacher = PictureAttacher()
    if not (key := attacher.key(rules)):
        return None
    # Built-in pictures have no origin, and are packed without pixels.
    built_in = attacher.pack(key) if all(each.is_built_in for each in sets.find(key)) else ()
    return Stored(v=2, origin=attacher.origin(key), attachments=built_in)


def find_again(key: str, needed: int, noted: object, home: Path) -> None:
    """Do as a host does, but without its limit: nothing is sent, so a deck can have any size.

    Raises `CannotGoOn`, or `ValueError` for nonsense, or if fewer are found than `needed`.
    """
    stored = msgspec.convert(noted, Stored) if noted else None
    try:
        if sets.is_own(key) and stored and stored.origin:
            sets.share(origins.recall(msgspec.convert(stored.origin, origins.Origin), home), key)
        elif not sets.is_here(key):
            require(attachments := stored.attachments if stored else ())
            sets.offer(payload.unpacked(attachments), key)
    except Withdrawn as error:
        # i18n: A notice, shown and spoken, for "Go on" with a saved game that has a deck.
        why = tr("That game cannot go on, because some of its pictures are unticked or gone.")
        raise CannotGoOn(why, ended=bool(error.ended)) from None
    require(len(sets.find(key)) >= needed)
