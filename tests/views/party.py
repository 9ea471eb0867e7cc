"""Dobble together in the window, on a clock that a test moves by hand."""

from qtcards.dobble.party.places import Place
from qtcards.dobble.party.rules import Rules
from qtcards.games.dobble.party.controls import Seated
from qtcards.games.dobble.party.set_up import PartyRequest

NAMES = ("Ann", "Ben", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal")


def party(*controls, computers=0, **rules):
    """Ask for a game. Each of `controls` is a kind, or the fields of a seat."""
    seats = [each if isinstance(each, dict) else {"controls": each} for each in controls]
    seats += [{"level": "casual"}] * computers
    seated = [Seated(name, **seat) for name, seat in zip(NAMES, seats, strict=False)]
    return PartyRequest(Rules(**{"size": 6, **rules}), seated, "test")


def match_of(table, seat, target=0):
    """Return a card that a seat can pick on, and the row of the match there."""
    view = table.presenter.view_of(seat)
    place, source = view.targets[target], view.top(view.source).pictures
    return place, [each in source for each in view.top(place).pictures].index(True)


def card_at(table, place):
    return table._area.cards[place if isinstance(place, Place) else Place("seat", place)]
