"""Dobble's first steps in the window, as a child and their helper use them."""

from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenuBar

from qtcards.decks.words.names import own_name
from qtcards.dobble.steps import STEPS
from qtcards.games.dobble.set_up import DobbleRequest
from qtcards.games.dobble.steps.saves import FORMAT
from qtcards.games.dobble.steps.settings import CALL_AFTER, REWARD, STEP
from qtcards.models.clock import QtClock
from qtcards.storage.settings import SOUND
from qtcards.table import saves
from tests.clock import HandClock
from tests.ears import Ears, recorded_deck
from tests.folders import fruit
from tests.pads import VirtualPad

LEAVING = ["Ctrl+Q", "Alt+Home", "Ctrl+N", "Ctrl+1", "Ctrl+R", "Ctrl+,", "Ctrl++", "Alt+G", "Alt"]
KEYS = [*"AGHQM1239[]", *(f"F{n}" for n in range(1, 13)), *LEAVING, "Ctrl+G"]
KEYS += ["Tab", "Shift+Tab", "Return", "Return", "Space", "Left", "Right", "Down", "End"]


@pytest.fixture
def clock(monkeypatch):
    hand = HandClock()
    monkeypatch.setattr(QtClock, "time", lambda _: hand.time())
    monkeypatch.setattr(QtClock, "call_later", lambda _, *call: hand.call_later(*call))
    return hand


@pytest.fixture
def step(sit, qtbot, clock):
    """With this seed and the built-in pictures, the first card asks for the horse."""

    def start(name, folder=None, **options):
        you = sit(DobbleRequest(3, folder=folder and str(folder), step=name), **options)
        qtbot.waitUntil(lambda: you.window.controller.library.reading is None)
        return you

    return start


def states(you):
    return [card.state for card in you.table.scene.regions[0].cards]


def pick(you, *, right=True):
    card = you.game.game.card
    left = (it for it in card.choices if (it == card.asked) == right and it not in card.missed)
    return you.press(str(card.choices.index(next(left)) + 1), "Return")


def finish(you, clock):
    while not you.game.over:
        pick(you)
        clock.wait(3)


def cues(you):
    you.set(sound=True)
    you.window.context.sounds.played.connect(lambda *cue: played.append(cue))
    return (played := [])


def test_a_wrong_choice_fades_and_the_find_is_rewarded_and_recorded(step, clock):
    you = step("three")
    assert you.rows("Cards") == ["Find the horse.", "camera", "penguin", "horse"]
    assert you.focus() == "Find the horse."
    clock.wait(2)
    assert pick(you, right=False) == "That was the camera."
    assert (states(you), you.focus()) == (["faded", "plain", "plain"], "Find the horse.")
    assert (you.click("Cards", 1), you.press("Right"), you.focus()) == ("", "", "penguin")
    clock.wait(1.5)
    assert you.click("Cards", 3) == "Yes, the horse!"
    assert you.table.scene.regions[0].stars == (True, False, False, False, False)
    clock.wait(3)
    assert states(you) == ["plain"] * 3
    finish(you, clock)
    assert (you.table.scene.prompt, you.table.scene.line) == ("Well done!", "You have 5 stars.")
    (path,) = (you.window.controller.profile.folder / "games/dobble-steps/finished").iterdir()
    first = saves.read(FORMAT, path).game.cards[0]
    assert first.picks == [(first.choices[0], 2), (first.asked, 3.5)]
    you.press("Esc", "Ctrl+T")
    assert "Three choices" in you.exposed(you.dialog)


def test_the_right_picture_calls_after_a_while_and_a_pause_does_not_count(step, clock):
    you = step("three", motion="off")
    played = cues(you)
    clock.wait(7)
    you.press("Esc")
    clock.wait(600)
    assert "horse" not in you.rows("Cards")
    you.press("Esc")
    assert "calling" not in states(you)
    clock.wait(8)
    assert (states(you)[2], you.said[-1]) == ("calling", "Here on the right: the horse.")
    assert (played, you.table.board.area.cards.along) == ([("turn", 0.8)], 1)
    clock.wait(3600)
    assert (you.game.game.done, clock.pending()) == (0, [])


