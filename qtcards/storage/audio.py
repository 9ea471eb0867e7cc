"""The one form of all sound: 16-bit mono samples, the low byte first, at one rate."""

import io
import wave
from functools import cache, lru_cache
from hashlib import sha256
from typing import Final

from qtcards.bundled import RESOURCES

RATE: Final = 22_050
GAP: Final = 0.04  # seconds between two sounds in a row


def seconds(samples: bytes) -> float:
    """Return how long a sound is."""
    return len(samples) / 2 / RATE


@lru_cache(maxsize=256)
def key_of(samples: bytes) -> str:
    """Name a sound by its content, as a page asks for it."""
    return sha256(samples).hexdigest()[:16] if samples else ""


def to_wav(samples: bytes) -> bytes:
    """Make a WAV file that holds nothing else."""
    with wave.open(data := io.BytesIO(), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(samples)
    return data.getvalue()


def from_wav(data: bytes) -> bytes:
    """Return the samples alone. Raises `ValueError` unless the file is whole and in our form."""
    try:
        with wave.open(io.BytesIO(data)) as file:
            form, samples = file.getparams()[:4], bytes(file.readframes(len(data) // 2))
    except (wave.Error, EOFError, RuntimeError) as error:
        raise ValueError(error) from None
    if form != (1, 2, RATE, len(samples) / 2):
        raise ValueError(form)
    return samples


@cache
def of_built_in_pictures() -> dict[str, bytes]:
    """Return the sounds of the built-in deck, by OpenMoji's codes for their pictures."""
    paths = sorted(RESOURCES.glob("sound-deck/*.wav"))
    return {path.stem: from_wav(path.read_bytes()) for path in paths}
