"""Hearts in the window, at a shared table and on the command line."""

import asyncio
import json
import re
from itertools import combinations

from qtcards.art import playing_cards
from qtcards.games.hearts.codec import CODEC
from qtcards.games.hearts.computers import counter
from qtcards.games.hearts.spec import HEARTS
from qtcards.net import addresses
from qtcards.net.guest import robot
from qtcards.net.guest.client import Guest, new_token
from tests.hearts.positions import dealt, holding, onward, played
from tests.net.peers import in_a_loop, table
from tests.programs import run
from tests.views.conftest import sit  # noqa: F401

HANDS = "2C 5D 9H KS", "AC 3D 2H 4D", "QS 4H 9D 8D", "3C KD 7S 6D"


def test_choosing_and_passing_three_cards(sit):  # noqa: F811
    you = sit(dealt())
    assert you.press("Return") == "You choose 4 of clubs. Choose 2 more cards."
    assert you.press("Space") == "Choose 2 more cards."
    assert you.press("N", "N", "N") == ""  # The others pass, and nothing talks over the player.
    assert you.press("Z", "Return", "Z", "Return").endswith("jack of clubs. Space passes them.")
    assert you.press("End", "Return").startswith("You have chosen enough cards. Put one back")
    assert you.press("Home", "Return") == "You put back 4 of clubs. Choose 1 more card."
    you.press("End", "Return")
    assert you.rows("Middle of the table")[:3] == ["7 of clubs", "jack of clubs", "10 of hearts"]
    told = you.press("Space")
    assert told.startswith("You pass 7 of clubs, jack of clubs, and 10 of hearts. You get ")
    you.press("Ctrl+Z")
    assert (you.game.passing, you.game.undone, you.game.movers) == (True, True, (0,))


def test_the_questions_a_refusal_and_the_hint(sit):  # noqa: F811
    you = sit(played(holding(*HANDS), "2C AC 9D 3C 3D 8D KD"))
    assert you.press("C").endswith("Cy: king of diamonds. The highest is king of diamonds.")
    assert you.press("L").startswith("You: 2 of clubs, Aki: ace of clubs, Ben: 9 of diamonds")
    assert you.press("G") == "These high cards have gone. In clubs: ace. In diamonds: king."
    assert you.press("D") == "In diamonds: 5. In spades: king. In hearts: 9."
    assert you.press("1") == "You hold no clubs."
    assert you.press("4", "Return") == "That card cannot be played now. Follow with diamonds."
    assert you.press("H") == "Try 5 of diamonds. It is the only card that you may play."
    assert you.press("2", "Return") == "You play 5 of diamonds. Cy takes the trick."
    assert you.press("S") == you.press("E") == "You 0, Aki 0, Ben 0, Cy 0."


def test_the_seats_lie_round_the_trick_and_cover_none_of_it(sit):  # noqa: F811
    you = sit(onward(dealt(), 7))
    middle, seats = you.view("Middle of the table"), you.view("Players")
    left, far, right, own, _note = middle.places
    assert left.right() < far.left() == own.left() < right.left()
    assert far.top() < left.top() < own.top()
    for one, other in [*combinations(seats.places, 2)] + [
        (tile, card) for tile in seats.places for card in middle.places
    ]:
        assert not one.intersects(other)
    under = you.window.childAt(middle.mapTo(you.window, own.center()))
    assert under is middle.viewport()


def test_two_colours_and_braille(sit):  # noqa: F811
    you = sit(played(holding(*HANDS), "2C AC 9D 3C 3D 8D KD"))
    you.press("Shift+C")
    picture = you.table.scene.hand[0].picture
    inks = [re.findall(r"#\w+", playing_cards.card_svg(it)) for it in (picture, "5H", "5D")]
    assert inks[0] == inks[1] != inks[2]
    you.set(braille=True)
    you.table.refresh()
    assert you.rows("Your hand")[:2] == ["You 3d 8d kd - 5d*", "You 3d 8d kd - ks"]


def test_a_round_has_a_result_and_the_game_is_saved_and_replayed(sit):  # noqa: F811
    you = sit(onward(dealt(size=100), 55))
    told = you.press("N") if you.game.movers != (0,) else you.press("Home", "Return")
    assert "This round: " in told
    assert len(you.rows("Scores")) == 4
    assert you.press("Return") == "Round 2. Cards go to the right. Choose three cards for Cy."
    game = you.game
    you.window.close()
    you = sit(HEARTS)
    assert you.game == game
    assert you.press("Ctrl+G", "]").endswith("Move 1 of 56.")


def test_people_at_one_screen_see_nothing_of_each_others_cards(sit):  # noqa: F811
    you = sit(dealt(levels=(None, None, "steady", "steady")))
    told = you.press("Return", "Return", "Z", "Return", "Z", "Return", "Space")
    assert told.endswith("Ann passes three cards. Hand over to Aki.")
    assert you.rows("Middle of the table")[:3] == ["No card yet"] * 3
    you.press("Return")
    assert not any("chosen" in row for row in you.rows("Your hand"))


def test_the_guided_round_gives_every_tip_and_is_counted(sit):  # noqa: F811
    you = sit(dealt())
    you.press("F2", "Return", "Z", "Return", "Z", "Return", "Space")
    while not you.game.over:
        if you.game.movers == (0,):
            you.press("End", "Z", "Return")
        else:
            you.press("N")
    said = " ".join(you.said)
    for tip in ("costs 13", "called a trick", "cannot follow", "lead a heart", "sure to", "unsure"):
        assert tip in said
    you.press("Ctrl+T")
    assert any(row.startswith("Against Easy") for row in you.rows("Statistics"))


@in_a_loop
async def test_programs_pass_at_the_same_time_and_finish_a_game():
    async with table(game="hearts", players=4, computers=("steady",), size=30) as host:
        invitation = addresses.invitation(host.host.link, "")
        guests = (
            Guest(invitation, name, new_token(), program=True, games=["hearts"]) for name in "ABC"
        )
        playing = (robot.play_as(guest, lambda update: counter(update.view)) for guest in guests)
        games = [game for _, game in await asyncio.gather(*playing)]
    assert games[0] == games[1] == games[2]
    assert max(games[0].scores) >= 30


def test_simulate_moves_the_seats_on_and_saves_each_game(tmp_path):
    match = "simulate", "--game", "hearts", "--seed", "1", "--size", "1", "--games", "8", "--json"
    levels, path = "counter,casual,casual,casual", tmp_path / "games"
    report = json.loads(run(*match, "--computers", levels, "--jack", "--saves", path).out)
    games = [*map(CODEC.loads, path.read_text("utf-8").splitlines())]
    assert [game.levels.index("counter") for game in games] == [0, 1, 2, 3] * 2
    assert report["points"][0] == sum(it.scores[it.levels.index("counter")] for it in games)
    assert all(game.rules.jack for game in games)
    assert "for four players" in run(*match, "--computers", "steady,steady").err
