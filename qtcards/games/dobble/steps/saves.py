"""A game of first steps as it is saved: each card, and every move with its time."""

from dataclasses import dataclass
from typing import Annotated, Any, Final, Literal, Self

import msgspec
from msgspec import Meta, Struct

from qtcards.dobble import steps
from qtcards.dobble.errors import InvalidSetup
from qtcards.table.engine import Events


class _Move(Struct, frozen=True):
    move: int | Literal["hint", "next"]
    at: Annotated[float, Meta(ge=0, lt=2**35)]


class _Card(Struct, frozen=True):
    asked: int
    choices: tuple[int, ...]


class Heading(Struct, frozen=True, kw_only=True):
    """Who plays with what. A picture's number is its place among the keys in `pictures`."""

    v: Literal[1] = 1
    players: tuple[str]
    deck: str  # as `decks.legends` knows it
    pictures: tuple[str, ...]  # as `decks.picture_keys` makes them
    words: Literal["off", "under", "mixed"] = "off"
    word_language: str = ""


class _StepsRecord(Heading, frozen=True, kw_only=True):
    step: steps.Step
    cards: tuple[_Card, ...]
    moves: tuple[_Move, ...]


@dataclass(frozen=True)
class SavedSteps:
    """A `game` with what a table needs of it. It is also its one player's view."""

    heading: Heading
    game: steps.Game
    earlier: tuple[Events, ...] = ()
    levels, seat, size = (None,), 0, 1

    @property
    def players(self) -> tuple[str]:
        """The one who plays."""
        return self.heading.players

    @property
    def rules(self) -> steps.Rules:
        """The step and the length."""
        return self.game.rules

    @property
    def step(self) -> steps.Step:
        """Which of the steps it is."""
        return self.rules.step

    @property
    def moves(self) -> list[steps.StepMove]:
        """The moves so far."""
        return [move for card in self.game.cards for move in card.moves]

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self.game.over

    @property
    def events(self) -> tuple[steps.StepEvent]:
        """That of the last move."""
        return (self.game.event,)

    @property
    def history(self) -> tuple[Events, ...]:
        """The events of the deal and of each move."""
        return *self.earlier, self.events

    @property
    def scores(self) -> tuple[int]:
        """The pictures found."""
        return (self.game.found,)

    @property
    def winners(self) -> tuple[int, ...]:
        """The player, at the end of every game."""
        return (0,) if self.over else ()

    @property
    def legal_moves(self) -> list[steps.StepMove]:
        """What can be done now."""
        return [steps.StepMove(what, self.game.card.time) for what in self.game.allows()]

    def play(self, move: steps.StepMove) -> Self:
        """Return the game after a move. Raises `ValueError`."""
        return type(self)(self.heading, self.game.play(move), self.history)

    def as_dealt(self) -> Self:
        """Return the game before its first move."""
        cards = tuple(steps.StepCard(card.asked, card.choices) for card in self.game.cards)
        return type(self)(self.heading, steps.Game(self.rules, cards))


class _StepsFormat:
    """A `SaveFormat`."""

    def dumps(self, saved: SavedSteps) -> str:
        record = _StepsRecord(
            **msgspec.structs.asdict(saved.heading),
            step=saved.rules.step,
            cards=tuple(_Card(card.asked, card.choices) for card in saved.game.cards),
            moves=tuple(_Move(*move) for move in saved.moves),
        )
        return msgspec.json.encode(record).decode()

    def loads(self, text: str) -> SavedSteps:
        record = msgspec.json.decode(text, type=_StepsRecord)
        rules, known = steps.Rules(record.step, len(record.cards)), {*range(len(record.pictures))}
        for card in record.cards:
            distinct = len(card.choices) == len(known & {*card.choices}) == rules.choices
            if not (distinct and card.asked in card.choices):
                raise InvalidSetup("cards", card)
        cards = tuple(steps.StepCard(card.asked, card.choices) for card in record.cards)
        heading = msgspec.convert(record, Heading, from_attributes=True)
        saved = SavedSteps(heading, steps.Game(rules, cards))
        for move in record.moves:
            saved = saved.play(steps.StepMove(move.move, move.at))
        return saved

    def write_move(self, move: steps.StepMove) -> dict[str, Any]:
        return msgspec.structs.asdict(_Move(*move))

    def read_move(self, data: object) -> steps.StepMove:
        move = msgspec.convert(data, _Move)
        return steps.StepMove(move.move, move.at)


FORMAT: Final = _StepsFormat()
