"""The rules of Hearts, as frozen values. `game.play(move)` returns the next game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from itertools import combinations
from typing import Annotated, Final, Literal, TypeAlias

from msgspec import Meta

from qtcards.table.playing_cards import Card, in_order, of_suit, shuffled, suit_of
from qtcards.table.tricks import TrickCard, winning

SEATS: Final = 4
PASSED: Final = 3
MOON: Final = 26  # all the points of a round
SIZES: Final = range(1, 501)
FIRST, QUEEN, JACK = "2C", "QS", "JD"
_PASSES: Final = (1, 3, 2, 0)  # how many seats to the left the cards go, round by round

Seat: TypeAlias = Annotated[int, Meta(ge=0, lt=SEATS)]


@dataclass(frozen=True)
class Rules:
    """The house rules."""

    jack: bool = False  # The jack of diamonds takes ten points off.


class Reason(StrEnum):
    """Why a move is not legal."""

    NOT_YOUR_TURN = auto()
    NOT_A_MOVE = auto()
    LEAD_THE_TWO = auto()
    FOLLOW_SUIT = auto()
    NO_POINTS_YET = auto()
    NOT_BROKEN = auto()


@dataclass(frozen=True)
class Move:
    """Three cards to pass, or one to play."""

    seat: int
    cards: tuple[Card, ...]


class IllegalMove(ValueError):
    """`move` is not legal now, for `reason`."""

    def __init__(self, move: Move, reason: Reason) -> None:
        super().__init__(move, reason)
        self.move, self.reason = move, reason


@dataclass(frozen=True)
class Event:
    """Something that has happened. Only its `seat` may see the cards that are passed or got."""

    kind: Literal["dealt", "passed", "got", "played", "broke", "took", "moon", "scored"]
    seat: int | None = None
    cards: tuple[Card, ...] = ()
    number: int = 0  # of the round that is dealt, or the points that are taken
    points: Annotated[
        tuple[int, ...], Meta(max_length=SEATS)
    ] = ()  # what each seat has scored in the round
    winners: tuple[Seat, ...] = ()  # of the round


def penalty(card: Card) -> int:
    """Return the points that a card costs whoever takes it."""
    return 13 if card == QUEEN else int(suit_of(card) == "H")


def worth(card: Card, rules: Rules) -> int:
    """Return its points under the house rules."""
    return -10 if rules.jack and card == JACK else penalty(card)


@dataclass(frozen=True, kw_only=True)
class Table:
    """What everyone can see."""

    players: tuple[str, ...]
    levels: tuple[str | None, ...]
    rules: Rules
    size: int  # the score that ends the game; with 1, the first round does
    scores: tuple[int, ...] = (0,) * SEATS  # of the rounds that have ended
    winners: tuple[int, ...] = ()
    round: int = 0
    movers: tuple[Seat, ...] = ()
    passing: bool = False
    tricks: tuple[tuple[TrickCard, ...], ...] = ()  # those of this round that have been taken
    trick: tuple[TrickCard, ...] = ()

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return bool(self.winners)

    @property
    def distance(self) -> int:
        """How many seats to the left the cards are passed in this round."""
        return distance_in(self.round)

    @property
    def plays(self) -> list[TrickCard]:
        """Every card of this round so far."""
        return [each for trick in (*self.tricks, self.trick) for each in trick]

    @property
    def broken(self) -> bool:
        """Whether a heart has been played."""
        return any(suit_of(card) == "H" for _, card in self.plays)

    def taken(self, seat: int) -> list[Card]:
        """List the cards of the tricks that a seat has taken."""
        return [card for trick in self.tricks if winning(trick).seat == seat for _, card in trick]

    def points(self, seat: int) -> int:
        """Add up their points."""
        return sum(worth(card, self.rules) for card in self.taken(seat))

    def allowed(self, hand: Sequence[Card]) -> tuple[tuple[Card, ...], Reason]:
        """Return the cards of a hand that may be played next, and why any other may not."""
        if not (self.tricks or self.trick):
            return (FIRST,), Reason.LEAD_THE_TWO
        if not self.trick:
            others = tuple(card for card in hand if suit_of(card) != "H")
            return others if others and not self.broken else tuple(hand), Reason.NOT_BROKEN
        if following := of_suit(hand, suit_of(self.trick[0].card)):
            return following, Reason.FOLLOW_SUIT
        harmless = tuple(card for card in hand if not penalty(card))
        return harmless if harmless and not self.tricks else tuple(hand), Reason.NO_POINTS_YET


def distance_in(number: int) -> int:
    """Return how many seats to the left the cards are passed in a round, which counts from 0."""
    return _PASSES[number % len(_PASSES)]


@dataclass(frozen=True, kw_only=True)
class View(Table):
    """The table as one seat sees it, or with none an onlooker."""

    seat: int | None
    hand: tuple[Card, ...] = ()
    gave: tuple[Card, ...] = ()
    got: tuple[Card, ...] = ()

    @property
    def playable(self) -> tuple[Card, ...]:
        """The cards that the viewer may play now, or pass."""
        if self.seat is None or self.seat not in self.movers:
            return ()
        return self.hand if self.passing else self.allowed(self.hand)[0]

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """What the viewer may do now."""
        choices = combinations(self.playable, PASSED if self.passing else 1)
        return tuple(Move(self.seat or 0, cards) for cards in choices)


@dataclass(frozen=True, kw_only=True)
class Game(Table):
    """The table, and all that is hidden."""

    secret: str
    hands: tuple[tuple[Card, ...], ...] = ()
    given: tuple[tuple[Card, ...], ...] = ()
    moves: tuple[Move, ...] = ()
    history: tuple[tuple[Event, ...], ...] = ()
    undone: bool = False  # A move has been taken back.

    def __post_init__(self) -> None:
        """Deal a new game. Raises `ValueError` with the name and the value of what is wrong."""
        if self.history:
            return
        if not len(self.players) == len(self.levels) == SEATS:
            raise ValueError("players", len(self.players))
        if self.size not in SIZES:
            raise ValueError("size", self.size)
        vars(self).update(vars(_deal(replace(self, history=((),)), 0)))

    @property
    def events(self) -> tuple[Event, ...]:
        """Those of the last step."""
        return self.history[-1]

    def view(self, seat: int | None) -> View:
        """Return what a seat can see."""
        public = {name: getattr(self, name) for name in Table.__annotations__}
        if seat is None:
            return View(**public, seat=None)
        got = () if self.passing else self.given[(seat - self.distance) % SEATS]
        return View(**public, seat=seat, hand=self.hands[seat], gave=self.given[seat], got=got)

    def play(self, move: Move) -> "Game":
        """Return the game after a move. Raises `IllegalMove`."""
        if move.seat not in self.movers:
            raise IllegalMove(move, Reason.NOT_YOUR_TURN)
        hand, count = self.hands[move.seat], PASSED if self.passing else 1
        if not len(move.cards) == len({*move.cards} & {*hand}) == count:
            raise IllegalMove(move, Reason.NOT_A_MOVE)
        allowed, reason = self.allowed(hand)
        if not (self.passing or move.cards[0] in allowed):
            raise IllegalMove(move, reason)
        hands = _with(self.hands, move.seat, [card for card in hand if card not in move.cards])
        game = replace(self, hands=hands, moves=(*self.moves, move), history=(*self.history, ()))
        return _pass(game, move) if self.passing else _play(game, TrickCard(move.seat, *move.cards))

    def rewound(self, moves: int) -> "Game":
        """Return the game as it was after so many moves."""
        game = start(self.players, self.levels, self.rules, self.size, self.secret)
        for move in self.moves[:moves]:
            game = game.play(move)
        return game


def start(
    names: Sequence[str], levels: Sequence[str | None], rules: Rules, size: int, secret: str
) -> Game:
    """Deal the first round, shuffling from `secret`."""
    return Game(players=tuple(names), levels=tuple(levels), rules=rules, size=size, secret=secret)


def _with(
    piles: tuple[tuple[Card, ...], ...], seat: int, cards: Sequence[Card]
) -> tuple[tuple[Card, ...], ...]:
    return (*piles[:seat], in_order(cards), *piles[seat + 1 :])


def _told(game: Game, *events: Event) -> Game:
    return replace(game, history=(*game.history[:-1], game.events + events))


def _deal(game: Game, number: int) -> Game:
    deck = shuffled(f"{game.secret} {number}")
    hands = tuple(in_order(deck[seat::SEATS]) for seat in range(SEATS))
    game = replace(game, round=number, hands=hands, given=((),) * SEATS, tricks=())
    game = _told(game, Event("dealt", number=number))
    return replace(game, passing=True, movers=(*range(SEATS),)) if game.distance else _open(game)


def _open(game: Game) -> Game:
    leader = next(seat for seat, hand in enumerate(game.hands) if FIRST in hand)
    return replace(game, passing=False, movers=(leader,))


def _pass(game: Game, move: Move) -> Game:
    given = _with(game.given, move.seat, move.cards)
    movers = tuple(seat for seat in game.movers if seat != move.seat)
    game = _told(
        replace(game, given=given, movers=movers), Event("passed", move.seat, given[move.seat])
    )
    if movers:
        return game
    got = [given[(seat - game.distance) % SEATS] for seat in range(SEATS)]
    hands = tuple(in_order(hand + more) for hand, more in zip(game.hands, got, strict=True))
    events = (Event("got", seat, cards) for seat, cards in enumerate(got))
    return _open(_told(replace(game, hands=hands), *events))


def _play(game: Game, played: TrickCard) -> Game:
    events, trick = [Event("played", played.seat, (played.card,))], (*game.trick, played)
    if suit_of(played.card) == "H" and not game.broken:
        events.append(Event("broke"))
    if len(trick) < SEATS:
        return _told(replace(game, trick=trick, movers=((played.seat + 1) % SEATS,)), *events)
    taker, points = winning(trick).seat, sum(worth(card, game.rules) for _, card in trick)
    game = replace(game, trick=(), tricks=(*game.tricks, trick), movers=(taker,))
    game = _told(game, *events, Event("took", taker, number=points))
    return game if game.hands[taker] else _score(game)


def _score(game: Game) -> Game:
    points = [game.points(seat) for seat in range(SEATS)]
    for shooter in range(SEATS):
        if sum(map(penalty, game.taken(shooter))) == MOON:
            points = [n + (-MOON if seat == shooter else MOON) for seat, n in enumerate(points)]
            game = _told(game, Event("moon", shooter))
    scores = tuple(map(sum, zip(game.scores, points, strict=True)))
    scored = Event("scored", points=tuple(points), winners=_lowest(points))
    game = _told(replace(game, scores=scores, movers=()), scored)
    if game.size == 1 or max(scores) >= game.size:
        return replace(game, winners=_lowest(scores))
    return _deal(game, game.round + 1)


def _lowest(points: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat, n in enumerate(points) if n == min(points))
