"""The page of players, and a profile's own home screen."""

import json
import shutil
from dataclasses import replace
from urllib.request import ProxyHandler, build_opener

import pytest
from PIL import Image
from PySide6.QtWidgets import QApplication, QFileDialog

from qtcards import hitotsu
from qtcards.decks.library.store import Store
from qtcards.decks.library.stored_deck import prepare
from qtcards.decks.pictures import quietly
from qtcards.decks.reading import folder
from qtcards.net import addresses
from qtcards.storage import settings
from qtcards.storage.own_home import BUTTONS, GameButton
from qtcards.words import translator
from tests.progress import store_alone
from tests.reference import ROOT
from tests.views.driver import find


@pytest.fixture
def you(sit):
    """Sit a teacher at the page, with Fox chosen."""
    you = sit(profile="Teacher", pace=None)
    you.fox = you.window.profiles.add("Fox", "owl")
    you.press("Ctrl+Shift+P", "Up")
    assert you.focus() == "Fox, Usual settings"
    return you


def stored(profile):
    path = profile.folder / "settings.json"
    return json.loads(path.read_bytes()) if path.exists() else {}


def pick(you, view, title):
    return you.click(view, next(n for n, row in enumerate(you.rows(view)) if row.startswith(title)))


def add_game(you, game):
    pick(you, "Fox’s home screen", "Add a game")
    you.click("Which game?", you.rows("Which game?").index(game))


def stops(you):
    widgets = (stop.widget for stop in you.window.aids.scanner.stops())
    return [it.accessibleName() for it in widgets if it.parent() is not you.window.switch_bar]


def lock(home):
    home.mkdir(exist_ok=True)
    shutil.copy(ROOT / "tests/samples/lock-1.json", home / "lock.json")


def test_a_helper_changes_another_and_keeps_their_own_settings(you):
    own, before = you.window.context.settings, stored(you.window.profiles.current)
    assert pick(you, "How Fox plays", "Use a switch") == "“Use a switch” is on for Fox."
    pick(you, "How Fox plays", "See it larger")
    you.click("Fine-tune how Fox plays")
    you.dialog.fields[settings.SCALE].value = 400
    you.dialog.switches[0].listen()
    you.press("X", "Esc")
    you.click("Settings for Fox")
    you.dialog.search.setText("日本語")
    you.press("Tab", "End")
    you.dialog.search.setFocus()
    you.dialog.search.setText("full screen")
    you.press("Tab", "Return", "F12", "Esc")
    assert stored(you.fox) == {
        "v": 1,
        "switches": 1,
        "scale": 400,
        "first_switch": "key:X",
        "language": "ja",
        "keys": {"window.full-screen": "F12"},
    }
    assert you.rows("Profiles") == ["Fox, 400%, Use a switch, 日本語", "Teacher, Usual settings"]
    assert (own[settings.SCALE], own[settings.SWITCHES], translator.current().language) == (
        100,
        0,
        "en",
    )
    assert stored(you.window.profiles.current) == before


def test_adding_renaming_and_erasing_open_no_other_profile(you):
    profiles = you.window.profiles
    you.click("Add a profile")
    you.dialog.name.setText("Bo")
    you.press("Return")
    assert you.focus() == "Bo, Usual settings"
    you.click("The name and face of Bo")
    you.dialog.name.setText("Zoe")
    you.press("Return")
    assert [row.split(",")[0] for row in you.rows("Profiles")] == ["Fox", "Teacher", "Zoe"]
    you.click("The name and face of Zoe")
    you.click("Erase for good…")
    you.dialog.accept()
    you.settle()
    assert (len(you.rows("Profiles")), profiles.current.name) == (2, "Teacher")
    pick(you, "Profiles", "Fox")
    you.click("Let Fox play")
    assert (you.dialog, profiles.current) == (None, you.fox)


