"""The cards that fly between two scenes are those that the engine's events moved."""

from collections import Counter

import pytest

from qtcards import hitotsu
from qtcards.games.hitotsu import regions
from qtcards.table.journeys import Whereabouts, journeys
from qtcards.table.scene import Hand, Middle, Scene, Seats, Sitter
from qtcards.table.seat import Stage
from tests.positions import NAMES


def scene_of(game):
    view = game.view(0)
    sitters = tuple(Sitter(n, None, False, regions.tile(view, n, "")) for n in range(4))
    hand = Hand("", tuple(regions.hand(view, view.hand, (), ())))
    shown = hand, regions.middle(view), Seats("", sitters)
    return Scene(Stage.PLAYING, "", shown, dealing=regions.dealing(view, game.events))


def expected(game):
    """Yield where each card starts and ends, by the events."""
    stock, pile, view = Whereabouts(Middle, "stock"), Whereabouts(Middle, "pile"), game.view(0)

    def held(seat, card):
        return Whereabouts(Seats, seat) if seat else Whereabouts(Hand, card)

    for event in game.events:
        if isinstance(event, hitotsu.Played):
            yield from ((held(event.seat, card), pile) for card in (event.card, *event.more))
        elif isinstance(event, hitotsu.Drew):
            cards = event.cards[:6] if event.seat else event.cards
            yield from ((stock, held(event.seat, card)) for card in cards)
    for giver, taker in regions.dealing(view, game.events).passed:
        cards = range(min(4, view.counts[taker])) if taker else view.hand
        yield from ((Whereabouts(Seats, giver), held(taker, card)) for card in cards)


@pytest.mark.parametrize("rules", [hitotsu.CLASSIC, hitotsu.PARTY, hitotsu.JAPANESE])
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_each_card_that_is_played_drawn_or_passed_flies(rules, seed):
    game = hitotsu.start(NAMES[:4], seed=seed, rules=rules)
    dealt = journeys(Scene(Stage.RESULT, ""), scene_of(game), 0)
    assert len(dealt) == sum(game.view(0).counts)
    assert [each.end.key for each in dealt if each.end.region is Hand] == [*game.view(0).hand]
    while not (after := game.play(hitotsu.steady(game.view(game.turn)))).over:
        flown = journeys(scene_of(game), scene_of(after), 0)
        assert Counter((each.start, each.end) for each in flown) == Counter(expected(after))
        game = after
