"""A game as a value. Time is given to it: `at` is the seconds played so far."""

from dataclasses import dataclass, field, replace
from math import inf
from typing import Literal

from qtcards.dobble.deck import Card, deal
from qtcards.dobble.dice import Dice
from qtcards.dobble.errors import IllegalPick
from qtcards.dobble.events import Ended, Ending, Event, Found, Hinted, Lost, Missed
from qtcards.dobble.rules import HINT_COST, MISS_COST, Rules, points_for


@dataclass(frozen=True, slots=True)
class Game:
    """A game of Dobble, from `start`. `events` are those of the last step."""

    rules: Rules
    seed: int
    cards: tuple[Card, ...] = field(repr=False)
    lives: int | None
    turned: int = 0  # the place in `cards` of the pile's card
    score: int = 0
    found: int = 0
    ruled_out: tuple[int, ...] = ()
    ending: Ending | None = None
    time: float = 0
    events: tuple[Event, ...] = ()
    _turned_at: float = field(default=0, repr=False)
    _missed: tuple[int, ...] = field(default=(), repr=False)  # on these two cards, if forgiving

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self.ending is not None

    @property
    def left(self) -> int:
        """How many cards the deck has."""
        return len(self.cards) - 1 - self.turned

    @property
    def pile(self) -> Card:
        """The card on the right."""
        return self.cards[self.turned]

    @property
    def deck(self) -> Card:
        """The deck's top card, which is empty once the deck is used up."""
        return self.cards[self.turned + 1] if self.left else ()

    @property
    def lost(self) -> int:
        """How many cards the computer took."""
        return self.turned - self.found

    @property
    def outcome(self) -> Literal["won", "lost", "drawn"] | None:
        """How a race ended. Running out of lives loses it, or a mistake could keep a lead."""
        if self.rules.rival is None or not self.over:
            return None
        if self.ending == "lives" or self.found < self.lost:
            return "lost"
        return "won" if self.found > self.lost else "drawn"

    @property
    def deadline(self) -> float:
        """When something next happens by itself: the computer's find, or the end of time."""
        return inf if self.over else min(self._rival_finds_at, self.rules.seconds or inf)

    def is_ruled_out(self, picture: int) -> bool:
        """Tell whether a hint, or a wrong pick in a forgiving game, has ruled a picture out."""
        return picture in self.ruled_out + self._missed

    def wait(self, at: float) -> "Game":
        """Return the game once the time is `at`. Time never runs backwards."""
        game = replace(self, events=())
        while not game.over and game.deadline <= at:
            game = replace(game, time=game.deadline)
            if game.time == game.rules.seconds:
                game = game._end("time")
            else:
                game = game._turn(Lost(game._match))
        return game if game.over else replace(game, time=max(at, game.time))

    def pick(self, picture: int, at: float) -> "Game":
        """Pick a picture on either card. One that comes too late for that card does nothing."""
        if self.over or picture not in self.deck + self.pile:
            raise IllegalPick(picture)
        game = self.wait(at)
        if game.events or (game.rules.forgiving and game.is_ruled_out(picture)):
            return game
        if picture == game._match:
            points = points_for(game.time - game._turned_at if game.rules.speed_scores else 0)
            game = replace(game, score=game.score + points, found=game.found + 1)
            return game._turn(Found(picture, points))
        lives = None if game.lives is None else game.lives - 1
        score = max(0, game.score - MISS_COST)
        game = replace(game, lives=lives, score=score, events=(Missed(picture, lives),))
        if game.rules.forgiving:
            game = replace(game, _missed=(*game._missed, picture))
        return game._end("lives") if lives == 0 else game

    def hint(self, at: float) -> "Game":
        """Rule out half the pictures of the deck's card, for some points. Asking again is free."""
        if self.over:
            raise IllegalPick(None)
        game = self.wait(at)
        if game.events:
            return game
        if not game.ruled_out:
            missed = [picture for picture in game.deck if picture in game._missed]
            wrong = (picture for picture in game.deck if picture not in (game._match, *missed))
            half = Dice(game.seed, f"hint {game.turned}").shuffled(wrong)[: game.rules.size // 2]
            score = max(0, game.score - HINT_COST) if half else game.score
            game = replace(game, ruled_out=(*half, *missed), score=score)
        left = tuple(picture for picture in game.deck if picture not in game.ruled_out)
        return replace(game, events=(Hinted(left),))

    @property
    def _match(self) -> int:
        (shared,) = set(self.deck) & set(self.pile)
        return shared

    @property
    def _rival_finds_at(self) -> float:
        return self._turned_at + (self.rules.rival or inf)

    def _turn(self, cause: Event) -> "Game":
        game = replace(self, turned=self.turned + 1, events=(*self.events, cause))
        game = replace(game, _turned_at=self.time, ruled_out=(), _missed=())
        return game if game.left else game._end("deck")

    def _end(self, ending: Ending) -> "Game":
        return replace(self, ending=ending, events=(*self.events, Ended(ending)))


def start(rules: Rules | None = None, *, seed: int = 1) -> Game:
    """Deal a game, at time 0."""
    rules = rules or Rules()
    return Game(rules, seed, deal(rules.size, seed)[: rules.cards], rules.lives)