def test_the_chart_is_spoken_and_exported(you, tmp_path):
    for day, misses in enumerate(([1, 1, 1, 0, 0], [1, 0, 0, 0, 0])):
        store_alone(you.fox.folder, day, misses, 8 - 2 * day)
    you.press("Esc", "Ctrl+Shift+P", "Up")
    chart = "Right at the first try, From 40% to 80% in 2 games. A find takes 6 seconds."
    assert you.rows(chart) == [
        "Nov 3: 1 game. 40% right at the first try. A find takes 8 seconds.",
        "Nov 4: 1 game. 80% right at the first try. A find takes 6 seconds.",
    ]
    assert you.rows("Often mixed up")[0].endswith(", 2 times, last on Nov 4")
    pick(you, "Chart", "Time for a find")
    assert you.view("Time for a find, From 8 seconds to 6 seconds in 2 games.")
    you.click("Export the progress of Fox")
    dialog = you.window.findChild(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "Fox.csv"))
    assert len((tmp_path / "Fox.csv").read_text("utf-8-sig").splitlines()) == 3
    dialog.fileSelected.emit(str(tmp_path / "gone" / "Fox.csv"))
    assert "cannot be saved" in you.said[-1]


def test_buttons_are_made_with_the_set_up_and_deal_as_they_were_made(you):
    add_game(you, "Dobble")
    assert you.dialog.windowTitle() == "Dobble for Fox"
    you.dialog.set_up.choose("size", 3)
    you.dialog.set_up.deck.take("food")
    assert you.click("Keep this button") == "The home screen has Dobble, 3 pictures."
    add_game(you, "Hitotsu")
    you.dialog.set_up.choose("preset", "party")
    you.dialog.set_up.choose("jump_in", False)
    you.click("Keep this button")
    add_game(you, "Dobble")
    you.dialog.set_up.choose("size", 4)
    you.dialog.set_up.deck.take("animals")
    you.click("Keep this button")
    assert "dobble.size" not in stored(you.window.profiles.current)
    you.click("Let Fox play")
    first, second, third = stops(you)
    assert (first, third) == (
        "Dobble, 3 pictures, 60 seconds, Food",
        "Dobble, 4 pictures, 60 seconds, Animals",
    )
    for name, size, deck in ((first, 3, "food"), (third, 4, "animals"), (first, 3, "food")):
        you.click(name)
        assert (you.game.rules.size, you.window.controller.library.key) == (size, deck)
        you.press("Alt+Home")
    you.click(second)
    assert (you.game.players[0], you.game.rules) == ("Fox", replace(hitotsu.PARTY, jump_in=False))


def test_a_button_is_changed_moved_and_removed(you):
    for game in ("Hitotsu", "Dobble together"):
        add_game(you, game)
        you.click("Keep this button")
    view = "Fox’s home screen"
    for row, answer in ((1, "Put first"), (1, "Change"), (0, "Remove")):
        you.click(view, row)
        pick(you, "This button", answer)
        if answer == "Change":
            you.dialog.set_up.choose("preset", "japanese")
            you.click("Keep this button")
    assert you.rows(view) == ["Hitotsu, Japanese, One round", "Add a game"]


def test_a_button_waits_for_its_deck_whose_pictures_progress_then_names(sit, home, tmp_path, qtbot):
    for n, name in enumerate(["Ai", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]):
        Image.new("RGB", (40, 40), (n * 35, 0, 255 - n * 35)).save(tmp_path / f"Pupil {name}.png")
    deck = Store(home).create("Our class", prepare(folder.load(tmp_path).pictures, quietly))
    you = sit(profile="Fox")
    you.set(**{BUTTONS.key: [GameButton("dobble", {"size": 3}, deck.folder.name)]})
    you.press("Alt+Home")
    heard = you.click("Dobble, 3 pictures, 60 seconds, Our class")
    assert heard.startswith("Reading the pictures…")  # They may be ready by now.
    qtbot.waitUntil(
        lambda: (
            you.window.controller is not you.window.home_screen
            and not you.window.controller.library.reading
        )
    )
    you.press("Space")
    wrong = next(n for n, name in enumerate(you.rows("Deck")) if name not in you.rows("Pile"))
    picked = you.rows("Deck")[wrong]
    you.press(str(wrong + 1), "Return")
    find(you)
    you.press("Ctrl+Shift+P")
    [pair] = you.rows("Often mixed up")
    assert (pair.count("Pupil"), f"and {picked}, 1 time" in pair) == (2, True)
    assert not any(b"Pupil" in path.read_bytes() for path in home.glob("games/**/*.*"))


def test_a_button_whose_deck_is_deleted_says_so_and_deals_built_in_pictures(sit):
    you = sit(profile="Fox")
    you.set(**{BUTTONS.key: [GameButton("dobble", {"size": 3}, "0a1b2c3d")]})
    you.press("Alt+Home")
    assert "has been deleted" in you.press("Return")
    assert (you.game.rules.size, you.window.controller.library.key) == (3, "all")


