"""What a stored game of Dobble tells of a player's progress."""

from collections.abc import Iterator, Sequence

from typing_extensions import override

from qtcards import dobble
from qtcards.decks import legends
from qtcards.decks.controllers.tracking import DeckTracking
from qtcards.dobble.deck import pictures_needed
from qtcards.dobble.party.game import Game
from qtcards.dobble.party.moves import Pick
from qtcards.games.dobble import sitting_out
from qtcards.games.dobble.saves import SavedGame
from qtcards.table.progress import MixUp, Try
from qtcards.words.phrasing import commas
from qtcards.words.translator import tr, trn


def mix_ups(marks: Sequence[str], wanted: int, wrong: Sequence[int]) -> tuple[MixUp, ...]:
    """Mark the mistakes on one card, if the game knows its pictures."""
    known = max([wanted, *wrong]) < len(marks)
    return tuple((marks[wanted], marks[each]) for each in wrong) if known else ()


def _with_size(way: str, size: str) -> str:
    return commas([way, trn("{n} picture", "{n} pictures", int(size))]) if size.isdecimal() else way


class AloneTracking(DeckTracking[SavedGame]):
    """A card counts once the player has picked on it."""

    @override
    def kind(self, game: SavedGame) -> str:
        return str(game.rules.size)

    @override
    def label(self, kind: str) -> str:
        return _with_size(tr("Dobble alone"), kind)

    @override
    def tries(self, game: SavedGame) -> Iterator[Try]:
        marks, now = game.record.pictures, game.as_dealt().game
        wrong: list[int] = []
        hinted, turned_at = False, 0.0
        for step in game.moves:
            now = step.made_in(now)
            for event in now.events:
                match event:
                    case dobble.Missed(picture):
                        wrong.append(picture)
                    case dobble.Hinted():
                        hinted = True
                    case dobble.Found(picture):
                        at_once, seconds = not (wrong or hinted), now.time - turned_at
                        yield Try(0, at_once, seconds, mix_ups(marks, picture, wrong))
                        wrong, hinted, turned_at = [], False, now.time
                    case dobble.Lost(picture):
                        if wrong:
                            yield Try(0, False, None, mix_ups(marks, picture, wrong))
                        wrong, hinted = [], False
                        turned_at += now.rules.rival or 0
        if wrong:
            (wanted,) = {*now.deck} & {*now.pile}
            yield Try(0, False, None, mix_ups(marks, wanted, wrong))


class TogetherTracking(DeckTracking[Game]):
    """A right pick counts also if another was quicker. Nothing is timed in turns."""

    seats_several = True

    @override
    def kind(self, game: Game) -> str:
        return str(game.rules.size)

    @override
    def label(self, kind: str) -> str:
        return _with_size(tr("Dobble together"), kind)

    @override
    def tries(self, game: Game) -> Iterator[Try]:
        by_cards: dict[tuple[int, int, int], list[Pick]] = {}
        for move in game.moves:
            if isinstance(move, Pick) and game.levels[move.seat] is None:
                by_cards.setdefault((move.seat, move.source, move.target), []).append(move)
        marks = self._marks(game)
        for (seat, source, target), picks in by_cards.items():
            (wanted,) = {*game.cards[source]} & {*game.cards[target]}
            wrong = [each.picture for each in picks if each.picture != wanted]
            # Each pick's time runs from when the cards last turned up, so no lock-out is in it.
            timed = picks[-1].picture == wanted and not game.rules.turns
            seconds = sum(each.took or 0 for each in picks) if timed else None
            yield Try(seat, not wrong, seconds, mix_ups(marks, wanted, wrong))

    def _marks(self, game: Game) -> list[str]:
        pictures, size = legends.stand_ins(self.home, game.rules.pictures), game.rules.size
        if len(pictures) < pictures_needed(size):
            return []
        return [each.file for each in sitting_out.chosen(pictures, size, game.seed)]
