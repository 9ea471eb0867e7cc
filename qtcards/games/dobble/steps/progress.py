"""What a stored game of first steps tells of a player's progress."""

from collections.abc import Iterator

from typing_extensions import override

from qtcards.decks import legends
from qtcards.decks.controllers.tracking import DeckTracking
from qtcards.dobble.steps import STEPS
from qtcards.games.dobble.progress import mix_ups
from qtcards.games.dobble.steps import words
from qtcards.games.dobble.steps.saves import SavedSteps
from qtcards.table.progress import Try
from qtcards.words.phrasing import commas


class StepsTracking(DeckTracking[SavedSteps]):
    """With one picture nothing can be wrong, so those steps have only their times."""

    @override
    def kind(self, game: SavedSteps) -> str:
        return game.step

    @override
    def label(self, kind: str) -> str:
        return commas([self.spec.shown_name, *([words.name(kind)] if kind in STEPS else [])])

    @override
    def tries(self, game: SavedSteps) -> Iterator[Try]:
        marks = [legends.mark(game.heading.deck, key) for key in game.heading.pictures]
        for card in game.game.cards:
            if card.picks:
                at_once = not (card.missed or card.hinted) if card.choices[1:] else None
                seconds = card.picks[-1][1] if card.found else None
                yield Try(0, at_once, seconds, mix_ups(marks, card.asked, card.missed))