def test_the_call_can_be_turned_off(step, clock):
    you = step("two", **{CALL_AFTER.key: 0})
    clock.wait(3600)
    assert states(you) == ["plain", "plain"]


@pytest.mark.parametrize(
    ("reward", "sounds"), [("full", ["win"]), ("calm", ["right"]), ("none", [])]
)
def test_a_reward_can_be_turned_down_and_only_a_full_one_moves(step, reward, sounds):
    you = step("one", motion="on", **{REWARD.key: reward})
    played, cards = cues(you), you.table.board.area.cards
    you.press("Return")
    assert [name for name, _ in played] == sounds
    frames = []
    for time in (100, 700):
        cards.motion.setCurrentTime(time)
        frames.append(cards.grab().toImage())
    assert (frames[0] != frames[1]) == (reward == "full")


@pytest.mark.parametrize("switches", [0, 1, 2])
def test_any_press_turns_one_card_and_no_press_cuts_its_reward_short(step, clock, switches):
    you = step("press", switches=switches)
    window, corner = you.window.windowHandle(), QPoint(30, 500)
    presses = [
        lambda: you.press("Space"),
        lambda: you.press("Return"),
        lambda: you.press("Ctrl+Q"),
        lambda: QTest.mouseClick(window, Qt.MouseButton.RightButton, pos=corner),
        lambda: pad.press("b"),
    ]
    pad = VirtualPad(you)
    for count, press in enumerate(presses, 1):
        assert len(you.window.aids.scanner.stops()) == 1
        press()
        assert you.said[-1].startswith("Look, the ")
        for other in presses:
            other()
        assert (you.game.game.found, len(you.game.moves)) == (count, 2 * count - 1)
        clock.wait(3)
    you.press("K")
    assert you.game.over
    clock.wait(2)
    you.press("K")
    assert (you.game.over, you.game.step) == (False, "press")


def test_a_scan_has_only_the_choices_until_the_result(step, clock):
    you = step("two", switches=2)
    assert [you.press("Space") or you.focus() for _ in "123"] == ["horse", "penguin", "horse"]
    you.press("Space", "Return")
    assert you.focus() == "horse"
    you.press("Return")
    clock.wait(3)
    while not you.game.over:
        you.table.seat.play(you.game.legal_moves[0])
    assert you.window.aids.scanner.stops()[-1].name() == "Pause and more"


@pytest.mark.parametrize("name", ["press", "two"])
def test_banging_leaves_neither_the_game_nor_a_setting_changed(step, clock, name):
    you, chance = step(name, switches=0), Random(1)
    table, stored = you.table, you.window.context.settings
    changes = []
    stored.set = lambda *change, **_how: changes.append(change)
    for key in ["A", "B", *chance.choices([*KEYS, "Esc"], k=400)]:
        if key == "Alt":
            QTest.keyClick(you.window.windowHandle(), Qt.Key.Key_Alt)
        else:
            combination = QKeySequence(key)[0]
            QTest.keyClick(
                you.window.windowHandle(), combination.key(), combination.keyboardModifiers()
            )
        clock.wait(0.1)
        elsewhere = QApplication.activePopupWidget() or you.dialog
        assert (you.table, you.window.isVisible(), elsewhere, changes) == (table, True, None, []), (
            key
        )
        assert not isinstance(QApplication.focusWidget(), QMenuBar)


@pytest.mark.parametrize("over", [False, True])
@pytest.mark.parametrize("name", STEPS)
def test_a_helper_leaves_with_escape_and_the_menu(step, name, over):
    you = step(name)
    while over and not you.game.over:
        you.table.seat.play(you.game.legal_moves[0])
    assert you.press("Esc").startswith("Paused.")
    you.press("F10")
    QApplication.activePopupWidget().close()
    you.window.focus_table()
    you.press("Alt+Home")
    assert you.window.controller is you.window.home_screen


