"""What holds under every mix of rules."""

import pickle
import random
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings

from qtcards import hitotsu
from qtcards.hitotsu import Challenge, Draw, Jump, Name, Pass, Play, Take
from qtcards.hitotsu.cards import COLOURS, DECK, EVERY_CARD
from tests.hitotsu.helpers import deals, wander
from tests.positions import played_out


@given(deals)
def test_cards_are_conserved_and_someone_can_always_move(deal):
    for game in wander(deal):
        cards = [*game.stock, *game.view(None).pile, *(c for hand in game.hands for c in hand)]
        assert sorted(cards) == sorted(game.rules.cards)
        assert bool(game.legal_moves) != game.over


@given(deals)
@settings(max_examples=40)
def test_listed_moves_play_and_no_others_do(deal):
    dice = random.Random(0)
    for game in wander(deal, 60):
        listed = game.legal_moves + game.jump_ins
        tried = [*listed, Draw(), Pass(), Take(), Challenge(), Name("R"), Play(dice.choice(DECK))]
        for seat, hand in enumerate(game.hands):
            for card in dice.sample(hand, min(2, len(hand))):
                tried += [Play(card), Jump(card, seat)]
        for move in listed:
            if isinstance(move, Play | Jump):
                tried += [
                    replace(move, colour=dice.choice([None, "W", *COLOURS])),
                    replace(move, swap=dice.choice([None, *range(9)])),
                    replace(move, call=True),
                ]
        for move in tried:
            if move in listed:
                assert game.play(move).moves[-1] == move
            else:
                with pytest.raises(hitotsu.IllegalMove):
                    game.play(move)


@given(deals)
def test_a_save_round_trips(deal):
    *_, game = wander(deal)
    again = hitotsu.loads(hitotsu.dumps(game))
    assert (again, again.hands, again.history) == (game, game.hands, game.history)


@given(deals)
@settings(max_examples=30)
def test_a_view_holds_no_hidden_card(deal):
    shown = set()
    for game in wander(deal, 60):
        shown |= set(game.view(None).pile)
        for event in game.events:  # A hand's last cards are on no pile by now.
            if isinstance(event, hitotsu.Played):
                shown |= {event.card, *event.more}
            elif isinstance(event, hitotsu.Discarded):
                shown |= set(event.cards)
            elif isinstance(event, hitotsu.HandEnded):
                shown |= {card for hand in event.hands for card in hand}
        if game.rules.open_hands:
            shown |= {card for hand in game.hands for card in hand}
        for seat in (None, *range(len(game.players))):
            view = game.view(seat)
            everything = pickle.dumps(view).decode("latin-1")
            named = set(re.findall(r"[RYGBW][0-9A-Z][0-7]", everything)) & set(EVERY_CARD)
            assert set(view.hand) <= named <= shown | set(view.hand)
            assert "Shuffle" not in everything


@given(deals)
@settings(max_examples=50)
def test_steady_finishes_the_game(deal):
    assert played_out(deal, 20_000).winners


@given(deals)
@settings(max_examples=20)
def test_playing_leaves_the_earlier_game_as_it_was(deal):
    before = (deal.hands, deal.stock, deal.events, deal.legal_moves)
    assert len(list(wander(deal))) > 1
    assert (deal.hands, deal.stock, deal.events, deal.legal_moves) == before


@given(deals)
@settings(max_examples=40)
def test_any_gathering_of_fellows_can_be_played(deal):
    dice = random.Random(1)
    for game in wander(deal, 60):
        view = game.view(game.turn)
        for move in view.legal_moves:
            if isinstance(move, Play) and not move.more:
                cards = (move.card,)
                while (fellows := view.fellows(cards)) and dice.random() < 0.7:
                    cards += (dice.choice(fellows),)
                way = dice.choice(view.ways(cards))
                assert game.play(way).moves[-1] == way
                assert view.could_call() or not way.call
