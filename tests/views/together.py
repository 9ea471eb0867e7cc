"""What the tests of hosting and joining in the window share."""

import re

from qtcards.preview.screens import wait_until


def until(you, ready):
    wait_until(ready)
    you.settle()


def hears(you, words, act=None):
    """Wait until the window has said `words`: after `act`, or since the last wait."""
    before = len(you.said) if act else you.read
    if act:
        act()
    until(you, lambda: words in " ".join(you.said[before:]))
    you.read = len(you.said)
    return " ".join(you.said[before:])


def invitation_of(you):
    rows = you.rows("Invitation")
    return rows[1].removeprefix("Address, "), re.sub(r"\D", "", rows[0])
