"""Finds which messages are rewordings of which."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import Final

from polib import POEntry

_ALIKE: Final = 0.6
_AS_GOOD: Final = 0.05  # A message may have been split into several that are about equally close.
_BY_CHANCE: Final = 4  # letters that two short messages may share without being related
_MOST: Final = 500  # old messages, since each new one is compared with all of them
_LONGEST: Final = 400  # characters that are compared


def pairs(old: Sequence[POEntry], new: Sequence[POEntry]) -> Iterator[tuple[POEntry, POEntry]]:
    """Yield an old message and a new one, where the English of each is closest to the other's."""
    best_for_old: dict[int, float] = {}
    given: set[int] = set()
    for score, before, after in sorted(_scores(old[:_MOST], new), reverse=True):
        if score > best_for_old.setdefault(before, score) - _AS_GOOD and after not in given:
            given.add(after)
            yield old[before], new[after]


def _scores(old: Sequence[POEntry], new: Sequence[POEntry]) -> Iterator[tuple[float, int, int]]:
    earlier = [*map(_english, old)]
    for after, text in enumerate(map(_english, new)):
        matcher = SequenceMatcher(b=text, autojunk=False)
        for before, other in enumerate(earlier):
            matcher.set_seq1(other)
            weight = 1 - _BY_CHANCE / (len(text) + len(other) + _BY_CHANCE)
            bounds = (matcher.real_quick_ratio, matcher.quick_ratio, matcher.ratio)
            if all(bound() * weight > _ALIKE for bound in bounds):
                yield matcher.ratio() * weight, before, after


def _english(entry: POEntry) -> str:
    return (entry.msgid_plural or entry.msgid)[:_LONGEST].lower()
