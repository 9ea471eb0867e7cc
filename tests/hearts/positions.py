"""Games of Hearts at a point that a test needs."""

from dataclasses import replace

from qtcards.games.hearts.computers import steady
from qtcards.games.hearts.rules import Move, Rules, start
from qtcards.table.playing_cards import in_order

NAMES = "Ann", "Aki", "Ben", "Cy"
LEVELS = None, "steady", "steady", "steady"


def dealt(secret="7", size=1, levels=LEVELS, jack=False):
    return start(NAMES, levels, Rules(jack), size, secret)


def holding(*hands, **options):
    """Begin the first trick with these hands."""
    hands = tuple(in_order(hand.split()) for hand in hands)
    leader = next(seat for seat, hand in enumerate(hands) if "2C" in hand)
    return replace(dealt(**options), hands=hands, passing=False, movers=(leader,))


def played(game, cards):
    for card in cards.split():
        game = game.play(Move(game.movers[0], (card,)))
    return game


def onward(game, moves):
    """Let the usual computer make some moves, whoever's they are."""
    for _ in range(moves):
        game = game.play(steady(game.view(game.movers[0])))
    return game
