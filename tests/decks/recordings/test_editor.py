"""Recording, hearing and deleting, by keyboard."""

import subprocess
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QBuffer, QByteArray
from PySide6.QtMultimedia import QAudioFormat
from PySide6.QtWidgets import QLineEdit

from qtcards.decks.editor import microphone, recording_tools
from qtcards.games.dobble.set_up import DobbleRequest
from qtcards.storage import audio
from tests.ears import Ears, beep, pitch_of, recorded_deck, wav

QUIET = bytes(2 * 48_000)


@pytest.fixture
def you(sit, qtbot, monkeypatch, home, tmp_path):
    ears, deck = Ears(monkeypatch), recorded_deck(home, tmp_path, recorded=[2])
    you = sit(DobbleRequest(1, 3, str(deck.folder)))
    qtbot.waitUntil(lambda: you.window.controller.library.reading is None)
    you.press("Ctrl+I")
    you.editor, you.ears, you.deck = you.dialog.edit(), ears, deck
    you.settle()
    you.press("Tab", "Tab", "Tab", "Tab")
    assert you.focus() == "Record"
    return you


@pytest.fixture
def speak(monkeypatch):
    """Have a microphone of 48 kHz give some samples. The result lists those that are open."""
    form, opened = QAudioFormat(), []
    form.setSampleRate(48_000)
    form.setChannelCount(1)
    form.setSampleFormat(QAudioFormat.SampleFormat.Int16)

    def give(samples):
        class Source(QBuffer):
            def __init__(self, _device, _form, parent):
                super().__init__(parent)
                self.setData(QByteArray(samples))
                self.format, self.reset = lambda: form, lambda: opened.remove(self)

            def start(self):
                opened.append(self)
                return self.open(QBuffer.OpenModeFlag.ReadOnly) and self

        device = SimpleNamespace(preferredFormat=lambda: form)
        monkeypatch.setattr("PySide6.QtMultimedia.QAudioSource", Source)
        monkeypatch.setattr(microphone, "default_device", lambda: device)
        return opened

    monkeypatch.setattr(recording_tools, "_TONE_MS", 0)
    return give


def first(you):
    return you.deck.load().pictures[0].recording


def test_one_press_records_until_the_speaker_stops_and_plays_it_back(speak, you, qtbot):
    opened = speak(QUIET + beep(500, 0.3, 48_000) + QUIET)
    assert you.press("Return") == ""
    qtbot.waitUntil(lambda: you.said[-1] == "The recording is kept. It lasts 0.5 seconds.")
    assert (pitch_of(first(you)), opened) == (pytest.approx(500, rel=0.02), [])
    assert (you.focus(), you.rows("Pictures")[0]) == (
        "Record",
        "apple, with a sound",
    )
    you.ears.names[first(you)] = "apple"
    you.press("End", "Left", "Return")
    assert you.ears.heard[-1] == "[apple]"
    you.press("End", "Return")
    you.dialog.accept()
    assert (you.said[-1], first(you)) == ("The recording is deleted.", b"")


def test_a_long_sound_is_cut_at_the_limit(speak, you, qtbot):
    speak(beep(500, 1, 48_000) * 5)
    you.press("Return")
    qtbot.waitUntil(lambda: bool(first(you)))
    assert audio.seconds(first(you)) == 4


def test_silence_replaces_nothing(speak, you, qtbot):
    you.deck.record("0001.png", beep())
    opened = speak(QUIET)
    you.press("Return")
    qtbot.waitUntil(lambda: bool(opened))
    assert you.editor.fields.recording.status.text.startswith("Speak now.")
    assert you.press("Return").startswith("Nothing was heard.")
    assert (first(you), opened) == (beep(), [])


@pytest.mark.parametrize("leave", [lambda it: it.reject(), lambda it: it.view.go_to(1)])
def test_the_microphone_closes_when_the_picture_is_left(speak, you, qtbot, leave):
    opened = speak(beep(500, 0.3, 48_000))
    you.press("Return")
    qtbot.waitUntil(lambda: bool(opened))
    leave(you.editor)
    assert (opened, first(you)) == ([], b"")


def test_no_microphone_is_said(you, monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    assert you.press("Return").startswith("No microphone was found.")


def test_a_file_is_taken_or_refused(you, tmp_path, qtbot):
    def choose(data):
        (path := tmp_path / "ann.wav").write_bytes(data)
        you.editor.fields.recording.tools.setFocus()
        you.press("Home", "Right", "Return")
        you.dialog.findChild(QLineEdit).setText(str(path))
        you.dialog.accept()
        you.settle()

    choose(b"?")
    assert ("Save it as MP3 or WAV" in you.said[-1], first(you)) == (True, b"")
    choose(wav(beep(700, 0.1)))
    qtbot.waitUntil(lambda: you.said[-1].startswith("The recording is kept."))
    assert pitch_of(first(you)) == pytest.approx(700, rel=0.02)


def test_the_dialog_says_when_sounds_are_off(you):
    assert "Sounds are off" in you.editor.intake.standing()
    you.set(sound=True)
    assert "Sounds are off" not in you.editor.intake.standing()


def test_the_editor_loads_no_library_for_sound_until_it_is_needed():
    check = "import sys, qtcards.decks.editor.pictures_dialog; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", check], text=True).split()
    assert not {"miniaudio", "PySide6.QtMultimedia"} & {*loaded}
