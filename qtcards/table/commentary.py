"""What can be drawn and said of a game without a seat at it, as a host or a lobby needs."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from qtcards.table.engine import AnyEngine, Events, Game, IllegalMove, Rules, View
from qtcards.words import turns
from qtcards.words.phrasing import commas, points_won
from qtcards.words.translator import tr


class Commentary:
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
    def tell(events: Events, view: View, /) -> str:
        """Put a step in words."""
        raise NotImplementedError

    @staticmethod
    def house_rules(rules: Rules, /) -> list[str]:
        """Describe each way in which `rules` are not the usual ones."""
        return []

    @staticmethod
    def stakes(rules: Rules, size: int) -> str:
        """Name the rules and the length."""
        return ""

    @staticmethod
    def explain(error: Exception, view: View | None = None) -> str:
        """Put one of the engine's errors in words."""
        if isinstance(error, IllegalMove):
            return turns.refusal(error.reason)
        return tr("“{key}” has a value that is not allowed.", key=error.args[0])

    @staticmethod
    def shared_notice(rules: Rules) -> str:
        """Tell a host what a shared table leaves out of `rules`."""
        return ""

    @staticmethod
    def final_scores(game: Game) -> str:
        """Give the scores of a finished game, on the command line."""
        return commas(map(points_won, game.scores))
