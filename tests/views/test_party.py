"""Dobble together at one screen: each person's controls, what is read, and the set-up."""

import re
from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtcards.decks.pictures import Picture
from qtcards.decks.sharing import sets
from qtcards.dobble.party.places import MIDDLE
from qtcards.dobble.party.rules import MODES
from qtcards.games.dobble.party import controls, paces
from qtcards.storage import settings
from qtcards.views.round_cards.arrangement import Parts, arrange
from qtcards.views.round_cards.card import CardView
from qtcards.views.widgets.forms.form import Button
from qtcards.views.widgets.table.confetti import Confetti
from tests.clock import HandClock
from tests.pads import VirtualPad
from tests.views.driver import assert_fresh
from tests.views.party import assert_as_large_as_can_be, card_at, match_of, party


@pytest.fixture
def clock(monkeypatch):
    clock = HandClock()
    monkeypatch.setattr("qtcards.views.scene_table.QtClock", lambda _parent: clock)
    return clock


@pytest.fixture
def play(sit, clock):
    def deal(*controls, motion="off", **rules):
        you = sit(party(*controls, **rules), motion=motion)
        you.table.presenter.now = clock.time
        clock.wait(3.5)
        you.settle()
        return you

    return deal


def scores(you):
    return you.table.presenter.view.scores


def click(you, place, row):
    card = card_at(you.table, place)
    QTest.mouseClick(card.viewport(), Qt.MouseButton.LeftButton, pos=card.places[row].center())


def steer(you, seat, press, down, pick):
    picker, (_, row) = you.table.presenter.at_screen.pickers[seat], match_of(you.table, seat)
    press(*[down] * ((row - picker.row) % you.game.rules.size), pick)


@pytest.mark.parametrize("mode", MODES)
def test_a_listener_plays_a_whole_game_from_what_is_read(play, clock, mode):
    you = play("usual", "pointer", mode=mode, size=4 if mode == "potato" else 3, motion="on")
    while not you.game.over:
        source, target = (you.press(key).rstrip(".").split(": ")[1].split(", ") for key in "CD")
        (match,) = {*source} & {*target}
        you.press(str(target.index(match) + 1))
        assert you.focus() == match
        you.press("Return")
        clock.wait(3.5)
    assert (you.game.winners, you.focus()) == ((0,), "Play again")
    assert you.rows("Scores")[0].startswith("You")
    assert you.window.findChildren(Confetti)


@pytest.mark.parametrize("turns", [False, True])
@pytest.mark.parametrize("mode", MODES)
def test_a_listener_who_never_asks_always_knows_their_two_cards(play, clock, mode, turns):
    you = play("usual", "pointer", "pointer", mode=mode, turns=turns)
    presenter, heard, checked = you.table.presenter, {}, 0
    for step in range(14):
        for said in you.said[you.read :]:
            if mode in ("tower", "well") and re.search(r"^Right|! You (take|put)", said):
                start, end = ("Middle", "Your card")[:: 1 if mode == "tower" else -1]
                heard[end] = heard[start]  # They have moved it there themselves.
            for card, names in re.findall(r"([\w' ]+): (.*?)\.", said):
                heard[card.strip()] = names.split(", ")
        you.read = len(you.said)
        if presenter.view.state == "picking":
            shown, checked = presenter.round_cards(), checked + 1
            for card in (shown.cards[0], shown.aimed):
                assert heard[card.label] == you.rows(card.label)
            if step == 0:
                you.press(
                    "X"
                )  # A card that they have chosen stays theirs when another lands on it.
        pickers = [seat for seat, state in enumerate(presenter.view.states) if state == "picking"]
        seat = pickers[(step + 1) % len(pickers)]
        view = presenter.sight.view_of(seat)
        target = presenter.sight.aim if presenter.sight.aim in view.targets else view.targets[0]
        presenter.pick(target, view.match(target), seat)
        clock.wait(3.5)
        if you.game.over:
            break
    assert checked >= 3


@pytest.mark.parametrize("people", [("usual",), ("usual", "left", "digits")])
@pytest.mark.parametrize("mode", MODES)
def test_at_400_per_cent_the_cards_fill_the_screen(play, mode, people):
    you = play(*people, computers=4 - len(people), mode=mode, size=8)
    you.set(scale=400)
    assert_as_large_as_can_be(you)
    assert min(button.em() for button in you.table.board.area.row.offered()) >= 30


