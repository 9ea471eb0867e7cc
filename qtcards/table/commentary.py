"""What can be drawn and said of a game without a seat at it, as a host or a lobby needs."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple

from qtcards.table.engine import AnyEngine, Events, G, IllegalMove, R, V
from qtcards.words import turns
from qtcards.words.phrasing import commas, points_won
from qtcards.words.translator import tr


class Glance(NamedTuple):
    """How a game stands, for someone who looks over many tables."""

    figures: Sequence[int]  # one for each seat
    spoken: Sequence[str]  # the same in words
    stage: str = ""  # how far the game is
    done: float | None = None  # the same as a share, if the game can tell


class Commentary(Generic[G, V, R]):
    """It has no state. A game must override the methods that raise here."""

    engine: ClassVar[AnyEngine]
    emblem: ClassVar[Sequence[str]] = ()  # five of its `pictures`, for a screen with no cards

    @staticmethod
    def pictures() -> Mapping[str, str]:
        """Draw each picture that an item can have, as SVG."""
        raise NotImplementedError

    @staticmethod
    def token(picture: str, /) -> str:
        """Draw a card in a square, for a hand too large for whole cards, if the game can."""
        return ""

    @staticmethod
    def tell(events: Events, view: V, /) -> str:
        """Put a step in words."""
        raise NotImplementedError

    @staticmethod
    def score(points: int) -> str:
        """Put a score in words."""
        return points_won(points)

    @staticmethod
    def house_rules(rules: R, /) -> list[str]:
        """Describe each way in which `rules` are not the usual ones."""
        return []

    @staticmethod
    def stakes(rules: R, size: int) -> str:
        """Name the rules and the length."""
        return ""

    @staticmethod
    def explain(error: Exception, view: V | None = None) -> str:
        """Put one of the engine's errors in words."""
        if isinstance(error, IllegalMove):
            return turns.refusal(error.reason)
        return tr("“{key}” has a value that is not allowed.", key=error.args[0])

    @staticmethod
    def glance(view: V, /) -> Glance:
        """Sum up what an onlooker sees."""
        return Glance(view.scores, [*map(points_won, view.scores)])

    @staticmethod
    def shared_notice(rules: R) -> str:
        """Tell a host what a shared table leaves out of `rules`."""
        return ""

    @staticmethod
    def final_scores(game: G) -> str:
        """Give the scores of a finished game, on the command line."""
        return commas(map(points_won, game.scores))
