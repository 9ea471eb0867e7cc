"""Synthesise `resources/sounds/` and `resources/sound-deck/`: `python packaging/make_sounds.py`.

Cards are soft noise, and news is a few plucked notes of a pentatonic scale. Each sound of the deck
has a pitch, a rhythm and a timbre that suggest its picture.
"""

import random
import wave
from array import array
from collections.abc import Callable, Mapping
from itertools import accumulate, zip_longest
from math import exp, pi, sin, sqrt, tanh, tau
from pathlib import Path

RATE = 22_050
PEAK = 0.2  # 14 dB under full scale, which speech nearly reaches
DECK_LEVEL = 0.12  # of the loudest part of a sound of the deck, which stands in for speech
RESOURCES = Path(__file__).resolve().parent.parent / "resources"

Sound = list[float]
Curve = Callable[[float], float]  # of how far through a sound it is, from 0 to 1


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
        "count": (pluck(7, 0.07), 0.55),
        "tick": (pluck(24, 0.03), 0.4),
    }


def tone(seconds: float, pitch: Curve, partials: Mapping[float, float], level: Curve) -> Sound:
    """Make a note. Each of its `partials` is a multiple of its pitch, with a strength."""
    count = int(seconds * RATE)
    phases = accumulate(tau * pitch(n / count) / RATE for n in range(count))
    return [
        min(1, n / 40, (count - n) / 200)  # An edge would click.
        * level(n / count)
        * sum(strength * sin(multiple * phase) for multiple, strength in partials.items())
        for n, phase in enumerate(phases)
    ]


def steady(value: float) -> Curve:
    """Stay at a value."""
    return lambda _at: value


def dying(speed: float) -> Curve:
    """Fade, as something that is struck."""
    return lambda at: exp(-speed * at)


def arch(at: float) -> float:
    """Swell and fade."""
    return sqrt(abs(sin(pi * at)))


def reedy(count: int, strongest: float, width: float) -> dict[float, float]:
    """Return harmonics that are strongest round one of them, as in a voice or a horn."""
    return {n: 1 / (1 + ((n - strongest) / width) ** 2) for n in range(1, count + 1)}


def hiss(seconds: float) -> Sound:
    """Make noise without its lower half."""
    noise = swish(seconds, 1, 0.4)
    return [a - 2 * b + c for a, b, c in zip(noise, noise[1:], noise[2:], strict=False)]


def deck() -> dict[str, Sound]:
    """Return the deck of sounds, by OpenMoji's code for each one's picture."""
    bell = tone(0.3, steady(2093), {1: 1, 2.4: 0.45, 4.1: 0.15}, dying(4))
    # A phone's speaker plays nothing under 200 Hz, so the low sounds have higher partials too.
    drum = tone(0.24, lambda at: 70 + 110 * exp(-7 * at), {1: 1, 2.3: 0.5, 3.6: 0.3}, dying(5))
    trumpet = [tone(s, steady(hz), reedy(9, 3, 2), arch) for s, hz in ((0.08, 392), (0.19, 523))]
    strings = [tone(0.24, steady(hz), reedy(7, 1, 2), dying(4)) for hz in (196, 247, 294)]
    ring = [tone(0.034, steady(hz), {1: 1, 3: 0.2}, arch) for hz in (1100, 1400) * 3]
    cat = tone(0.3, lambda at: 480 + 300 * sin(pi * at**0.6), reedy(6, 1, 2), arch)
    croak = run(0.024, *[tone(0.018, steady(430), reedy(5, 2, 1), dying(3))] * 4)
    hoot = tone(0.11, lambda at: 370 - 40 * at, {1: 1, 2: 0.06}, arch)
    bee = tone(0.3, lambda at: 150 + 9 * sin(3 * tau * at), reedy(30, 2, 9), arch)
    knock = run(0, tone(0.05, steady(820), {1: 1, 2.4: 0.7}, dying(7)), swish(0.015, 0.7, 0.1))
    rocket = run(
        0, tone(0.28, lambda at: 350 * 2 ** (3 * at), {1: 0.5}, arch), swish(0.28, 0.5, 0.6)
    )
    whistle = tone(0.28, lambda at: 3000 + 120 * sin(8 * tau * at), {1: 1}, arch)
    return {
        "1F514": bell,
        "1F941": [tanh(2 * value) for value in drum],
        "1F3BA": run(0.1, *trumpet),
        "1F3B8": run(0.03, *strings),
        "260E": run(0.046, *ring),
        "1F431": cat,
        "1F438": run(0.16, croak, croak),
        "1F40D": hiss(0.28),
        "1F989": run(0.18, hoot, hoot),
        "1F41D": bee,
        "1F528": run(0.11, knock, knock, knock),
        "1F680": rocket,
        "1F682": whistle,
    }


def save(path: Path, sound: Sound, gain: float) -> None:
    """Write a sound as 16-bit mono."""
    path.parent.mkdir(exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(array("h", [round(32767 * gain * value) for value in sound]).tobytes())


def write(folder: Path) -> None:
    """Write the table's sounds."""
    for name, (sound, loudness) in sounds().items():
        save(folder / f"{name}.wav", sound, PEAK * loudness / max(map(abs, sound)))


def write_deck(folder: Path) -> None:
    """Write the deck's sounds, each as strong as the others in its loudest 50 ms."""
    span = RATE // 20
    for code, sound in deck().items():
        parts = (sound[start : start + span] for start in range(0, len(sound), span // 4))
        loudest = max(sqrt(sum(value**2 for value in part) / span) for part in parts)
        save(folder / f"{code}.wav", sound, DECK_LEVEL / loudest)


if __name__ == "__main__":
    write(RESOURCES / "sounds")
    write_deck(RESOURCES / "sound-deck")
