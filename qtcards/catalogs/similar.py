"""Finds the message that another is a rewording of."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Final

import polib

_ALIKE: Final = 0.6  # gettext's own threshold
_MOST: Final = 1000  # candidates, since each new message is compared with all of them
_LONGEST: Final = 400  # characters that are compared


def closest(entry: polib.POEntry, others: Sequence[polib.POEntry]) -> polib.POEntry | None:
    """Return the one of `others` whose English is most like an entry's, if any is close."""
    matcher, best, score = SequenceMatcher(b=_compared(entry), autojunk=False), None, _ALIKE
    for other in others[:_MOST]:
        matcher.set_seq1(_compared(other))
        could_win = matcher.real_quick_ratio() > score and matcher.quick_ratio() > score
        if could_win and (ratio := matcher.ratio()) > score:
            best, score = other, ratio
    return best


def _compared(entry: polib.POEntry) -> str:
    return (entry.msgid_plural or entry.msgid)[:_LONGEST].lower()
