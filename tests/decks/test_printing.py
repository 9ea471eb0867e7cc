"""Who sits out, and printing a deck."""

from collections import Counter
from itertools import combinations
from math import dist

import pytest
from pypdf import PdfReader
from PySide6.QtWidgets import QLineEdit

from qtcards import dobble
from qtcards.decks import builtin, taking_turns
from qtcards.decks.pictures import Picture
from qtcards.dobble import deck, layout
from qtcards.games.dobble import sitting_out
from qtcards.games.dobble.set_up import DobbleRequest
from qtcards.storage.settings import Settings
from tests.folders import fruit
from tests.programs import run


def test_the_rules_begin_under_their_title_after_a_page_of_backs(tmp_path):
    def heights(*options):
        assert not run("dobble", "print", "-c3", "--rules-sheet", *options, "-o", path).code
        found = {}
        PdfReader(path).pages[-1].extract_text(
            visitor_text=lambda text, outer, inner, *_: found.setdefault(text[:3], (outer, inner))
        )
        return found["All"], found["How"]

    path = tmp_path / "deck.pdf"
    assert heights("--backs") == heights()


def pupils(count):
    return [Picture(f"{n}.png", lambda: None) for n in range(count)]


def text_of(page):
    return " ".join(page.extract_text().split())


@pytest.fixture
def with_fruit(sit, qtbot, tmp_path):
    def open_dobble(count):
        you = sit(DobbleRequest(size=3, folder=str(fruit(tmp_path / "Class 2.B", count))))
        qtbot.waitUntil(lambda: you.window.controller.library.reading is None)
        return you

    return open_dobble


@pytest.mark.parametrize(("count", "size"), [(14, 4), (20, 4), (56, 6), (30, 3)])
def test_everyone_sits_out_equally_often(count, size):
    rotation, everyone, rests = taking_turns.Rotation(Settings(), "class"), pupils(count), Counter()
    for seed in range(1, 30):
        next_out = rotation.next_out(everyone, needed=dobble.pictures_needed(size))
        playing = sitting_out.chosen(everyone, size, seed, next_out)
        rotation.note(resting := taking_turns.left_over(everyone, playing))
        rests.update(resting)
        assert len(playing) == dobble.pictures_needed(size)
        assert max(rests.values()) - min(rests[each] for each in everyone) <= 1


def test_a_deal_number_picks_as_it_always_did_and_built_in_pictures_make_way():
    own, fillers = pupils(14), builtin.load().pictures
    for seed in range(1, 20):
        for each in (own, fillers):
            assert sitting_out.chosen(each, 4, seed) == deck.choose(each, 4, seed)
        assert {*own[:11]} < {*sitting_out.chosen([*fillers[:9], *own[:11]], 4, seed)}


@pytest.mark.parametrize(
    ("count", "size", "filled"),
    [(14, 4, 5), (14, 3, 5), (13, 4, None), (13, 3, None), (13, 6, 6), (0, 3, 3), (140, 4, None)],
)
def test_the_size_to_fill_up_to(count, size, filled):
    assert sitting_out.next_size(count, size) == filled


def test_the_table_says_who_sits_out_and_only_a_game_that_starts_counts(with_fruit):
    you = with_fruit(8)
    assert you.press("Ctrl+R").endswith("apple sits out this time. Press Space to start.")
    you.press("Space")
    assert "apple.png" not in [each.file for each in you.table.presenter.dealt.pictures]
    assert "banana sits out" in you.press("Ctrl+R")
    you.press("Space")
    assert with_fruit(8).table.banner.text().startswith("cherry sits out")


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("size", dobble.SIZES)
def test_on_a_square_card_pictures_never_shrink_or_touch(size, calm):
    for card in range(5):
        before = dobble.lay_out(size, 1, card, calm=calm)
        spots = layout.squared(before)
        assert sum(s.radius for s in spots) > 0.999 * sum(s.radius for s in before)
        assert all(max(abs(s.x), abs(s.y)) + s.radius < 1 for s in spots)
        assert all(dist(a[:2], b[:2]) > a.radius + b.radius for a, b in combinations(spots, 2))


def test_the_preview_follows_the_choices_and_the_pdf_is_named_after_the_deck(with_fruit, tmp_path):
    you = with_fruit(9)
    you.menu("Game", "Print")
    dialog = you.dialog
    assert dialog.status.text == "7 cards on 2 pages. apple and banana sit out this time."
    looks = [dialog.preview.grab().toImage()]
    for key, value in {"shape": "square", "cut_lines": False, "backs": True, "rules": True}.items():
        dialog.fields[key].value = value
        assert dialog.preview.grab().toImage() not in looks
        looks.append(dialog.preview.grab().toImage())
    assert (you.said[-1], dialog.turn.label) == ("7 cards on 5 pages.", "Page 5 of 5")
    dialog.fields["card"].value, dialog.fields["margin"].value = 180, 20
    assert you.press("Return") == "A card of 180 mm does not fit inside margins of 20 mm."
    dialog.fields["card"].value, dialog.fields["margin"].value = 80, 7
    you.press("Return")
    assert you.dialog.findChild(QLineEdit).text() == "Class 2.B.pdf"
    you.dialog.findChild(QLineEdit).setText(str(tmp_path / "deck"))
    you.dialog.accept()
    first, back, *_, rules = pages = PdfReader(tmp_path / "deck.pdf").pages
    assert (len(pages), text_of(back)) == (5, "")
    assert "Class 2.B, 3 per card" in text_of(first)
    assert "apple and banana sit out" in text_of(first)
    assert "dashed" not in text_of(first)
    assert all(words in text_of(rules) for words in ("How to play", "cherry", "ice plum"))
    assert str(tmp_path / "deck.pdf") in you.window.notices.words.text
    assert "Open the PDF" in you.buttons()


def test_word_cards_are_printed_from_the_command_line(qapp, tmp_path):
    options = ("-c3", "-s1", "-i", fruit(tmp_path / "mine", 8), "-o", tmp_path / "deck.pdf")
    code, _, err = run("dobble", "print", *options, "--words", "mixed", "--card-size", 180)
    assert (code, err.endswith(" sits out this time.\n")) == (0, True)
    cards = run("dobble", "deck", *options[:4]).out.splitlines()
    pictured, worded, *_ = PdfReader(tmp_path / "deck.pdf").pages
    assert (len(pictured.images), len(worded.images)) == (3, 0)
    assert all(name in text_of(worded) for name in cards[1].split(", "))
    refused = run("dobble", "print", *options, "--card-size", 180, "--margin", 30)
    assert (refused.code, "does not fit" in refused.err) == (2, True)
