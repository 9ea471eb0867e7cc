"""Synthesise `resources/sounds/`: `python packaging/make_sounds.py`.

Cards are soft noise, and news is a few plucked notes of a pentatonic scale.
"""

import random
import wave
from array import array
from itertools import zip_longest
from math import exp, sin, tau
from pathlib import Path

RATE = 22_050
PEAK = 0.2  # 14 dB under full scale, which speech nearly reaches
FOLDER = Path(__file__).resolve().parent.parent / "resources" / "sounds"

Sound = list[float]


def pluck(semitones: int, seconds: float = 0.22) -> Sound:
    """Make a note, counted from the A at 440 Hz."""
    pitch, times = 440 * 2 ** (semitones / 12), (n / RATE for n in range(int(seconds * RATE)))
    return [
        min(1, t / 0.004)
        * exp(-6 * t / seconds)
        * (sin(tau * pitch * t) + 0.3 * sin(2 * tau * pitch * t))
        for t in times
    ]


def swish(seconds: float, brightness: float, swell: float) -> Sound:
    """Make filtered noise that is loudest `swell` of the way through."""
    noise, count, level, sound = random.Random(1), int(seconds * RATE), 0.0, []
    for n in range(count):
        level += brightness * (2 * noise.random() - 1 - level)
        sound.append(level * min(n / count / swell, (1 - n / count) / (1 - swell)) ** 2)
    return sound


def run(gap: float, *sounds: Sound) -> Sound:
    """Start each sound `gap` seconds after the one before."""
    delayed = ([0.0] * int(place * gap * RATE) + sound for place, sound in enumerate(sounds))
    return [sum(moment) for moment in zip_longest(*delayed, fillvalue=0.0)]


def sounds() -> dict[str, tuple[Sound, float]]:
    """Return each sound, and its loudness beside the others."""
    return {
        "deal": (run(0.11, *[swish(0.08, 0.45, 0.3)] * 5), 0.8),
        "play": (run(0, swish(0.07, 0.5, 0.08), pluck(-19, 0.09)), 1),
        "draw": (swish(0.22, 0.25, 0.75), 0.7),
        "wild": (run(0.045, *(pluck(note, 0.2) for note in (12, 15, 17, 22, 24, 27))), 0.8),
        "draw-four": (
            run(0.09, *(run(0, swish(0.05, 0.5, 0.08), pluck(-5 - 3 * n)) for n in range(4))),
            1,
        ),
        "catch": (run(0.07, pluck(22, 0.05), pluck(22, 0.05), pluck(-7, 0.33)), 1),
        "chat": (run(0.05, pluck(27, 0.07), pluck(22, 0.15)), 0.6),
        "shuffle": (run(0.028, *[swish(0.025, 0.8, 0.2)] * 18), 0.6),
        "skip": (run(0.09, pluck(12, 0.08), pluck(0, 0.14)), 0.9),
        "reverse": (run(0.06, *(pluck(note, 0.12) for note in (0, 5, 10, 5, 0))), 0.8),
        "turn": (run(0.14, pluck(3, 0.3), pluck(10, 0.4)), 1),
        "call": (run(0.1, pluck(15, 0.1), pluck(15, 0.1), pluck(19, 0.3)), 1),
        "win": (run(0.11, *(pluck(note, 0.45) for note in (3, 7, 10, 15, 19))), 1),
        "right": (run(0.06, pluck(12, 0.12), pluck(19, 0.22)), 0.9),
        "wrong": (run(0.13, pluck(-12, 0.2), pluck(-18, 0.3)), 1),
        "tick": (pluck(24, 0.03), 0.4),
    }


def write(folder: Path) -> None:
    """Write every sound as 16-bit mono."""
    folder.mkdir(exist_ok=True)
    for name, (sound, loudness) in sounds().items():
        gain = 32767 * PEAK * loudness / max(map(abs, sound))
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array("h", [round(gain * value) for value in sound]).tobytes())


if __name__ == "__main__":
    write(FOLDER)
