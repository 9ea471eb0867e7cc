"""Japanese within another language, whose voice would skip it or spell it out."""

import re
from functools import lru_cache
from typing import Final

from qtcards.words import locales, translator

_JAPANESE: Final = re.compile("([々ぁ-ヿ\u3400-\u9fff\uf900-\ufaffｦ-ﾟ]+)")
_HAVE_KANJI: Final = ("ja", "zh")
_MOST_WORDS: Final = 2000

_words: dict[str, str] = {}  # each stretch of Japanese, and the word that it is in; newest last


def is_foreign(text: str) -> bool:
    """Tell whether a text has Japanese that a voice of the language in use cannot read."""
    if text.isascii() or locales.language_of(translator.current().language) in _HAVE_KANJI:
        return False
    return bool(_JAPANESE.search(text))


def by_language(text: str) -> list[str]:
    """Split a text so that each piece is for one voice."""
    if not is_foreign(text):
        return [text]
    return [piece for piece in _JAPANESE.split(text) if any(map(str.isalnum, piece))]


def note_word(word: str) -> str:
    """Note that a word must be heard for a game to be played, and return it."""
    for stretch in _JAPANESE.findall(word):
        _words.pop(stretch, None)
        _words[stretch] = word
        if len(_words) > _MOST_WORDS:
            _words.pop(next(iter(_words.copy())), None)
    return word


def with_latin(text: str) -> str:
    """Spell the noted words in Latin letters. One with a kanji that we cannot read stays whole."""

    def spelt(stretch: re.Match[str]) -> str:
        word = _words.get(stretch[0])
        readable = word and not _JAPANESE.search(_romanised(word))
        return _romanised(stretch[0]) if readable else stretch[0]

    return _JAPANESE.sub(spelt, text) if is_foreign(text) else text


@lru_cache(maxsize=_MOST_WORDS)
def _romanised(word: str) -> str:
    import jaconv

    from qtcards.words.kana import readings

    kana = jaconv.kata2hira(jaconv.h2z(readings.bundled().shown(word)))
    kana = re.sub("[ー \u2060]", "", kana).replace("・", " ")
    return jaconv.kana2alphabet(kana.replace("てぃ", "ti").replace("でぃ", "di"))
