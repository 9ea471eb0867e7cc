"""Catching, First steps, the reverse draw four that comes back, and the hands that are shown."""

import json
from dataclasses import replace

import pytest

from qtcards import hitotsu
from qtcards.hitotsu import (
    FIRST_STEPS,
    NO_MERCY,
    Call,
    Catch,
    Challenge,
    Draw,
    Play,
    Reason,
    Rules,
    Take,
)
from qtcards.hitotsu.computers.catching import FORGETS, NOTICES, AtTable, catch
from qtcards.hitotsu.events import seen_by
from qtcards.hitotsu.rules import preset_of
from tests.hitotsu.helpers import refusal
from tests.positions import arranged

CATCHING = Rules(catching=True)
AS_RELEASED = replace(NO_MERCY, reverse_four_returns=False)


def uncalled():
    return arranged("R20 R30", "R40 B50 B60", "G10 G20", rules=CATCHING).play(Play("R20"))


def counts(game):
    return game.view(None).counts


def test_a_missed_call_costs_nothing_until_it_is_caught():
    game = uncalled()
    assert (counts(game), game.turn) == ((1, 3, 2), 1)
    moves = [game.view(seat).call_or_catch for seat in (0, 1, 2, None)]
    assert moves == [Call(0), Catch(1), Catch(2), None]
    for seat in (1, 2):
        caught = game.play(Catch(seat))
        assert (counts(caught), caught.turn) == ((3, 3, 2), 1)
        assert caught.events[0] == hitotsu.Caught(seat, 0)
        assert refusal(caught, Catch(1)) is Reason.NOBODY_TO_CATCH
        assert refusal(caught, Call(0)) is Reason.CALL_NOT_ALLOWED


@pytest.mark.parametrize("move", [Call(0), Play("R40"), Draw()])
def test_a_late_call_or_the_next_move_ends_the_chance(move):
    game = uncalled().play(move)
    assert (counts(game)[0], game.view(2).uncalled) == (1, None)
    assert refusal(game, Catch(2)) is Reason.NOBODY_TO_CATCH


def test_only_the_right_seats_call_and_catch():
    game = uncalled()
    assert {refusal(game, Catch(seat)) for seat in (0, 3, -1, True)} == {Reason.NOBODY_TO_CATCH}
    assert {refusal(game, Call(seat)) for seat in (1, False)} == {Reason.CALL_NOT_ALLOWED}
    usual = arranged("R20 R30", "R40").play(Play("R20"))
    assert (counts(usual), refusal(usual, Catch(1))) == ((3, 1), Reason.NOBODY_TO_CATCH)


def test_a_catch_leaves_a_penalty_and_its_challenge_open():
    game = arranged("WF0 B30", "R40", rules=CATCHING, stock="R70 R80 " + "G10 G20 G30 G40 G50 G60")
    game = game.play_all([Play("WF0", colour="B"), Catch(1)])
    assert game.legal_moves == (Take(), Challenge())
    assert not game.play(Challenge()).events[0].bluff  # The red cards came afterwards.


@pytest.mark.parametrize("level", hitotsu.LEVELS)
def test_each_level_forgets_and_notices_as_often_as_it_should(level):
    forgot = noticed = 0
    others = [card for card in CATCHING.cards if card[0] in "YGB"]
    for card in others:
        game = arranged(f"R20 {card}", f"{card[:2]}2 R40", rules=CATCHING, pile="R10")
        view = replace(game.view(0), levels=(level, None), legal_moves=game.view(0).ways(("R20",)))
        forgot += not AtTable(level)(view).call
        assert AtTable(level)(replace(view, levels=(None, None))).call
        noticed += bool(catch(level, game.play(Play("R20")).view(1)))
    assert forgot / len(others) == pytest.approx(FORGETS[level], abs=0.13 * bool(FORGETS[level]))
    assert noticed / len(others) == pytest.approx(NOTICES[level], abs=0.13 * (NOTICES[level] < 1))


def test_simulated_computers_catch_each_other_and_the_saves_replay():
    saves = []
    hitotsu.simulate([hitotsu.casual, hitotsu.steady] * 2, 20, rules=CATCHING, on_save=saves.append)
    written = [move for save in saves for move in json.loads(save)["moves"]]
    assert {move["seat"] for move in written if "catch" in move} == {0, 1, 2, 3}
    assert all(hitotsu.dumps(hitotsu.loads(save)) == save for save in saves)


def test_first_steps_has_numbers_only_five_cards_and_no_call():
    assert len(FIRST_STEPS.cards) == 76
    assert all(card[1].isdigit() for card in FIRST_STEPS.cards)
    assert counts(hitotsu.start([*"ABCDEFGH"], rules=FIRST_STEPS)) == (5,) * 8
    assert counts(arranged("R20 R30", "B10", rules=FIRST_STEPS).play(Play("R20"))) == (1, 1)


def test_between_two_the_reverse_draw_four_comes_back_and_can_be_stacked():
    hands, play = ("WV0 WX0 R20 R30", "B90 B80"), Play("WV0", colour="R")
    game = arranged(*hands, rules=NO_MERCY).play(play)
    assert game.events[1:] == (hitotsu.Skipped(1), hitotsu.Threatened(0, 4))
    assert (counts(taken := game.play(Take())), taken.turn) == ((7, 2), 1)
    assert game.play(Play("WX0", colour="R")).events[-1] == hitotsu.Threatened(1, 10)
    assert arranged(*hands, rules=AS_RELEASED).play(play).events[1:] == (hitotsu.Threatened(1, 4),)
    assert arranged(*hands, "", rules=NO_MERCY, out=(2,)).play(play).turn == 0
    assert arranged(*hands, "G10", rules=NO_MERCY).play(play).turn == 2
    assert preset_of(AS_RELEASED) == "no-mercy"


def test_as_a_last_card_it_comes_back_on_nobody():
    game = arranged("WV0", "B90", rules=NO_MERCY).play(Play("WV0", colour="R"))
    assert (game.winners, game.scores) == ((0,), (9, 0))


def test_only_the_challenger_is_shown_the_hand():
    game = arranged("WF0 R20 B30", "G10", "G20").play_all([Play("WF0", colour="B"), Challenge()])
    shown = [seen_by(seat, game.events)[0].hand for seat in (0, 1, 2, None)]
    assert shown == [(), ("R20", "B30"), (), ()]
    assert "B30" not in repr(game.view(2).history)


def test_a_result_has_the_hands_as_they_were_scored():
    game = arranged("RD0", "B90 WW0", "G10", stock="Y10 Y20 Y30", size=500).play(Play("RD0"))
    result = game.events[-2]
    assert (result.hands, result.points) == (((), ("Y10", "Y20", "B90", "WW0"), ("G10",)), 63)
