"""A message in which sounds stand in for some of the names, as the parts that are heard."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from qtcards.storage import audio


class ScriptPart(NamedTuple):
    """Some words, which a screen reader needs `seconds` for; or a `sound` in their place."""

    text: str
    seconds: float = 0
    sound: bytes = b""
    pan: float = 0

    @property
    def length(self) -> float:
        """The seconds until the next part, where sounds are played."""
        return audio.seconds(self.sound) + audio.GAP if self.sound else self.seconds


Script: TypeAlias = Sequence[ScriptPart]  # empty for a message that has only words
