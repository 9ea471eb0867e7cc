"""Games built to order."""

import random
from functools import partial

from qtcards import hitotsu
from qtcards.games.hitotsu import positions

NAMES = ("Ann", "Ben", "Cy", "Dee", "Emi", "Finn", "Gus", "Hana")

arranged = partial(positions.arranged, names=NAMES)
played_out = positions.played_out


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
