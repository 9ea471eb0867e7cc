"""The order of the levels, what the stronger ones infer, and whether hints tell the truth."""

from dataclasses import replace

import pytest

from qtcards import hitotsu
from qtcards.hitotsu import Draw, Play, Take, casual, counter, expert, simulate, steady
from qtcards.hitotsu.computers import network
from qtcards.hitotsu.computers.advice import Why
from qtcards.hitotsu.computers.beliefs import Beliefs
from qtcards.hitotsu.computers.clues import clues_for
from qtcards.hitotsu.computers.counter import advise, ranked, worth_weighing
from qtcards.hitotsu.computers.expert import options_of
from qtcards.hitotsu.computers.features import Describer
from qtcards.hitotsu.computers.inference import Inference
from qtcards.hitotsu.computers.sequel import Sequel
from tests.positions import NAMES, arranged, endless

# First steps leaves too few choices for skill to tell.
PRESETS = {name: rules for name, rules in hitotsu.PRESETS.items() if name != "first-steps"}


def share(player, rival, hands, rules):
    return simulate([player, rival], hands, rules=rules, seed=9).wins[0] / hands


def describer(view):
    return Describer(view, Inference(view))


def turns(rules, seats, hands):
    """Yield the game before each move of some hands that `steady` plays."""
    for seed in range(1, hands + 1):
        game = hitotsu.start(NAMES[:seats], seed=seed, rules=rules, computers=[True] * seats)
        while not game.over:
            yield game
            game = game.play(steady(game.view(game.turn)))


@pytest.mark.parametrize("preset", PRESETS)
def test_easy_loses_to_normal_and_hard_beats_it(preset):
    assert share(casual, steady, 200, PRESETS[preset]) < 0.43
    assert share(counter, steady, 250, PRESETS[preset]) > 0.53


def test_the_expert_beats_normal_by_more_than_hard_does():
    hands = {"classic": 60, "party": 20, "duel": 20, "no-mercy": 6, "japanese": 30}
    wins = sum(count * share(expert, steady, count, PRESETS[name]) for name, count in hands.items())
    assert wins / sum(hands.values()) > 0.6


def test_the_network_reads_exactly_the_features_that_describe_a_move():
    view = hitotsu.start(NAMES[:2]).view(0)
    assert describer(view).names(Sequel(view, view.legal_moves[0])) == network._network()[0]


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize("preset", hitotsu.PRESETS)
def test_following_a_round_turn_by_turn_tells_the_same_as_all_at_once(preset, seats):
    following, compared = {}, 0
    for game in turns(hitotsu.PRESETS[preset], seats, 2):
        view = game.view(game.turn)
        if game.turn == 0 and len(view.log) < 400 and len(options := options_of(view)) > 1:
            inference = following.setdefault(game.seed, Inference(view))
            inference.catch_up(view)
            for option in options:
                numbers = Describer(view, inference).numbers(option)
                assert numbers == describer(view).numbers(option)
                assert len(numbers) == len(network._network()[0])
                compared += 1
    assert compared


def test_after_a_swap_the_expert_knows_what_it_gave_away():
    view = arranged("R70 G10 WW0", "B10 B20", pile="R10", rules=hitotsu.PARTY).view(0)
    describe, option = describer(view), Sequel(view, Play("R70", swap=1))
    features = dict(zip(describe.names(option), describe.numbers(option), strict=True))
    assert (features["rival is stuck"], features["rival has a wild"]) == (1, 1)
    assert features["plain wilds"] == 0


def test_the_expert_draws_sooner_than_give_a_last_card_away():
    view = arranged("R70 G20", "B10 B20 B30 B40 B50 B60", pile="R10", rules=hitotsu.PARTY).view(0)
    assert expert(view) == Draw()
    assert ranked(view, Beliefs(view), [Draw()])[0].advice().why != Why.KEEPS_WILD


def test_the_experts_odds_foretell_the_next_hand_better_than_counting_does():
    inferred = counted = 0
    for game in turns(hitotsu.CLASSIC, 2, 6):
        view, hand = game.view(game.turn), game.hands[1 - game.turn]
        odds, unseen = describer(view).odds(1 - game.turn), (*hand, *game.stock)
        assert sum(odds.held) == pytest.approx(len(hand))
        for colour in "RYGB":
            held = sum(card[0] == colour for card in hand)
            part = sum(card[0] == colour for card in unseen) / len(unseen)
            inferred += (held - odds.in_colour[colour]) ** 2
            counted += (held - len(hand) * part) ** 2
    assert inferred < 0.7 * counted


