"""Picks for a game of Dobble together."""

from dataclasses import replace

from qtcards.dobble.party.sight import view_of


def pick(game, seat, target=0, *, right=True):
    view = view_of(game, seat)
    place = view.targets[target % len(view.targets)]
    picture = next(
        each for each in view.top(place).pictures if (each == view.match(place)) == right
    )
    return replace(view.pick(place, picture), at=game.time + 1)
