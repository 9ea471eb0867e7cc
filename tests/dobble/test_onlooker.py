"""What someone without a seat may see."""

from dataclasses import replace

import pytest

from qtcards.dobble.party.game import start
from qtcards.dobble.party.moves import Tick
from qtcards.dobble.party.rules import MODES, Rules
from qtcards.dobble.party.sight import view_of


def face_up(view):
    return {top.card for top in view.tops} - {None}


@pytest.mark.parametrize("mode", MODES)
def test_an_onlooker_sees_cards_but_none_before_a_player_who_must_match_it(mode):
    game, shown = start(Rules(mode=mode, size=6, even=True), ("",) * 4, (None,) * 4, 3), 0
    for step in range(500):
        watched = face_up(view_of(game, None))
        shown += bool(watched)
        for view in (view_of(game, seat) for seat in range(4)):
            needed = {
                game.piles.lying[at][-1] for at in view.targets and (view.source, *view.targets)
            }
            assert game.over or watched & needed <= face_up(view)
            assert mode != "well" or len(watched) <= 1
        view = view_of(game, step % 4)
        if game.over:
            break
        if view.state == "picking" and step % 3 == 0:
            pick = view.pick(view.targets[0], view.match(view.targets[0]))
            game = game.play(replace(pick, at=game.time))
        else:
            game = game.play(Tick(game.time + 0.7))
    assert shown > 10
