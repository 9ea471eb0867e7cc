"""What a stored game of Pairs tells of a player's progress. It holds no times."""

from collections.abc import Iterator

from typing_extensions import override

from qtcards.games.pairs import lessons, words
from qtcards.games.pairs.rules import Card, Game
from qtcards.table.progress import Tracking, Try
from qtcards.words.phrasing import commas

_FACE_UP = "face-up"


class PairsTracking(Tracking[Game]):
    """A try counts only if the first card's match had been seen, since any other is a guess."""

    seats_several = True

    @override
    def kind(self, game: Game) -> str:
        return _FACE_UP if game.rules.face_up else str(game.rules.pairs)

    @override
    def label(self, kind: str) -> str:
        way = words.pairs(int(kind)) if kind.isdecimal() else lessons.face_up_title()
        return commas([self.spec.shown_name, way])

    @override
    def tries(self, game: Game) -> Iterator[Try]:
        if game.undone:  # Its mistakes have been taken back.
            return
        seen = {*game.cards} if game.rules.face_up else set()
        wanted: Card | None = None
        for event in (each for step in game.history for each in step):
            if not (card := event.card):
                continue
            if event.kind == "first":
                wanted = card._replace(second=not card.second)
            elif wanted in seen and game.levels[event.seat] is None:
                yield Try(event.seat, card == wanted, None)
            seen.add(card)
