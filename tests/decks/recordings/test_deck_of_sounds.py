"""The built-in sounds, measured. No test can tell whether one suggests its picture."""

import cmath
import json
import runpy
from array import array
from itertools import combinations
from math import log2, pi, sin, sqrt
from statistics import mean
from typing import NamedTuple

import pytest

from qtcards.decks import builtin
from qtcards.storage import audio
from tests.programs import run
from tests.reference import ROOT

DECK = builtin.load("sounds").pictures
FRAME = 1024


def fourier(values):
    if len(values) == 1:
        return values
    even, odd = fourier(values[::2]), fourier(values[1::2])
    odd = [cmath.exp(-2j * pi * k / len(values)) * each for k, each in enumerate(odd)]
    pairs = [*zip(even, odd, strict=True)]
    return [a + b for a, b in pairs] + [a - b for a, b in pairs]


class Measured(NamedTuple):
    pitch: float  # of the strongest frequency, in semitones
    beats: int  # how often it swells from near silence
    spread: float  # of its spectrum, in octaves: none for a pure tone

    @classmethod
    def of(cls, sound):
        samples, power = array("h", sound), [0.0] * (FRAME // 2)
        for start in range(0, len(samples) - FRAME, FRAME // 2):
            frame = [samples[start + n] * sin(pi * n / FRAME) ** 2 for n in range(FRAME)]
            power = [old + abs(new) ** 2 for old, new in zip(power, fourier(frame), strict=False)]
        octaves = {log2(k * audio.RATE / FRAME): power[k] for k in range(3, len(power))}
        total = sum(octaves.values())
        centre = sum(at * each for at, each in octaves.items()) / total
        spread = sqrt(sum((at - centre) ** 2 * each for at, each in octaves.items()) / total)
        levels = [max(map(abs, samples[at : at + 220])) for at in range(0, len(samples), 110)]
        beats, quiet = 0, True
        for level in (each / max(levels) for each in levels):
            beats += quiet and level > 0.5
            quiet = level < 0.2 or (quiet and level <= 0.5)
        return cls(12 * max(octaves, key=octaves.get), beats, spread)

    def differences(self, other):
        found = {
            "pitch": abs(self.pitch - other.pitch) >= 5,
            "rhythm": self.beats != other.beats,
            "timbre": abs(self.spread - other.spread) >= 0.3,
        }
        return [way for way, differs in found.items() if differs]


def test_every_two_differ_in_pitch_rhythm_or_timbre():
    measured = {each.english: Measured.of(each.recording) for each in DECK}
    alike = [
        (a, b) for a, b in combinations(measured, 2) if not measured[a].differences(measured[b])
    ]
    assert (len(measured), alike) == (13, [])


def test_the_measures_find_nothing_between_a_sound_and_a_quieter_later_copy():
    for picture in DECK[::4]:
        copy = bytes(300) + array("h", [s // 2 for s in array("h", picture.recording)]).tobytes()
        assert Measured.of(copy).differences(Measured.of(picture.recording)) == []


def test_any_four_take_under_a_second_and_a_half_and_none_is_much_louder():
    assert sum(sorted(audio.seconds(each.recording) + audio.GAP for each in DECK)[-4:]) < 1.5
    levels = [sqrt(mean(s * s for s in array("h", each.recording))) for each in DECK]
    assert max(levels) < 2.5 * min(levels)


def test_the_files_are_what_the_script_makes(tmp_path):
    runpy.run_path(str(ROOT / "packaging" / "make_sounds.py"))["write_deck"](tmp_path)
    made = {path.stem: audio.from_wav(path.read_bytes()) for path in tmp_path.iterdir()}
    assert made.keys() == {each.file for each in DECK}
    for each in DECK:
        assert [*array("h", made[each.file])] == pytest.approx([*array("h", each.recording)], abs=1)
    assert sum(map(len, made.values())) < 170_000


def test_only_that_set_has_them_and_the_command_line_takes_it():
    assert not any(each.recording for each in builtin.load().pictures)
    listed = json.loads(run("dobble", "deck", "-j", "-c4", "--set", "sounds").out)["pictures"]
    assert {*listed} == {each.english for each in DECK}
