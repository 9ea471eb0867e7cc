"""Recordings in words."""

from qtcards.decks.limits import MAX_RECORDING_SECONDS, MAX_SOUND_FILE_MEGABYTES
from qtcards.words import phrasing
from qtcards.words.translator import tr, trn


def too_large() -> str:
    """Refuse a huge file."""
    # i18n: Follows "… cannot be read." {n} is 20.
    return trn(
        "A sound file may have at most {n} MB.",
        "A sound file may have at most {n} MB.",
        MAX_SOUND_FILE_MEGABYTES,
    )


def too_long() -> str:
    """Refuse a long sound."""
    longest = phrasing.seconds(MAX_RECORDING_SECONDS)
    # i18n: Follows "… cannot be read." {time} is "4 seconds".
    return tr("A recording may last at most {time}. Make it shorter first.", time=longest)


def unknown_kind() -> str:
    """Refuse a file that cannot be decoded."""
    # i18n: Follows "… cannot be read." These are kinds of sound file.
    return tr("It is damaged, or is not WAV, MP3, FLAC or Ogg Vorbis. Save it as MP3 or WAV.")


def silent() -> str:
    """Refuse a file with nothing to hear."""
    # i18n: Follows "… cannot be read." It is about a sound file.
    return tr("It holds only silence.")
