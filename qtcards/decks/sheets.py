"""The choices for a printed deck. Lengths are in millimetres."""

from typing import Final, NamedTuple

PAPER_SIZES: Final = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
PAPERS: Final = tuple(PAPER_SIZES)
SHAPES: Final = ("round", "square")
CARD_SIZES: Final = range(40, 181)
MARGINS: Final = range(31)
BLEED: Final = 3  # round each card
FOOTER: Final = 7


class Sheets(NamedTuple):
    """The paper, and what goes on it. Six cards of the usual width fit on either paper."""

    paper: str = "a4"
    card: int = 80
    shape: str = "round"
    margin: int = 7
    cut_lines: bool = True
    backs: bool = False
    rules: bool = False

    def centres(self) -> list[tuple[float, float]]:
        """Return the middle of each card on a sheet. There is none if a card does not fit."""
        (width, height), cell = PAPER_SIZES[self.paper], self.card + 2 * BLEED
        columns = int((width - 2 * self.margin) // cell)
        rows = int((height - 2 * self.margin - FOOTER) // cell)
        return [
            (
                width / 2 + (column - (columns - 1) / 2) * cell,
                (height - FOOTER) / 2 + (row - (rows - 1) / 2) * cell,
            )
            for row in range(rows)
            for column in range(columns)
        ]
