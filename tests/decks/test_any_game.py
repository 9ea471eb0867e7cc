"""The decks serve a game that they have never heard of: here, some pairs of cards."""

import re
import sys
from dataclasses import dataclass

import pytest
from pypdf import PdfReader

from qtcards import registry
from qtcards.decks.editor.pictures_dialog import PicturesDialog
from qtcards.decks.models import making
from qtcards.decks.models.library import Library
from qtcards.decks.printable import PaperDeck, PrintedSpot, PrintJob
from qtcards.decks.printing.print_dialog import PrintDialog
from qtcards.decks.sharing import sets
from qtcards.decks.sharing.attacher import PictureAttacher
from qtcards.decks.taking_turns import playing
from qtcards.decks.word_cards import WordCards
from qtcards.decks.words.names import own_name
from qtcards.games.hitotsu.preview import table
from tests.folders import FRUIT, fruit
from tests.programs import spawn
from tests.reference import ROOT


@dataclass
class Pairs:
    pairs: int
    pictures: str = "all"

    def uses(self, ticked):
        return min(ticked, self.pairs) if ticked >= 2 else None

    def explain(self, ticked):
        return f"That makes {self.uses(ticked)} pairs."

    def filled(self, ticked):
        return self.pairs if ticked < self.pairs else None

    def use_all(self, ticked):
        self.pairs = ticked

    def deal(self, outgoing, words):
        whole = outgoing.pictures
        chosen = playing(whole, self.pairs)

        def card(number, _shape):
            picture = chosen[number // 2]
            look = words.look(picture, whole, in_words=bool(number % 2))
            return [PrintedSpot(picture, look, 0, 0, 0.8, 0)]

        back = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'
        rules = [("Pairs", "Turn two cards.")]
        return PaperDeck(outgoing, words, "Some pairs", chosen, 2 * len(chosen), card, back, rules)


@pytest.fixture
def you(sit, qtbot, tmp_path):
    you = sit(table())
    you.library = Library.of(you.window)
    you.wait = lambda: qtbot.waitUntil(lambda: you.library.reading is None, timeout=20_000)
    making.make(you.library, [fruit(tmp_path / "Class", 3)])
    you.wait()
    return you


def test_the_editor_says_what_the_game_uses_and_who_sits_out(you):
    (dialog := PicturesDialog(you.window, you.window.context, you.library, Pairs(2))).open()
    editor = dialog.edit()
    assert editor.intake.status.text == (
        "3 pictures are ticked. That makes 2 pairs. apple sits out this time. They all take turns."
    )
    assert [*map(own_name, editor.gallery.resting)] == ["apple"]


def test_a_deck_is_filled_up_to_what_the_game_needs(you):
    making.fill_up(you.library, Pairs(5))
    you.wait()
    assert [each.is_built_in for each in you.library.in_use()] == [False] * 3 + [True] * 2
    assert making.filled(you.library, Pairs(5)) is None


def test_its_own_cards_and_rules_are_printed(you, tmp_path):
    job = PrintJob("Print pairs", you.library.in_use(), WordCards("mixed"), Pairs(2).deal)
    (dialog := PrintDialog(you.window, you.window.context, job, you.library)).open()
    dialog.fields["rules"].value = dialog.fields["backs"].value = True
    assert dialog.status.text == "4 cards on 3 pages. cherry sits out this time."
    dialog.write(tmp_path / "pairs.pdf")
    cards, _backs, rules = PdfReader(tmp_path / "pairs.pdf").pages
    assert len(cards.images) == 2
    assert {"apple", "banana", "pairs."} <= {*cards.extract_text().split()}
    assert "Turn two cards." in " ".join(rules.extract_text().split())


def test_its_guests_get_the_pictures_that_its_rules_name(you, monkeypatch):
    monkeypatch.setattr(sets, "_own", {})
    attacher, rules = PictureAttacher(), Pairs(3, sets.share(you.library.outgoing()))
    sent = attacher.pack(key := attacher.key(rules))
    monkeypatch.setattr(sets, "_own", {})
    attacher.unpack(key, sent)
    assert [*map(own_name, sets.find(rules.pictures))] == FRUIT[:3]


def test_the_decks_name_a_game_only_in_the_keys_of_stored_settings():
    sources = {path: path.read_text("utf-8") for path in ROOT.glob("qtcards/decks/**/*.py")}
    settings = ROOT / "qtcards" / "decks" / "settings.py"
    sources[settings] = re.sub(r'"dobble\.\w+"', "", sources[settings])
    games = re.compile("|".join(registry.GAMES), re.IGNORECASE)
    assert [path.name for path, text in sources.items() if games.search(text)] == []


def test_listing_the_games_loads_nothing_of_the_decks():
    script = "import sys, qtcards.registry; print(*sys.modules)"
    loaded = spawn(sys.executable, "-c", script, PYTHONPATH=str(ROOT)).out.split()
    assert "qtcards.games.dobble.spec" in loaded
    assert "qtcards.decks" not in loaded
