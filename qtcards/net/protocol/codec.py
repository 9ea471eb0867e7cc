"""A game's values as JSON, for a shared table's messages and its file."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, cast

import msgspec

from qtcards.net.protocol.attachments import Attacher
from qtcards.net.protocol.messages import Json, State
from qtcards.table.engine import Events, G, M, R, V


def require(sound: object) -> None:
    """Raise `ValueError` unless something that was read is sound."""
    if not sound:
        raise ValueError


@dataclass(frozen=True, kw_only=True)
class Codec(Generic[G, V, M, R]):
    """Writes values of these types as msgspec does. Reading raises `ValueError` for nonsense.

    A game with a format of its own, or with checks beyond the types, overrides the methods.
    """

    game: type[G]
    view: type[V]
    move: Any
    event: Any
    rules: Any = None
    attacher: Attacher = field(default_factory=Attacher)

    def dumps(self, game: G) -> str:
        """Write a whole game on one line."""
        return msgspec.json.encode(game).decode()

    def loads(self, text: str) -> G:
        """Read a whole game."""
        return msgspec.json.decode(text, type=self.game)

    def write_rules(self, rules: R) -> Json:
        """Write a table's rules."""
        return msgspec.to_builtins(rules) or {}

    def read_rules(self, data: Json) -> R:
        """Read a table's rules."""
        return cast(R, self.rules and msgspec.convert(data, self.rules))

    def write_move(self, move: M) -> Json:
        """Write a move."""
        return cast(Json, msgspec.to_builtins(move))

    def read_move(self, data: object) -> M:
        """Read a move."""
        return cast(M, msgspec.convert(data, self.move))

    def write_event(self, event: Any) -> Json:  # noqa: ANN401
        """Write an event."""
        return cast(Json, msgspec.to_builtins(event))

    def read_event(self, data: Json, seats: int) -> object:
        """Read an event of a table with so many seats."""
        return msgspec.convert(data, self.event)

    def write_view(self, view: V) -> Json:
        """Write what a seat can see."""
        return cast(Json, msgspec.to_builtins(view))

    def read_view(self, state: State, rules: R, lines: Sequence[Events], before: V | None) -> V:
        """Read a message's view, which its `lines` have led to from the one `before`."""
        return msgspec.convert(state.view, self.view)
