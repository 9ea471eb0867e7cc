"""Lists of sentences: the history of a game, pages of help, and standings."""

from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QObject
from typing_extensions import override

from qtcards.models.rows import Rows
from qtcards.table.seat import HISTORY_LINES
from qtcards.words import translator
from qtcards.words.phrasing import commas
from qtcards.words.turns import Standing


class Line(NamedTuple):
    """A line of text. It is put into words when shown, so it follows a change of language."""

    words: Callable[[], str]
    key: str = ""
    heading: bool = False

    @property
    def text(self) -> str:
        """The line in the language in use."""
        return _worded(self.words, translator.current())


@lru_cache(maxsize=64)
def _worded(words: Callable[[], str], _language: translator.Translator) -> str:
    return words()


def fixed(text: str, key: str = "", *, heading: bool = False) -> Line:
    """Make a line of words that are already chosen."""
    return Line(lambda: text, key, heading)


class Lines(Rows[Line]):
    """Lines to read through."""

    @override
    def name(self, value: Line) -> str:
        """Say a line, and then its key."""
        return commas([value.text, value.key]) if value.key else value.text


class History(Lines):
    """What has happened, a line for each move."""

    def add(self, words: Callable[[], str]) -> None:
        """Add a line at the end, and let the oldest go once there are too many."""
        if len(self.rows) >= HISTORY_LINES:
            self.remove(0)
        self.insert(len(self.rows), Line(words))


class Standings(Rows[Standing]):
    """The lines, the leader first. `draw` gives the SVG of each picture that they can have."""

    def __init__(self, parent: QObject, draw: Callable[[], Mapping[str, str]] = dict) -> None:
        super().__init__(parent)
        self._draw = draw

    @cached_property
    def pictures(self) -> Mapping[str, str]:
        """Each picture's SVG, by its name."""
        return self._draw()

    @property
    def have_cards(self) -> bool:
        """Whether any line shows cards, or says why it has none."""
        return any(row.pictures or row.note for row in self.rows)

    @override
    def name(self, value: Standing) -> str:
        return value.spoken
