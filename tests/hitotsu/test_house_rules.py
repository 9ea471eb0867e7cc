"""The rules that the original lacks."""

import json
from collections import Counter

import pytest

from qtcards import hitotsu, words
from qtcards.hitotsu import JAPANESE, NO_MERCY, Draw, Name, Pass, Play, Reason, Rules, Take
from tests.hitotsu.helpers import refusal
from tests.positions import NAMES, arranged, played_out

TWENTY_FOUR = " ".join(f"{colour}{n}{copy}" for colour in "GB" for n in "234568" for copy in "01")


def test_the_no_mercy_deck_is_as_documented():
    faces = Counter(card[1] for card in NO_MERCY.cards if card[0] == "R")
    assert faces == {**dict.fromkeys("0123456789QE", 2), **dict.fromkeys("DSRA", 3)}
    wilds = Counter(card[1] for card in NO_MERCY.cards if card[0] == "W")
    assert wilds == {"V": 8, "X": 4, "T": 4, "C": 8}
    assert len(set(NO_MERCY.cards)) == 168


def test_forced_play_is_two_rules():
    drew = arranged("G50", "B90", stock="R20 R30", rules=Rules(play_drawn=True)).play(Draw())
    assert refusal(drew, Pass()) == Reason.MUST_PLAY_DRAWN
    able = arranged("R50", "B90", rules=Rules(play_if_able=True))
    assert (refusal(able, Draw()), able.legal_moves) == (Reason.MUST_PLAY, (Play("R50"),))
    assert Draw() in arranged("R50", "B90", rules=Rules(play_drawn=True)).legal_moves


def test_draw_seven():
    rules = Rules(draw_seven=True)
    game = arranged("WN0 R50 R60", "B90", rules=rules).play(Play("WN0", colour="G"))
    assert (len(rules.cards), len(game.hands[1]), game.turn) == (112, 8, 0)


def test_a_draw_card_stacks_on_an_equal_or_smaller_one():
    game = arranged("RQ0 R20 R30", "RD0 GQ0 WX0 B10", rules=NO_MERCY).play(Play("RQ0"))
    assert {m.card for m in game.legal_moves if isinstance(m, Play)} == {"GQ0", "WX0"}
    assert game.play(Play("WX0", colour="B")).view(0).pending == 10
    assert game.legal_moves[-1] == Take()


def test_discard_all_takes_its_colour_along_and_can_be_the_moment_to_call():
    game = arranged("RA0 R20 RD0 B10", "B90", rules=NO_MERCY).play(Play("RA0", call=True))
    assert (game.hands[0], game.view(0).pile) == (("B10",), ("R10", "R20", "RD0", "RA0"))
    assert arranged("RA0 R20", "B90", rules=NO_MERCY).play(Play("RA0")).winners == (0,)


def test_skip_everyone_and_reverse_four():
    game = arranged("RE0 WV0 R20 R30", "B90", "G90", rules=NO_MERCY).play(Play("RE0"))
    assert game.turn == 0
    view = game.play(Play("WV0", colour="B")).view(2)
    assert (view.turn, view.direction, view.pending) == (2, -1, 4)


def test_the_next_player_names_a_roulettes_colour_draws_until_it_comes_and_loses_the_turn():
    game = arranged("WC0 R20 R30", "B90", "G90", stock="R40 WX0 G10 G20", rules=NO_MERCY)
    assert refusal(game, Play("WC0", colour="R")) == Reason.COLOUR_NOT_ALLOWED
    game = game.play(Play("WC0"))
    assert refusal(game, Draw()) == Reason.NAME_A_COLOUR
    game = game.play(Name("G"))
    assert (set(game.hands[1]), game.colour, game.turn) == ({"B90", "R40", "WX0", "G10"}, "G", 2)


def test_25_cards_put_a_seat_out_and_play_passes_it_by():
    game = arranged("RD0 R00 R30 R40", TWENTY_FOUR, "R90 Y10 Y20", "R80 Y30 Y40", rules=NO_MERCY)
    game = game.play_all([Play("RD0"), Take(), Play("R90"), Play("R80"), Play("R00")])
    assert (game.view(0).out, game.turn) == ((1,), 2)
    assert game.hands == (("Y30", "Y40"), (), ("R30", "R40"), ("Y10", "Y20"))


