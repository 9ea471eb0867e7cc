"""Forms and genders, in the small Russian catalog."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtcards.catalogs.library import CatalogLibrary
from qtcards.games.hitotsu.positions import arranged
from qtcards.games.hitotsu.words import answers, holding, prompts, replies
from qtcards.games.hitotsu.words.cards import card_name, card_names, colour_label
from qtcards.games.hitotsu.words.events import tell
from qtcards.hitotsu import Draw, Play
from qtcards.hitotsu.events import seen_by
from qtcards.words import aids, genders, grammar, players, translator, turns
from qtcards.words.phrasing import commas, seconds
from qtcards.words.translator import tr, trn
from tests.catalogs.made import catalog, entry, russian
from tests.programs import run


@pytest.fixture(autouse=True)
def library(home):
    library = russian()
    translator.use("ru")
    return library


def test_the_catalog_has_no_error(library):
    (report,) = json.loads(run("catalog", "check", library.given, "--json").out)["catalogs"]
    assert report["errors"] == []
    assert report["translated"] == library.given.read_text("utf-8").count("\nmsgid ") - 1


def test_a_card_falls_back_within_the_language():
    assert [card_name("R7", place) for place in ("alone", "subject", "object")] == [
        "красная семёрка",
        "Красная семёрка",
        "красную семёрку",
    ]
    assert (card_name("R2", "subject"), card_name("R2", "object")) == (
        "Красная двойка",
        "красную двойку",
    )
    assert (card_name("G3", "subject"), colour_label("B")) == ("Green three", "Синий")


def test_a_catalog_without_forms_falls_back_to_its_plain_names(tmp_path):
    body = entry("red two", "deux rouge", context="card, alone")
    CatalogLibrary(catalog(tmp_path / "fr.po", body)).refresh()
    translator.use("fr")
    assert (card_name("R2", "subject"), card_name("R2", "object")) == ("Deux rouge", "deux rouge")
    assert not translator.current().grammar.is_used


def test_a_sentence_chooses_the_form_of_a_card_or_a_colour():
    view = arranged("R70 B50", "B60", pile="R20").view(0)
    assert replies.question(["WW0"], "colour") == "Выбери цвет для джокера."
    assert prompts.what_fits(view) == "Положи красную карту или любую двойку."
    assert replies.no_colour("B") == "Синего цвета у тебя нет."
    assert replies.no_colour("G") == "Green цвета у тебя нет."


def test_a_list_puts_each_item_in_the_form():
    assert holding.playable(["R70", "R71", "B50", "R20"]) == (
        "Можно положить красную семёрку (2 штуки), синюю пятёрку, красную двойку."
    )
    assert tr("Pick a colour for {card}.", card=card_names(["R7", "B5"], "object")) == (
        "Выбери цвет для красной семёрки и синей пятёрки."
    )
    cards = commas([card_name("R7")] * 600)
    assert tr("You can play: {cards}.", cards=cards).count("красную семёрку") == 600


@pytest.mark.parametrize(
    ("top", "said"),
    [("R70", "оказалась красная семёрка"), ("R20", "лежит красная двойка")],
)
def test_a_sentence_agrees_with_a_card(top, said):
    assert answers.top_card(arranged("B50", "B60", pile=top).view(0)) == f"Сверху {said}."


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Аня", "Аня положила красную семёрку."),
        ("Борис", "Борис положил красную семёрку."),
        ("Саша", "Саша положила красную семёрку."),
        ("Женя", "Женя кладёт красную семёрку."),
        ("{you:m=a|b}", "{you:m=a|b} кладёт красную семёрку."),
    ],
)
def test_a_move_agrees_with_its_player(name, said):
    genders.use_profiles({"Саша": "f"})
    game = arranged("R70 B50 B70", "B60", pile="R20", names=(name, "Б")).play(Play("R70"))
    assert tell(game.events, game.view(1)) == said


def test_plural_forms_gender_and_the_listener_go_together():
    game = arranged("B50", "B60", pile="R20", stock="G30 G40", names=("Аня", "Б")).play(Draw())
    assert tell(seen_by(1, game.events), game.view(1)).startswith("Аня взяла 1 карту.")
    with genders.addressing("m"):
        assert tr("You play {card}.", card=card_name("R7", "object")).startswith("Ты положил ")
    assert tr("You play {card}.", card=card_name("R7", "object")).startswith("Ты кладёшь ")


def test_any_number_in_a_sentence_can_choose_its_words():
    said = [tr("Page {page} of {pages}", page=1, pages=n) for n in (21, 3, 11)]
    assert [each.partition("всего ")[2] for each in said] == ["21 лист", "3 листа", "11 листов"]
    assert seconds(0.75) == "0,75 секунды"


def test_a_computers_name_has_forms_and_a_person_outranks_its_gender():
    assert players.usual_names(3)[1:] == ["Аня", "Борис"]
    assert [*map(turns.hand_over, ("Аня", "Борис", "Ann"))] == [
        f"Передай ход {name}." for name in ("Ане", "Борису", "Ann")
    ]
    genders.note_guest("Аня", "m")
    assert tr("{name} has joined.", name="Аня") == "Аня пришёл."


def test_english_and_japanese_use_none_of_it():
    assert translator.current().grammar.has_genders
    assert [translator.load(each).grammar.is_used for each in ("en", "ja")] == [False, False]


def test_a_missing_voice_is_not_called_english():
    assert aids.no_voice_for_language().startswith("No voice is installed for Русский,")


def test_a_message_that_has_got_plural_forms_keeps_its_one_translation(tmp_path):
    CatalogLibrary(catalog(tmp_path / "fr.po", entry("{n} files", "{n} fichiers"))).refresh()
    translator.use("fr")
    assert trn("{n} file", "{n} files", 5) == "5 fichiers"


@given(
    st.lists(st.sampled_from([*"{}:|= ", "name", "m", "f", *grammar.KEYWORDS])).map("".join),
    st.sampled_from(["", "x", "{name}"]),
)
def test_no_translation_makes_a_sentence_fail(translation, name):
    said = translator.current()._fill(f"{translation}!", "{name}!", {"name": name})
    assert said.endswith("!")
