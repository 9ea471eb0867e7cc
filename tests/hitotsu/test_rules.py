"""Single rules, in positions built for them."""

import pytest

from qtcards import hitotsu
from qtcards.hitotsu import DUEL, PARTY, Challenge, Draw, Pass, Play, Reason, Rules, Take
from qtcards.hitotsu.cards import EVERY_CARD
from qtcards.hitotsu.shuffle import Lanes, SeededShuffle, mix
from tests.hitotsu.helpers import refusal
from tests.positions import arranged, played_out


def counts(game):
    return [len(hand) for hand in game.hands]


def test_the_generator_gives_the_published_values():
    assert Lanes(3).mulberry32(42) == Lanes(3).join([2581720956, 1925393290, 3661312704])
    assert [mix(42, 0), mix(42, 1001), mix(-1, 0)] == [87668731, 3672782600, 3188961854]


@pytest.mark.parametrize("count", [0, 1, 2, 3, 63, 64, 108, 128, len(EVERY_CARD)])
def test_a_shuffle_of_any_size_is_plain_fisher_yates(count):
    order, outputs = [*EVERY_CARD[:count]], Lanes(count).mulberry32(mix(7, 1001))
    for i in range(count - 1, 0, -1):
        outputs, output = divmod(outputs, 2**64)
        j = output * (i + 1) >> 32
        order[i], order[j] = order[j], order[i]
    assert SeededShuffle(7)(EVERY_CARD[:count], 1001) == order


def test_a_blocked_hand_goes_to_the_fewest_points():
    game = arranged("G50", "B90", stock="").play(Pass()).play(Pass())
    assert (game.winners, game.scores) == ((0,), (9, 0))


def test_a_wild_keeps_its_colour_on_top_through_a_reshuffle():
    game = arranged("R20 R30", "G50 G60", pile="Y10 Y20 WW0", stock="", colour="B").play(Draw())
    assert hitotsu.Reshuffled(2) in game.events
    assert (game.top, game.colour) == ("WW0", "B")


def test_a_wild_that_is_reshuffled_comes_back_with_no_colour():
    game = arranged("WW0 R20 R30", "B50 G60 G70", pile="R10", stock="Y10")
    game = game.play_all([Play("WW0", colour="B"), Play("B50"), Draw(), Draw()])
    while game.view(game.turn).drawn != "WW0":
        game = game.play(Draw())
    assert [move.colour for move in game.legal_moves[:-1]] == list("RYGB")


@pytest.mark.parametrize("rule", ["challenge", "strict", "free"])
def test_a_second_wild_draw_four_is_not_held_against_the_first(rule):
    game = arranged("WF0 WF1 G20", "B50 B60", rules=Rules(wild_four=rule))
    assert {Play("WF0", colour="G"), Play("WF1", colour="G")} <= set(game.legal_moves)


def test_a_wild_draw_four_fits_on_another():
    game = arranged("WF1 G20 G30", "B50", pile="WF0", colour="B", rules=Rules(wild_four="strict"))
    assert game.play(Play("WF1", colour="G")).top == "WF1"


def test_a_stack_larger_than_the_stock_reshuffles_and_forgives_the_rest():
    game = arranged("RD0 G10 G20", "WF0 B10 B20", "Y10 Y20", stock="Y30", rules=PARTY)
    game = game.play_all([Play("RD0"), Play("WF0", colour="B"), Take()])
    assert game.events[0] == hitotsu.Reshuffled(2)
    assert (counts(game), game.turn, game.view(0).pending) == ([2, 2, 5], 0, 0)


@pytest.mark.parametrize(("other", "after", "turn"), [("R20", [6, 1], 1), ("G20", [2, 7], 0)])
def test_a_challenge_costs_the_bluffer_or_the_doubter(other, after, turn):
    game = arranged(f"WF0 G30 {other}", "B50").play_all([Play("WF0", colour="G"), Challenge()])
    assert (counts(game), game.turn) == (after, turn)


@pytest.mark.parametrize(("call", "left"), [(True, 1), (None, 3), (False, 3)])
def test_a_missed_call_costs_two(call, left):
    assert counts(arranged("R20 G30", "B50").play(Play("R20", call=call)))[0] == left