def test_the_step_is_kept_and_a_game_goes_on_after_a_restart(step, sit, clock):
    you = step("three")
    pick(you, right=False)
    before = you.game
    you.window.close()
    you = sit()
    you.window.home_screen._enter("dobble", "go_on")
    assert (you.game, states(you)[0]) == (before, "faded")
    assert you.said[-1] == "Dobble: Three choices. penguin or horse?"
    you.window.home_screen._enter("dobble", "play")
    assert (you.game.step, you.game.moves) == ("three", [])


def test_the_set_up_leads_to_a_step_and_back_to_whole_cards(sit):
    you = sit(DobbleRequest(1, 3))
    you.press("Ctrl+N", "Left", "Tab", "Right")
    assert not you.dialog.fields["seconds"].isVisible()
    you.dialog.fields["sound"].value = True
    you.press("Return")
    stored = you.window.context.settings
    assert (you.game.step, stored[STEP], stored[SOUND]) == ("one", "one", True)
    you.press("Esc", "Ctrl+1", "Ctrl+2")
    assert you.game.step == "one"
    you.press("Ctrl+N", "Right", "Return")
    assert (you.game.rules.size, stored[STEP]) == (3, "")


def test_a_replay_shows_each_pick_and_nothing_happens_by_itself(step, clock):
    you = step("two")
    pick(you, right=False)
    finish(you, clock)
    you.press("Ctrl+G")
    assert you.press("]") == "That was the penguin."
    assert (you.press("]"), states(you)) == ("Yes, the horse!", ["found", "faded"])
    clock.wait(60)
    assert you.table.presenter.replaying.shown == 2
    you.press("Esc")
    assert you.table.scene.prompt == "Well done!"


def test_a_deck_of_one_picture_is_asked_for_among_built_in_ones(step, clock, tmp_path):
    you = step("three", fruit(tmp_path / "one", 1))
    for _ in range(2):
        assert (you.focus(), len({*you.rows("Cards")})) == ("Find apple.", 4)
        pick(you)
        clock.wait(3)
    assert "apple" not in FORMAT.dumps(you.game)


def test_a_stored_game_whose_pictures_have_gone_gives_way_to_a_new_one(step, sit, qtbot, tmp_path):
    step("two", folder := fruit(tmp_path / "few", 3)).window.close()
    next(folder.glob("*.png")).unlink()
    you = sit()
    you.window.home_screen._enter("dobble", "go_on")
    qtbot.waitUntil(lambda: "so this is a new game" in " ".join(you.said))
    assert len(you.game.heading.pictures) == 2


@pytest.mark.parametrize("speech", ["auto", "voice"])
def test_a_recording_follows_the_question_and_the_find(
    step, clock, qtbot, monkeypatch, home, tmp_path, speech
):
    ears, deck = Ears(monkeypatch), recorded_deck(home, tmp_path, recorded=(1, 2), count=2)
    ears.names |= {it.recording: own_name(it) for it in deck.load().pictures}
    monkeypatch.setattr("qtcards.games.dobble.listening._USUAL_PER_CENT", 5)
    you = step("two", deck.folder, speech=speech, sound=True)
    announcer = you.window.context.announcer

    def heard():
        you.settle()
        qtbot.waitUntil(lambda: not (announcer.voice.busy or announcer._reciter.busy))
        return ears.heard

    name = you.focus().removeprefix("Find ").rstrip(".")
    assert heard()[-1] == f"[{name}]"
    pick(you)
    assert heard()[-2:] == [f"Yes, {name}!", f"[{name}]"]
    ears.forget()
    clock.wait(3)
    other = you.focus().removeprefix("Find ").rstrip(".")
    assert heard()[1:] == [*([f"Find {other}."] if speech == "voice" else []), f"[{other}]"]


def test_the_pictures_are_chosen_for_the_step_and_whole_cards_are_printed(step):
    you = step("two")
    game = you.game
    you.press("Esc", "Ctrl+I")
    assert "One is enough for the first steps." in you.exposed(you.dialog)
    you.press("Esc")
    assert you.game is game
    you.press("Ctrl+P")
    assert type(you.dialog).__name__ == "PrintDialog"
