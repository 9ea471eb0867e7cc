"""The rules as a table uses them, and the computers."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial, reduce
from itertools import combinations
from random import Random
from types import MappingProxyType
from typing import Final

from typing_extensions import override

from qtcards.decks.sharing import sets
from qtcards.games.pairs.rules import PAIRS, PLAYERS, Card, Game, Move, Rules, View
from qtcards.table.abilities import Undoing
from qtcards.table.engine import Engine, Events

# How many of the last cards each level keeps in mind.
MEMORY: Final = {"casual": 1, "steady": 4, "counter": 9, "expert": 2 * PAIRS[-1]}


def sure_card(view: View, known: Sequence[int]) -> int | None:
    """Return the card to turn next for a pair, if the `known` places show one."""
    pictures = {place: card.picture for place in (*view.up, *known) if (card := view.cards[place])}
    pairs = (both for both in combinations(pictures, 2) if pictures[both[0]] == pictures[both[1]])
    return next((second for first, second in pairs if view.up in ((), (first,))), None)


def choose(view: View, memory: int) -> Move:
    """Take a pair that is in mind, or else turn a card that is not."""
    known, moves = view.recalled(memory), view.legal_moves
    if (sure := sure_card(view, known)) is not None and not view.looking:
        return Move(view.turn, sure)
    unknown = [move for move in moves if move.place not in known]
    return Random(f"{view.tries} {view.seen}").choice(unknown or moves)


def best_card(view: View) -> tuple[int, bool]:
    """Choose for someone who forgets nothing, and tell whether the card is sure to make a pair."""
    sure = sure_card(view, [move.place for move in view.legal_moves if move.place is not None])
    return (choose(view, MEMORY["expert"]).place or 0, False) if sure is None else (sure, True)


class PairsEngine(Engine[Game, View, Move, Rules], Undoing[Game]):
    """Everyone sees the same, so people at one screen need not hand it over."""

    open_table = True
    levels = MappingProxyType({name: partial(choose, memory=n) for name, n in MEMORY.items()})
    presets = MappingProxyType({"classic": Rules()})

    @override
    def start(
        self,
        names: Sequence[str],
        levels: Sequence[str | None],
        rules: Rules,
        size: int,
        secret: str,
    ) -> Game:
        # A stored table is set up before its own pictures have been found again.
        deck = len(sets.find(rules.pictures)) if sets.is_here(rules.pictures) else rules.pairs
        if deck < rules.pairs or size != 1:
            raise ValueError("pairs" if size == 1 else "size", rules)
        pictures = (dice := Random(secret)).sample(range(deck), rules.pairs)
        cards = [Card(picture, second) for picture in pictures for second in (False, True)]
        return Game(rules, tuple(names), tuple(levels), tuple(dice.sample(cards, len(cards))))

    @override
    def seat_counts(self, rules: Rules) -> range:
        return PLAYERS

    @override
    def usual_seats(self, rules: Rules) -> int:
        return 2

    @override
    def shared_rules(self, rules: Rules) -> Rules:
        return replace(rules, pictures=sets.for_sharing(rules.pictures))

    @override
    def as_dealt(self, game: Game) -> Game:
        return Game(game.rules, game.players, game.levels, game.cards, game.undone)

    @override
    def result(self, events: Events) -> object:
        return next((each for each in events if each.kind == "ended"), None)

    @override
    def last_move_of(self, game: Game, seat: int) -> int | None:
        own = (n for n, it in enumerate(game.moves) if it.seat == seat and it.place is not None)
        return max(own, default=None)

    @override
    def undone(self, game: Game, moves: int) -> Game:
        return reduce(Game.play, game.moves[:moves], replace(self.as_dealt(game), undone=True))
