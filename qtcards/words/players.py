"""What the players are called."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, Protocol

from qtcards.words.kana.speech import keep_whole
from qtcards.words.phrasing import plain, sound_of
from qtcards.words.translator import Translator, current, languages, speaking, tr, tr_items, trc

LONGEST_NAME: Final = 40
_NAME_CELLS: Final = 4


class SeatedView(Protocol):
    """What these words need of a view."""

    @property
    def seat(self) -> int | None:
        """The viewer's seat."""

    @property
    def players(self) -> tuple[str, ...]:
        """Everyone's name."""

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that have won the game."""


def numbered(seat: int) -> str:
    """Name a seat by its place."""
    # i18n: A seat with no name, also on the command line. {n} starts at 1.
    return tr("Seat {n}", n=seat + 1)


def person_name(seat: int) -> str:
    """Suggest a name for a person."""
    # i18n: A person's name until they type their own. {n} is the seat, from 1.
    return tr("Player {n}", n=seat + 1)


def computer_name(seat: int) -> str:
    """Suggest a name for a computer."""
    suggested = _computer_names()
    return suggested[(seat - 1) % len(suggested)]


def own_computer_name(name: str) -> str:
    """Return this language's name for a computer that a host has named in any language."""
    own = _computer_names()
    for language in () if name in own else languages():
        with speaking(language):
            theirs = _computer_names()
        if name in theirs:
            return own[theirs.index(name) % len(own)]
    return name


def _computer_names() -> list[str]:
    # i18n: The computers' names, with commas between: short, and unlike each other by ear. A name
    # may be followed by its grammatical gender: Aki{gender:f}, Ben{gender:m}.
    return tr_items("Aki, Ben, Cy, Dee, Emi, Finn, Gus, Hana")


def usual_names(count: int) -> list[str]:
    """Suggest names for a person and then computers."""
    return [person_name(0), *map(computer_name, range(1, count))]


def names(players: Sequence[str]) -> tuple[str, ...]:
    """Return names that can be shown, spoken and told apart, whatever a save holds."""
    return _names(tuple(players), current())


@lru_cache(maxsize=4)
def _names(players: tuple[str, ...], _language: Translator) -> tuple[str, ...]:
    _computer_names()  # so that their forms are known in a game that was not dealt here
    shown = [
        keep_whole(plain(" ".join(name.split()), LONGEST_NAME)) or numbered(seat)
        for seat, name in enumerate(players)
    ]
    taken = [sound_of(name) for name in (*shown, _you())]
    return tuple(
        told_apart(name, seat + 1) if taken.count(taken[seat]) > 1 else name
        for seat, name in enumerate(shown)
    )


def told_apart(name: str, number: int) -> str:
    """Add a number to a name that another has too."""
    # i18n: Tells apart two players with the same name. {n} is the seat, from 1.
    return tr("{name} ({n})", name=name, n=number)


def level_name(level: str) -> str:
    """Name a computer's level."""
    return {
        # i18n: Shown and spoken. The weakest level of computer.
        "casual": trc("level", "Easy"),
        # i18n: Shown and spoken. The usual level of computer.
        "steady": trc("level", "Normal"),
        # i18n: Shown and spoken. The level of computer that counts cards.
        "counter": trc("level", "Hard"),
        # i18n: Shown and spoken. The strongest level of computer.
        "expert": trc("level", "Expert"),
    }.get(level) or plain(level, LONGEST_NAME)


def occupant(level: str | None) -> str:
    """Say who sits in a seat."""
    if level is None:
        # i18n: A choice of who sits in a seat.
        return tr("Person")
    # i18n: A choice of who sits in a seat. {level} is "Easy", "Normal", "Hard" or "Expert".
    return tr("Computer: {level}", level=level_name(level))


def label(view: SeatedView, seat: int) -> str:
    """Name a seat on its tile or in a table."""
    return _you() if seat == view.seat else names(view.players)[seat]


def in_braille(view: SeatedView, seat: int) -> str:
    """Name a seat in a few cells."""
    # i18n: Braille only: the player's own seat, in at most four cells.
    you = trc("braille", "You")
    return you if seat == view.seat else names(view.players)[seat][:_NAME_CELLS].strip()


def _you() -> str:
    # i18n: The player's own seat, on its tile and in the scores.
    return trc("seat", "You")


def from_viewer(view: SeatedView) -> list[int]:
    """List the seats in their order, the viewer's first."""
    count = len(view.players)
    return [((view.seat or 0) + step) % count for step in range(count)]
