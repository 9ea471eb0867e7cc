"""The rules. Two cards that differ stay up until every person has moved on from them."""

from dataclasses import dataclass, replace
from typing import Final, Literal, NamedTuple

from qtcards.table.engine import IllegalMove, Reason

PAIRS: Final = range(2, 27)
PLAYERS: Final = range(1, 9)


@dataclass(frozen=True)
class Rules:
    """With the cards `face_up` a pair gives no further turn, or the first player would take all."""

    pairs: int = 6
    face_up: bool = False
    team: bool = False
    pictures: str = "all"
    words: str = "off"
    word_language: str = ""

    def __post_init__(self) -> None:
        if self.pairs not in PAIRS:
            raise ValueError("pairs", self.pairs)


class Card(NamedTuple):
    """A picture, by its place in the deck. With mixed word cards, the `second` has its word."""

    picture: int
    second: bool


@dataclass(frozen=True)
class Move:
    """Turns the card at a `place`; with none, moves on from two that differ."""

    seat: int
    place: int | None = None


@dataclass(frozen=True)
class Event:
    """Something that a seat has done. After `hidden`, that seat is to play."""

    kind: Literal["dealt", "first", "second", "pair", "miss", "hidden", "ended"]
    seat: int = 0
    place: int = 0
    card: Card | None = None


@dataclass(frozen=True)
class View:
    """The table as anyone may know it. Only its `seat` and `legal_moves` differ by viewer."""

    seat: int | None
    rules: Rules
    players: tuple[str, ...]
    levels: tuple[str | None, ...]
    cards: tuple[Card | None, ...]  # `None` for one that has never been turned up
    owners: tuple[int | None, ...]  # who has taken each
    found: int | None  # the picture of the pair that the last step took
    seen: tuple[int, ...]  # the places that have been turned and not taken, the latest last
    up: tuple[int, ...]
    looking: tuple[int, ...]  # the seats that the cards stay up for
    turn: int
    tries: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    over: bool
    legal_moves: tuple[Move, ...]
    size: int = 1

    def recalled(self, count: int) -> tuple[int, ...]:
        """Return the places of the last so many cards that were seen, besides those that are up."""
        return tuple(place for place in reversed(self.seen) if place not in self.up)[:count]


@dataclass(frozen=True)
class Game:
    """The fields up to `undone` are the deal. The others follow from the `moves`."""

    rules: Rules
    players: tuple[str, ...]
    levels: tuple[str | None, ...]
    cards: tuple[Card, ...]
    undone: bool = False
    moves: tuple[Move, ...] = ()
    history: tuple[tuple[Event, ...], ...] = ((Event("dealt"),),)
    events: tuple[Event, ...] = (Event("dealt"),)
    taken: tuple[tuple[int, int], ...] = ()  # each picture that has gone, and to which seat
    seen: tuple[int, ...] = ()
    up: tuple[int, ...] = ()
    looking: tuple[int, ...] = ()
    turn: int = 0
    tries: int = 0

    def __post_init__(self) -> None:
        if len(self.players) not in PLAYERS or len(self.players) != len(self.levels):
            raise ValueError("players", len(self.players))
        counts = {len(self.cards), len({*self.cards}), 2 * len(self.pictures)}
        if counts != {2 * self.rules.pairs}:
            raise ValueError("cards", self.cards)

    @property
    def over(self) -> bool:
        """Whether every pair is taken."""
        return len(self.taken) == self.rules.pairs

    @property
    def pictures(self) -> set[int]:
        """The places in the deck of those that are dealt."""
        return {card.picture for card in self.cards if card.picture >= 0}

    @property
    def scores(self) -> tuple[int, ...]:
        """Count each seat's pairs."""
        takers = [seat for _, seat in self.taken]
        return tuple(map(takers.count, range(len(self.players))))

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the most pairs, or the whole team."""
        least = 0 if self.rules.team else max(self.scores)
        return tuple(seat for seat, n in enumerate(self.scores) if self.over and n >= least)

    def view(self, seat: int | None) -> View:
        """Return what has been turned up, and what a seat may do."""
        owners = tuple(map(dict(self.taken).get, (card.picture for card in self.cards)))
        cards = tuple(
            card if self.rules.face_up or place in self.seen or owners[place] is not None else None
            for place, card in enumerate(self.cards)
        )
        moves = () if seat is None else self._moves_of(seat)
        found = self.taken[-1][0] if any(each.kind == "pair" for each in self.events) else None
        table = cards, owners, found, self.seen, self.up, self.looking, self.turn, self.tries
        standing = self.scores, self.winners, self.over
        return View(seat, self.rules, self.players, self.levels, *table, *standing, moves)

    def play(self, move: Move) -> "Game":
        """Return the next game.

        A stored game may have had other people in its seats, so its waits are not checked.
        """
        if move.place is None:
            game = self._moved_on(move.seat)
        else:
            game = replace(self, up=(), looking=()) if self.looking else self
            if move not in game._moves_of(move.seat):
                raise IllegalMove(move, Reason.NOT_A_MOVE)
            game = game._turned(move.place)
        history = (*self.history, game.events) if game.events else self.history
        return replace(game, moves=(*self.moves, move), history=history)

    def _moves_of(self, seat: int) -> tuple[Move, ...]:
        if self.looking or seat != self.turn:
            return (Move(seat),) if seat in self.looking else ()
        gone = dict(self.taken)
        left = (place for place, card in enumerate(self.cards) if card.picture not in gone)
        return tuple(Move(seat, place) for place in left if place not in self.up)

    def _moved_on(self, seat: int) -> "Game":
        if self.looking == (seat,):
            return replace(self, up=(), looking=(), events=(Event("hidden", self.turn),))
        return replace(self, looking=tuple(it for it in self.looking if it != seat), events=())

    def _turned(self, place: int) -> "Game":
        seat, card, up = self.turn, self.cards[place], (*self.up, place)
        seen = (*(each for each in self.seen if each != place), place)
        if not self.up:
            return replace(self, up=up, seen=seen, events=(Event("first", seat, place, card),))
        turned, following = Event("second", seat, place, card), (seat + 1) % len(self.players)
        game = replace(self, up=up, seen=seen, turn=following, tries=self.tries + 1)
        if self.cards[up[0]].picture != card.picture:
            people = tuple(each for each, level in enumerate(self.levels) if level is None)
            return replace(game, looking=people or (seat,), events=(turned, Event("miss", seat)))
        game = replace(
            game,
            taken=(*self.taken, (card.picture, seat)),
            seen=tuple(each for each in seen if each not in up),
            up=(),
            turn=following if self.rules.face_up else seat,
        )
        ending = [Event("ended", seat)] if game.over else []
        return replace(game, events=(turned, Event("pair", seat), *ending))