def test_the_last_one_in_wins_250_for_each_seat_out():
    game = arranged("RD0 R30 R40", TWENTY_FOUR, rules=NO_MERCY).play_all([Play("RD0"), Take()])
    assert (game.winners, game.scores) == ((0,), (250, 0))
    assert arranged("R30", "BA0 BE0 WC0 B70", rules=NO_MERCY).play(Play("R30")).scores == (97, 0)


def test_several_of_one_face():
    game = arranged("R50 G50 B50 G60 Y10", "B90", rules=JAPANESE)
    after = game.play(Play("R50", more=("B50", "G50")))
    assert (after.top, after.colour, after.hands[0]) == ("G50", "G", ("Y10", "G60"))
    assert refusal(game, Play("G50", more=("R50",))) == Reason.DOES_NOT_FIT
    assert refusal(game, Play("R50", more=("G60",))) == Reason.NOT_ONE_FACE
    assert refusal(game, Play("R50", more=("R50",))) == Reason.NOT_HELD
    assert refusal(arranged("R50 G50", "B90"), Play("R50", more=("G50",))) == Reason.ONE_AT_A_TIME


@pytest.mark.parametrize(("face", "turn", "pending"), [("S", 3, 0), ("R", 1, 0), ("D", 1, 4)])
def test_each_of_several_action_cards_counts(face, turn, pending):
    game = arranged(f"R{face}0 G{face}0 Y10 Y20", "B90", "B80", "B70", rules=JAPANESE)
    view = game.play(Play(f"R{face}0", more=(f"G{face}0",))).view(0)
    assert (view.turn, view.pending, view.direction) == (turn, pending, 1)


def test_no_going_out_on_an_action_card_or_a_wild():
    for hand, move in (("WW0", Play("WW0", colour="R")), ("RS0 GS0", Play("RS0", more=("GS0",)))):
        assert refusal(arranged(hand, "B90", rules=JAPANESE), move) == Reason.NUMBER_LAST
    assert arranged("RS0", "B90", rules=JAPANESE).legal_moves == (Draw(),)
    assert arranged("R50 G50", "B90", rules=JAPANESE).play(Play("R50", more=("G50",))).over


def test_the_lowest_score_wins_once_someone_reaches_any_target():
    rules = Rules(lowest_wins=True)
    game = arranged("R50", "WW0", "B30", rules=rules, size=73, scores=(30, 23, 10))
    game = game.play(Play("R50"))
    assert (game.scores, game.winners) == ((30, 73, 13), (2,))


def test_a_mix_that_cannot_work_is_refused_with_the_reason():
    with pytest.raises(hitotsu.InvalidSetup) as caught:
        Rules(play_drawn=True, draw_ends_turn=True)
    assert "drawing ends the turn" in words.explain(caught.value)
    with pytest.raises(hitotsu.InvalidSetup) as caught:
        Rules(deck="no-mercy")
    assert "may never end" in words.explain(caught.value)
    with pytest.raises(hitotsu.InvalidSetup) as caught:
        hitotsu.start(NAMES[:7], rules=NO_MERCY)
    assert "2 to 6 players" in words.explain(caught.value)


@pytest.mark.parametrize(
    ("setup", "mark"),
    [
        ({"size": 300}, "qtcards-hitotsu"),
        ({"secret": "ab" * 16}, "qtcards-hitotsu"),
        ({"rules": JAPANESE}, "qtcards-hitotsu"),
        ({"levels": [None, "expert"]}, "hitotsu"),
    ],
)
def test_a_save_is_marked_just_when_the_original_could_not_replay_it(setup, mark):
    game = played_out(hitotsu.start(NAMES[:2], **setup), 30)
    assert json.loads(hitotsu.dumps(game))["g"] == mark
    assert hitotsu.loads(hitotsu.dumps(game)) == game


def test_a_secret_deals_cards_that_the_seed_does_not_decide():
    def deal(seed, secret):
        return hitotsu.start(NAMES[:2], seed=seed, secret=secret * 32).hands

    assert deal(1, "a") == deal(2, "a") != deal(1, "b")
