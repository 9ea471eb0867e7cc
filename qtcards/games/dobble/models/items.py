"""The two cards and the status bar as item models."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from PySide6.QtCore import QObject
from typing_extensions import override

from qtcards import dobble
from qtcards.games.dobble.cards import Placed
from qtcards.games.dobble.words import play
from qtcards.models.rows import Rows


class CardModel(Rows[Placed]):
    """A card's pictures from top to bottom. It is empty while the card is face down."""

    def __init__(self, parent: QObject, label: Callable[[Placed], str]) -> None:
        super().__init__(parent)
        self._label = label

    @override
    def name(self, value: Placed) -> str:
        return self._label(value)

    @override
    def name_after(self, news: str, name: str) -> str:
        """Leave out a picture that the news reads, since twice it would sound like the match."""
        return news if name in news else super().name_after(news, name)


class RacedCardModel(CardModel):
    """A card in a game for several, whose news may read only the other card."""

    @override
    def name_after(self, news: str, name: str) -> str:
        """Leave out the picture with focus, which would sound like one more on that card."""
        return news


class Gauge(NamedTuple):
    """One figure of the status bar."""

    part: Literal["time", "lives", "score"]
    game: dobble.Game
    seconds: int | None


class Gauges(Rows[Gauge]):
    """Time, lives and score."""

    @override
    def name(self, value: Gauge) -> str:
        if value.part == "time":
            return play.time_left(value.seconds)
        return play.lives(value.game.lives) if value.part == "lives" else play.summary(value.game)

    def show(self, game: dobble.Game, seconds: int | None) -> None:
        """Follow a game."""
        parts: tuple[Literal["time", "lives", "score"], ...] = ("time", "lives", "score")
        self.refresh([Gauge(part, game, seconds) for part in parts])
