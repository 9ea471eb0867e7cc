"""A game for one as it is saved. Its pictures are only numbers there, so any deck can show it."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Final, Literal, Self

import msgspec
from msgspec import Meta

from qtcards import dobble
from qtcards.decks.pictures import Picture
from qtcards.decks.word_cards import WordCards
from qtcards.games.dobble.set_up import Round
from qtcards.table.engine import Events

DEAL: Final = ("dealt",)  # the history's first step, for which the engine has no event


class Step(msgspec.Struct, frozen=True, omit_defaults=True):
    """What was done `at` some seconds of play. With no `move`, time has passed."""

    at: Annotated[float, Meta(ge=0, lt=2**35)]
    move: int | Literal["hint"] | None = None

    def made_in(self, game: dobble.Game) -> dobble.Game:
        """Return the game after this step. Raises `ValueError`."""
        if self.move is None:
            return game.wait(self.at)
        return game.hint(self.at) if self.move == "hint" else game.pick(self.move, self.at)


class _SoloRecord(msgspec.Struct, frozen=True, kw_only=True):
    v: Literal[1, 2] = 2
    players: tuple[str]
    rules: dobble.Rules
    seed: int
    calm: bool
    by_ear: bool
    words: Literal["off", "under", "mixed"]
    word_language: str
    resting: tuple[int, ...] | None  # places in the deck, since a file's name may be a child's
    pictures: tuple[str, ...] = ()  # each number's mark, from `decks.legends`. Version 1 has none.
    moves: tuple[Step, ...] = ()


@dataclass(frozen=True)
class SavedGame:
    """A `game` with the record that leads to it. It is also its one player's view."""

    record: _SoloRecord
    game: dobble.Game
    history: tuple[Events, ...] = (DEAL,)
    levels, seat, size = (None,), 0, 1

    @classmethod
    def begin(cls, played: Round, player: str) -> Self:
        """Return a round's game as it starts."""
        record = _SoloRecord(
            players=(player,),
            rules=played.rules,
            seed=played.seed,
            calm=played.calm,
            by_ear=bool(played.by_ear),
            words=played.words.style,  # type: ignore[arg-type]
            word_language=played.words.language,
            resting=None
            if played.resting is None
            else tuple(map(played.pictures.index, played.resting)),
        )
        return cls(record, dobble.start(played.rules, seed=played.seed))

    @property
    def players(self) -> tuple[str]:
        """The one who plays."""
        return self.record.players

    @property
    def moves(self) -> tuple[Step, ...]:
        """The steps so far."""
        return self.record.moves

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self.game.over

    @property
    def events(self) -> Events:
        """Those of the last step."""
        return self.game.events

    @property
    def rules(self) -> dobble.Rules:
        """The rules in force."""
        return self.record.rules

    @property
    def scores(self) -> tuple[int]:
        """The player's points."""
        return (self.game.score,)

    @property
    def winners(self) -> tuple[int, ...]:
        """The player, once they have found the whole deck or won a race."""
        game = self.game
        won = game.outcome == "won" or (game.ending == "deck" and not game.rules.rival)
        return (0,) if won else ()

    @property
    def legal_moves(self) -> tuple[Step, ...]:
        """A pick of each picture on the deck's card."""
        return () if self.over else tuple(Step(self.game.time, each) for each in self.game.deck)

    def marked(self, pictures: tuple[str, ...]) -> Self:
        """Return the same game, knowing which pictures its numbers stand for."""
        return replace(self, record=msgspec.structs.replace(self.record, pictures=pictures))

    def as_dealt(self) -> Self:
        """Return the game before its first step."""
        record = msgspec.structs.replace(self.record, moves=())
        return type(self)(record, dobble.start(record.rules, seed=record.seed))

    def round(self, pictures: tuple[Picture, ...]) -> Round:
        """Return the round, with some deck's pictures."""
        it, words = self.record, WordCards(self.record.words, self.record.word_language)
        out = tuple(each for place, each in enumerate(pictures) if place in (it.resting or ()))
        resting = None if it.resting is None else out
        return Round(it.rules, it.seed, pictures, it.calm, it.by_ear, words=words, resting=resting)

    def play(self, step: Step) -> Self:
        """Return the game after a step, which replaces a second in which nothing happened.

        Raises `ValueError`.
        """
        game, move = step.made_in(self.game), step.move
        idle = self.moves and self.moves[-1].move is None and not self.events
        moves = (*(self.moves[:-1] if idle else self.moves), Step(game.time, move))
        history = (*self.history, game.events) if game.events else self.history
        record = msgspec.structs.replace(self.record, moves=moves)
        return replace(self, record=record, game=game, history=history)


class _Format:
    """A `SaveFormat`."""

    def dumps(self, game: SavedGame) -> str:
        return msgspec.json.encode(game.record).decode()

    def loads(self, text: str) -> SavedGame:
        record = msgspec.json.decode(text, type=_SoloRecord)
        game = dobble.start(record.rules, seed=record.seed)
        saved = SavedGame(msgspec.structs.replace(record, moves=()), game)
        for step in record.moves:
            saved = saved.play(step)
        return saved

    def write_move(self, move: Step) -> dict[str, Any]:
        return dict(msgspec.to_builtins(move))

    def read_move(self, data: object) -> Step:
        return msgspec.convert(data, Step)


FORMAT: Final = _Format()
