"""Which cards of a game a seat may see."""

from qtcards.dobble.party.game import Game
from qtcards.dobble.party.places import MIDDLE, Place
from qtcards.dobble.party.timing import is_read
from qtcards.dobble.party.view import Top, View

_NOTICED = 0.3  # seconds for which a find is held
_FACE_UP = ("picking", "picked", "resting")
_FACE_DOWN = ("waiting", "locked")


def view_of(game: Game, seat: int | None) -> View:
    """Show a seat the cards that it can match, once they have turned up for it.

    An onlooker, who has no seat, sees cards only while every player does. Else a player could
    study them on the onlooker's screen. For the same reason they see only the middle in The Well,
    where each other card may be the next there. In Hot Potato, whoever is out looks on.
    """
    piles, racer = game.piles, None if seat is None else game.racers[seat]
    states = tuple(map(game.state, range(len(game.players))))
    source, targets = (None, ()) if seat is None else (piles.source(seat), (*piles.targets(seat),))
    shown: tuple[Place | None, ...]
    if seat is None or (states[seat] == "out" and piles.mode == "potato"):
        public = (MIDDLE,) if piles.mode == "well" else tuple(piles.lying)
        shown = () if game.over or any(state in _FACE_DOWN for state in states) else public
    else:
        shown = (source, *targets) if states[seat] in _FACE_UP else ()
    tops = (
        Top(place, len(pile), pile[-1], game.cards[pile[-1]])
        if place in shown and pile
        else Top(place, len(pile))
        for place, pile in piles.lying.items()
    )
    return View(
        seat=seat,
        players=game.players,
        levels=game.levels,
        rules=game.rules,
        seed=game.seed,
        race=sum([each.finds for each in game.racers]),
        round=piles.round,
        left=piles.left,
        tops=tuple(tops),
        source=source,
        targets=targets,
        states=states,
        up_in=round(max(0, racer.up_at - game.time), 2) if racer else 0,
        waits=tuple([each.wait if each.by_hand is None else each.by_hand for each in game.racers]),
        by_hand=tuple([each.by_hand is not None for each in game.racers]),
        pace=racer.pace if racer else None,
        misses=racer.misses if racer else 0,
        scores=game.scores,
        deck_points=game.deck_points,
        deck_goal=game.deck_goal,
        deck_in=game.deck_in and round(game.deck_in, 2),
        winners=game.winners,
        over=game.over,
        listeners=tuple([seat for seat, each in enumerate(game.racers) if is_read(each)]),
        being_read=game.being_read,
        held=tuple([it.seat for it in game.claims if game.finish(it) > game.time + _NOTICED]),
    )
