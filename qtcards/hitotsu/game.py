"""A game as a value: a move goes in, and the next game comes out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Final

from qtcards.hitotsu import effects, legality
from qtcards.hitotsu.cards import Card, Colour
from qtcards.hitotsu.errors import InvalidSetup
from qtcards.hitotsu.events import Events, seen_by
from qtcards.hitotsu.log import Log
from qtcards.hitotsu.moves import Jump, Move
from qtcards.hitotsu.position import Position
from qtcards.hitotsu.rules import CLASSIC, SEAT_COUNTS, SIZES, Rules, is_one_of
from qtcards.hitotsu.shuffle import SeededShuffle
from qtcards.hitotsu.view import View

# Saves hold numbers as 64-bit floats, which are exact up to here.
MAX_SEED: Final = 2**53


@dataclass(frozen=True, slots=True)
class Game:
    """A game of Hitotsu, from `start` or `loads`. Equal set-ups and moves make equal games."""

    players: tuple[str, ...]
    computers: tuple[bool, ...]
    rules: Rules
    size: int
    seed: int
    _moves: Log[Move] = field(repr=False)
    _events: Log[Events] = field(repr=False, compare=False)
    _public: Log[Events] = field(repr=False, compare=False)
    _position: Position = field(repr=False, compare=False)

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
        log, events, public = self._moves, self._events, self._public
        for move in moves:
            effects.step(position, move)
            caused = tuple(position.events)
            position.events.clear()
            log, events = log.plus(move), events.plus(caused)
            public = public.plus(seen_by(None, caused))
        return replace(self, _moves=log, _events=events, _public=public, _position=position)

    def view(self, seat: int | None) -> View:
        """Return what `seat` can see; for `None`, what an onlooker can."""
        position = self._position
        if seat is not None and seat not in position.seats:
            raise InvalidSetup("seat", seat)
        to_play = seat == position.turn
        return View(
            seat=seat,
            players=self.players,
            computers=self.computers,
            rules=self.rules,
            size=self.size,
            hand_number=position.hand_number,
            hand=() if seat is None else tuple(position.hands[seat]),
            counts=tuple(map(len, position.hands)),
            stock=len(position.stock),
            pile=tuple(position.pile),
            colour=position.colour,
            turn=self.turn,
            direction=position.direction,
            pending=position.pending,
            challengeable=position.challenge.target if position.challenge else None,
            drawn=position.drawn if to_play else None,
            scores=position.scores,
            winners=position.winners,
            legal_moves=self.legal_moves if to_play else (),
            jump_ins=tuple(jump for jump in self.jump_ins if jump.seat == seat),
            _public=self._public,
        )


def start(
    players: Sequence[str],
    *,
    seed: int = 1,
    rules: Rules = CLASSIC,
    size: int = 1,
    computers: Sequence[bool] | None = None,
) -> Game:
    """Deal a game. `size` is 1 for one hand, or the target score. Raises `InvalidSetup`."""
    if not _is_list_of(str, players) or len(players) not in SEAT_COUNTS:
        raise InvalidSetup("players", players)
    flags = [False] * len(players) if computers is None else computers
    if not _is_list_of(bool, flags) or len(flags) != len(players):
        raise InvalidSetup("computers", computers)
    if type(seed) is not int or abs(seed) > MAX_SEED:
        raise InvalidSetup("seed", seed)
    if not is_one_of(size, SIZES):
        raise InvalidSetup("size", size)
    if not isinstance(rules, Rules):
        raise InvalidSetup("rules", rules)
    position = Position(rules, size, SeededShuffle(seed), scores=(0,) * len(players))
    position.deal(0)
    dealt = Log(open_page=(tuple(position.events),))
    return Game(tuple(players), tuple(flags), rules, size, seed, Log(), dealt, dealt, position)


def _is_list_of(kind: type, items: object) -> bool:
    if isinstance(items, str) or not isinstance(items, Sequence):
        return False
    return all(isinstance(item, kind) for item in items)
