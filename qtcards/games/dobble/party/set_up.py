"""What decides a game at one screen."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from qtcards.dobble.party.rules import Rules
    from qtcards.games.dobble.party.controls import Seated


class PartyRequest(NamedTuple):
    """The same `secret` gives the same deal; with none, it is a new one."""

    rules: "Rules"
    seated: "Sequence[Seated]"
    secret: str = ""
