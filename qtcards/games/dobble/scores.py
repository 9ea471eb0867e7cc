"""Dobble's best scores, a short list for each mix of settings."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated, Final

from msgspec import Meta, Struct

from qtcards import dobble
from qtcards.decks.word_cards import NO_WORDS
from qtcards.decks.words import word_cards
from qtcards.games.dobble.set_up import Round
from qtcards.games.dobble.words import options
from qtcards.storage.documents import Document
from qtcards.words import files
from qtcards.words.phrasing import commas, date_and_time, plain, points_won, seconds
from qtcards.words.translator import tr, trn
from qtcards.words.turns import Standing

_VERSION: Final = 1
_KEPT: Final = 5


class Best(Struct, frozen=True):
    """A score, and when it was made, in seconds since 1970."""

    score: Annotated[int, Meta(ge=0, lt=2**35)]
    when: Annotated[int, Meta(ge=0, lt=2**35)]


class BestScores:
    """The lists in a profile's `folder`. Trouble with the file is put in words for `notify`."""

    def __init__(self, folder: Path, notify: Callable[[str], object]) -> None:
        self._document = Document(folder / "scores.json", _VERSION, self._tell_trouble)
        self._notify = notify
        self._last_list: list[Best] = []
        self._last: Best | None = None

    def lists(self) -> dict[str, list[Best]]:
        """Return them all, by their keys."""
        return self._document.read(lambda _key: list[Best])

    def add(self, game: dobble.Game, played: Round) -> int:
        """Keep a score, ahead of older equal ones. Return the place that it has earned, or 0."""
        key, new = _key_for(game, played), Best(game.score, int(time.time()))
        entries = sorted([new, *self.lists().get(key, [])], key=lambda it: -it.score)[:_KEPT]
        self._last_list, self._last = entries, new
        try:
            self._document.update({key: entries})
        except OSError as error:
            self._notify(files.cannot_write(self._document.path, error))
        return next((n for n, it in enumerate(entries, 1) if it is new and it.score), 0)

    def standings(self) -> list[Standing]:
        """Show the list that was last added to."""
        lines = [(date_and_time(it.when), points_won(it.score), it) for it in self._last_list]
        return [
            Standing(when, points, commas([points, when]), entry is self._last)
            for when, points, entry in lines
        ]

    def highest(self) -> dict[str, int]:
        """Return the top of each list by its settings in words, the highest first."""
        tops = [(it.score, key) for key, entries in self.lists().items() for it in entries[:1]]
        return {commas(_in_words(key)): score for score, key in sorted(tops, reverse=True)}

    def _tell_trouble(self, path: Path, error: OSError | None) -> None:
        self._notify(files.unreadable(path, error, files.scores_set_aside))


def _key_for(game: dobble.Game, played: Round) -> str:
    rules, words = game.rules, played.words
    limits = {"seconds": rules.seconds, "lives": rules.lives, "rival": rules.rival}
    parts = [f"size={rules.size}", f"cards={len(game.cards)}"]
    parts += [f"{name}={limit}" for name, limit in limits.items() if limit]
    if words.style != NO_WORDS.style:
        parts.append(f"words={words.style}:{words.language}")
    parts += [name for name, on in (("by-ear", played.by_ear), ("calm", played.calm)) if on]
    return " ".join(parts)


def _in_words(key: str) -> Iterator[str]:
    for part in key.split():
        match part.replace(":", "=").split("="):
            case "size", n if n.isdecimal():
                yield trn("{n} picture", "{n} pictures", int(n))
            case "cards", n if n.isdecimal():
                yield trn("{n} card", "{n} cards", int(n))
            case "seconds", n if n.isdecimal():
                yield seconds(int(n))
            case "rival", n if n.isdecimal():
                # i18n: Among the settings of a best score in Dobble. {time} is "5 seconds".
                yield tr("Race at {time}", time=seconds(int(n)))
            case "words", style, language if style in (styles := word_cards.style().values or {}):
                yield styles[style]
                if language:
                    yield (word_cards.language().values or {}).get(language, plain(language))
            case "lives", "3":
                yield options.lives().name
            case ["by-ear"]:
                yield options.by_ear().name
            case ["calm"]:
                yield options.calm().name
            case _:
                yield plain(part, 40)
