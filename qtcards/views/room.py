"""How much room a table has for its text, and how it shares that out.

Cards and prompts get a share of the window, and text grows only until it fills its place. So
nothing gets smaller as the size of the text goes up.
"""

from enum import Enum
from typing import Final, NamedTuple

_LOWEST: Final = 420  # pixels: in less, even small text leaves no room for two rows of cards


class Density(Enum):
    """The arrangements of a table, each with the least width and height that it needs, in ems."""

    AMPLE = 50, 39
    TIGHT = 36, 23
    LARGE = 0, 0


class Room(NamedTuple):
    """A table's size and that of its text, in pixels. The height includes the menu bar."""

    width: int
    height: int
    em: int

    @property
    def density(self) -> Density:
        """The first arrangement that fits."""
        if self.height < _LOWEST:
            return Density.LARGE
        across, down = self.width / self.em, self.height / self.em
        return next(each for each in Density if across >= each.value[0] and down >= each.value[1])

    @property
    def large(self) -> bool:
        """Whether only what matters most can be shown."""
        return self.density is Density.LARGE

    @property
    def has_side(self) -> bool:
        """Whether the history fits beside the felt."""
        return not self.large and self.width >= Density.AMPLE.value[0] * self.em

    @property
    def prompt(self) -> int:
        """The height that the prompt keeps to, or 0 where it may take what it needs."""
        return self.share(0, 0.1, 0.21)

    def share(self, ample: float, tight: float, large: float) -> int:
        """Return a part of the height, which depends on the arrangement."""
        shares = dict(zip(Density, (ample, tight, large), strict=True))
        return round(self.height * shares[self.density])