@pytest.mark.parametrize("way", ["button", "arrow", "switches", "own ring"])
def test_at_400_per_cent_each_card_to_pick_on_can_be_brought_into_sight(play, way):
    you = play("left" if way == "own ring" else "usual", computers=2, mode="grab")
    you.set(scale=400, switches=2 if way == "switches" else 0)
    seen = set()
    for _ in range(5):
        key = {"arrow": "Right", "switches": "Space", "own ring": "D"}.get(way)
        you.press(key) if key else you.click("Next card")
        cards = you.table.board.area.cards.values()
        in_sight = {card.accessibleName() for card in cards if not card.rect().isEmpty()}
        assert len(in_sight) == 2
        assert not QApplication.focusWidget().rect().isEmpty()
        seen |= in_sight
    assert seen == {"Middle", "Card 1", "Card 2", "Card 3"}


def test_a_press_that_was_meant_for_the_last_card_does_not_play_again(play, clock):
    you = play("usual", "left", size=3)
    while not you.game.over:
        clock.wait(1)
        steer(you, 1, you.press, "S", "Q")
    you.press("Return", "Q")
    you.click("Play again")
    assert you.game.over
    clock.wait(2)
    you.press("Q")
    assert not you.game.over


def test_four_people_each_win_a_card_with_their_own_controls(play, clock):
    you = play("left", "digits", "pointer", "right")
    steer(you, 0, you.press, "S", "Q")
    clock.wait(1)
    you.press(str(match_of(you.table, 1)[1] + 1))
    clock.wait(1)
    click(you, *match_of(you.table, 2))
    clock.wait(1)
    steer(you, 3, you.press, "K", "U")
    assert scores(you) == (2, 2, 2, 2)
    assert you.table.banner.text().endswith("! Dee takes it.")
    assert_fresh(you)
    you.press("Ctrl+3")
    assert you.dialog  # With Ctrl, a player's key is the window's again.


def test_each_gamepad_moves_its_own_ring(play, clock):
    you = play({"controls": "pad"}, {"controls": "pad", "pad": 1})
    pads = VirtualPad(you), VirtualPad(you)
    for seat in (1, 1, 0):
        steer(you, seat, pads[seat].press, "down", "a")
        clock.wait(1)
    assert scores(you) == (2, 3)
    for pad in pads:
        pad.unplug()


def test_each_switch_has_its_own_scan_at_the_speed_of_its_profile(sit, clock):
    you = sit()
    slow = you.window.profiles.add("Ben", "owl")
    you.window.profiles.settings_of(slow).set(settings.STEP_MS, 5000)
    game = you.window.games["dobble-together"]
    game.open(party("switch", {"controls": "switch", "first_switch": "key:F3"}))
    clock.wait(3 + 10.1)
    pickers = you.table.presenter.at_screen.pickers
    assert (pickers[0].row, pickers[1].row) == (5, 2)
    while pickers[1].row != match_of(you.table, 1)[1]:
        clock.wait(1)
    you.press("F3")
    assert scores(you) == (1, 2)
    you.window.home_screen.open()
    assert "tower 6" in you.window.profiles.settings_of(slow)[paces.PACES]
    assert clock.pending() == []


def test_the_window_takes_the_size_of_whoever_has_the_arrow_keys(sit, clock):
    you = sit()
    ben = you.window.profiles.add("Ben", "owl")
    you.window.profiles.settings_of(ben).set(settings.SCALE, 400)
    you.window.games["dobble-together"].open(party("pointer", "usual"))
    clock.wait(3.5)
    you.set()
    assert you.window.context.settings[settings.SCALE] == 400
    assert_as_large_as_can_be(you)


def test_a_switch_chooses_the_card_first_and_a_brush_of_it_does_not_count(play, clock):
    you = play("switches", "pointer", mode="grab")
    picker, (place, row) = you.table.presenter.at_screen.pickers[0], match_of(you.table, 0, 1)
    you.set(hold_ms=500)
    you.press("Space")
    clock.wait(1)
    assert picker.place != place
    you.set(hold_ms=0)
    you.press("Space")
    assert (picker.place, picker.row) == (place, None)
    you.press("Return", *["Space"] * row, "Return")
    assert scores(you) == (1, 0)


