from dataclasses import fields

import pytest
from hypothesis import given, settings

from qtcards import hitotsu, words
from qtcards.games.hitotsu.words import answers, lessons, rules
from qtcards.games.hitotsu.words.events import tell
from qtcards.hitotsu import Play
from qtcards.hitotsu.events import seen_by
from qtcards.hitotsu.rules import choices
from qtcards.words import players
from tests.hitotsu.helpers import deals, wander
from tests.positions import arranged, drawn_duel


def told(game, seat):
    return tell(seen_by(seat, game.events), game.view(seat))


def test_an_event_is_told_to_each_listener_in_their_own_terms():
    game = arranged("RD0 G10 G20", "B50", "B60", stock="G40 Y00").play(Play("RD0"))
    assert told(game, 0) == "You play red draw two. Ben takes 2 cards."
    assert told(game, 1) == "Ann plays red draw two. You take 2 cards: green four and yellow zero."
    words.use_language("ja")
    assert told(game, 2) == "Annが赤のドローツーを出しました。Benが2枚引きました。"


@pytest.mark.parametrize(
    ("language", "refusal", "counts"),
    [
        ("en", "Yellow draw two does not fit. Play blue or a seven.", "You 2, Ben 1."),
        (
            "ja",
            "黄色のドローツーは出せません。青のカードか、7を出してください。",
            "あなた 2枚、Ben 1枚。",
        ),
    ],
)
def test_answers(language, refusal, counts):
    words.use_language(language)
    game = arranged("YD0 G10", "B50", pile="B70")
    with pytest.raises(hitotsu.IllegalMove) as caught:
        game.play(Play("YD0"))
    assert words.explain(caught.value, game.view(0)) == refusal
    assert answers.counts(game.view(0)) == counts


def test_a_draw_is_called_a_draw():
    assert "The round is a tie, and nobody scores." in told(drawn_duel(), 0)


@given(deals)
@settings(max_examples=25)
def test_every_event_has_words_for_every_listener(deal):
    for game in wander(deal):
        for seat in (None, 0, 1):
            for event in seen_by(seat, game.events):
                assert tell([event], game.view(seat)).endswith((".", "!"))


def test_every_refusal_has_its_own_words():
    errors = [hitotsu.IllegalMove(Play("R50"), reason) for reason in hitotsu.Reason]
    errors += [
        hitotsu.InvalidSave(problem, "key", 1, errors[0] if "illegal" in problem else None)
        for problem in hitotsu.Problem
    ]
    assert len(set(map(words.explain, errors))) == len(errors)


def test_every_house_rule_and_choice_is_explained():
    described = rules.house_rules()
    assert set(described) == {field.name for field in fields(hitotsu.Rules)}
    for name, rule in described.items():
        assert set(rule.values or (False, True)) == set(choices(name))


def test_names_can_be_told_apart_whatever_a_save_holds():
    shown = players.names(["Ann", " ", "Ann", "a\nb\u202e", "x" * 9999])
    assert shown == ("Ann (1)", "Seat 2", "Ann (3)", "a b\ufffd", "x" * 39 + "…")


@pytest.mark.parametrize("rules", hitotsu.PRESETS.values())
def test_the_rules_show_only_cards_that_the_deck_has(rules):
    shown = {card for page in lessons.lessons(rules) for it in page.points for card in it.pictures}
    assert shown <= {"back", *(card[:2] for card in rules.cards)}