@pytest.mark.parametrize(("people", "suspected"), [(1, False), (2, True)])
def test_only_normal_is_known_to_play_its_highest_card(people, suspected):
    game = hitotsu.start(NAMES[:2], seed=2, computers=[False, people == 1])
    game = game.play_all([Play("B50"), Play("B51")])
    held = dict(zip(clues_for(game.rules).kinds, describer(game.view(0)).odds(1).held, strict=True))
    assert (held["B90"] > held["B10"] / 2) == suspected


def test_the_expert_still_moves_when_every_clue_has_misled_it():
    game = endless(900)
    assert expert(game.view(game.turn)) in game.legal_moves


@pytest.mark.parametrize(
    "hand",
    ["RS0 GS0 G40 RR0", "RD0 BD0 WF0 Y30", "RS0 RS1 RR0 YR0 YD0 WW0", "RR0 WF0 WF1 G70"],
)
def test_the_expert_takes_a_certain_win_whatever_the_network_says(hand, monkeypatch):
    monkeypatch.setattr(network, "score", lambda features: -sum(features))
    game = arranged(hand, "B70 B80", pile="R10")
    while not game.over:
        assert game.turn == 0 or game.view(1).pending
        game = game.play(expert(game.view(0)) if game.turn == 0 else Take())
    assert game.winners == (0,)


def test_hard_plays_a_reverse_four_that_comes_back_only_if_it_can_pass_it_on():
    def advice(hand, rules=hitotsu.NO_MERCY):
        return advise(arranged(hand, "B10 B20 B30", pile="R10", rules=rules).view(0))

    assert advice("WV0 G40 G50").move == Draw()
    assert advice("WV0 GQ0 G50").why == Why.COMES_BACK
    old = replace(hitotsu.NO_MERCY, reverse_four_returns=False)
    assert advice("WV0 G40 G50", old).move == Play("WV0", colour="G")


def test_hard_keeps_cards_of_one_number_to_go_out_on():
    game = arranged("R50 G50 B50 R80 RS0", "B10 B20 B30", pile="R10", rules=hitotsu.JAPANESE)
    for card in ("RS0", "R80"):
        assert counter(game.view(0)) == Play(card)
        game = game.play(Play(card))


@pytest.mark.parametrize("seats", [2, 3])
@pytest.mark.parametrize("preset", PRESETS)
def test_the_reason_for_every_option_is_true(preset, seats):
    for game in turns(PRESETS[preset], seats, 3):
        seat, view = game.turn, game.view(game.turn)
        moves = worth_weighing(view)
        for option in ranked(view, Beliefs(view), moves) if isinstance(moves[0], Play) else ():
            move, why, other, colour = option.advice()
            then = game.play(move)
            after, hand = then.view(seat), then.hands[seat]
            lost = len(view.hand) - len(hand)
            assert {
                Why.GOES_OUT: then.winners == (seat,),
                Why.SHEDS: lost > 1 or bool(getattr(move, "more", ())),
                Why.STACKS: after.pending > view.pending > 0 and then.turn != seat,
                Why.COMES_BACK: then.turn == seat and isinstance(then.legal_moves[0], Play),
                Why.MAKES_DRAW: after.naming and then.turn == other,
                Why.SMALLER_HAND: hand == game.hands[other] and lost > 1,
                Why.BLOCKS: view.counts[other] <= 2 and (after.pending or after.counts[other] > 2),
                Why.PLAYS_AGAIN: then.turn == seat or after.pending,
                Why.LACKS_COLOUR: then.turn == other or not isinstance(move, Play),
                Why.HARD_TO_FOLLOW: then.turn == other or not isinstance(move, Play),
                Why.LONG_COLOUR: any(card[0] == colour for card in hand) or then.over or after.out,
                Why.KEEPS_WILD: any(card[0] == "W" for card in hand) or after.out,
                Why.NUMBER_LAST: any(card[1].isdigit() for card in hand),
            }.get(why, True), (move, why)
