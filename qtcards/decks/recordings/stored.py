"""A recording in a deck: a WAV file that is named after its picture."""

from pathlib import Path, PurePath
from typing import Final, TypeVar

from qtcards.decks.kinds import DETAILS
from qtcards.decks.limits import MAX_RECORDING_SECONDS
from qtcards.storage import audio, files

P = TypeVar("P", bound=PurePath)

FOLDER: Final = "recordings"
MAX_BYTES: Final = 2 * audio.RATE * MAX_RECORDING_SECONDS  # of samples
MAX_FILE_BYTES: Final = 2 * MAX_BYTES  # Another program may have added tags.


def path_for(picture: P) -> P:
    """Say where a picture's recording lies."""
    return picture.parent / FOLDER / f"{picture.stem}.wav"


def checked(samples: bytes) -> bytes:
    """Return samples that may be a recording. Raises `ValueError`."""
    if len(samples) % 2 or len(samples) > MAX_BYTES:
        raise ValueError(len(samples))
    return samples


def read(picture: Path) -> bytes:
    """Return a picture's recording, if it has one. Raises `OSError` or `ValueError`.

    Only a deck has any. What another folder holds was not made to be played or sent.
    """
    if not (path_for(picture).is_file() and picture.with_name(DETAILS).exists()):
        return b""
    with files.open_to_read(path_for(picture)) as file:
        return checked(audio.from_wav(files.read_bytes(file, MAX_FILE_BYTES)))


def write(picture: Path, samples: bytes) -> None:
    """Store a picture's recording. Raises `OSError`."""
    path_for(picture).parent.mkdir(exist_ok=True)
    files.write_atomically(path_for(picture), audio.to_wav(samples))
