"""The choices for a printed deck."""

from typing import Final, NamedTuple

PAPERS: Final = ("a4", "letter")
CARD_SIZES: Final = range(40, 181)


class Sheets(NamedTuple):
    """The paper, and a card's diameter in millimetres. The usual one fits six on either paper."""

    paper: str = "a4"
    card: int = 80
    calm: bool = False
