"""Going back in a game: stepping through it move by move, and undoing."""

from dataclasses import replace
from typing import Final

from typing_extensions import override

from qtcards import hitotsu
from qtcards.hitotsu.events import Events, mover, seen_by
from qtcards.hitotsu.game import history_backwards, move_count
from qtcards.table.seat import Seat, only_person

_STRIDE: Final = 100  # moves between the games that are kept, so that a step back is quick


class Review(Seat[hitotsu.Game, hitotsu.View, hitotsu.Move]):
    """Shows a game from `seat`, or from its only person's, or else as an onlooker saw it."""

    def __init__(self, game: hitotsu.Game, seat: int | None = None) -> None:
        self._moves = game.moves
        self._viewer = only_person(game) if seat is None else seat
        self._kept = [game.rewound(0)]
        self.total = len(self._moves)
        self.go_to(0)

    def go_to(self, number: int) -> None:
        """Show the table after that many moves."""
        self.shown = max(0, min(number, self.total))
        stride = self.shown // _STRIDE
        for start in range(len(self._kept) - 1, stride):
            moves = self._moves[start * _STRIDE : (start + 1) * _STRIDE]
            self._kept.append(self._kept[-1].play_all(moves))
        self._game = self._kept[stride].play_all(self._moves[stride * _STRIDE : self.shown])
        self.view = self._game.view(self._viewer)

    @override
    def history(self, last: int) -> list[Events]:
        """Return the events of the last moves shown."""
        return [seen_by(self._viewer, events) for events in self._game.history[-last:]]


def last_own_move(game: hitotsu.Game) -> int | None:
    """Count the moves before the only person's last one, if that can be undone."""
    seat = None if game.over else only_person(game)
    if seat is None:
        return None
    numbered = zip(reversed(range(move_count(game))), history_backwards(game), strict=False)
    return next((number for number, events in numbered if seat == mover(events)), None)


def undo(game: hitotsu.Game) -> hitotsu.Game:
    """Take back that move and all since, and mark the game."""
    return replace(game.rewound(last_own_move(game) or 0), undone=True)
