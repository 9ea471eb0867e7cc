"""Chat at a shared table: the host's checks, and what one listener keeps."""

from collections import deque
from dataclasses import replace
from typing import Final

from qtcards.net.protocol.refusals import Refused
from qtcards.net.protocol.updates import Said, Update
from qtcards.words.phrasing import plain, sentences, tidy
from qtcards.words.together import chatting

MODES: Final = ("phrases", "off", "text")  # The first is the default.
RESENT: Final = 20  # lines that the host keeps for whoever arrives
_KEPT: Final = 200


def checked(said: Said, mode: str) -> Said:
    """Return a line as it may be passed on. Raises `Refused`."""
    text = tidy(said.text)
    if mode == "off" or (text and mode != "text"):
        raise Refused("no-chat" if mode == "off" else "only-phrases")
    if len(text) > chatting.LONGEST:
        raise Refused("long-chat")
    if bool(text) == bool(said.phrase) or (said.phrase and said.phrase not in chatting.phrases()):
        raise Refused("malformed")
    return replace(said, text=text)


class ChatHistory:
    """The chat as one listener has it. `muted` holds the ids of those who are not to be heard."""

    def __init__(self) -> None:
        self.muted: set[str] = set()
        self._said: deque[Said] = deque(maxlen=_KEPT)
        self._you = ""

    def follow(self, update: Update) -> str:
        """Take the lines of an update, and return those that are to be spoken."""
        self._you = update.you
        if not update.fresh:
            self._said.extend(update.said)
            return sentences(*(self._tell(said) for said in update.said))
        if [*self._said][-RESENT:] != [*update.said]:
            self._said = deque(update.said, maxlen=_KEPT)
        return ""

    def lines(self) -> list[str]:
        """List what has been said, the oldest first."""
        return [*filter(None, map(self._tell, self._said))]

    def speakers(self) -> dict[str, str]:
        """Map the id of everyone else who has said something to their name."""
        others = (said for said in self._said if said.id != self._you)
        return {said.id: chatting.speaker(said.name, said.twin) for said in others}

    def _tell(self, said: Said) -> str:
        words = chatting.phrases().get(said.phrase) or plain(said.text, chatting.LONGEST)
        if not words or said.id in self.muted:
            return ""
        name = None if said.id == self._you else chatting.speaker(said.name, said.twin)
        return chatting.line(name, words, to_room=said.room)
