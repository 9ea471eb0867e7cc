"""The library of decks, as a folder of them."""

import secrets
import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from qtcards.decks.library import changes
from qtcards.decks.library.stored_deck import Deck, DeckDetails, OnTrouble, Prepared
from qtcards.decks.pictures import DeckError
from qtcards.storage import files
from qtcards.words.translator import tr


class Store:
    """The decks in the data folder `home`, which all profiles share."""

    def __init__(self, home: Path, on_trouble: OnTrouble = lambda *_: None) -> None:
        self.folder = home / "decks"
        self._open = partial(Deck, on_trouble=on_trouble)

    def decks(self) -> list[Deck]:
        """List them, the oldest first."""
        return sorted(map(self._open, self.folders()), key=lambda deck: deck.details.made)

    def deck_at(self, path: Path) -> Deck | None:
        """Return the deck whose folder that is, if it is one."""
        same = (each for each in self.folders() if each.resolve() == path.resolve())
        return next(map(self._open, same), None)

    def opened_from(self, digest: str) -> Deck | None:
        """Return the deck that a deck file or a zip has become, unless it has changed since."""
        return next((deck for deck in self.decks() if deck.details.source == digest), None)

    def unused_name(self, name: str) -> str:
        """Return a name, with a number if a deck has it already."""
        taken, tried, number = {deck.name for deck in self.decks()}, name, 1
        while tried in taken:
            number += 1
            # i18n: Tells apart two decks of pictures with one name: "My deck 2".
            tried = tr("{deck} {number}", deck=name, number=number)
        return tried

    def create(self, name: str, ready: Sequence[Prepared], left_out: Collection[str] = ()) -> Deck:
        """Make a deck, whole or not at all. Raises `OSError` or `DeckError`."""
        details = DeckDetails(self.unused_name(name), time.time())
        with changes.lock(self.folder), changes.draft_in(self.folder) as draft:
            draft.mkdir()
            (deck := self._open(draft)).details = details
            deck.write_pictures(draft, ready, left_out)
            path = changes.rename(draft, self.folder / secrets.token_hex(4))
        return self._open(path)

    def tidy(self) -> None:
        """Delete what kills and full disks have left, unless another window is writing just now."""
        if self.folder.is_dir():
            with suppress(OSError), changes.lock(self.folder, 0):
                changes.remove_drafts(self.folder)
                for path in self.folders():
                    with suppress(OSError, DeckError):
                        changes.finish(path)
                        self._open(path).drop_strays()

    def folders(self) -> list[Path]:
        """List the decks' folders, without reading them."""
        return [path for path in files.by_age(self.folder, "[!.]*") if path.is_dir()]
