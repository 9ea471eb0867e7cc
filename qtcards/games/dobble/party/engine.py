"""The rules for several players as a table asks for them, and the check of each pick's time."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from hashlib import sha256
from typing import Final

from typing_extensions import override

from qtcards.decks.sharing import sets
from qtcards.dobble.errors import InvalidSetup
from qtcards.dobble.party import computers, moves
from qtcards.dobble.party.game import Game, start
from qtcards.dobble.party.moves import GoFirst, Introduce, Listen, Move, Pick, Resume, SetWait, Tick
from qtcards.dobble.party.pace import QUICKEST
from qtcards.dobble.party.rules import PLAYERS, USUAL_PLAYERS, Rules
from qtcards.dobble.party.sight import view_of
from qtcards.dobble.party.view import View
from qtcards.table.abilities import TimedRace
from qtcards.table.engine import Engine, Events

PAINTING: Final = 0.15  # seconds that a device may need to show a card, once it has it


class PartyEngine(Engine[Game, View, Move, Rules], TimedRace[Game, View, Move]):
    """Everyone may pick at once, and the quickest by their own time wins."""

    races = all_can_lose = True
    least_edition = 3
    levels = {name: each.pick for name, each in computers.LEVELS.items()}  # noqa: RUF012
    presets = {"classic": Rules(size=8)}  # noqa: RUF012
    illegal_move = moves.IllegalMove
    reasons = moves.Reason
    invalid_setup = InvalidSetup

    @override
    def start(
        self,
        names: Sequence[str],
        levels: Sequence[str | None],
        rules: Rules,
        size: int,
        secret: str,
    ) -> Game:
        if size != 1:
            raise InvalidSetup("length", size)
        number = int.from_bytes(sha256(secret.encode()).digest())
        return start(rules, tuple(names), tuple(levels), number)

    @override
    def seat_counts(self, rules: Rules) -> range:
        return range(PLAYERS[0], rules.most_players + 1)

    @override
    def shared_rules(self, rules: Rules) -> Rules:
        return replace(rules, pictures=sets.for_sharing(rules.pictures))

    @override
    def usual_seats(self, rules: Rules) -> int:
        return min(USUAL_PLAYERS, rules.most_players)

    @override
    def following(self, game: Game, before: Game) -> Game:
        """Let the first turn go round from game to game."""
        goes_on = game.rules.turns and before.rules.turns and before.players == game.players
        return game.play(GoFirst((before.first + 1) % len(game.players))) if goes_on else game

    @override
    def with_players(self, game: Game, names: Sequence[str], levels: Sequence[str | None]) -> Game:
        return game._replace(players=tuple(names), levels=tuple(levels))

    @override
    def view(self, game: Game, seat: int | None) -> View:
        return view_of(game, seat)

    @override
    def as_dealt(self, game: Game) -> Game:
        return start(game.rules, game.players, game.levels, game.secret)

    @override
    def view_in_replay(self, game: Game, seat: int | None) -> View:
        """Turn the cards up at once."""
        turned_up = max(game.time, *(each.up_at for each in game.racers))
        return view_of(game._replace(time=turned_up), seat)

    @override
    def movers(self, game: Game) -> tuple[int, ...]:
        return tuple(seat for seat in range(len(game.players)) if game.state(seat) == "picking")

    @override
    def timed(
        self, game: Game, seat: int, move: Move, at: float, lag: Callable[[int], float]
    ) -> Move:
        """Believe a player's own time as far as their connection's delay can explain it."""
        if not isinstance(move, Pick | Introduce | Listen) or move.seat != seat:
            raise self.refusal(move, moves.Reason.NOT_A_MOVE)
        if isinstance(move, Introduce):
            return move
        if isinstance(move, Listen):
            return replace(move, at=at)
        if game.rules.turns:
            return replace(move, took=None, at=0, until=0)
        up_at = game.racers[seat].up_at
        passed = max(0, at - up_at)
        said = passed - lag(seat) if move.took is None else move.took
        took = max(QUICKEST, min(passed, max(passed - lag(seat) - PAINTING, said)))
        finish = game.finish(replace(move, took=took))
        rivals = (
            lag(other)
            for other, racer in enumerate(game.racers)
            if other != seat and racer.up_at < finish and game.state(other) not in ("picked", "out")
        )
        return replace(move, took=took, at=at, until=up_at + took + max(rivals, default=0))

    @override
    def play(self, game: Game, seat: int, move: Move, at: float) -> Game:
        return game.play(move)

    @override
    def result(self, events: Events) -> object:
        return events[-1] if events and events[-1].kind == "ended" else None

    @override
    def is_deal(self, events: Events) -> bool:
        return any(event.kind == "dealt" for event in events)

    @override
    def computer(self, level: str, view: View) -> Callable[[View], Move]:
        """Stand in for a person at their own pace, which Even play goes on learning."""
        if view.seat is not None and view.levels[view.seat] is None and view.pace:
            return computers.stand_in(view.pace, view.rules.size).pick
        return self.levels[level]

    @override
    def time_of(self, game: Game) -> float:
        return game.time

    @override
    def due(self, game: Game, time: float) -> float | None:
        return game.due

    @override
    def aged(self, game: Game, time: float) -> Game:
        due = game.due  # What is due happens only with its tick.
        return game if due is None else game._replace(time=max(game.time, min(time, due - 0.01)))

    @override
    def tick(self, game: Game, at: float) -> Move:
        return Tick(max(at, game.due or 0))  # An alarm may ring a little early.

    @override
    def costs(self, game: Game, time: float) -> bool:
        return game.deck_scores_by(max(time, game.due or 0))

    @override
    def resumption(self, game: Game, at: float) -> Move | None:
        return Resume(at) if game.rules.team and game.due is not None else None

    @override
    def time_taken(self, move: Move) -> float | None:
        return move.took if isinstance(move, Pick) else None

    @override
    def shown_at(self, game: Game, seat: int) -> float:
        racer = game.racers[seat]
        return racer.starts_at - racer.held  # A computer that stands in lets a reading end.

    @override
    def question(self, view: View) -> str:
        return f"{view.seed}.{view.race}.{view.misses}" if view.state == "picking" else ""

    @override
    def wait_move(self, seat: int, seconds: float | None) -> Move:
        return SetWait(seat, seconds)
