"""The home screen, "How I play", the hint at the first start, and full screen."""

import random
from collections import defaultdict
from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QScrollArea

from qtcards import hitotsu, registry
from qtcards.access.announcer import Announcer
from qtcards.access.voice_hint import VoiceHint
from qtcards.games.dobble import settings as dobble_settings
from qtcards.games.hitotsu import settings as hitotsu_settings
from qtcards.games.hitotsu.positions import played_out
from qtcards.games.hitotsu.set_up import DealRequest
from qtcards.storage import settings
from qtcards.views.home.game_tile import GameTile


def test_a_first_start_shows_home_and_one_press_deals(sit, home):
    you = sit()
    assert (you.said, you.focus()) == (["Home. Choose a game."], "Play Hitotsu")
    assert not (home / "games").exists()
    assert "Hitotsu for 4" in you.press("Return")
    assert you.window.windowTitle() == "Hitotsu – QtCards"


def test_only_an_unfinished_game_or_a_request_passes_home_by(sit):
    first = sit(DealRequest(7))
    assert first.game.seed == 7
    assert sit().focus() == "Play Hitotsu"  # The other window has that game.
    first.window.close()
    second = sit()
    assert second.game.seed == 7
    second.table.start(played_out(second.game))
    second.window.close()
    assert sit().focus() == "Play Hitotsu"


def test_home_holds_the_game_and_goes_on_with_it(sit):
    you = sit(DealRequest(7))
    table = you.table
    assert you.press("Alt+Home") == "Home. Choose a game."
    assert (you.focus(), table.presenter.holds) == ("Go on with Hitotsu", {"away"})
    assert you.press("Return") == table.presenter.where_we_are()
    assert (you.game.seed, table.presenter.holds) == (7, set())


def test_play_deals_with_the_last_set_up(sit):
    you = sit(DealRequest(7))
    last = hitotsu.start(["Ann", "Bo"], rules=hitotsu.PARTY, computers=[False, True], seed=3)
    you.window.context.settings.set(hitotsu_settings.SETUP, hitotsu.dumps(last))
    you.press("Alt+Home")
    you.click("Play Hitotsu")
    assert (you.game.players, you.game.rules) == (last.players, last.rules)
    assert you.game.seed not in (3, 7)


@pytest.mark.parametrize(
    "button",
    [
        *(f"{way} {game}" for way in ("Set up", "Learn") for game in ("Hitotsu", "Dobble")),
        *("Host a table", "Join a table", "How I play", "Add a profile"),
    ],
)
def test_a_dialog_that_is_cancelled_leaves_you_on_home_with_nothing_dealt(sit, home, button):
    you = sit()
    you.click(button)
    assert you.dialog
    you.press("Esc")
    assert (you.dialog, you.window.windowTitle(), you.focus()) == (None, "QtCards", button)
    assert not (home / "games").exists()


@pytest.mark.parametrize("keys", [("Tab",), ("Right",), ("Space",)])
def test_tab_the_arrows_and_a_switch_each_reach_every_button(sit, keys):
    you, reached = sit(switches=2 * (keys == ("Space",))), set()
    for _ in you.buttons():
        you.press(*keys)
        reached.add(you.focus())
    assert reached == you.buttons().keys()


def test_every_command_of_the_window_works_from_home(sit):
    you = sit()
    for name in [
        each.name for each in you.window.commands if each.name not in ("quit", "languages")
    ]:
        you.window.home_screen.open()
        you.window.commands.run(name)
        you.settle()
        you.window.menus.close()
        while you.dialog:
            you.dialog.reject()
        you.settle()
        assert you.whereabouts()[0].window() is you.window, name


def test_the_language_button_is_in_the_other_language(sit):
    you = sit()
    assert you.click("日本語") == "ホームです。ゲームを選んでください。"
    you.click("English")
    assert you.window.context.settings[settings.LANGUAGE] == "en"


def test_full_screen(sit):
    you = sit()
    assert (you.press("F11"), you.window.isFullScreen()) == ("Full screen is on.", True)
    assert (you.press("F11"), you.window.isFullScreen()) == ("Full screen is off.", False)


def test_how_i_play_applies_each_choice_at_once_and_takes_it_back(sit):
    you = sit(pace=None)
    own = you.window.context.settings
    own.set(dobble_settings.SECONDS, 30)
    you.click("How I play")
    small = you.dialog.font().pointSizeF()
    assert you.press("Return") == "Everything is now this large."
    assert you.focus().startswith("See it larger, on")
    you.press("Tab", "Right", "Right")
    assert (own[settings.SCALE], you.dialog.font().pointSizeF() > 1.9 * small) == (200, True)
    you.press("Shift+Tab", "Return", "End", "Return")
    timing = settings.SCALE, settings.PACE, dobble_settings.SECONDS
    assert [own[each] for each in timing] == [100, "wait", None]
    you.press("Return")
    assert [own[each] for each in timing] == [100, "auto", 30]


def test_how_i_play_leaves_the_voice_off_where_there_is_none(sit, monkeypatch):
    monkeypatch.setattr("qtcards.access.voice.system_speech", lambda _parent: None)
    you = sit()
    you.click("How I play")
    assert "speech" in you.press("Right", "Return")
    assert you.focus().startswith("Hear it, off")


