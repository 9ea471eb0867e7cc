"""Word cards, as a description and in the window."""

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage, QPainter

from qtcards.decks import builtin
from qtcards.decks.painting import captions, lettering
from qtcards.decks.pictures import Picture
from qtcards.decks.word_cards import Look, WordCards
from qtcards.games.dobble.set_up import DobbleRequest
from qtcards.words import translator
from qtcards.words.kana.speech import for_voice

ALL = tuple(builtin.load().pictures)
DOG = next(each for each in ALL if each.english == "dog")


@pytest.mark.parametrize(
    ("interface", "words", "in_words", "look"),
    [
        ("en", WordCards("off", "ja"), True, Look("dog")),
        ("en", WordCards("under"), False, Look("dog", True, "dog", "en")),
        ("en", WordCards("under", "ja"), False, Look("dog (いぬ)", True, "いぬ", "ja")),
        ("en", WordCards("mixed", "ja"), False, Look("dog")),
        ("en", WordCards("mixed", "ja"), True, Look("いぬ", False, "いぬ", "ja")),
        ("ja", WordCards("mixed", "en"), False, Look("いぬ")),
        ("ja", WordCards("mixed", "en"), True, Look("dog", False, "dog", "en")),
        ("ja", WordCards("mixed", "ja"), True, Look("いぬ", False, "いぬ", "ja")),
    ],
)
def test_what_a_card_shows_and_says(interface, words, in_words, look):
    with translator.speaking(interface):
        assert words.look(DOG, ALL, in_words=in_words) == look


def test_an_english_voice_can_say_and_tell_apart_all_the_japanese_words():
    said = {for_voice(WordCards("mixed", "ja").look(each, ALL, in_words=True).said) for each in ALL}
    assert len(said) == len(ALL)
    assert all(word.isascii() and word.isalpha() for word in said)
    assert {"ramen", "kyandi", "shokupan", "younashi"} < said


def test_a_teacher_s_own_words_are_used():
    ann = Picture("1.png", DOG.artwork, {"en": "Ann", "ja": "アン"})
    assert WordCards("mixed", "ja").look(ann, (ann,), in_words=True).word == "アン"


@pytest.mark.parametrize("under", [False, True])
@pytest.mark.parametrize("word", ["I", "ferris wheel", "アイスクリーム", "W" * 100, "a b " * 25])
def test_a_word_stays_inside_its_circle(qapp, word, under):
    image = QImage(120, 120, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        lettering.write(painter, captions.caption(word, under=under), QPointF(60, 60), 50)
    inked = [complex(x, y) for x in range(120) for y in range(120) if image.pixel(x, y) >> 24]
    assert inked
    assert max(abs(point - (60 + 60j)) for point in inked) < 55


def test_pictures_are_matched_to_japanese_words_by_ear(sit):
    you = sit(DobbleRequest(1, 3, words="mixed", word_language="ja"))
    you.press("Space")
    presenter = you.table.presenter
    for words in ("Deck", "Pile", "Deck"):
        cards = {card.label: card.spots for card in presenter.round_cards().felt}
        assert {name for name, card in cards.items() if card[0].word} == {words}
        assert not set(you.rows("Deck")) & set(you.rows("Pile"))
        (match,) = set(you.game.deck) & set(you.game.pile)
        said = you.press(str(you.game.deck.index(match) + 1), "Return")
        assert f"{presenter.dealt.pictures[match].english} (" in said
        assert said.endswith(f"Deck: {', '.join(you.rows('Deck'))}.")