def test_only_the_listeners_cards_are_named_and_only_once_they_have_turned(play, clock):
    you = play({"wait": 5}, "pointer")
    middle = card_at(you.table, MIDDLE)
    assert not middle.covered
    assert card_at(you.table, 0).card.countdown.seconds == 5
    names = [you.table.presenter.dealt.name_of(each.number) for each in middle.source.rows]
    assert not any(name in you.exposed().splitlines() for name in names)
    assert "Cards after 5 seconds" in you.rows("Players")[0]
    clock.wait(5)
    assert (you.rows("Middle"), card_at(you.table, 0).card.countdown) == (names, None)
    assert {*you.rows("Ben's card")} == {"Not in your match"}
    you.press("Down", "Down")
    place = you.whereabouts()
    click(you, *match_of(you.table, 1))
    clock.wait(5)
    assert (scores(you), you.whereabouts()) == ((1, 2), place)


def test_a_wrong_pick_turns_only_that_players_card_down_until_the_lock_ends(play, clock):
    you = play("usual", "pointer")
    place, row = match_of(you.table, 1)
    click(you, place, (row + 1) % 6)
    assert [card_at(you.table, seat).covered for seat in (0, 1)] == [False, True]
    assert card_at(you.table, 1).card.countdown.locked
    click(you, place, row)
    assert scores(you) == (1, 1)
    clock.wait(6.5)
    click(you, place, row)
    assert scores(you) == (1, 2)


def test_the_second_of_two_presses_at_one_moment_costs_nothing(play):
    you = play("digits", "pointer")
    late = match_of(you.table, 0)[1]
    click(you, *match_of(you.table, 1))
    you.press(str(late + 1))
    assert (scores(you), you.table.presenter.view.states) == ((1, 2), ("picking", "picking"))


def test_a_finger_counts_while_another_is_down(play, clock):
    you = play("pointer", "pointer")
    device, window = QTest.createTouchDevice(), you.window.windowHandle()
    place, row = match_of(you.table, 1)
    resting, card = card_at(you.table, 0), card_at(you.table, place)
    edge, at = resting.pos() + QPoint(9, 9), card.pos() + card.places[row].center()
    edge, at = (card.parent().mapTo(you.window, each) for each in (edge, at))
    QTest.touchEvent(window, device).press(0, edge, window).commit()
    QTest.touchEvent(window, device).move(0, edge, window).press(1, at, window).commit()
    QTest.touchEvent(window, device).release(0, edge, window).release(1, at, window).commit()
    assert scores(you) == (1, 2)


def test_people_who_touch_the_same_cards_say_who_they_are_first(play):
    you = play("pointer", "pointer", mode="grab")
    click(you, *match_of(you.table, 1))
    assert you.table.banner.text() == "Touch your own name first, and then the picture."
    you.click("Players", 1)
    click(you, *match_of(you.table, 1))
    assert scores(you) == (0, 1)


def test_the_windows_own_switches_choose_a_card_and_then_a_picture(play):
    you = play("usual", computers=2, mode="gift")
    you.set(switches=2)
    place, row = match_of(you.table, 0, 1)
    while QApplication.focusWidget() is not card_at(you.table, place):
        you.press("Space")
    you.press("Return", *["Space"] * row, "Return")
    assert scores(you) == (1, 1, 2)


def test_a_pause_and_a_dialog_cover_the_cards_and_anyones_pick_ends_a_pause(play, clock):
    you = play("usual", "switch", computers=1)
    cards = [card for card in you.window.findChildren(CardView) if card.isVisible()]
    for key, back in (("Esc", "Space"), ("F1", "Esc")):
        you.press(key)
        clock.wait(100)
        assert all(card.covered for card in cards)
        you.press(back)
        assert not any(card.covered for card in cards)
    assert scores(you) == (1, 1, 1)


def test_the_set_up_seats_people_refuses_what_cannot_be_played_and_is_remembered(sit, clock):
    you = sit()
    you.click("Play Dobble together")
    you.press("Right", "Right", "Tab", "End", "Left", "Return")
    assert you.focus() == "Player 4, Touch or mouse"
    you.press("Return")
    you.dialog.fields["controls"].value, you.dialog.fields["wait"].value = ("usual", 0), 2
    you.dialog.accept()
    you.settle()
    assert you.press("Tab", "Return") == "Player 1 and Player 4 have the same key or button."
    you.press("Return")
    you.dialog.fields["controls"].value = "switch", 0
    you.click("Switch 1")
    you.press("F4")
    you.dialog.accept()
    you.settle()
    you.dialog.fields["size"].value = 4
    assert "5 pictures per card would do" in you.press("Tab", "Return")
    you.press("Right", "Return")
    assert (you.game.rules.mode, you.game.rules.size) == ("potato", 5)
    assert you.table.presenter.view.waits[3] == 2
    again = sit().window.context.settings
    assert (again[controls.MODE], again[controls.SEATS][3].first_switch) == ("potato", "key:F4")


