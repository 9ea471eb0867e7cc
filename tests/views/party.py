"""Dobble together in the window, on a clock that a test moves by hand."""

from itertools import combinations

from qtcards.dobble import lay_out
from qtcards.dobble.party.places import Place
from qtcards.dobble.party.rules import Rules
from qtcards.games.dobble.party.controls import Seated
from qtcards.games.dobble.party.page import place_key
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
    view = table.presenter.sight.view_of(seat)
    place, source = view.targets[target], view.top(view.source).pictures
    return place, [each in source for each in view.top(place).pictures].index(True)


def assert_as_large_as_can_be(you):
    """Check that the cards in sight take most of the window, and that each picture is whole.

    Beside a single other card, it is as large as on a round card of nearly half the window's width.
    """
    cards = [card for card in you.table.board.area.cards.values() if not card.rect().isEmpty()]
    window, places = you.window.size(), [card.geometry() for card in cards]
    assert sum(it.width() * it.height() for it in places) > window.width() * window.height() / 2
    assert not any(one.intersects(other) for one, other in combinations(places, 2))
    for card in cards:
        assert card.visibleRegion().boundingRect() == card.rect()
        assert all(card.disc().contains(place) for place in card.places)
        assert [card.indexAt(it.center()).row() for it in card.places] == [*range(len(card.places))]
        if len(cards) == 2 and not card.heading:
            share = lay_out(len(card.places), 1, 0, calm=True)[0].radius
            assert min(place.width() for place in card.places) >= share * 0.43 * window.width()


def card_at(table, place):
    place = place if isinstance(place, Place) else Place("seat", place)
    return table.board.area.cards[place_key(place)]
