"""Real keyboard layouts under X11. The numbers are X's codes for places on the keyboard."""

import pytest

from tests import by_ear

pytestmark = pytest.mark.orca


def test_every_layout(listen):
    desktop = listen(*by_ear.KEYBOARDS)
    desktop.wait_for("Your turn")
    for layout in by_ear.LAYOUTS:
        desktop.set_layout(layout)
        by_ear.try_layout(desktop, layout)


def test_the_system_report_finds_orca_and_is_read_line_by_line(listen):
    desktop = listen("--seed", 1)
    desktop.wait_for("Your turn")
    desktop.press("F10", "Left")
    for _ in range(6):
        desktop.press("Down")
        if "System report." in desktop.heard():
            break
    desktop.press("Return")
    desktop.wait_for("^QtCards 0")
    for key, words in (("Down", r"Orca \d+.* is running"), ("Down", "^Route"), ("Tab", "^Copy")):
        desktop.press(key)
        desktop.wait_for(words)
    desktop.press("space")
    assert desktop.wait_for("The report is copied")


def test_f6_reads_each_region_and_its_row(listen):
    desktop = listen(*by_ear.KEYBOARDS)
    desktop.wait_for("Your turn")
    for row in ("Draw", "Draw pile", "You, 7 cards", "The first card", "red five") * 2:
        desktop.press("F6")
        assert sum(each.startswith(row) for each in desktop.heard()) == 1
