"""Dobble's best scores, a short list for each mix of settings."""

import time
from typing import Any, Final, NamedTuple, cast

from qtcards import dobble
from qtcards.storage.documents import Document

VERSION: Final = 1
KEPT: Final = 5


class Best(NamedTuple):
    """A score, and when it was made, in seconds since 1970."""

    score: int
    when: int


def key_for(game: dobble.Game, *, by_ear: bool, calm: bool) -> str:
    """Name the list that a game's score belongs in."""
    rules = game.rules
    limits = {"seconds": rules.seconds, "lives": rules.lives, "rival": rules.rival}
    parts = [f"size={rules.size}", f"cards={len(game.cards)}"]
    parts += [f"{name}={limit}" for name, limit in limits.items() if limit]
    return " ".join(parts + ["by-ear"] * by_ear + ["calm"] * calm)


class BestScores:
    """The lists in one file."""

    def __init__(self, document: Document) -> None:
        self.document = document

    def ranked(self, key: str, score: int) -> tuple[list[Best], Best]:
        """Return a list as it would be with a new score, and that score's entry."""
        stored = cast(list[dict[str, int]], self.document.read(_is_sound).get(key, []))
        entry = Best(score, int(time.time()))
        entries = [*(Best(each["score"], each["when"]) for each in stored), entry]
        return sorted(entries, key=lambda best: -best.score)[:KEPT], entry

    def store(self, key: str, entries: list[Best]) -> None:
        """Keep a list. Raises `OSError`."""
        self.document.update({key: [entry._asdict() for entry in entries]})


def _is_sound(_key: str, entries: Any) -> bool:  # noqa: ANN401 (JSON)
    return isinstance(entries, list) and all(
        isinstance(entry, dict)
        and all(type(entry.get(name)) is int and 0 <= entry[name] < 2**35 for name in Best._fields)
        for entry in entries
    )