@pytest.mark.parametrize(
    ("state", "move", "reason"),
    [
        ({}, Play("Y90"), Reason.NOT_HELD),
        ({}, Play("G20"), Reason.DOES_NOT_FIT),
        ({}, Play("WF0"), Reason.COLOUR_NEEDED),
        ({}, Play("R70", colour="R"), Reason.COLOUR_NOT_ALLOWED),
        ({}, Play("R70", swap=1), Reason.SWAP_NOT_ALLOWED),
        ({}, Play("R70", call=True), Reason.CALL_NOT_ALLOWED),
        ({}, Pass(), Reason.MUST_PLAY_OR_DRAW),
        ({}, Take(), Reason.NOTHING_PENDING),
        ({}, Challenge(), Reason.NO_CHALLENGE),
        ({}, hitotsu.Jump("R11", 1), Reason.JUMP_IN_OFF),
        ({}, "draw", Reason.NOT_A_MOVE),
        ({"rules": PARTY}, Play("R70"), Reason.SWAP_NEEDED),
        ({"rules": PARTY}, Play("R70", swap=True), Reason.SWAP_NEEDED),
        ({"rules": PARTY}, hitotsu.Jump("R11", 0), Reason.CANNOT_JUMP),
        ({"rules": Rules(wild_four="strict")}, Play("WF0", colour="G"), Reason.HOLDS_COLOUR),
        ({"pending": 2}, Draw(), Reason.DRAW_PENDING),
        ({"drawn": "WF0"}, Play("R70"), Reason.ONLY_DRAWN_CARD),
        ({"drawn": "WF0"}, Draw(), Reason.ALREADY_DREW),
        ({"stock": ""}, Draw(), Reason.NOTHING_TO_DRAW),
        ({"winners": (1,)}, Draw(), Reason.GAME_OVER),
    ],
)
def test_a_refusal_says_why(state, move, reason):
    assert refusal(arranged("R70 G20 WF0", "R11 B50", **state), move) == reason


@pytest.mark.parametrize(
    "setup",
    [
        {"players": ["Ann"]},
        {"players": "AB"},
        {"size": True},
        {"seed": 1.5},
        {"computers": [True]},
        {"rules": "party"},
    ],
)
def test_a_bad_setup_names_its_field(setup):
    with pytest.raises(hitotsu.InvalidSetup) as caught:
        hitotsu.start(**{"players": ["Ann", "Ben"], **setup})
    assert [caught.value.field] == list(setup)


class TestDuel:
    def test_actions_fit_by_colour_only(self):
        game = arranged("GS0 RD0 G10", "B50", pile="RS0", rules=DUEL)
        assert game.legal_moves == (Play("RD0"), Draw())

    def test_reverse_skips_at_any_table(self):
        game = arranged("RR0 G10", "B50", "B60", rules=DUEL).play(Play("RR0"))
        assert (game.turn, game.view(0).direction) == (2, 1)

    @pytest.mark.parametrize(("move", "held"), [(Play("RD0"), 3), (Play("WF0", colour="G"), 5)])
    def test_the_victim_takes_at_once_and_still_plays(self, move, held):
        game = arranged("RD0 WF0", "B50", rules=DUEL).play(move)
        assert (counts(game), game.turn) == ([1, held], 1)
        assert refusal(game, Challenge()) == Reason.NO_CHALLENGE

    def test_drawing_ends_the_turn_though_the_card_fits(self):
        assert arranged("G20", "B50", stock="R20 R30", rules=DUEL).play(Draw()).turn == 1

    def test_there_is_no_call(self):
        game = arranged("R20 G30", "B50", rules=DUEL)
        assert refusal(game, Play("R20", call=True)) == Reason.CALL_NOT_ALLOWED

    def test_the_last_card_of_the_stock_ends_the_hand_for_the_fewer_cards(self):
        game = arranged("WW0", "B10 B20 B30", pile="R20 R10", stock="WW1", rules=DUEL).play(Draw())
        assert (game.winners, game.scores) == ((0,), (6, 0))

    def test_equal_counts_are_a_draw(self):
        game = arranged("RD0 G10 G20", "B10", stock="Y10", rules=DUEL).play(Play("RD0"))
        assert (game.winners, game.scores) == ((0, 1), (0, 0))

    def test_the_first_seat_starts_every_hand(self):
        game = played_out(hitotsu.start(["Ann", "Ben"], rules=DUEL, size=500))
        firsts = [e.first for e in game.view(None).history if isinstance(e, hitotsu.Dealt)]
        assert len(firsts) > 2
        assert set(firsts) == {0}
