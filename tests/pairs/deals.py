"""Games of Pairs with a known layout."""

from functools import reduce

from qtcards.decks import builtin
from qtcards.games.pairs.rules import Card, Game, Move, Rules

GRID = "Cards on the table"


def laid(layout="fof cco", levels=(None, "steady"), **rules):
    """Lay out foxes, owls, cats and so on by their letters, for Ann and the others."""
    names = {
        each.english: n
        for n, each in enumerate(builtin.load(rules.get("pictures", "all")).pictures)
    }
    letters = layout.replace(" ", "")
    known = {"f": "fox", "o": "owl", "c": "cat", "d": "drum", "p": "pig"}
    cards = tuple(Card(names[known[it]], it in letters[:n]) for n, it in enumerate(letters))
    players = ("Ann", "Ben", "Cy")[: len(levels)]
    return Game(Rules(len(cards) // 2, **rules), players, tuple(levels), cards)


def turned(game, *places):
    """Turn cards. `None` has everyone move on."""
    for place in places:
        seats = game.looking if place is None else [game.turn]
        game = reduce(Game.play, (Move(seat, place) for seat in seats), game)
    return game
