"""How a host's table stands: who is at it, and how far its game has come."""

from qtcards.net.host.roster import Player, Roster, key_of
from qtcards.net.host.table_store import TableStore
from qtcards.table.engine import Game, Move, Rules, View
from qtcards.table.match import Match


class TableState:
    """What all the parts of a table read. It tells nothing and stores nothing."""

    def __init__(self, store: TableStore, now: float) -> None:
        self.store, self.terms = store, store.record.terms
        self.engine = self.terms.spec.engine
        self.roster = Roster(self.terms, store.record.players, now, key_of(store.record.own_token))
        self.match: Match[Game, View, Move] | None = None
        self._pauser: Player | None = None

    @property
    def at(self) -> int:
        """How many steps the table has taken."""
        return self.store.record.steps_before + (len(self.match.lines) if self.match else 0)

    @property
    def number(self) -> int:
        """Which of its room's tables this is, from 1."""
        return self.store.record.number

    @property
    def paused(self) -> str:
        """Who has stopped the game, as in an `Update`."""
        return "host" if self.store.record.paused else "guest" if self._pauser else ""

    @property
    def playing(self) -> bool:
        """Whether a game has begun and not ended."""
        return self.match is not None and not self.match.game.over

    @property
    def shows_result(self) -> bool:
        """Whether a round's or a game's result is in sight."""
        return bool(self.match and self.match.result)

    @property
    def rules(self) -> Rules:
        """Those of the game, or before the deal the table's."""
        return self.match.view(None).rules if self.match else self.terms.rules

    def may_pause(self, player: Player) -> bool:
        """Tell whether someone can begin and end a pause. In a class, only the host can."""
        is_host = player.key == self.roster.host_key
        return is_host or (not self.store.record.class_size and player in self.roster)

    def since_move_of(self, seat: int | None) -> int:
        """Count the steps since a seat last moved."""
        if self.match is None or seat is None:
            return 0
        return self.match.steps_since(lambda events: self.engine.mover(events) == seat)
