"""Dobble under the real Orca, played from what it says."""

import pytest

from tests import by_ear
from tests.folders import fruit

pytestmark = pytest.mark.orca


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_whole_deck_by_ear(listen, language):
    by_ear.play_dobble(listen(*by_ear.DOBBLE, language=language), language)


def test_the_pictures_dialog_says_each_thing_once(listen, tmp_path):
    mine = fruit(tmp_path / "mine")
    (mine / "bad.png").write_text("?")
    desktop = listen("dobble", "-i", mine)
    desktop.wait_for("bad.png is skipped")
    desktop.press("ctrl+i")
    desktop.wait_for("^13 pictures in use")
    desktop.press("Tab", "Tab", "Tab")
    desktop.wait_for("^apple")
    desktop.wait_for("^Space leaves a picture out")
    desktop.press("space")
    desktop.wait_for("^Left out. 12 pictures")
    desktop.press("shift+Tab", "shift+Tab", "shift+Tab")
    desktop.wait_for("^12 pictures in use")
    desktop.press("Up")
    assert sum("pictures in use" in words for words in desktop.heard()) == 1
    assert "layered pane" not in str(desktop.events)
