"""A game for one as it is saved. Its pictures are only numbers there, so any deck can show it."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Final, Literal, Self

import msgspec
from msgspec import Meta
from typing_extensions import override

from qtcards import dobble
from qtcards.decks.pictures import Picture
from qtcards.decks.word_cards import WordCards
from qtcards.games.dobble.set_up import Round
from qtcards.table.engine import Engine, Events, View


class Step(msgspec.Struct, frozen=True, omit_defaults=True):
    """What was done `at` some seconds of play. With no `move`, time has passed."""

    at: Annotated[float, Meta(ge=0, lt=2**35)]
    move: int | Literal["hint"] | None = None


class _Record(msgspec.Struct, frozen=True, kw_only=True):
    v: Literal[1] = 1
    players: tuple[str]
    rules: dobble.Rules
    seed: int
    calm: bool
    by_ear: bool
    words: Literal["off", "under", "mixed"]
    word_language: str
    resting: tuple[int, ...] | None  # places in the deck, since a file's name may be a child's
    moves: tuple[Step, ...] = ()


@dataclass(frozen=True)
class SavedGame:
    """A `game` with the record that leads to it, which the engine does not keep."""

    record: _Record
    game: dobble.Game
    levels = (None,)

    @classmethod
    def begin(cls, played: Round, player: str) -> Self:
        """Return a round's game as it starts."""
        record = _Record(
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

    def round(self, pictures: tuple[Picture, ...]) -> Round:
        """Return the round, with some deck's pictures."""
        it, words = self.record, WordCards(self.record.words, self.record.word_language)
        out = tuple(each for place, each in enumerate(pictures) if place in (it.resting or ()))
        resting = None if it.resting is None else out
        return Round(it.rules, it.seed, pictures, it.calm, it.by_ear, words=words, resting=resting)

    def play(self, step: Step) -> Self:
        """Return the game after a step. Raises `ValueError`."""
        game, move, at = self.game, step.move, step.at
        if move is None:
            return self.reaching(game.wait(at), move)
        return self.reaching(game.hint(at) if move == "hint" else game.pick(move, at), move)

    def reaching(self, game: dobble.Game, move: int | Literal["hint"] | None) -> Self:
        """Add the step that has led to `game`. It replaces a second in which nothing happened."""
        idle = self.moves and self.moves[-1].move is None and not self.game.events
        moves = (*(self.moves[:-1] if idle else self.moves), Step(game.time, move))
        return replace(self, record=msgspec.structs.replace(self.record, moves=moves), game=game)


class SavedEngine(Engine[SavedGame, View, Step, dobble.Rules]):
    """Answers what the list of recent games asks: how many moves there are, and whose."""

    @override
    def history(self, game: SavedGame) -> list[Events]:
        return [(), *((step,) for step in game.moves if step.move is not None)]

    @override
    def mover(self, events: Events) -> int:
        return 0


class _Format:
    """A `SaveFormat`."""

    def dumps(self, game: SavedGame) -> str:
        return msgspec.json.encode(game.record).decode()

    def loads(self, text: str) -> SavedGame:
        record = msgspec.json.decode(text, type=_Record)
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
