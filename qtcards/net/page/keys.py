"""The window's keys, for a page that has a keyboard."""

import re
from collections.abc import Iterator

from qtcards.net.page.messages import Chapter, ChapterEntry
from qtcards.table.commands import Command, declared
from qtcards.table.engine import Rules
from qtcards.table.seat_presenter import SeatPresenter
from qtcards.words import aids
from qtcards.words.together import page


def is_offered(command: Command) -> bool:
    """Tell whether the page has a command's key. Those with Ctrl or Alt are the browser's."""
    return command.on_page and bool(re.fullmatch(r"(Shift\+)?\w+", command.key))


def name_of(command: Command) -> str:
    """Name a command's key, if the page has it."""
    key = command.key if is_offered(command) else ""
    return aids.key_words().get(key, key) if key[1:] else key  # Every screen names many letters.


def commands(presenter: type[SeatPresenter]) -> dict[str, tuple[str, bool]]:
    """Map each key to its command's name, and whether that repeats while the key is held."""
    offered = filter(is_offered, declared(presenter))
    return {command.key: (command.name, command.repeats) for command in offered}


def chapter(presenter: type[SeatPresenter], rules: Rules) -> Chapter:
    """List the keys that a table has, with those that the page answers by itself."""
    return Chapter(page.keys(), [*_entries(presenter, rules)])


def _entries(presenter: type[SeatPresenter], rules: Rules) -> Iterator[ChapterEntry]:
    has_round_cards = presenter.round_art and not presenter.has_grid
    for key, label in page.picture_keys().items() if has_round_cards else ():
        yield ChapterEntry("", label, key=key)
    for command in sorted(declared(presenter), key=lambda each: each.group != "play"):
        if not (is_offered(command) and command.in_rules(rules)):
            continue
        if command.name != "pause":
            yield ChapterEntry("", command.label(), key=name_of(command))
        elif not presenter.round_art:  # A shared table has no pause, and a race no choices.
            yield ChapterEntry("", page.cancel(), key=name_of(command))
    for key, label in page.own_keys().items():
        yield ChapterEntry("", label, key=aids.key_words().get(key, key))
