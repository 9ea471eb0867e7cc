"""A game as a value: a move goes in, and the next game comes out."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Final, get_args

from qtcards.hitotsu import effects, legality
from qtcards.hitotsu.cards import Card, Colour
from qtcards.hitotsu.errors import Clash, InvalidSetup
from qtcards.hitotsu.events import Event, Events, seen_by
from qtcards.hitotsu.fitting import fitting_for
from qtcards.hitotsu.log import Log
from qtcards.hitotsu.moves import Jump, Move
from qtcards.hitotsu.position import Position
from qtcards.hitotsu.rules import CLASSIC, SEAT_COUNTS, SIZES, Rules
from qtcards.hitotsu.shuffle import SecretShuffle, SeededShuffle
from qtcards.hitotsu.view import Level, View, view_of

# Saves hold numbers as 64-bit floats, which are exact up to here.
MAX_SEED: Final = 2**53
MAX_MOVES: Final = 100_000


@dataclass(frozen=True, slots=True)
class Game:
    """A game of Hitotsu, from `start` or `loads`. Equal set-ups and moves make equal games."""

    players: tuple[str, ...]
    levels: tuple[Level | None, ...]
    rules: Rules
    size: int
    seed: int
    secret: str | None = field(repr=False)
    undone: bool
    _moves: Log[Move] = field(repr=False)
    _events: Log[Events] = field(repr=False, compare=False)
    _public: Log[Event] = field(repr=False, compare=False)
    _position: Position = field(repr=False, compare=False)

    @property
    def computers(self) -> tuple[bool, ...]:
        """Whether each seat is a computer's."""
        return tuple(map(bool, self.levels))

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return bool(self._position.winners)

    @property
    def turn(self) -> int | None:
        """The seat to play, or `None` once the game is over."""
        return None if self.over else self._position.turn

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won: none while playing, several in a draw."""
        return self._position.winners

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's points."""
        return self._position.scores

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        """Every seat's cards."""
        return tuple(map(tuple, self._position.hands))

    @property
    def stock(self) -> tuple[Card, ...]:
        """The stock, the next card to be drawn first."""
        return tuple(reversed(self._position.stock))

    @property
    def top(self) -> Card:
        """The top card of the pile."""
        return self._position.pile[-1]

    @property
    def colour(self) -> Colour:
        """The colour in force."""
        return self._position.colour

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves made so far, in all hands."""
        return tuple(self._moves)

    @property
    def events(self) -> Events:
        """What the last move caused, or the deal if there has been none."""
        return self._events.open_page[-1]

    @property
    def history(self) -> tuple[Events, ...]:
        """The events of the first deal, then those of each move."""
        return tuple(self._events)

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """The moves of the seat to play."""
        return tuple(legality.legal_moves(self._position))

    @property
    def jump_ins(self) -> tuple[Jump, ...]:
        """The moves that other seats may make out of turn."""
        return tuple(legality.jump_ins(self._position))

    def play(self, move: Move) -> "Game":
        """Return the game after `move`, or raise `IllegalMove`."""
        return self.play_all((move,))

    def play_all(self, moves: Iterable[Move]) -> "Game":
        """Return the game after all of `moves`, without building the games between."""
        position = self._position.copy()
        made, caused = [], []
        for move in moves:
            effects.step(position, move)
            made.append(move)
            caused.append(tuple(position.events))
            position.events.clear()
        public = self._public.plus(seen_by(None, chain.from_iterable(caused)))
        log, events = self._moves.plus(made), self._events.plus(caused)
        return replace(self, _moves=log, _events=events, _public=public, _position=position)

    def rewound(self, moves: int) -> "Game":
        """Return this game as it stood after its first `moves` moves."""
        dealt = start(
            self.players,
            seed=self.seed,
            rules=self.rules,
            size=self.size,
            levels=self.levels,
            secret=self.secret,
        )
        return replace(dealt, undone=self.undone).play_all(self.moves[:moves])

    def view(self, seat: int | None) -> View:
        """Return what `seat` can see; for `None`, what an onlooker can."""
        if seat is not None and seat not in self._position.seats:
            raise InvalidSetup("seat", seat)
        return view_of(self._position, seat, self.players, self.levels, self._public)


# Unlike `moves` and `history`, these two cost no more in a long game.


def move_count(game: Game) -> int:
    """Count the moves made."""
    return len(game._moves)


def history_backwards(game: Game) -> Iterator[Events]:
    """Yield the events of each move from the last, and then those of the first deal."""
    return reversed(game._events)


def start(
    players: Sequence[str],
    *,
    seed: int = 1,
    rules: Rules = CLASSIC,
    size: int = 1,
    computers: Sequence[bool] | None = None,
    levels: Sequence[Level | None] | None = None,
    secret: str | None = None,
) -> Game:
    """Deal a game. `size` is 1 for one hand, or the target score. Raises `InvalidSetup`."""
    if not _is_list_of(str, players) or len(players) not in SEAT_COUNTS:
        raise InvalidSetup("players", players)
    seated = _levels(len(players), computers, levels)
    if type(seed) is not int or abs(seed) > MAX_SEED:
        raise InvalidSetup("seed", seed)
    if type(size) is not int or size not in SIZES:
        raise InvalidSetup("size", size)
    if not isinstance(rules, Rules):
        raise InvalidSetup("rules", rules)
    if len(players) not in rules.seat_counts:
        raise InvalidSetup("players", players, Clash.TOO_MANY_SEATS)
    if secret is not None and not (
        type(secret) is str and re.fullmatch("[0-9a-f]{32,128}", secret)
    ):
        raise InvalidSetup("secret", secret)
    shuffle = SecretShuffle(secret) if secret else SeededShuffle(seed)
    position = Position(rules, fitting_for(rules), size, shuffle, scores=(0,) * len(players))
    position.deal(0)
    dealt = tuple(position.events)
    logs = Log[Move](), Log((), (dealt,)), Log((), dealt)
    return Game(tuple(players), seated, rules, size, seed, secret, False, *logs, position)


def _levels(
    seats: int, computers: Sequence[bool] | None, levels: Sequence[Level | None] | None
) -> tuple[Level | None, ...]:
    if computers is not None and not (_is_list_of(bool, computers) and len(computers) == seats):
        raise InvalidSetup("computers", computers)
    if levels is None:
        return tuple("steady" if flag else None for flag in computers or [False] * seats)
    listed = _is_list_of(object, levels) and len(levels) == seats
    if not listed or any(level not in (None, *get_args(Level)) for level in levels):
        raise InvalidSetup("levels", levels)
    if computers is not None and list(computers) != list(map(bool, levels)):
        raise InvalidSetup("levels", levels)
    return tuple(levels)


def _is_list_of(kind: type, items: object) -> bool:
    if isinstance(items, str) or not isinstance(items, Sequence):
        return False
    return all(isinstance(item, kind) for item in items)
