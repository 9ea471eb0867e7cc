"""Word cards: what a card shows and says for a picture, in a style and a language."""

from contextlib import nullcontext
from functools import lru_cache
from typing import Final, NamedTuple

from qtcards.decks.pictures import Picture
from qtcards.decks.words.names import names_of
from qtcards.words import translator
from qtcards.words.translator import tr


class Look(NamedTuple):
    """How a picture appears on one card. `word` is written there, and is in `language`."""

    said: str
    pictured: bool = True
    word: str = ""
    language: str = ""


class WordCards(NamedTuple):
    """A style, and the language of its words. An empty `language` is the interface's.

    `pictures` is always the whole set, within which equal names are numbered.
    """

    style: str = "off"
    language: str = ""

    def look(self, picture: Picture, pictures: tuple[Picture, ...], *, in_words: bool) -> Look:
        """Describe a picture on a card. In the mixed style, one card of a pair is `in_words`."""
        if self.style == "off" or (self.style == "mixed" and not in_words):
            return Look(_names(pictures, translator.current())[picture])
        word, language = self._word(picture, pictures), self._translator().language
        if self.style == "under":
            return Look(self.name(picture, pictures), True, word, language)
        return Look(word, False, word, language)

    def name(self, picture: Picture, pictures: tuple[Picture, ...]) -> str:
        """Name a picture in news, which is about both cards: with its word, if that differs."""
        name = _names(pictures, translator.current())[picture]
        if self.style == "off" or (word := self._word(picture, pictures)) == name:
            return name
        # i18n: A picture's name, and its word in the language that is being learnt: "dog (いぬ)".
        return tr("{picture} ({word})", picture=name, word=word)

    def _word(self, picture: Picture, pictures: tuple[Picture, ...]) -> str:
        return _names(pictures, self._translator())[picture]

    def _translator(self) -> translator.Translator:
        current = translator.current()
        same = self.language in ("", current.language)
        return current if same else translator.load(self.language)


NO_WORDS: Final = WordCards()


@lru_cache(maxsize=8)
def _names(pictures: tuple[Picture, ...], language: translator.Translator) -> dict[Picture, str]:
    same = language is translator.current()
    with nullcontext() if same else translator.speaking(language.language):
        return names_of(pictures)


def forget_names() -> None:
    """Take up the pictures' new names."""
    _names.cache_clear()
