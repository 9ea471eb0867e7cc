"""Bring `i18n/ja.readings` up to date: `python packaging/readings.py [WORD=READING…]`.

An analyser, Sudachi, reads every message too. Where the list lacks a word or reads it otherwise,
the analyser's reading is added, and printed for you to check. An argument such as 山札=やまふだ
corrects a reading, and 山札= removes it. The tests fail on any disagreement that the list does not
record. Only developers install Sudachi.

The list gives the kana for speaking and showing Japanese without kanji. The longest word that fits
is taken, and a run of kanji is read whole or left alone. Any は or へ that is in no listed word is
a particle, unless it opens a phrase. These are the kinds of line:

    山札 やまふだ やまさつ
        The word, its reading, and any misreadings of the analyser that are overruled.
    はさみ はさみ
        This は is no particle.
    中は ちゅう(は)
        A word with its neighbour, where that decides the reading. A particle is in brackets.
    #回 かい
        A counter after any number. The regular changes, as in いっかい, follow by rule.
    #4人 よ-にん
        An exception for every number that ends so.
    2人 ふたり
        An exception for that number alone.
    ~目 め
        A word straight after a counter.
"""

import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate, product
from typing import Final, NamedTuple

import polib
from sudachipy.sudachipy import Dictionary, Tokenizer

from qtcards.bundled import CATALOGS
from qtcards.words.kana.readings import KANJI, NUMBER, PATH, Piece, Readings, parse
from qtcards.words.phrasing import sound_of

Words = dict[str, list[str]]

HEADER: Final = (
    "; Each word, its reading, and any misreadings of the analyser. See packaging/readings.py.\n"
)
# What Qt and Babel write: a text field's menu, the arrows of tabs, and dates.
OTHERS: Final = (
    "元に戻す、やり直す、切り取り、貼り付け、削除、すべてを選択",
    "左へ、右へ",
    "5年5月5日",
)
_READ: Final = re.compile(f"{KANJI.pattern}|[はへ]")
_ROUNDS: Final = 6  # A word that is added can change how another text is split.


class Doubt(NamedTuple):
    """A part of a text that the list and the analyser read differently."""

    text: str
    ours: Sequence[Piece]
    theirs: Sequence[Piece]
    before: Sequence[Piece]
    after: Sequence[Piece]


def texts() -> list[str]:
    """Return every Japanese message, with a number or a name for each placeholder."""
    entries = [each for each in polib.pofile(CATALOGS / "ja.po") if each.msgctxt != "readings"]
    found = (text for each in entries for text in (each.msgstr, *each.msgstr_plural.values()))
    counted = (re.sub(rf"\{{\w+\}}(?={KANJI.pattern}|つ|ページ)", "5", text) for text in found)
    named = (re.sub(r"\{\w+\}", "ケン", text) for text in counted)
    # A message may be put into another, where its first は or へ could be taken for a particle.
    return [*sorted({re.sub("^(?=[はへ])", "ケンの ", text) for text in named}), *OTHERS]


@cache
def _analyser() -> Tokenizer:
    return Dictionary().tokenizer()


@cache
def analysed(text: str) -> list[Piece]:
    """Split a text as the analyser does, with each piece's entry as the list would have it."""
    pieces: list[Piece] = []
    # It would take kana in round brackets for a reading, and drop them.
    for token in _analyser().tokenize(text.replace("（", "「").replace("）", "」")):
        written = sound = word = text[token.begin() : token.end()]
        if KANJI.search(written):
            sound = _hiragana(token.reading_form())
            for katakana in re.findall("[ァ-ー]{2,}", written):
                sound = sound.replace(_hiragana(katakana), katakana)
        if token.part_of_speech()[0] in ("助詞", "接続詞", "感動詞", "副詞"):
            sound = re.sub("[はへ]$", r"(\g<0>)", sound)
        last = pieces[-1] if pieces else Piece("", "", "")
        if re.match("[0-9]+[^!-~]", written) and KANJI.search(written):  # as 2人 is one word
            pieces.append(Piece(written, "", sound, written))
        elif NUMBER.fullmatch(last.written) and (KANJI.match(written) or written == "つ"):
            pieces[-1] = Piece(last.written + written, "", sound, f"#{written}")
        elif re.match("[#0-9]", last.word) and token.part_of_speech()[0] == "接尾辞":
            pieces.append(Piece(written, "", sound, f"~{written}"))
        elif re.match("[^#0-9]", last.word) and KANJI.match(last.written[-1]) and KANJI.match(word):
            pieces[-1] = Piece(last.written + written, "", last.sound + sound, last.word + word)
        elif written:
            pieces.append(Piece(written, "", sound, word))
    return pieces


def _hiragana(text: str) -> str:
    return re.sub("[ァ-ヶ]", lambda kana: sound_of(kana[0]), text)


