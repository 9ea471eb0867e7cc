"""Games made to order."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from qtcards import hitotsu
from qtcards.hitotsu import Game
from qtcards.hitotsu.cards import by_colour
from qtcards.words import players


def arranged(
    *hands: str,
    pile: str = "R10",
    stock: str | None = None,
    rules: hitotsu.Rules = hitotsu.CLASSIC,
    size: int = 1,
    people: int = 1,
    names: Sequence[str] = (),
    **state: Any,  # noqa: ANN401
) -> Game:
    """Return a game with these cards, each group as ids with spaces between.

    The stock is drawn from its left; by default it is the rest of the deck. The first `people`
    seats are people. Such a game cannot be saved, since no seed deals it.
    """
    computers = [seat >= people for seat in range(len(hands))]
    game = hitotsu.start(
        names[: len(hands)] or players.usual_names(len(hands)),
        rules=rules,
        size=size,
        computers=computers,
    )
    placed = " ".join([*hands, pile]).split()
    rest = [card for card in rules.cards if card not in placed] if stock is None else stock.split()
    position = replace(
        game._position,
        hands=[sorted(hand.split(), key=by_colour) for hand in hands],
        pile=pile.split(),
        stock=rest[::-1],
        **{"colour": pile.split()[-1][0], **state},
    )
    return replace(game, _position=position)


def played_out(game: Game, moves: int = 100_000) -> Game:
    """Let `steady` play every seat, to the end or for so many moves."""
    for _ in range(moves):
        if game.turn is None:
            break
        game = game.play(hitotsu.steady(game.view(game.turn)))
    return game
