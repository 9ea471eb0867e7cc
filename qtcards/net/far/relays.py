"""Which servers help two computers to meet: the public ones, none, or one at a URL."""

import os
import re
from typing import Final

PUBLIC: Final = ""
OFF: Final = "off"
VARIABLE: Final = "QTCARDS_RELAY"
_URL: Final = re.compile(r"https?://([\w.-]{1,100}|\[[0-9a-f:]+\])(:\d{1,5})?/?", re.ASCII)


def read(text: str) -> str | None:
    """Return `OFF` or a URL as it was typed, or `None` for anything else."""
    typed = text.strip().lower()
    return typed if typed == OFF or _URL.fullmatch(typed) else None


def chosen(asked: str | None = None) -> str:
    """Return the relay that was `asked` for, or else the environment's.

    A mistyped variable counts as `OFF`, since whoever set it did not want the public relays.
    """
    variable = os.environ.get(VARIABLE)
    return asked or ((read(variable) or OFF) if variable else PUBLIC)


def for_guest(hosts: str, asked: str | None = None) -> str:
    """Return the relay that a guest has chosen, or else the one that is the host's."""
    return chosen(asked) or hosts


def used(hosts: str, asked: str | None = None) -> set[str]:
    """Return all that a guest then contacts. A host is dialled at their own relay."""
    own = for_guest(hosts, asked)
    return {own} if own == OFF or hosts in (PUBLIC, OFF) else {own, hosts}
