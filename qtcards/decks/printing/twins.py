"""A deck on paper in which each picture has two cards to itself."""

from functools import partial
from typing import Final

from qtcards.art.marks import svg
from qtcards.decks.models.library import Library
from qtcards.decks.needs import Needs
from qtcards.decks.pictures import DeckError
from qtcards.decks.printable import PaperDeck, PrintedSpot, PrintJob
from qtcards.decks.settings import WORD_LANGUAGE, WORDS
from qtcards.decks.sharing.leaving import Outgoing
from qtcards.decks.word_cards import WordCards
from qtcards.table.spec import GameSpec
from qtcards.words.translator import tr

_RADIUS: Final = 0.84
_RINGS: Final = "".join(f'<circle r="{radius}"/>' for radius in range(8, 90, 9))
_BACK: Final = svg("-100 -100 200 200", f'<g fill="none" stroke="#5468A8">{_RINGS}</g>')


def print_job(spec: GameSpec, library: Library) -> PrintJob:
    """Offer as many pictures as the next game uses, with the first page of Learn as its rules."""
    stored = library.settings
    words = WordCards(stored[WORDS], stored[WORD_LANGUAGE])
    # i18n: The title of a dialog. {game} is the name of a game.
    title = tr("Print a deck for {game}", game=spec.shown_name)
    return PrintJob(
        title, library.in_use(), words, partial(_deal, spec, spec.part("needs")(stored))
    )


def _deal(spec: GameSpec, needs: Needs, outgoing: Outgoing, words: WordCards) -> PaperDeck:
    if not (count := needs.uses(len(outgoing.pictures))):
        raise DeckError(needs.explain(len(outgoing.pictures)))
    playing = outgoing.pictures[:count]

    def card(place: int, _shape: str) -> list[PrintedSpot]:
        picture = playing[place // 2]
        look = words.look(picture, outgoing.pictures, in_words=bool(place % 2))
        return [PrintedSpot(picture, look, 0, 0, _RADIUS, 0)]

    rules = [(it.title, it.text) for it in spec.seat_presenter.manual().lessons[0].points]
    return PaperDeck(outgoing, words, outgoing.name, playing, 2 * count, card, _BACK, rules)
