"""The settings of a game for several players, and how large a deck they need."""

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias, get_args

from qtcards.dobble.deck import SIZES, USUAL_SIZE, pictures_needed
from qtcards.dobble.errors import InvalidSetup

Mode: TypeAlias = Literal["tower", "well", "potato", "grab", "gift"]
MODES: Final[tuple[Mode, ...]] = get_args(Mode)
PLAYERS: Final = range(2, 9)
USUAL_PLAYERS: Final = 4
POTATO_ROUNDS: Final = 5  # at least
EDITION: Final = 2


class DeckTooSmall(InvalidSetup):
    """So many `players` need more cards, which a deck with `enough` pictures on a card has."""

    def __init__(self, mode: Mode, players: int) -> None:
        super().__init__("players", players)
        self.players, self.needed = players, cards_needed(mode, players)
        self.enough = smallest_size(mode, players)


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """`size` is the pictures on a card, and `pictures` names the set that they come from.

    With `even`, each player's cards turn up after a wait of their own. In `turns` there is no
    clock, and so no wait. A `team` plays against the deck. `words` puts each picture's name
    under it, or names alone on the card that is to be matched. The `edition` is that of the waits,
    the lock-outs and the order of turns; only a stored game has an earlier one.
    """

    mode: Mode = "tower"
    size: int = USUAL_SIZE
    turns: bool = False
    team: bool = False
    even: bool = False
    pictures: str = "all"
    words: Literal["off", "under", "mixed"] = "off"
    word_language: str = ""  # by default, each player's own
    edition: int = EDITION

    def __post_init__(self) -> None:
        if self.mode not in MODES:
            raise InvalidSetup("mode", self.mode)
        if type(self.size) is not int or self.size not in SIZES:
            raise InvalidSetup("size", self.size)
        if self.edition not in range(1, EDITION + 1):
            raise InvalidSetup("edition", self.edition)
        self.check_room(PLAYERS[0])

    @property
    def most_players(self) -> int:
        """How many the deck is large enough for."""
        return max(n for n in PLAYERS if cards_needed(self.mode, n) <= pictures_needed(self.size))

    @property
    def most_wins(self) -> bool:
        """Whether a high score is the good one."""
        return self.team or self.mode in ("tower", "grab")

    @property
    def equal_turns(self) -> bool:
        """Whether rivals take turns, and so must get as many as each other."""
        return self.turns and not self.team and self.edition > 1

    def check_room(self, players: int) -> None:
        """Raise `InvalidSetup` unless so many can play."""
        if players not in PLAYERS:
            raise InvalidSetup("players", players)
        if cards_needed(self.mode, players) > pictures_needed(self.size):
            raise DeckTooSmall(self.mode, players)


def cards_needed(mode: Mode, players: int) -> int:
    """Return the fewest cards with which each player has a part in the game."""
    if mode == "potato":
        return POTATO_ROUNDS * players
    return 2 * players + (mode in ("well", "grab"))


def smallest_size(mode: Mode, players: int) -> int:
    """Return the fewest pictures on a card whose deck is large enough."""
    return next(size for size in SIZES if pictures_needed(size) >= cards_needed(mode, players))
