"""What a game hands over to be printed. The paper, the preview and the PDF are not its concern."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from qtcards.decks.pictures import Picture
from qtcards.decks.sharing.leaving import Outgoing
from qtcards.decks.taking_turns import left_over
from qtcards.decks.word_cards import NO_WORDS, Look, WordCards


class PrintedSpot(NamedTuple):
    """A picture's circle, from the middle of a card whose radius is 1."""

    picture: Picture
    look: Look
    x: float
    y: float
    radius: float
    angle: float


class PaperDeck(NamedTuple):
    """Cards that are made of `outgoing` pictures alone."""

    outgoing: Outgoing
    words: WordCards
    title: str  # of the PDF, and in each page's footer
    playing: Sequence[Picture]
    cards: int
    card: Callable[[int, str], Sequence[PrintedSpot]]  # lays out the nth, in one of the `SHAPES`
    back: str  # an SVG, which is drawn on indigo
    rules: Sequence[tuple[str, str]]  # headings and paragraphs

    def resting_names(self) -> list[str]:
        """Name the user's own pictures that are on no card."""
        whole = self.outgoing.pictures
        return [NO_WORDS.name(each, whole) for each in left_over(whole, self.playing)]


class PrintJob(NamedTuple):
    """What the print dialog starts from. It will `deal` again as the words or the deck change."""

    title: str  # of the dialog
    pictures: Sequence[Picture]
    words: WordCards
    deal: Callable[[Outgoing, WordCards], PaperDeck]  # raises `DeckError` if they are too few
