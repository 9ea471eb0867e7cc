"""The game's news: heard first, and kept apart from answers. `tests/orca` listens to the same."""

import pytest

from qtcards.access.announcer import Announcer
from tests.positions import arranged


class Reader(list):
    say = list.append


@pytest.fixture
def hear(sit, monkeypatch, qtbot):
    """Sit down with a screen reader, and return the messages that it is given from then on."""
    monkeypatch.setattr(Announcer, "listening", True)

    def sit_down(game, **options):
        you = sit(game, **options)
        you.window.context.announcer.output = reader = Reader()
        qtbot.waitUntil(lambda: bool(reader))
        reader.clear()
        return you, reader

    return sit_down


@pytest.mark.linux("A reader on Windows is told before focus moves")
def test_the_result_of_a_move_is_read_before_the_next_card_and_only_once(hear, qtbot):
    you, reader = hear(arranged("R20 R30 G40 G60", "R50 B60 B70"))
    you.press("Return")
    assert (you.focus(), reader) == ("You play red two. red three", [])
    you.press("N")
    qtbot.waitUntil(lambda: reader == ["Ben plays red five. Your turn."])
    you.press("Right", "Left")
    assert you.focus() == "red three, playable"


@pytest.mark.linux("A reader on Windows is told before focus moves")
def test_a_result_is_read_before_its_button_which_then_has_its_own_name_again(hear):
    you, reader = hear(arranged("R20", "R50 B60 B70"))
    you.press("Return")
    assert you.focus().startswith("You play red two. You win")
    assert you.focus().endswith("Play again")
    you.press("Tab", "Shift+Tab")
    assert (you.focus(), reader) == ("Play again", [])


@pytest.mark.linux("A reader on Windows is told before focus moves")
def test_a_question_comes_before_its_first_option_and_the_move_before_the_next_card(hear):
    you, reader = hear(arranged("G40 G60 WW0", "R50 B60 B70"))
    you.press("W", "Return")
    assert you.focus() == "Pick a colour for wild. You hold 2 green. Red"
    you.press("G")
    assert (you.focus(), reader) == ("You play wild and pick green. green six", [])


def test_on_windows_the_reader_is_told_before_focus_moves(hear, monkeypatch):
    you, reader = hear(arranged("R20 R30 G40 G60", "R50 B60 B70"))
    monkeypatch.setattr("qtcards.access.announcer.READERS_QUEUE", True)
    you.view("Your hand").selectionModel().currentChanged.connect(lambda: reader.append("focus"))
    you.press("Return")
    assert reader[:2] == ["You play red two.", "focus"]
    assert you.focus() == "red three"


def test_m_repeats_the_news_and_not_an_answer_or_a_refusal(sit):
    you = sit(arranged("R20 R30 G40 G60", "R50 B60 B70"))
    you.press("Return", "N", "E", "End")
    assert "does not fit" in you.press("Return")
    assert you.press("M") == "Ben plays red five. Your turn."
