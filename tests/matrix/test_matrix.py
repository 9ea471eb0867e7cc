"""A sample of the access matrix, and that the matrix notices when something is taken away."""

import re

import pytest
from PySide6.QtWidgets import QWidget

from qtcards import app, registry
from qtcards.access.announcer import Announcer
from qtcards.access.scanner import Scanner
from qtcards.access.voice import Voice
from tests.matrix import cells, results
from tests.matrix.cells import Cell
from tests.matrix.device import LetDown
from tests.matrix.ways import WAYS
from tests.matrix.window import Window
from tests.reference import ROOT

SAMPLE = cells.sample(seed=1)


def in_the_window(way, game="hitotsu", mode="classic"):
    return Cell(game, mode, way, "window", "en")


@pytest.mark.parametrize("cell", SAMPLE, ids=str)
def test_a_cell_of_the_matrix(play, cell):
    play(cell)


def test_the_highlight_is_round_the_whole_card_before_the_first_step(play):
    """The first match of this deal is the first picture, where a wrong frame invites a press."""
    play(in_the_window("two switches", "dobble-together", "gift"))


def test_the_sample_touches_each_row_and_column():
    every = cells.every_cell()
    for line in (lambda it: (it.game, it.mode), lambda it: (it.way, it.device)):
        assert {*map(line, SAMPLE)} == {*map(line, every)}
    assert {cell.language for cell in SAMPLE} == {*cells.LANGUAGES}


def test_the_docs_show_what_the_proof_demands():
    docs = (ROOT / "docs/conformance.md").read_text("utf-8")
    assert results.table(lambda _cell: results.PASSED) in docs
    assert [way for way in WAYS if f"**{way}**" not in docs] == []


def test_the_table_names_a_cell_that_fails_and_counts_one_that_was_not_run():
    others = {
        in_the_window("dwell", "hearts", "round"): results.FAILED,
        in_the_window("keys", "hearts", "round"): results.NOT_RUN,
    }
    table = results.table(lambda cell: others.get(cell, results.PASSED))
    assert "| hearts | round | 18 of 20, 1 not run | 20 of 20 |" in table
    assert table.endswith("|\n\nFAILS: hearts-round-dwell-window-en")


def test_a_registered_game_with_no_strategy_fails(play, monkeypatch):
    monkeypatch.setitem(registry.GAMES, "new", registry.DEFAULT)
    cell = next(cell for cell in cells.sample(seed=1) if cell.game == "new")
    with pytest.raises(AssertionError, match="new needs a strategy"):
        play(cell)


@pytest.mark.parametrize(
    ("cell", "words", "fault"),
    [
        (in_the_window("reader"), r"Your turn\.", "does not go on"),
        (in_the_window("voice"), r"Press U first to call Hitotsu\.", "to call"),
        (in_the_window("braille"), r"Call first\.", "to call"),
        (in_the_window("reader", "dobble-together", "gift"), r"Cy's card: .*?\.", "not lead"),
    ],
    ids=["turn", "call by voice", "call in braille", "changed card"],
)
def test_it_fails_without_an_announcement(play, monkeypatch, cell, words, fault):
    for owner, name in ((Announcer, "_send"), (Voice, "say")):
        say = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda it, text, say=say: say(it, re.sub(words, "", text)))
    if cell.way == "braille":  # The line that stays has the news too.
        focus = Window.focus
        monkeypatch.setattr(Window, "focus", lambda it: (None, re.sub(words, "", focus(it)[1])))
    with pytest.raises(LetDown, match=fault):
        play(cell)


@pytest.mark.parametrize("way", ["one switch", "two switches", "gamepad"])
def test_it_fails_without_a_stop(play, monkeypatch, way):
    stops = Scanner.stops
    monkeypatch.setattr(Scanner, "stops", lambda it: [s for s in stops(it) if s.name() != "Draw"])
    with pytest.raises(LetDown, match=r"never come to .*Draw"):
        play(in_the_window(way))


def test_it_fails_if_things_grow_too_little(play, monkeypatch):
    monkeypatch.setitem(WAYS["400%"].settings, "scale", 150)
    with pytest.raises(LetDown, match=r"px, and usually"):
        play(in_the_window("400%", "dobble", "alone"))


def test_it_fails_if_something_lies_over_the_cards(play, monkeypatch):
    def build_and_cover(*arguments, **options):
        (cover := QWidget(window := build(*arguments, **options))).setGeometry(0, 200, 2000, 200)
        cover.raise_()
        return window

    build = app.build_window
    monkeypatch.setattr(app, "build_window", build_and_cover)
    with pytest.raises(LetDown, match="is covered"):
        play(in_the_window("400%"))