def doubts(words: Words, messages: Iterable[str]) -> Iterator[Doubt]:
    """Compare the two readings of each text, between the places at which both split it."""
    readings = Readings({word: row[0] for word, row in words.items()})
    for text in messages:
        ours, theirs = list(readings.pieces(text)), analysed(text)
        our_ends, their_ends = _ends(ours), _ends(theirs)
        i = j = 0
        for end in sorted(our_ends.keys() & their_ends.keys()):
            k, m = our_ends[end], their_ends[end]
            if not _agree(words, ours[i:k], theirs[j:m]):
                yield Doubt(text, ours[i:k], theirs[j:m], theirs[:j], theirs[m:])
            i, j = k, m


def _ends(pieces: Sequence[Piece]) -> dict[int, int]:
    lengths = accumulate(len(piece.written) for piece in pieces)
    return {end: count for count, end in enumerate(lengths, 1)}


def _agree(words: Words, ours: Sequence[Piece], theirs: Sequence[Piece]) -> bool:
    if not any(_READ.search(piece.written) for piece in theirs):
        return True
    if any(KANJI.search(piece.sound) for piece in ours):
        return False
    wanted = _hiragana("".join(piece.sound for piece in theirs))
    choices = (_sounds(words, piece) for piece in ours)
    return any(_hiragana("".join(sounds)) == wanted for sounds in product(*choices))


def _sounds(words: Words, piece: Piece) -> list[str]:
    """List what the analyser may say of a piece. It reads a counter without its number."""
    if not piece.word:
        return [piece.sound if _READ.search(piece.written) else piece.written]
    return [piece.sound, *words[piece.word], *words.get(piece.written, ())]


def _proposal(words: Words, doubt: Doubt) -> tuple[str, str] | None:
    """Return a word that the list lacks; if all are there, they need their neighbours."""
    for piece in doubt.theirs:
        needed = KANJI.search(piece.written) or re.search(r"[はへ](?!\))", piece.sound)
        if needed and piece.word not in words and not KANJI.search(piece.sound):
            return piece.word, piece.sound
    word, *others = (piece.word for piece in doubt.ours)
    if not others and (word.startswith("#") or len(KANJI.findall(word)) > 1):
        # Such a word seldom has two readings, so the list is taken to be right.
        return word, "".join(piece.sound for piece in doubt.theirs)
    for back, on in ((0, 0), (0, 1), (1, 0), (1, 1), (0, 2), (2, 2)):
        wider = [
            *doubt.before[max(0, len(doubt.before) - back) :],
            *doubt.theirs,
            *doubt.after[:on],
        ]
        word = wider[0].word + "".join(piece.written for piece in wider[1:])
        sound = "".join(piece.sound for piece in wider)
        if word not in words and not (re.search(r"[\s0-9]|ケン", word) or KANJI.search(sound)):
            return word, sound
    return None


def propose(words: Words, messages: Sequence[str]) -> Iterator[str]:
    """Add the analyser's readings to `words`, and yield a line about each."""
    for _ in range(_ROUNDS):
        found: dict[str, tuple[str, str]] = {}
        for doubt in doubts(words, messages):
            if new := _proposal(words, doubt):
                found.setdefault(new[0], (new[1], doubt.text))
        if not found:
            return
        for word, (sound, text) in found.items():
            row = words.setdefault(word, [])
            yield f"{word}={row[0]}, not {sound}\t{text}" if row else f"{word}={sound}\t{text}"
            row.append(sound)


def correct(words: Words, word: str, sound: str, messages: Sequence[str]) -> None:
    """Set a reading, and overrule the analyser wherever it reads that word otherwise."""
    words[word] = [sound]
    for doubt in list(doubts(words, messages)):
        if [piece.word for piece in doubt.ours] == [word]:
            theirs = "".join(piece.sound for piece in doubt.theirs)
            words[word] += [theirs] * (theirs not in words[word])


def written(words: Words) -> str:
    """Return the file."""
    return HEADER + "".join(f"{word} {' '.join(words[word])}\n" for word in sorted(words))


def main(corrections: Sequence[str]) -> None:
    """Update the file."""
    words, messages = parse(PATH.read_text("utf-8")), texts()
    for correction in corrections:
        word, _, sound = correction.partition("=")
        if not word or KANJI.search(sound) or len(correction.split()) > 1 or "=" not in correction:
            sys.exit(f"Write a word, = and its kana, or nothing to remove it: {correction}")
        if sound:
            correct(words, word, sound, messages)
        else:
            words.pop(word, None)
    for line in propose(words, messages):
        print("New reading, to be checked:", line)
    for doubt in doubts(words, messages):
        print("No reading for", "".join(piece.written for piece in doubt.ours), "in", doubt.text)
    PATH.write_text(written(words), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
