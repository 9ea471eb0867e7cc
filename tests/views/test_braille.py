"""Words in speech and codes in braille at once, for a reader that has a call for each."""

from types import SimpleNamespace

import prism
import pytest

from qtcards.access import announcer, braille
from qtcards.games.dobble.set_up import DobbleRequest
from tests.positions import arranged


@pytest.fixture
def reader(monkeypatch):
    """Only prismatoid's context is a stand-in."""
    reader = SimpleNamespace(name="NVDA", spoken=[], shown=[], features=features(braille=True))
    reader.speak, reader.braille = lambda text, **_: reader.spoken.append(text), reader.shown.append
    monkeypatch.setattr(prism, "Context", lambda: SimpleNamespace(create=lambda _which: reader))
    monkeypatch.setattr(announcer, "goes_direct", lambda _mode: True)
    monkeypatch.setattr(announcer, "READERS_QUEUE", True)
    monkeypatch.setattr(announcer, "_SETTLING_MS", 0)
    monkeypatch.setattr(braille, "_AFTER_MESSAGE_MS", 300)
    return reader


def features(*, braille):
    return prism.BackendFeatures(is_supported_at_runtime=True, supports_braille=braille)


def shows(qtbot, reader, line):
    qtbot.waitUntil(lambda: reader.shown[-1:] == [line], timeout=2000)


def table(sit):
    you = sit(arranged("R20 G40 G50 Y60", "R50 B60 B70", "Y50 Y10 Y70", pile="R10"))
    you.set(speech="auto", braille=True)
    return you


def test_hitotsu_is_spoken_in_words_while_the_line_has_codes(sit, reader, qtbot):
    you = table(sit)
    you.press("Right")
    assert you.focus() == "yellow six"
    shows(qtbot, reader, "You r1 4 y6")
    you.press("D")
    assert (reader.spoken[-1].count("red two"), reader.shown[-1]) == (1, "r2* y6 g4 g5")
    shows(qtbot, reader, "You r1 4 y6")
    you.press("Left", "Return", "N")
    assert reader.spoken[-1] == "Ben plays red five."
    shows(qtbot, reader, "Cy r5 3 y6 - Ben r5")
    you.press("N", "End")
    assert (reader.spoken[-1], you.focus()) == (
        "Cy plays yellow five. Your turn.",
        "green five, playable",
    )
    shows(qtbot, reader, "You y5 3 g5* - Cy y5, Ben r5")


def test_a_reader_with_no_call_for_braille_gets_the_line_as_the_cards_name(sit, reader):
    reader.features = features(braille=False)
    assert table(sit).focus() == "You r1 4 r2*"


def test_dobble_speaks_one_picture_while_the_line_has_the_other_card(sit, reader, qtbot):
    you = sit(DobbleRequest(seed=1, size=3))
    you.set(speech="auto", braille=True)
    you.press("Space", "Down")
    assert you.focus() == you.rows("Deck")[1]
    assert " - " not in you.focus()
    shows(qtbot, reader, f"{you.focus()} - Pile: {', '.join(you.rows('Pile'))}")
