"""The steps before a whole card: turn a picture up, match it, or find it among two or three.

Nothing can be lost. A wrong choice is out until the next card, so every card ends in a find.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Final, Literal, NamedTuple, Self, TypeAlias

from qtcards.dobble.dice import Dice
from qtcards.dobble.errors import IllegalPick, InvalidSetup

Step: TypeAlias = Literal["press", "one", "two", "three"]

CHOICES: Final[dict[Step, int]] = {"press": 1, "one": 1, "two": 2, "three": 3}
STEPS: Final = tuple(CHOICES)
LENGTHS: Final = range(1, 21)


@dataclass(frozen=True, slots=True)
class Rules:
    """A game is so many `cards` at one `step`."""

    step: Step = "press"
    cards: int = 5

    def __post_init__(self) -> None:
        if self.step not in STEPS:
            raise InvalidSetup("step", self.step)
        if type(self.cards) is not int or self.cards not in LENGTHS:
            raise InvalidSetup("cards", self.cards)

    @property
    def choices(self) -> int:
        """How many pictures there are to pick from."""
        return CHOICES[self.step]


class StepMove(NamedTuple):
    """A pick of a picture, a hint, or going on after a find, `at` seconds after the card came."""

    what: int | Literal["hint", "next"]
    at: float


class StepEvent(NamedTuple):
    """What a move did, and to which picture."""

    kind: Literal["dealt", "hinted", "missed", "found", "ended"]
    picture: int


@dataclass(frozen=True, slots=True)
class StepCard:
    """The picture that is `asked` for, the `choices` from left to right, and what was done."""

    asked: int
    choices: tuple[int, ...]
    moves: tuple[StepMove, ...] = ()

    @property
    def picks(self) -> list[tuple[int, float]]:
        """Each picture that was picked, with its time."""
        return [(what, at) for what, at in self.moves if isinstance(what, int)]

    @property
    def missed(self) -> list[int]:
        """The wrong pictures that were picked."""
        return [picture for picture, _ in self.picks if picture != self.asked]

    @property
    def found(self) -> bool:
        """Whether the right one was."""
        return any(picture == self.asked for picture, _ in self.picks)

    @property
    def hinted(self) -> bool:
        """Whether the right one has called attention to itself."""
        return any(move.what == "hint" for move in self.moves)

    @property
    def time(self) -> float:
        """The seconds until its last move."""
        return self.moves[-1].at if self.moves else 0


@dataclass(frozen=True, slots=True)
class Game:
    """All the `cards`, of which so many are `done`."""

    rules: Rules
    cards: tuple[StepCard, ...]
    done: int = 0
    last: StepEvent | None = None

    @property
    def over(self) -> bool:
        """Whether the last card is done."""
        return self.done == len(self.cards)

    @property
    def card(self) -> StepCard:
        """The one on the table; at the end, the last."""
        return self.cards[-1 if self.over else self.done]

    @property
    def found(self) -> int:
        """How many pictures have been found."""
        return sum(card.found for card in self.cards)

    @property
    def event(self) -> StepEvent:
        """What happened last."""
        return self.last or StepEvent("dealt", self.card.asked)

    def allows(self) -> list[int | Literal["hint", "next"]]:
        """List what a move can be now."""
        card = self.card
        if card.found:
            return [] if self.over else ["next"]
        pictures = [each for each in card.choices if each not in card.missed]
        return [*pictures] if card.hinted else [*pictures, "hint"]

    def play(self, move: StepMove) -> Self:
        """Return the game after a move. Raises `IllegalPick`."""
        card, done = self.card, self.done
        if move.what not in self.allows() or not move.at >= card.time:
            raise IllegalPick(move)
        card = replace(card, moves=(*card.moves, move))
        game = replace(self, cards=(*self.cards[:done], card, *self.cards[done + 1 :]))
        if move.what == "next":
            game = replace(game, done=done + 1)
            return replace(game, last=StepEvent("ended" if game.over else "dealt", game.card.asked))
        if move.what == "hint":
            return replace(game, last=StepEvent("hinted", card.asked))
        return replace(game, last=StepEvent("found" if card.found else "missed", move.what))


def start(rules: Rules, pictures: int, seed: int) -> Game:
    """Ask for some of so many pictures, which are numbered from 0. Raises `InvalidSetup`.

    If they are fewer than the choices, the next numbers stand for pictures that are never right.
    """
    if pictures < 1:
        raise InvalidSetup("pictures", pictures)
    dice, known, cards = Dice(seed, "steps"), range(max(pictures, rules.choices)), []
    wanted = islice(_in_laps(pictures, Dice(seed, "asked"), repeats=False), rules.cards)
    # Neither staying on one side nor taking the sides in turn may be right for long.
    places = _in_laps(rules.choices, Dice(seed, "places"), repeats=True)
    for asked, place in zip(wanted, places, strict=False):
        others = dice.shuffled(each for each in known if each != asked)
        choices = others[: rules.choices - 1]
        choices.insert(place, asked)
        cards.append(StepCard(asked, tuple(choices)))
    return Game(rules, tuple(cards))


def _in_laps(numbers: int, dice: Dice, *, repeats: bool) -> Iterator[int]:
    """Yield each number once a lap. With `repeats`, a lap may begin as the last one ended."""
    last = None
    while True:
        lap = dice.shuffled(range(numbers))
        if lap[0] == last and not repeats:
            lap.reverse()
        yield from lap
        last = lap[-1]
