"""Detail, sounds, and the choice of output. The real voice is tested in `tests/orca`."""

import runpy
import sys
from array import array
from types import SimpleNamespace

import prism
import pytest
from PySide6.QtWidgets import QApplication

from qtcards.access import readers, sounds, voice
from qtcards.access.outputs import DirectOutput
from qtcards.bundled import RESOURCES
from qtcards.games.dobble.set_up import DobbleRequest
from qtcards.games.hitotsu.set_up import DealRequest
from qtcards.storage import log, settings
from qtcards.views.options import sound_names
from tests.positions import arranged
from tests.reference import ROOT
from tests.views.driver import find


@pytest.mark.parametrize(
    ("detail", "said"),
    [
        ("brief", "Ben, red five. Your turn."),
        ("normal", "Ben plays red five. Your turn."),
        ("full", "Ben plays red five. Ben now holds 2 cards. Your turn. Play red or a five."),
    ],
)
def test_three_levels_of_detail(sit, detail, said):
    you = sit(arranged("R20 R30 G40 G60", "R50 B60 B70"), detail=detail)
    you.press("Return")
    assert you.press("N") == said
    assert you.rows("History")[-1] == "Ben plays red five."


def test_dobble_has_them_too(sit):
    def words(detail):
        you = sit(DobbleRequest(seed=1), detail=detail)
        you.press("Space")
        return len(find(you).split())

    assert words("brief") < words("normal") < words("full")


def listen(you):
    played = []
    you.window.context.sounds.played.connect(lambda *cue: played.append(cue))
    return played


def test_sounds_are_off_until_asked_and_then_come_from_their_seats(sit, monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    you = sit(arranged("R20 R30 G40 G60", "RS0 B60 B70", "Y10", "B10 B20", stock="Y40 Y50"))
    played = listen(you)
    you.press("Return")
    assert played == []
    assert "Sounds cannot be played" in you.press("F7")
    assert "Sounds" not in you.press("N", "N", "Right", "Home")
    assert played[1:] == [("play", -0.8), ("skip", 0), ("draw", 0.8), ("turn", 0), ("tick", 0)]


def test_the_settings_play_and_name_each_sound(sit, monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    you = sit(DealRequest(seed=1))
    played = listen(you)
    you.press("Ctrl+,")
    you.dialog.pages.value = "sounds"
    for row in range(len(sound_names())):
        you.click("Try the sounds", row)
    assert [name for name, _ in played] == [*sound_names()]


def test_the_sounds_are_the_script_s_and_are_short_quiet_and_distinct(tmp_path):
    runpy.run_path(str(ROOT / "packaging" / "make_sounds.py"))["write"](tmp_path)
    assert {path.stem for path in tmp_path.iterdir()} == set(sound_names())
    for path in tmp_path.iterdir():
        assert path.stat().st_size == (RESOURCES / "sounds" / path.name).stat().st_size
        samples = sounds.samples(path.stem)
        assert len(samples) < sounds.RATE
        assert 2000 < max(map(abs, samples)) < 32767 / 4
    assert len({len(sounds.samples(name)) for name in sound_names()}) == len(sound_names())


def test_a_sound_is_panned():
    frames = memoryview(sounds.stereo("play", -0.8)).cast("h")
    assert max(frames[0::2]) > 5 * max(frames[1::2]) > 0


def test_sounds_that_overlap_are_mixed_and_never_overflow():
    assert sounds.mixed(array("h", [1, 2, 3]), array("h", [10])) == array("h", [11, 2, 3])
    assert sounds.mixed(array("h", [1]), array("h", [10, 20])) == array("h", [11, 20])
    assert sounds.mixed(array("h", [30_000, 5]), array("h", [9000])) == array("h", [9000])


def test_your_turn_alerts_the_window(sit, monkeypatch):
    you, alerts = sit(arranged("R20 R30 G40", "R50 B60 B70")), []
    monkeypatch.setattr(QApplication, "alert", alerts.append)
    you.press("Return")
    assert alerts == []
    you.press("N")
    assert alerts == [you.window]


def test_with_no_voice_on_the_system_it_says_so_and_the_reader_goes_on(sit, monkeypatch):
    monkeypatch.setattr(voice, "system_speech", lambda _parent: None)
    you = sit(DealRequest(seed=1))
    usual = you.window.context.announcer.output
    assert you.press("F8").startswith("This system has no voice")
    assert you.window.context.settings[settings.SPEECH] == "auto"
    you.set(speech="voice")
    assert you.window.context.announcer.output is usual
    you.set(speech="off")
    assert you.window.context.announcer.output is None


def test_direct_output_goes_to_the_running_reader_or_else_to_qt_and_never_both(monkeypatch):
    """Only prismatoid's context is a stand-in; its ids, errors and features are its own."""
    spoken, running = [], set()

    class Reader:
        def __init__(self, which):
            if which not in running:
                raise ValueError(which)
            self.which = which

        @property
        def features(self):
            return prism.BackendFeatures(is_supported_at_runtime=self.which in running)

        def speak(self, text, interrupt):
            spoken.append((self.which.name, text, interrupt))

        def braille(self, _text):
            raise RuntimeError("With no display, the speech must not be given again.")

    monkeypatch.setattr(prism, "Context", lambda: SimpleNamespace(create=Reader))
    output = DirectOutput(SimpleNamespace(say=spoken.append))
    for text, started in (("one", [prism.BackendId.PC_TALKER]), ("two", [prism.BackendId.SAPI])):
        running.clear()
        running.update(started)
        output.say(text)
    assert spoken == [("PC_TALKER", "one", False), "two"]


def test_an_output_that_cannot_load_is_logged_once_and_qt_speaks(monkeypatch, request):
    monkeypatch.setitem(sys.modules, "prism", None)
    readers.load_failure.cache_clear()
    request.addfinalizer(readers.load_failure.cache_clear)
    spoken = []
    output = DirectOutput(SimpleNamespace(say=spoken.append))
    output.say("one")
    output.say("two")
    assert spoken == ["one", "two"]
    assert log.read().count("ModuleNotFoundError: import of prism") == 1


@pytest.mark.parametrize("listed", [["flite", "mock", "speechd"], ["speechd", "flite", "mock"]])
def test_the_voice_engines_are_tried_in_one_order(monkeypatch, listed):
    tried = []
    mute = SimpleNamespace(availableLocales=list, deleteLater=list)
    engines = SimpleNamespace(QTextToSpeech=SimpleNamespace(availableEngines=listed.copy))
    monkeypatch.setitem(sys.modules, "PySide6.QtTextToSpeech", engines)
    monkeypatch.setattr(voice, "_engine", lambda name, _parent: tried.append(name) or mute)
    assert voice.system_speech(None) is None
    assert tried == ["speechd", "flite"]
