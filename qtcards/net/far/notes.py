"""What is said at a room's door, before the table's own protocol begins."""

from typing import Annotated, Final

import msgspec

from qtcards.net.far.invitation import Password
from qtcards.words.players import LONGEST_NAME

OPEN: Final = "open"
WAIT: Final = "wait"
ANSWER_SECONDS: Final = 120  # for the host to let a newcomer in

Name = Annotated[str, msgspec.Meta(max_length=LONGEST_NAME)]


class Knock(msgspec.Struct):
    """A guest is known again by their secret `badge`. With none, they only ask if it is open."""

    password: Password
    badge: Password | None = None
    name: Name = ""


class Answer(msgspec.Struct):
    """`OPEN`, `WAIT` or the reason for a refusal. Only those let in learn the host's `name`."""

    word: str
    name: Name = ""