def test_nothing_timed_holds_for_the_buttons_too(you):
    add_game(you, "Dobble")
    you.click("Keep this button")
    pick(you, "How Fox plays", "Nothing timed")
    you.click("Let Fox play")
    you.press("Return")
    assert you.game.rules.seconds is None


def test_the_sample_opens_and_what_is_unknown_in_it_is_passed_over(sit, home):
    home.mkdir()
    shutil.copy(ROOT / "tests/samples/settings-1-home.json", home / "settings.json")
    you = sit()
    assert stops(you)[:2] == ["Dobble, 4 pictures, No limit, Food", "Hitotsu, Duel, One round"]
    you.press("Right", "Return")
    assert (you.game.rules, you.game.levels, you.game.size) == (hitotsu.DUEL, (None, "casual"), 1)


def test_a_switch_stops_only_at_its_own_buttons_and_a_helper_reaches_the_rest(sit, home):
    lock(home)
    you = sit(profile="Fox")
    you.set(switches=2)
    assert not {"Add a profile", "Host a table", "How I play", "Players", "Unlock"} & {*stops(you)}
    assert {"Play Hitotsu", "Join a table"} < {*stops(you)}
    you.set(**{BUTTONS.key: [GameButton("hitotsu")]})
    you.press("Alt+Home")
    assert (stops(you), you.focus()) == (
        ["Hitotsu, Classic, One round"],
        "Hitotsu, Classic, One round",
    )
    you.click("Everything, on the usual home screen")
    you.dialog.field.setText("2468")
    you.dialog.accept()
    you.settle()
    assert you.focus() == "Play Hitotsu"
    you.click("Players")
    assert you.dialog.windowTitle() == "This is locked"
    you.press("Esc", "Alt+Home")
    assert you.focus() == "Hitotsu, Classic, One round"


def test_a_switch_gets_back_from_the_own_home_screen_of_a_wrong_face(sit):
    you = sit(profile="Fox")
    you.set(switches=2)
    owl = you.window.profiles.add("Owl", "owl")
    you.window.profiles.settings_of(owl).set(BUTTONS, [GameButton("hitotsu")])
    you.window.people.choose(owl)
    you.press("Space", "Return")
    assert you.dialog.windowTitle() == "Who is playing?"
    you.press("Space", "Space", "Return")
    assert (you.window.profiles.current.name, QApplication.activeModalWidget()) == ("Fox", None)


def test_hosting_offers_no_profile_until_that_is_chosen_for_the_table(you, qtbot):
    you.press("Esc")
    for how, offers in ((None, False), ("animals", True), (None, False)):
        you.press("Ctrl+H")
        you.dialog.network.value = addresses.LOOPBACK
        if how:
            you.dialog.faces.value = how
        you.dialog.accept()
        qtbot.waitUntil(lambda: not you.window.controller.is_local)
        page = build_opener(ProxyHandler({})).open(you.window.shared()._session.host.url).read()
        assert (b'data-offers-faces="yes"' in page) == offers
        you.press("Ctrl+L")


def test_a_button_starts_a_first_step_and_leaves_the_players_aids_alone(you):
    add_game(you, "Dobble")
    you.dialog.set_up.choose("size", 0)
    you.dialog.set_up.choose("step", "two")
    you.click("Keep this button")
    you.click("Let Fox play")
    you.set(sound=True, **{"dobble.reward": "calm", "dobble.step": ""})
    you.click("Dobble, Two choices")
    own = you.window.context.settings
    assert (you.game.step, own[settings.SOUND], stored(you.fox)["dobble.reward"]) == (
        "two",
        True,
        "calm",
    )


def test_a_switch_works_the_page_and_chooses_anothers_deck(you):
    you.set(switches=2)

    def choose(start):
        for _ in range(40):
            if (you.focus() or QApplication.focusWidget().text()).startswith(start):
                return you.press("Return")
            you.press("Space")
        raise AssertionError(start)

    for start in ("Nothing timed", "Add a game", "Dobble"):
        choose(start)
    set_up = you.dialog
    set_up.set_up.deck.choose()
    you.settle()
    set_up.set_up.deck.library().choose("animals")
    you.dialog.reject()
    you.settle()
    choose("Keep this button")
    assert (stored(you.fox)["pace"], stored(you.fox)["home.buttons"][0]["deck"]) == (
        "wait",
        "animals",
    )
    assert "dobble.set" not in stored(you.window.profiles.current)
