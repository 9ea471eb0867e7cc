"""The dialog of the settings: its pages, its search, and swapping keys."""

from PySide6.QtWidgets import QApplication

from qtcards.games.hitotsu.set_up import DealRequest
from qtcards.storage import settings


def open_settings(sit, search="", **options):
    you = sit(DealRequest(seed=1), **options)
    you.press("Ctrl+,")
    you.dialog.search.setText(search)
    return you


def shown(you):
    entries = you.dialog.contents.entries
    return [each.control.accessibleName() for each in entries if each.isVisible()]


def test_each_setting_is_on_one_named_page(sit):
    you = open_settings(sit)
    you.press("Tab")
    pages = {}
    while you.focus() not in pages:
        pages[you.focus()] = shown(you)
        you.press("Ctrl+Tab")
    assert [*pages][:2] == ["Seeing", "Hearing"]
    assert "Size" in pages["Seeing"]
    assert "Pass" in pages["Keys of Hitotsu"]
    assert sum(map(len, pages.values())) == len(you.dialog.contents.source.plans)


def test_large_text_gets_the_pages_as_a_list_that_opens(sit):
    you = open_settings(sit, scale=300)
    you.press("Tab", "Down")
    assert (you.focus(), shown(you)[0]) == ("Pages", "Speech")


def test_a_search_looks_through_every_page_until_a_page_is_chosen(sit):
    you = open_settings(sit, "voice")
    assert {"Speech", "Own voice on or off"} <= {*shown(you)}
    you.click("Pages", 0)
    assert (you.dialog.search.text(), shown(you)[0]) == ("", "Language")


def test_a_search_that_finds_many_shows_them_all_in_the_order_of_the_pages(sit, qtbot):
    you = open_settings(sit, "voice", pace=None)  # These are made before their neighbours.
    you.dialog.search.setText("e")
    found = len(you.dialog.contents.source.plans)
    assert 0 < len(shown(you)) < found
    qtbot.waitUntil(lambda: len(shown(you)) == found)
    you.set()
    entries = you.dialog.contents.entries
    assert entries == sorted(entries, key=lambda each: each.y())
    for entry in entries[:40]:
        you.press("Tab")
        assert QApplication.focusWidget() is entry.control


def test_a_reset_takes_in_the_pages_that_were_never_shown(sit):
    you = open_settings(sit)
    own = you.window.context.settings
    own.set(settings.STEP_MS, 500)
    you.dialog.reset_all.click()
    assert own[settings.STEP_MS] == settings.STEP_MS.default


def test_a_setting_is_found_applied_at_once_remembered_and_reset(sit):
    you = open_settings(sit, "ＦＥＬＴ", pace=None)
    you.press("Tab", "Right")
    assert (you.focus(), you.window.context.theme.felt) == ("Blue", "#1F4A7A")
    assert '"felt": "blue"' in (you.window.home / "settings.json").read_text("utf-8")
    assert you.press("Tab", "Space") == "Back to the default."
    assert (you.focus(), you.window.context.theme.felt) == ("Green", "#1C5A49")


def test_the_dialog_follows_a_change_of_language_and_resets_everything(sit):
    you = open_settings(sit, confirm=True, keys={"hitotsu.pass": "X"})
    you.press("Tab", "Tab", "End")
    you.set()
    assert you.dialog.windowTitle() == "設定"
    assert QApplication.focusWidget().accessibleName() == "言語 (Language)"
    you.dialog.reset_all.click()
    you.set()
    stored = you.window.context.settings
    assert you.dialog.windowTitle() == "Settings"
    assert (stored[settings.CONFIRM], stored[settings.KEYS]) == (False, {})


def test_a_key_that_is_taken_can_be_swapped_and_swapped_back(sit):
    you = open_settings(sit, "hitotsu everyone count")
    stored = you.window.context.settings
    you.press("Tab", "Space", "P")
    assert (you.focus(), stored[settings.KEYS]) == ("Swap the keys", {})
    assert you.press("Space") == "Everyone's card count: P, Pass: E."
    assert (you.focus(), you.table.key_of("pass")) == ("Everyone's card count", "E")
    you.press("Tab", "Space", "Space")
    assert stored[settings.KEYS] == {}


def test_a_swap_never_gives_one_key_to_two_commands(sit):
    you = open_settings(sit, "hitotsu everyone count")
    # New game works in Dobble too, where E is taken.
    assert you.press("Tab", "Space", "Ctrl+N", "Space").endswith("New game: no key.")
    you.dialog.search.setText("window quit")
    you.dialog.search.setFocus()
    assert you.press("Tab", "Space", "H", "Space").endswith("Quit: H, Hint: Ctrl+Q.")


def test_a_search_that_finds_nothing_says_so_at_once_and_wherever_focus_goes(sit, qtbot):
    you = open_settings(sit, "xylophone")
    answer = "No setting matches “xylophone”. Try another word."
    assert (you.dialog._nothing.isVisible(), you.dialog._nothing.text) == (True, answer)
    you.press("Tab")
    assert you.focus() != "Reset all settings and keys"
    qtbot.waitUntil(lambda: answer in you.said)
    you.dialog.search.clear()
    assert (you.dialog._nothing.isVisible(), you.dialog.reset_all.isVisible()) == (False, True)
