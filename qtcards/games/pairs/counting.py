"""What the statistics count. A game with its cards face up is only practice."""

from collections.abc import Iterator

from typing_extensions import override

from qtcards.games.pairs.rules import Game
from qtcards.table.statistics import Counting, Kind
from qtcards.words.translator import tr


class PairsCounting(Counting[Game]):
    """Whoever has no rival plays against the number of tries."""

    @override
    def kinds(self) -> Iterator[Kind]:
        yield from super().kinds()
        # i18n: A bar in the statistics of Pairs. Such a game counts as won if it was that quick.
        yield Kind("pairs: together", tr("Alone or as a team, in two tries a pair"))

    @override
    def key_of(self, game: Game) -> str | None:
        if game.rules.face_up:
            return None
        if _has_rivals(game):
            return super().key_of(game)
        return None if game.undone else "pairs: together"

    @override
    def has_won(self, game: Game, seat: int) -> bool:
        quick = game.tries <= 2 * game.rules.pairs
        return super().has_won(game, seat) if _has_rivals(game) else quick


def _has_rivals(game: Game) -> bool:
    return len(game.players) > 1 and not game.rules.team
