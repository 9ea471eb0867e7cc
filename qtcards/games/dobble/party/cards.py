"""The cards of a view, with their pictures laid out and named."""

from functools import lru_cache
from typing import NamedTuple

from qtcards.decks import taking_turns
from qtcards.decks.pictures import Picture
from qtcards.decks.sharing import sets
from qtcards.decks.word_cards import NO_WORDS, WordCards
from qtcards.dobble.layout import lay_out
from qtcards.dobble.party.places import MIDDLE, Place
from qtcards.dobble.party.view import Top, View
from qtcards.games.dobble import sitting_out
from qtcards.games.dobble.cards import Placed
from qtcards.words import translator


class Shown(NamedTuple):
    """A pile as it is drawn. Face down, it has no `card` and no `pictures`.

    `pickers` are the seats at this screen that may pick on it now.
    """

    place: Place
    label: str
    height: int
    card: int | None
    pictures: list[Placed]
    pickers: tuple[int, ...]


def pictures_of(view: View) -> list[Picture]:
    """Return the pictures of a deal, by their numbers."""
    return _chosen(sets.find(view.rules.pictures), view.rules.size, view.seed)


def resting_names(view: View) -> list[str]:
    """Name the user's own pictures that the deal has no room for."""
    whole = sets.find(view.rules.pictures)
    resting = taking_turns.left_over(whole, pictures_of(view))
    return [NO_WORDS.name(picture, whole) for picture in resting]


def name_of(view: View, picture: int) -> str:
    """Name a picture in news. On a card, its `look` says what it is called."""
    return _words(view).name(pictures_of(view)[picture], sets.find(view.rules.pictures))


def laid_out(view: View, top: Top) -> list[Placed]:
    """Lay out the top card of a pile, as it lies on every device."""
    if top.card is None:
        return []
    pictures, whole, words = pictures_of(view), sets.find(view.rules.pictures), _words(view)
    in_words = top.place == (view.source or MIDDLE)
    looks = [words.look(pictures[number], whole, in_words=in_words) for number in top.pictures]
    spots = _spots(view.rules.size, view.seed, top.card, calm=bool(looks[0].word))
    return [
        Placed(number, pictures[number], spot, look=look)
        for number, spot, look in zip(top.pictures, spots, looks, strict=True)
    ]


_spots = lru_cache(maxsize=256)(lay_out)


def _words(view: View) -> WordCards:
    return WordCards(view.rules.words, translator.find_language(view.rules.word_language) or "")


_chosen = lru_cache(maxsize=4)(sitting_out.chosen)
