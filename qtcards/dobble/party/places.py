"""Where a pile of cards can lie."""

from typing import Final, Literal, NamedTuple


class Place(NamedTuple):
    """In the middle, before the seat with that `number`, or around the middle."""

    kind: Literal["middle", "seat", "around"]
    number: int = 0


MIDDLE: Final = Place("middle")
