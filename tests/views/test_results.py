"""Cards that are turned face up, and the review after a game, in the window."""

from dataclasses import replace

import pytest

from qtcards import hitotsu
from qtcards.games.hitotsu.preview import TOUR
from qtcards.hitotsu import Play
from qtcards.table.thinker import Thinker
from tests.positions import arranged

careless = TOUR.screens["advice"].request


def test_the_result_shows_and_reads_what_everyone_held(sit):
    you = sit(arranged("R20", "B50 B51 WW0", "GS0", size=500))
    assert you.press("Shift+E") == "Everyone's cards are shown when the round is over."
    assert "held" not in you.press("Return")
    assert you.rows("Scores")[1] == "Ben, 0 points. Held blue five times 2, wild, worth 60 points."
    shown = [(row.pictures, row.note) for row in you.table.scores.rows]
    assert shown == [((), ""), (("B5", "B5", "WW"), "Worth 60"), (("GS",), "Worth 20")]
    read = "Ben held blue five times 2, wild, worth 60 points. "
    read += "Cy held green skip, worth 20 points."
    assert you.press("Shift+E") == read
    you.table.start(arranged("R20", "B50 B51 WW0", "GS0"))
    you.set(detail="full")
    assert read in you.press("Return")


def test_a_player_who_is_out_costs_250(sit):
    you = sit(arranged("R20", "", "G30", rules=hitotsu.NO_MERCY, out=(1,)))
    assert "253 points" in you.press("Return")
    assert you.press("Shift+E") == "Ben was out: 250 points. Cy held green three, worth 3 points."


def test_a_challenged_hand_stays_in_sight_of_the_challenger_alone_until_their_next_move(sit):
    game = arranged("G10 B20 B30", "Y10 Y20", "WF0 R70 GS0", turn=2, people=2)
    you = sit(game.play(Play("WF0", colour="B")))
    assert "Cy shows you red seven, green skip. It was a bluff." in you.press("Return", "F")
    assert you.rows("The challenged hand") == ["Cy held red seven, green skip."]
    you.press("B", "Return")
    assert "green skip" not in you.exposed()
    you.press("Return")
    assert "green skip" not in you.exposed()


@pytest.fixture
def at_result(sit):
    you = sit(careless())
    you.table.thinker = Thinker()  # A thread starts sooner than a process.
    return you


def test_the_review_names_a_move_says_why_and_opens_the_replay_there(at_result, qtbot):
    you = at_result
    assert you.press("Q") == "The expert is going through your moves…"
    assert you.press("Shift+E").startswith("You held")  # The window is not waiting for it.
    qtbot.waitUntil(lambda: bool(you.table.presenter.adviser.tips()), timeout=60_000)
    assert you.said[-1].startswith("The expert found")
    assert you.focus().startswith("Move 1. You played wild and picked blue. The expert says: “Play")
    assert "That keeps your wild for later.” Your chance" in you.focus()
    assert you.table.stops()[0].row == 0
    assert "The expert says" in (said := you.press("Return"))
    assert "You played" not in said
    assert (you.table.seat.shown, you.focus().endswith("playable")) == (0, True)
    assert you.press("]").startswith("You play wild and pick blue.")
    assert you.press("Esc") == ""  # Focus says where we are.
    assert you.focus().startswith("Move 1.")
    you.press("Q")
    assert you.rows("Scores")
    assert you.focus() == "Review my moves"


def test_a_review_that_is_left_says_nothing_more(at_result):
    you, asked = at_result, []
    you.table.work = lambda task, done: asked.append((task, done))
    you.press("Q", "Return")
    assert you.press("Q") == "The expert reviews your moves once you have played a game to its end."
    heard, ((task, done),) = len(you.said), asked
    done(task())
    assert (len(asked), len(you.said)) == (1, heard)


def test_people_who_share_the_screen_are_named(at_result):
    you = at_result
    you.table.work = lambda task, done: done(task())
    you.table.start(replace(careless(), levels=(None, None)))
    you.press("Q")
    assert you.focus().startswith("Player 1, move 1. You played wild")
    you.press("Return")
    assert you.table.seat.view.seat == 0
