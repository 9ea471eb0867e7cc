"""Taking a recording from a file."""

import random
from array import array

import pytest

from qtcards.decks.pictures import DeckError
from qtcards.decks.recordings import stored, taking
from qtcards.storage import audio
from tests.ears import beep, pitch_of, wav
from tests.reference import SAMPLES


def taken(tmp_path, data, name="ann.wav"):
    (path := tmp_path / name).write_bytes(data)
    return taking.from_file(path)


@pytest.mark.parametrize(("rate", "channels"), [(8000, 1), (22_050, 1), (48_000, 2)])
@pytest.mark.parametrize("level", [600, 32_000])
def test_any_wav_becomes_the_sound_alone_at_one_loudness(tmp_path, rate, channels, level):
    mono = array("h", bytes(2 * rate) + beep(500, 0.5, rate, level) + bytes(2 * rate))
    frames = array("h", [each for each in mono for _ in range(channels)]).tobytes()
    sound = taken(tmp_path, wav(frames, rate, channels, b"Elm Street"), "アン.WAV")
    assert audio.seconds(sound) == pytest.approx(0.66, abs=0.05)
    assert pitch_of(sound) == pytest.approx(500, rel=0.02)
    assert max(map(abs, array("h", sound))) == 19_000
    assert b"Elm" not in audio.to_wav(sound)


@pytest.mark.parametrize("kind", ["mp3", "flac", "ogg"])
def test_so_do_the_other_kinds(kind):
    assert pitch_of(taking.from_file(SAMPLES / f"tone.{kind}")) == pytest.approx(500, rel=0.02)


def test_the_longest_fits_a_deck(tmp_path):
    sound = taken(tmp_path, wav(bytes(44_100) + beep(seconds=3.98) + bytes(44_100)))
    assert stored.checked(sound) == sound
    assert audio.seconds(sound) > 3.98


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: b"", "Save it as MP3 or WAV"),
        (lambda: b"\0\0\0\x20ftypM4A " + bytes(500), "Save it as MP3 or WAV"),
        (lambda: wav(b""), "only silence|damaged"),
        (lambda: wav(bytes(9000)), "only silence"),
        (lambda: wav(beep(seconds=1) * 5), "at most 4 seconds"),
        (lambda: wav(bytes(2 * 8000 * 600), 8000), "at most 4 seconds"),
        (lambda: bytes(20_000_001), "larger than 20 MB"),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, data, cause):
    with pytest.raises(DeckError, match=rf"ann\.wav.*({cause})"):
        taken(tmp_path, data())


def test_a_missing_file_or_a_folder_is_named_too(tmp_path):
    for path in (tmp_path / "gone.mp3", tmp_path):
        with pytest.raises(DeckError, match="cannot be read"):
            taking.from_file(path)


@pytest.mark.parametrize("kind", ["wav", "mp3", "flac", "ogg"])
def test_a_damaged_file_is_refused_or_read(tmp_path, kind):
    whole = wav(beep()) if kind == "wav" else (SAMPLES / f"tone.{kind}").read_bytes()
    dice, outcomes = random.Random(1), set()
    for _ in range(40):
        at = dice.randrange(min(len(whole), dice.choice([60, 9000])))
        data = whole[:at] + dice.choice([b"", dice.randbytes(2) + whole[at + 2 :]])
        try:
            outcomes.add(bool(stored.checked(taken(tmp_path, data))))
        except DeckError:
            outcomes.add(False)
    assert outcomes == {True, False}
