"""Making a recording of what a file or a microphone gives. Only the samples are kept."""

from array import array
from contextlib import closing
from pathlib import Path
from typing import Final

from qtcards.decks.limits import (
    MAX_RECORDING_SECONDS,
    MAX_SOUND_FILE_MEGABYTES,
    MAX_SOUND_FILE_SECONDS,
)
from qtcards.decks.pictures import DeckError
from qtcards.decks.words import recordings as words
from qtcards.storage import audio, files
from qtcards.words import files as file_words

PATTERNS: Final = "*.wav *.mp3 *.flac *.ogg *.oga"  # for a file dialog
_STEP: Final = audio.RATE // 50  # samples whose level is judged together
_SILENCE: Final = 200  # of 32,767. Nothing under this counts as a sound.
_BACKGROUND: Final = 0.08  # of the loudest moment
_MARGIN: Final = 4  # steps that are kept round the sound, for a soft consonant
_PEAK: Final = 19_000  # Every recording is made as loud as this.


def from_file(path: Path) -> bytes:
    """Read a sound file. Raises `DeckError`, which names it."""
    try:
        with files.open_to_read(path) as file:
            return tidied(_decoded(files.read_bytes(file, MAX_SOUND_FILE_MEGABYTES * 10**6)))
    except files.TooLargeError:
        why = file_words.too_large(MAX_SOUND_FILE_MEGABYTES)
    except OSError as error:
        why = file_words.cause(error)
    except DeckError as error:
        why = str(error)
    raise DeckError(file_words.cannot_read(path, why))


def tidied(samples: "array[int]") -> bytes:
    """Cut the silence from both ends, and set the loudness. Raises `DeckError`."""
    if not (heard := heard_within(samples)):
        raise DeckError(words.silent())
    longest, margin = MAX_RECORDING_SECONDS * audio.RATE, _MARGIN * _STEP
    if len(heard) > longest:
        raise DeckError(words.too_long())
    margin = min(margin, (longest - len(heard)) // 2)
    kept = samples[max(0, heard.start - margin) : heard.stop + margin]
    gain = _PEAK / max(map(abs, kept))
    return array("h", [round(gain * sample) for sample in kept]).tobytes()


def heard_within(samples: "array[int]") -> range:
    """Return the samples from where a sound begins to where it ends."""
    steps = {at: samples[at : at + _STEP] for at in range(0, len(samples), _STEP)}
    levels = {at: (max(step) - min(step)) / 2 for at, step in steps.items()}
    floor = max(_SILENCE, _BACKGROUND * max(levels.values(), default=0))
    loud = [at for at, level in levels.items() if level > floor]
    return range(loud[0], min(len(samples), loud[-1] + _STEP)) if loud else range(0)


def _decoded(data: bytes) -> "array[int]":
    # Qt's decoder would need FFmpeg, whose libraries are 20 MB. Only the user's own files get here:
    # a deck or a table carries bare samples, so nobody decodes what another has sent.
    import miniaudio

    samples = array("h")
    try:
        with closing(miniaudio.stream_memory(data, nchannels=1, sample_rate=audio.RATE)) as stream:
            for chunk in stream:
                samples.extend(chunk)
                if len(samples) > MAX_SOUND_FILE_SECONDS * audio.RATE:
                    raise DeckError(words.too_long())
    except miniaudio.MiniaudioError:
        raise DeckError(words.unknown_kind()) from None
    return samples
