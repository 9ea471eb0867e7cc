"""What a card shows for one picture of the deck that a game's rules name."""

from collections.abc import Mapping
from typing import Protocol, cast

from typing_extensions import override

from qtcards.art.marks import svg
from qtcards.art.tiles import drawing_of as inside_of
from qtcards.art.tiles import tile_svg
from qtcards.decks import builtin, hearing
from qtcards.decks.painting.inlays import inlay
from qtcards.decks.pictures import Picture
from qtcards.decks.sharing import sets
from qtcards.decks.word_cards import WordCards
from qtcards.table.engine import G, M, R
from qtcards.table.grid_presenter import GridPresenter, W
from qtcards.table.round_cards import ATTACHED, PictureSpot
from qtcards.table.scripts import Script
from qtcards.words import translator


class DeckRules(Protocol):
    """The rules of a game with a deck and word cards."""

    @property
    def pictures(self) -> str:
        """The name that `sets` knows them by."""

    @property
    def words(self) -> str:
        """The style of the word cards."""

    @property
    def word_language(self) -> str:
        """The language of their words."""


def spot_of(rules: DeckRules, number: int, in_words: bool) -> PictureSpot:
    """Describe a picture that has a card to itself. In the mixed style, it may be `in_words`."""
    pictures = sets.find(rules.pictures)
    picture = pictures[number]
    words = WordCards(rules.words, translator.find_language(rules.word_language) or "")
    look = words.look(picture, pictures, in_words=in_words)
    drawing = drawing_of(picture, number) if look.pictured else ""
    sound = picture.recording if look.pictured else b""
    spot = PictureSpot(
        str(number), look.said, drawing, 0, 0, 1, 0, look.word, look.language, number
    )
    return spot._replace(inlay=inlay(picture, look), sound=sound)


def drawing_of(picture: Picture, number: int = 0) -> str:
    """Name the drawing that a page has of a picture, which has a `number` in its deck."""
    return f"picture-{builtin.code_of(picture)}" if picture.is_built_in else ATTACHED.format(number)


def built_in_drawings() -> dict[str, str]:
    """Draw each built-in picture for a page, in the square round its circle."""
    drawn = {}
    for picture in builtin.load().pictures:
        (x, y, width, height), reach = picture.artwork().box, picture.artwork().reach
        left, top, side = x + width / 2 - reach, y + height / 2 - reach, 2 * reach
        square = f"{left:.2f} {top:.2f} {side:.2f} {side:.2f}"
        drawn[drawing_of(picture)] = svg(square, inside_of(picture.file))
    return drawn


class DeckGridPresenter(GridPresenter[G, W, M, R]):
    """A grid whose cards are made by `spot_of`. Their recordings are played in place of names."""

    round_art = "qtcards.decks.painting.deck_art:DeckArt"

    @staticmethod
    @override
    def pictures() -> Mapping[str, str]:
        return {"grid-back": tile_svg(), **built_in_drawings()}

    @property
    def deck(self) -> tuple[Picture, ...]:
        """The pictures that a spot's number counts in."""
        return sets.find(cast(DeckRules, self.view.rules).pictures)

    @override
    def script(self, text: str) -> Script:
        if not any(picture.recording for picture in self.deck):
            return ()
        known = (hearing.Recital([card.spot]) for card in self.cards() if card.spot)
        return hearing.script(text, known, 1)
