"""The test of a listener's speed, in words."""

from qtcards.words import phrasing
from qtcards.words.translator import tr


def offer(key: str) -> str:
    """Offer the test."""
    if not key:
        # i18n: Spoken before a game of Dobble by ear. "Speech speed" is a button.
        return tr("Choose Speech speed first, to fit the clock to your screen reader.")
    # i18n: Spoken before a game of Dobble by ear.
    return tr("Press {key} first, to fit the clock to your screen reader.", key=key)


def instruction(key: str) -> str:
    """Explain the test."""
    if not key:
        # i18n: Shown and spoken in the test of speech speed. "Start" is a button.
        return tr("Choose Start to hear a card, and again as soon as it ends.")
    # i18n: Shown and spoken in the test of speech speed.
    return tr("Press {key} to hear a card, and again as soon as it ends.", key=key)


def measured(seconds: float) -> str:
    """Give the result."""
    length = phrasing.seconds(round(seconds, 1))
    # i18n: Shown and spoken after the test of speech speed. {time} is "4.5 seconds".
    return tr("That took {time}. The clock will wait at that speed.", time=length)


def not_measured(*, early: bool) -> str:
    """Say why the test must be done again."""
    if early:
        # i18n: Shown and spoken in the test of speech speed.
        return tr("That was too soon.")
    # i18n: Shown and spoken in the test of speech speed.
    return tr("That was too late.")


def not_during_a_game() -> str:
    """Refuse the test."""
    # i18n: Shown and spoken for the test of speech speed, once a game has started.
    return tr("Measure this before a game starts.")
