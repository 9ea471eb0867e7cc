"""Games built to order."""

import random
from dataclasses import replace

from qtcards import hitotsu
from qtcards.hitotsu.cards import by_colour

NAMES = ("Ann", "Ben", "Cy", "Dee", "Emi", "Finn", "Gus", "Hana")


def arranged(*hands, pile="R10", stock=None, rules=hitotsu.CLASSIC, size=1, people=1, **state):
    """Return a game with these cards, each group as ids with spaces between.

    The stock is drawn from its left; by default it is the rest of the deck. The first `people`
    seats are people. Such a game cannot be saved, since no seed deals it.
    """
    computers = [seat >= people for seat in range(len(hands))]
    game = hitotsu.start(NAMES[: len(hands)], rules=rules, size=size, computers=computers)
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


def played_out(game, moves=100_000):
    """Let `steady` play every seat, to the end or for so many moves."""
    for _ in range(moves):
        if game.over:
            break
        game = game.play(hitotsu.steady(game.view(game.turn)))
    return game


def endless(moves, players=2):
    """Return a real game of that many moves, in which nobody plays a card unless they must."""
    game = hitotsu.start(NAMES[:players], seed=3)
    for _ in range(moves):
        game = game.play(game.legal_moves[-1])
    return game


def drawn_duel():
    """Return a real duel that ends with equal hands."""
    for seed in range(1, 9999):
        game, dice = hitotsu.start(NAMES[:2], rules=hitotsu.DUEL, seed=seed), random.Random(seed)
        while not game.over:
            game = game.play(dice.choice([game.legal_moves[0], hitotsu.Draw()]))
        if len(game.winners) == 2:
            return game
    raise LookupError


def first_chance(wanted, rules=hitotsu.PARTY, players=3):
    """Return a real game, seat 0 a person, at a moment when `wanted(view)` holds for that seat."""
    for seed in range(1, 9999):
        computers = [seat > 0 for seat in range(players)]
        game = hitotsu.start(NAMES[:players], rules=rules, seed=seed, computers=computers)
        while not game.over:
            if wanted(game.view(0)):
                return game
            game = played_out(game, 1)
    raise LookupError
