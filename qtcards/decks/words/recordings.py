"""Recordings in words."""

from qtcards.decks.limits import MAX_RECORDING_SECONDS
from qtcards.words import phrasing
from qtcards.words.translator import tr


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


def no_microphone() -> str:
    """Say why nothing can be recorded."""
    # i18n: Shown and spoken in the dialog for a deck of pictures.
    return tr("No microphone was found. Connect one, or use a sound file.")


def speak_now() -> str:
    """Say that the microphone is open."""
    longest = phrasing.seconds(MAX_RECORDING_SECONDS)
    # i18n: Shown while a picture's name is recorded. Not spoken. {time} is "4 seconds".
    return tr("Speak now. The recording ends when you stop, or after {time}.", time=longest)


def nothing_heard() -> str:
    """Say that the microphone gave only silence."""
    # i18n: Shown and spoken after a try at recording.
    return tr("Nothing was heard. Check that the microphone is on, and that QtCards may use it.")


def kept(seconds: float) -> str:
    """Say that a recording is stored."""
    length = phrasing.seconds(max(0.1, round(seconds, 1)))
    # i18n: Shown and spoken after a picture has got a recording. {time} is "1.2 seconds".
    return tr("The recording is kept. It lasts {time}.", time=length)


def sounds_are_off() -> str:
    """Say why a deck's sounds will not be heard."""
    # i18n: Shown and spoken for a deck whose pictures have sounds or recordings.
    return tr("Sounds are off, so a game speaks the names. You can turn them on in the settings.")
