"""What guests may say at a host's table, and how often."""

from collections import deque
from collections.abc import Sequence
from typing import Final

from qtcards.net.host.rates import Recent
from qtcards.net.host.roster import Player
from qtcards.net.protocol import chat
from qtcards.net.protocol.messages import Chat
from qtcards.net.protocol.refusals import Refused
from qtcards.net.protocol.updates import Said
from qtcards.table.clock import Clock
from qtcards.words.phrasing import sound_of

REMARKS: Final = 5  # lines of chat and requests for a seat, by one person in `REMARK_SECONDS`
REMARK_SECONDS: Final = 10
_REFS: Final = 200  # of the last lines of chat, which are not said a second time


class Remarks:
    """Checks chat against the table's `mode`, and limits whatever everyone there has to hear."""

    def __init__(self, mode: str, clock: Clock) -> None:
        self._mode = mode
        self._heard: deque[tuple[str, str]] = deque(maxlen=_REFS)
        self._recent = Recent(REMARK_SECONDS, clock.time)

    def accept(self, player: Player, line: Chat, among: Sequence[Player]) -> Said | None:
        """Check a line that is for those `among` whom it is said, unless it has come before."""
        if line.ref and (player.key, line.ref) in self._heard:
            return None
        alike = sum(sound_of(each.name) == sound_of(player.name) for each in among)
        twin = among.index(player) + 1 if alike > 1 else 0
        said = Said(player.id, player.name, line.phrase, line.text, twin=twin)
        said = chat.checked(said, self._mode)
        self.count(player)
        self._heard.append((player.key, line.ref))
        return said

    def count(self, player: Player) -> None:
        """Count a remark. Raises `Refused` if it is one too many."""
        if self._recent.count(player.key) >= REMARKS:
            raise Refused("too-often")
        self._recent.add(player.key)
