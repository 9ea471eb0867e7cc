"""The review after a game."""

from dataclasses import replace

from qtcards import hitotsu
from qtcards.hitotsu import Catch, Draw, Play, Rules
from qtcards.hitotsu.computers import hindsight
from qtcards.hitotsu.computers.advice import Why
from qtcards.hitotsu.computers.hindsight import Moment, Slip
from tests.positions import arranged, played_out


def verdict(game, move):
    return hindsight.judge(Moment(0, game.view(0), move))


def test_each_kind_of_slip_gets_its_own_reason():
    assert verdict(arranged("R20 R30", "B10 B20 B30"), Play("R20")).slip is Slip.NO_CALL
    tip = verdict(arranged("R20", "B10 B20"), Draw())
    assert (tip.slip, tip.advice.move, tip.better) == (Slip.NO_CARD, Play("R20"), 1)
    tip = verdict(arranged("R20 WW0", "B10 B20 B30"), Play("WW0", colour="G", call=True))
    assert (tip.slip, tip.advice.why, tip.advice.move.card) == (None, Why.KEEPS_WILD, "R20")


def test_the_experts_own_move_and_one_as_good_get_no_tip():
    game = arranged("R20 R21 R30 B10", "G10 G20 G30 G40")
    assert [verdict(game, Play(card)) for card in ("R20", "R21")] == [None, None]
    assert verdict(game, hitotsu.expert(game.view(0))) is None


def test_a_verdict_does_not_depend_on_hidden_cards():
    games = (arranged("R20 R30", hand) for hand in ("B10 B20 B30", "WF0 WF1 RD0"))
    first, second = (verdict(game, Play("R20")) for game in games)
    assert first[1:] == second[1:]


def test_only_a_seats_own_choices_are_looked_at_and_at_most_twenty():
    game = played_out(hitotsu.start(["A", "B"], size=200))
    moments = hindsight.doubtful(game, [1])
    assert len(moments) == 20
    for number, view, move in moments[:3]:
        assert (view, move) == (game.rewound(number).view(1), game.moves[number])


def test_under_catching_a_missed_call_is_a_slip_only_if_it_was_caught():
    game = hitotsu.start(["A", "B"], rules=Rules(catching=True, deck="numbers", deal=5))
    while not getattr(move := hitotsu.steady(game.view(game.turn)), "call", None):
        game = game.play(move)
    seat, game = game.turn, game.play(replace(move, call=None))
    for after, caught in ((game, False), (game.play(Catch(1 - seat)), True)):
        last = max(hindsight.doubtful(after, [seat]), key=lambda moment: moment.number)
        assert bool(hindsight.judge(last)) == caught
