"""Dobble's best scores, a short list for each mix of settings."""

import time
from typing import Annotated, Final

from msgspec import Meta, Struct

from qtcards import dobble
from qtcards.decks.word_cards import NO_WORDS, WordCards
from qtcards.storage.documents import Document

VERSION: Final = 1
KEPT: Final = 5


class Best(Struct, frozen=True):
    """A score, and when it was made, in seconds since 1970."""

    score: Annotated[int, Meta(ge=0, lt=2**35)]
    when: Annotated[int, Meta(ge=0, lt=2**35)]


def key_for(game: dobble.Game, *, by_ear: bool, calm: bool, words: WordCards = NO_WORDS) -> str:
    """Name the list that a game's score belongs in."""
    rules = game.rules
    limits = {"seconds": rules.seconds, "lives": rules.lives, "rival": rules.rival}
    parts = [f"size={rules.size}", f"cards={len(game.cards)}"]
    parts += [f"{name}={limit}" for name, limit in limits.items() if limit]
    if words.style != NO_WORDS.style:
        parts.append(f"words={words.style}:{words.language}")
    parts += [name for name, on in (("by-ear", by_ear), ("calm", calm)) if on]
    return " ".join(parts)


class BestScores:
    """The lists in one file."""

    def __init__(self, document: Document) -> None:
        self.document = document

    def ranked(self, key: str, score: int) -> tuple[list[Best], Best]:
        """Return a list as it would be with a new score, and that score's entry.

        It comes before older entries with the same score.
        """
        stored = self.document.read(lambda _key: list[Best]).get(key, [])
        entry = Best(score, int(time.time()))
        return sorted([entry, *stored], key=lambda best: -best.score)[:KEPT], entry

    def store(self, key: str, entries: list[Best]) -> None:
        """Keep a list. Raises `OSError`."""
        self.document.update({key: entries})