def test_hear_it_turns_on_only_the_sounds_beside_a_screen_reader(sit, monkeypatch):
    monkeypatch.setattr(Announcer, "listening", True)
    own = (you := sit()).window.context.settings
    you.click("How I play")
    assert you.press("Right", "Return").startswith("Sounds are on. Your screen reader")
    assert (own[settings.SOUND], you.window.context.announcer.speaks_itself) == (True, False)
    assert own[settings.SPEECH] != "voice"
    assert you.focus().startswith("Hear it, on")
    assert you.press("Return") == "Sounds are off."


@pytest.fixture
def hint(sit, monkeypatch):
    """Start as the first time, and record what the voice says."""

    def start(**options):
        you, spoken = sit(**options), []
        monkeypatch.setattr(you.window.context.announcer.voice, "start", lambda: True)
        monkeypatch.setattr(you.window.context.announcer.voice, "say", spoken.append)
        assert you.window.profiles.is_first_start
        you.window.offer_voice()
        return you, you.window.windowHandle().findChild(VoiceHint).timer, spoken

    return start


def test_after_ten_silent_seconds_the_voice_says_its_key_at_the_first_start_only(hint, sit):
    _, timer, spoken = hint()
    assert (timer.interval(), timer.isActive(), timer.isSingleShot()) == (10_000, True, True)
    timer.timeout.emit()
    assert spoken == ["This is QtCards. To turn the voice on, press F8."]
    assert not sit().window.profiles.is_first_start


@pytest.mark.parametrize("press", ["key", "click"])
def test_any_press_calls_the_hint_off(hint, press):
    you, timer, _ = hint()
    if press == "key":
        you.press("Tab")
    else:
        QTest.mouseClick(you.window.windowHandle(), Qt.MouseButton.RightButton)
    assert not timer.isActive()


def test_a_readers_user_gets_no_hint(hint, monkeypatch):
    you, timer, spoken = hint()
    monkeypatch.setattr(type(you.window.context.announcer), "listening", True)
    timer.timeout.emit()
    assert spoken == []


def test_how_i_play_learns_a_switch_which_then_works_the_dialog(sit):
    you = sit()
    own, scanner = you.window.context.settings, you.window.aids.scanner
    you.click("How I play")
    assert "Press" in you.press("Right", "Right", "Return")
    scanner.timer.timeout.emit()
    assert "The ring moves by itself." in you.press("K")
    for _ in range(20):
        if not you.focus().startswith("Nothing timed"):
            scanner.step()
    you.press("K")
    assert (own[settings.SWITCHES], own[dobble_settings.SECONDS]) == (1, None)


def tile_of(you, button):
    return you.buttons()[button].parentWidget()


def picture_in(tile):
    return QPoint(tile.width() // 2, tile.height() // 4)


def test_a_click_on_a_picture_plays_that_game_or_goes_on_with_it(sit):
    you = sit()
    tile = tile_of(you, "Play Dobble")
    QTest.mouseClick(tile, Qt.MouseButton.RightButton, pos=picture_in(tile))
    QTest.mousePress(tile, Qt.MouseButton.LeftButton, pos=picture_in(tile))
    QTest.mouseRelease(tile, Qt.MouseButton.LeftButton, pos=QPoint(-20, 0))
    assert you.window.windowTitle() == "QtCards"
    QTest.mouseClick(tile, Qt.MouseButton.LeftButton, pos=picture_in(tile))
    assert you.window.windowTitle() == "Dobble – QtCards"
    you = sit(DealRequest(7))
    you.press("Alt+Home")
    tile = tile_of(you, "Go on with Hitotsu")
    QTest.mouseClick(tile, Qt.MouseButton.LeftButton, pos=picture_in(tile))
    assert you.game.seed == 7


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_tiles_line_up_and_no_button_wraps_at_any_size(sit, language):
    you, dice = sit(DealRequest(7), language=language), random.Random(4)
    you.press("Alt+Home")
    tiles = you.table.findChildren(GameTile)
    assert len(tiles) == len(registry.GAMES)
    cases = [(1280, 720, 100), (800, 600, 100), (800, 600, 400)]
    cases += [(dice.randint(800, 1900), dice.randint(600, 1000), n) for n in settings.SCALES]
    for width, height, scale in cases:
        you.window.resize(width, height)
        you.set(scale=scale)
        levels = defaultdict(set)
        for tile in tiles:
            buttons = [each for each in tile.buttons.values() if each.isVisible()]
            name, (main,) = tile.findChild(QLabel), [each for each in buttons if each.main]
            levels[tile.y()].add((tile.width(), tile.height(), name.y(), main.y()))
            for button in buttons:
                assert button.width() >= button.sizeHint().width(), (width, height, scale)
                assert tile.rect().contains(button.geometry())
            for first, second in combinations([name, *buttons], 2):
                assert not first.geometry().intersects(second.geometry())
        assert all(len(each) == 1 for each in levels.values()), (width, height, scale)
        if scale == 100:
            assert len(levels) == 1
            assert all(tile.findChild(QLabel).y() > 100 for tile in tiles), "no room for a picture"
            assert you.table.findChild(QScrollArea).verticalScrollBar().maximum() == 0
