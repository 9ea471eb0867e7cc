"""The two cards and the status bar as item models."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from PySide6.QtCore import QObject
from typing_extensions import override

from qtcards import dobble
from qtcards.decks.pictures import Picture
from qtcards.decks.words import decks, flaws
from qtcards.decks.words.names import names_of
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


class Gallery(Rows[Picture]):
    """All the pictures of a set, with their `names` and the files that are `left_out`.

    While `picking`, most are left out, so it is the ticked ones that say so.
    """

    def __init__(self, parent: QObject, *, picking: bool = False) -> None:
        super().__init__(parent)
        self._picking = picking
        self.names: dict[Picture, str] = {}
        self.left_out: set[str] = set()
        self.resting: Sequence[Picture] = ()

    @override
    def name(self, value: Picture) -> str:
        """Name a picture, and say if it is left out or sits out."""
        name, out = self.names[value], value.file in self.left_out
        if self._picking:
            return name if out else decks.is_ticked(name)
        return (
            flaws.left_out(name) if out else decks.sits_out(name) if value in self.resting else name
        )

    def show(self, pictures: Sequence[Picture], left_out: set[str]) -> None:
        """Show a set; the cursor stays if it is the same one."""
        self.names, self.left_out = {**self.names, **names_of(pictures)}, left_out
        if list(pictures) == self.rows:
            self.refresh()
        else:
            self.reset(pictures)
        self.names = {picture: self.names[picture] for picture in pictures}