def test_deal_is_at_most_eight_tabs_away_and_home_goes_on_with_the_game(play):
    you = play("usual", computers=1)
    table = you.table
    for key in ("Ctrl+N", "Ctrl+H"):
        you.press(key)
        visited = [(you.press("Tab"), QApplication.focusWidget())[1] for _ in range(8)]
        assert you.dialog.buttons.button(Button.Ok) in visited
        you.press("Esc")
    you.press("Alt+Home")
    you.click("Go on with Dobble")
    assert you.table is table


@pytest.mark.parametrize("size", [(730, 480), (1300, 640), (1850, 980), (730, 1000)])
@pytest.mark.parametrize("em", [15, 30, 60])
def test_no_two_parts_of_the_table_overlap_or_leave_it(size, em):
    area = QRect(0, 0, *size)
    for count in range(2, 9):
        for parts in (
            Parts(True, False, count, True, 0),
            Parts(False, False, count, True, 0),
            Parts(True, False, count, False, count),
            Parts(True, False, 0, False, count),
            Parts(True, False, 1, False, count),
            Parts(True, True, max(2, count - 1), True, 0),
            Parts(True, False, min(4, count), True, max(0, count - 4)),
        ):
            found = arrange(area, em, parts)
            rects = [found.centre, *found.around, *found.plates, found.heading, found.banner]
            rects = [each.adjusted(1, 1, -1, -1) for each in rects if not each.isEmpty()]
            assert all(map(area.contains, rects)), parts
            assert not any(one.intersects(other) for one, other in combinations(rects, 2)), parts


def test_the_opening_names_the_own_picture_that_sits_out(play):
    own = [
        Picture(f"{n}.png", each.artwork, {"*": f"Pupil {n}"})
        for n, each in enumerate(sets.find("all")[:14])
    ]
    you = play("mouse", computers=1, size=4, pictures=sets.offer(own))
    presenter = you.table.presenter
    (resting,) = set(own) - set(presenter.dealt.pictures)
    assert f"{resting.names['*']} sits out this time." in presenter.opening(resumed=False)
    assert "sits out" not in presenter.where_we_are()


@pytest.mark.parametrize("mode", MODES)
def test_in_braille_the_line_alone_shows_the_match(play, clock, mode):
    you = play("usual", computers=2, mode=mode, turns=True)
    you.set(braille=True)
    for _ in range(you.game.rules.size):
        picture, others = re.fullmatch(r"(.+) - .+: (.+)", you.focus()).groups()
        if picture in others.split(", "):
            break
        you.press("Down")
    you.press("Return")
    clock.wait(0.5)
    assert ("found", 0) in [(it.kind, it.seat) for step in you.game.history for it in step]


@pytest.mark.parametrize("scale", [100, 400])
def test_a_team_sees_and_can_ask_for_the_deck_s_points_and_its_clock(play, clock, scale):
    you = play("usual", "left", team=True, motion="on")
    you.set(scale=scale)
    plates = you.table.board.area.plates

    def deck():
        you.table.presenter.redraw()
        assert plates.rect().contains(plates.places[-1])
        return plates.source.rows[-1]

    first = deck().countdown
    clock.wait(2)
    assert deck().countdown == pytest.approx(first._replace(seconds=first.seconds - 2))
    assert re.fullmatch(
        r"The deck has 0 of 5 points. The deck scores in \d+ seconds.", you.press("T")
    )
    clock.wait(first.seconds - 2.1)
    assert deck().figure == "0/5"
    clock.wait(0.2)
    assert (deck().figure, you.rows("Players")[-1]) == ("1/5", "The deck has 1 of 5 points.")
    assert deck().countdown.seconds == pytest.approx(deck().countdown.whole, abs=0.2)
    while not you.game.over:
        clock.wait(10)
    tableau = you.table.scene.tableau
    assert (tableau.rival.figure, [place for _, place in tableau.podium]) == ("5/5", [0, 0])
