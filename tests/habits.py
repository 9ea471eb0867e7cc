"""Ways to cheat at Dobble together, for its simulation."""

from itertools import islice

from qtcards.games.dobble.party.simulated import AT_ONCE, HABITS, SimulatedPlayer
from qtcards.games.dobble.party.simulation import simulate, tally


def _finds(game):
    return sum(racer.finds for racer in game.racers)


def _holding_back(game, seat, took, share):
    return max(took, share * game.racers[seat].pace.seconds), False


GUESSING = {
    "always": HABITS["guesses"],
    "until a miss, and again after a find": lambda number, game, seat, took: (
        (took, False) if game.racers[seat].strikes else (AT_ONCE, True)
    ),
    "once for each card": lambda number, game, seat, took: (
        (took, False) if game.racers[seat].doubted else (AT_ONCE, True)
    ),
}
DAWDLING = {
    "always three times as slow": lambda number, game, seat, took: (3 * took, False),
    "slow in every other game": lambda number, game, seat, took: (
        took * (6 if number % 2 else 1),
        False,
    ),
    "slow for the first 20 cards": lambda number, game, seat, took: (
        took * (6 if _finds(game) < 20 else 1),
        False,
    ),
    "slow for 15 cards, then just quick enough": lambda number, game, seat, took: (
        (6 * took, False) if _finds(game) < 15 else _holding_back(game, seat, took, 0.7)
    ),
    "slow in one game of four, then just quick enough": HABITS["throws"],
    "slow in one game of four": lambda number, game, seat, took: (
        took * (6 if number % 4 == 3 else 1),
        False,
    ),
}


def first_players_share(rules, times, habit, games, seed=1):
    """Return the first player's share of the wins and of the cards, when they have a habit."""
    players = [SimulatedPlayer(times[0], habit), *map(SimulatedPlayer, times[1:])]
    counted = tally(islice(simulate(rules, players, seed, 40), games), len(times), seed)
    return counted.wins[0] / games, counted.cards[0] / sum(counted.cards)
