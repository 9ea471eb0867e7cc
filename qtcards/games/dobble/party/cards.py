"""The cards of a view, with their pictures laid out and named."""

from functools import lru_cache

from qtcards.decks.pictures import Picture
from qtcards.decks.sharing import sets
from qtcards.decks.word_cards import WordCards
from qtcards.dobble.party.places import MIDDLE
from qtcards.dobble.party.view import Top, View
from qtcards.games.dobble.cards import PictureDeal, Placed
from qtcards.words import translator


def deal_of(view: View) -> PictureDeal:
    """Return the pictures of a game."""
    rules = view.rules
    return _deal(rules.size, sets.find(rules.pictures), view.seed, rules.words, rules.word_language)


def laid_out(view: View, top: Top) -> list[Placed]:
    """Lay out the top card of a pile. In the mixed style, the card to match has the words."""
    if top.card is None:
        return []
    in_words = top.place == (view.source or MIDDLE)
    return deal_of(view).lay_out(top.card, top.pictures, in_words=in_words)


@lru_cache(maxsize=128)  # A host has one for each table.
def _deal(
    size: int, pictures: tuple[Picture, ...], seed: int, style: str, language: str
) -> PictureDeal:
    words = WordCards(style, translator.find_language(language) or "")
    return PictureDeal(size, pictures, seed, calm=False, words=words)
