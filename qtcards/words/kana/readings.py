"""Reads Japanese by a list of words. `packaging/readings.py` describes the list."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import Final, NamedTuple

from qtcards.bundled import CATALOGS
from qtcards.words.kana import numbers
from qtcards.words.kana.phrases import starts_phrase

PATH: Final = CATALOGS / "ja.readings"
KANJI: Final = re.compile("[々\u3400-\u9fff\uf900-\ufaff]")
NUMBER: Final = re.compile(r"(?<![0-9.,])(?:[0-9]{1,3}(?:,[0-9]{3}){1,4}|[0-9]+)(?:\.[0-9]+)?")
# Invisible. On the screen it follows a は or へ that is no particle, and a number that counts,
# so that what is shown can still be spoken.
_JOINER: Final = "\u2060"
_PARTICLES: Final = {"は": "わ", "へ": "え"}
_OPENINGS: Final = "、。！？：「（\n"  # No particle comes straight after these.
_AFTER_NOUN: Final = re.compile("[^ぁ-ん]|[のがはにをともでかへさや]|$")
_SHORT_KANA: Final = re.compile("[はへ][ぁ-ん]")
# Codes, addresses and keys, whose digits are no quantity.
_CODE: Final = re.compile(r"[A-Za-z][!-~]*|[0-9]+(?:[.:/-][0-9]+){2}[!-~]*|0[0-9]+")
# Without a space here espeak-ng may spell the whole phrase, as it does TOMLの and あかのオール.
_SCRIPT_CHANGE: Final = re.compile(
    "(?<=[!-~])(?=[ぁ-ー])|(?<=[ぁ-ー：（）「」])(?=[!-~])|(?<=[ぁ-んァ-ー])(?=[アイウエオ]ー)"
)
_LONGEST_PLAIN_NUMBER: Final = 4  # digits; a longer quantity is written with commas
_LONGEST_WORD: Final = 12


class Piece(NamedTuple):
    """A part of a text. `word` is the entry of the list that read it, if one did."""

    written: str
    shown: str
    sound: str  # with the particles in brackets
    word: str = ""


class Readings:
    """Maps words to kana. `#` before a word stands for any number, and `~` for a counter."""

    def __init__(self, words: Mapping[str, str]) -> None:
        self._words = dict(words)
        for word, sound in words.items():
            if word[0] == "#" and word[1] not in "0123456789":
                # The counter as it is shown, in each of its sounds.
                for n in "136":
                    self._words.setdefault(f"#{_JOINER}{self._count(n, word[1:])[1]}", word[1:])
                self._words.setdefault(f"#{_JOINER}{sound}", word[1:])
        self._starts = {word.lstrip("#~")[0] for word in words}

    def shown(self, text: str) -> str:
        """Write a text in kana for the eye, with a space before each phrase."""
        return self._spaced(text, (), "shown")

    def spoken(self, text: str, names: Collection[str] = ()) -> str:
        """Write a text as it sounds. Any は or へ that is left is in katakana, as no particle."""
        sound = self._spaced(text, names, "sound").replace(_JOINER, "")
        sound = re.sub(r"\(([はへ])\)", lambda particle: _PARTICLES[particle[1]], sound)
        return _SCRIPT_CHANGE.sub(" ", sound).replace("は", "ハ").replace("へ", "ヘ")

    def pieces(self, text: str, names: Collection[str] = ()) -> Iterator[Piece]:
        """Split a text from its start, taking the longest word that fits each time."""
        at, counted, present = 0, False, [name for name in list(names) if name in text]
        while at < len(text):
            piece = self._number(text, at) or self._word(text, at, counted=counted)
            for name in present:
                fits = text.startswith(name, at) and _AFTER_NOUN.match(text, at + len(name))
                if fits and len(name) > len(piece.written):
                    piece = Piece(name, name, name)
            yield piece
            at, counted = at + len(piece.written), piece.word.startswith("#")

    def _spaced(self, text: str, names: Collection[str], form: str) -> str:
        parts, at, before = [], 0, ""
        for piece in self.pieces(text, names):
            parts += [" " if starts_phrase(text, at, before) else "", getattr(piece, form)]
            at, before = at + len(piece.written), piece.sound
        return "".join(parts)

    def _word(self, text: str, at: int, *, counted: bool) -> Piece:
        char = text[at]
        if char in _PARTICLES and text.startswith(_JOINER, at + 1):
            return Piece(char + _JOINER, char + _JOINER, char)
        if char in self._starts and (listed := self._listed(text, at, counted=counted)):
            return listed
        if char in _PARTICLES and at and text[at - 1] not in _OPENINGS:
            return Piece(char, char, f"({char})")
        end = at + 1
        while _splits_kanji(text, end):  # A word that is not listed is left whole.
            end += 1
        return Piece(text[at:end], text[at:end], text[at:end])

    def _listed(self, text: str, at: int, *, counted: bool) -> Piece | None:
        # A counter also follows a value that is no number.
        marks = ["~", ""] if counted else [""]
        if KANJI.match(text, at):
            marks.append("#")
        for end in range(min(len(text), at + _LONGEST_WORD), at, -1):
            written = text[at:end]
            # はい is not the start of はいぬ, which is a particle and a dog.
            cut = _SHORT_KANA.fullmatch(written) and not _AFTER_NOUN.match(text, end)
            for mark in () if cut or _splits_kanji(text, end) else marks:
                if sound := self._words.get(mark + written):
                    shown = _for_the_eye(sound) if KANJI.search(written) else written
                    return Piece(written, shown, sound, mark + written)
        return None

    def _number(self, text: str, at: int) -> Piece | None:
        if code := _CODE.match(text, at):
            return Piece(code[0], code[0], self._words.get(code[0], code[0]))
        if not (found := NUMBER.match(text, at)):
            return None
        number, start = found[0], found.end()
        long = len(number.partition(".")[0]) > _LONGEST_PLAIN_NUMBER and "," not in number
        for end in range(min(len(text), start + _LONGEST_WORD), start, -1):
            counter = text[start:end]
            if (word := f"#{counter}") in self._words and len(number) < 20:
                if counter[0] == _JOINER:
                    counter = self._words[word]
                date = "月" if text.endswith("月", 0, at) else ""
                if whole := self._words.get(
                    date + number + counter, self._words.get(number + counter)
                ):
                    return Piece(text[at:end], _for_the_eye(whole), whole, word)
                head, tail = self._count(number, counter)
                shown = f"{number}{_JOINER}{tail}" if KANJI.match(counter) else text[at:end]
                return Piece(text[at:end], shown, head + tail, word)
        return Piece(number, number, number if long else numbers.spelt(number))

    def _count(self, number: str, counter: str) -> tuple[str, str]:
        """Return the sounds of a number and of its counter."""
        sound = numbers.spelt(number)
        for last in ("3", "4", "7", "9", "1000", "10000"):
            usual = numbers.spelt(last).removeprefix("いち")
            ends = sound.replace("ぜん", "せん").endswith(usual)
            if ends and (odd := self._words.get(f"#{last}{counter}")):
                head, _, tail = odd.partition("-")
                return (sound if head == usual else sound.removesuffix(usual) + head), tail
        return numbers.joined(sound, self._words[f"#{counter}"])


def _splits_kanji(text: str, at: int) -> bool:
    return bool(KANJI.match(text, at - 1) and KANJI.match(text, at))


def _for_the_eye(sound: str) -> str:
    marked = re.sub(r"[はへ](?!\))", rf"\g<0>{_JOINER}", sound)
    return marked.replace("(", "").replace(")", "")


def parse(text: str) -> dict[str, list[str]]:
    """Return each word's reading, and after it those of the analyser that were overruled.

    If a merge has left a word there twice, the line that overrules more counts.
    """
    rows = [line.split() for line in text.splitlines() if not line.startswith(";")]
    return {row[0]: row[1:] for row in sorted(rows, key=len) if len(row) > 1}


@cache
def bundled() -> Readings:
    """Return the readings of the Japanese catalog."""
    return Readings({word: row[0] for word, row in parse(PATH.read_text("utf-8")).items()})
