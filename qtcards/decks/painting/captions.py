"""How a word is broken into lines, and how large it is, in the room that a card gives it.

Widths are estimates, so a word breaks alike in the window, on paper and on a phone. Whoever
draws a line narrows it if their font is wider. Lengths are in halves of the room's height, from
its centre.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from typing import Final, NamedTuple
from unicodedata import combining, east_asian_width

LINE: Final = 1.12  # times the size of the letters
_MARGIN: Final = 0.05
_LARGEST: Final = 0.56
_LARGEST_UNDER: Final = 0.32
_SMALL: Final = 0.2  # Letters up to this size may take half the room from a picture.
_SMALL_ALONE: Final = 0.25
_IN_A_BOX: Final = 0.8  # of those, since only an enlarged card has boxes
_STEP: Final = 0.96
_FURTHER_LINE: Final = 0.9  # of a size: what it is worth on one line more

_KANA_OR_KANJI: Final = "[ぁ-鿿]"
_ANY_WORD: Final = r"(?<=[ \-/・、。])(?=\S)|(?<=[ぁ-ゖ])(?<!^.)(?=[ァ-ヺ一-鿿])"
_IN_JAPANESE: Final = (
    rf"(?<={_KANA_OR_KANJI}{{2}})(?={_KANA_OR_KANJI}{{2}})"
    "(?![ぁぃぅぇぉっゃゅょんァィゥェォッャュョンー])"
)
_SYLLABLE: Final = r"(?<=[A-Za-z]{3})(?<![cpst](?=h))(?=(?:[cpst]h|[b-df-hj-np-tv-z])[aeiouy][a-z])"
# Ever worse places for a break, which are tried while the letters are small, and their worth.
_BREAKS: Final = (
    (re.compile(_ANY_WORD), 1),
    (re.compile(f"{_ANY_WORD}|{_IN_JAPANESE}"), 0.95),
    (re.compile(f"{_ANY_WORD}|{_IN_JAPANESE}|{_SYLLABLE}"), 0.9),
    (re.compile(rf"{_ANY_WORD}|(?<=\w\w)(?=\w\w)"), 0.8),
)


class CaptionRoom(NamedTuple):
    """A circle, or else a box that is `aspect` times as wide as it is high."""

    round: bool = True
    aspect: float = 1

    def width_at(self, y: float) -> float:
        """Return how wide a line of letters may be at a height."""
        reach = 1 - _MARGIN
        if abs(y) > reach:
            return 0
        return 2 * (sqrt(reach**2 - y**2) if self.round else self.aspect * (1 - 2 * _MARGIN))


CIRCLE: Final = CaptionRoom()


class CaptionLines(NamedTuple):
    """Lines of letters of a `size`, from `top` down. Each has its text and the most width."""

    lines: tuple[tuple[str, float], ...]
    size: float
    top: float


@lru_cache(maxsize=1024)
def caption(word: str, room: CaptionRoom = CIRCLE, *, under: bool) -> CaptionLines:
    """Set a word as large as it reads well: in the middle of its room, or `under` a picture."""
    word = " ".join(word.split())
    enough = (_SMALL if under else _SMALL_ALONE) * (1 if room.round else _IN_A_BOX)
    best, best_worth = CaptionLines(((word, 0),), 0, 0), 0.0
    for pattern, worth in _BREAKS:
        if best.size >= enough:
            break
        breaks = [found.start() for found in pattern.finditer(word)]
        for count in range(1, min(len(breaks) + 1, 3 if under else 5) + 1):
            share = worth * _FURTHER_LINE**count
            size = _LARGEST_UNDER if under else _LARGEST
            while size * share > best_worth:
                top = max(0, 3 * (size - _SMALL)) if under else -count * LINE * size / 2
                if lines := _broken(word, breaks, _widths(room, size, top, count), size):
                    best, best_worth = _placed(lines, room, size, top, under=under), size * share
                size *= _STEP
    return best


def _widths(room: CaptionRoom, size: float, top: float, count: int) -> list[float]:
    """Return how wide each line may be. Letters leave a little of their line's height free."""
    middles = (top + (row + 0.5) * LINE * size for row in range(count))
    return [room.width_at(abs(y) + size / 2) for y in middles]


def _broken(word: str, breaks: Sequence[int], widths: Sequence[float], size: float) -> list[str]:
    """Fill each line in turn. Return none unless the word takes just so many."""
    lines, start = [], 0
    for width in widths:
        fitting = None
        for end in (at for at in (*breaks, len(word)) if at > start):
            if _ems(_line(word, start, end)) * size > width:
                break
            fitting = end
        if fitting is None:
            return []
        lines.append(_line(word, start, fitting))
        start = fitting
    return lines if start == len(word) else []


def _line(word: str, start: int, end: int) -> str:
    around = word[end - 1 : end + 1]
    splits = end < len(word) and around.isalpha() and not any(map(_is_wide, around))
    return word[start:end].strip() + ("-" if splits else "")


def _placed(
    lines: Sequence[str], room: CaptionRoom, size: float, top: float, *, under: bool
) -> CaptionLines:
    """Let lines `under` a picture sink as far as they fit, which leaves it more room."""

    def fits(at: float) -> bool:
        widths = _widths(room, size, at, len(lines))
        return all(_ems(line) * size <= width for line, width in zip(lines, widths, strict=True))

    while under and fits(top + _MARGIN) and top + len(lines) * LINE * size < 1 - 2 * _MARGIN:
        top += _MARGIN / 2
    widths = _widths(room, size, top, len(lines))
    return CaptionLines(tuple(zip(lines, widths, strict=True)), size, top)


def _is_wide(letter: str) -> bool:
    return east_asian_width(letter) in ("W", "F")


@lru_cache(maxsize=4096)
def _ems(text: str) -> float:
    """Estimate a text's width in a bold font."""

    def width(letter: str) -> float:
        if _is_wide(letter) or letter in "MWmw":
            return 1
        if letter in " .,'-Ifijlrt":
            return 0.36
        return 0.72 if letter.isupper() else 0.61

    return sum(width(letter) for letter in text if not combining(letter))
