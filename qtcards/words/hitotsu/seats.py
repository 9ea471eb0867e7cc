"""What the players are called."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from qtcards.hitotsu import View
from qtcards.hitotsu.view import Level
from qtcards.words.phrasing import plain, points_won, sentences
from qtcards.words.translator import Translator, current, tr, trc, trn

LONGEST_NAME: Final = 40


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
    # i18n: The computers' names, with commas between: short, and unlike each other by ear.
    suggested = tr("Aki, Ben, Cy, Dee, Emi, Finn, Gus, Hana").split(",")
    return suggested[(seat - 1) % len(suggested)].strip()


def usual_names(count: int) -> list[str]:
    """Suggest names for a person and then computers."""
    return [person_name(0), *map(computer_name, range(1, count))]


def names(players: Sequence[str]) -> tuple[str, ...]:
    """Return names that can be shown, spoken and told apart, whatever a save holds."""
    return _names(tuple(players), current())


@lru_cache(maxsize=4)
def _names(players: tuple[str, ...], _language: Translator) -> tuple[str, ...]:
    shown = [
        plain(" ".join(name.split()), LONGEST_NAME) or numbered(seat)
        for seat, name in enumerate(players)
    ]
    return tuple(
        # i18n: Tells apart two players with the same name. {n} is the seat, from 1.
        tr("{name} ({n})", name=name, n=seat + 1) if shown.count(name) > 1 else name
        for seat, name in enumerate(shown)
    )


def label(view: View, seat: int) -> str:
    """Name a seat on its tile or in a table."""
    # i18n: The player's own seat, on its tile and in the scores.
    return trc("seat", "You") if seat == view.seat else names(view.players)[seat]


def cards_held(count: int) -> str:
    """Count a seat's cards."""
    # i18n: Shown and spoken. How many cards a seat holds.
    return trn("{n} card", "{n} cards", count)


def holding(view: View, seat: int) -> str:
    """Count a seat's cards, or say that it is out."""
    # i18n: Shown and spoken on a seat's tile in place of its cards, once it is knocked out.
    return trc("seat", "Out") if seat in view.out else cards_held(view.counts[seat])


def level_name(level: Level) -> str:
    """Name a computer's level."""
    return {
        # i18n: Shown and spoken. The weakest level of computer.
        "casual": trc("level", "casual"),
        # i18n: Shown and spoken. The usual level of computer.
        "steady": trc("level", "steady"),
        # i18n: Shown and spoken. The level of computer that counts cards.
        "counter": trc("level", "counter"),
        # i18n: Shown and spoken. The strongest level of computer.
        "expert": trc("level", "expert"),
    }[level]


def occupant(level: Level | None) -> str:
    """Say who sits in a seat."""
    if level is None:
        # i18n: A choice of who sits in a seat.
        return tr("Person")
    # i18n: A choice of who sits in a seat. {level} is "casual", "steady", "counter" or "expert".
    return tr("Computer: {level}", level=level_name(level))


def short_points(points: int) -> str:
    """Give a score where there is little room."""
    # i18n: A seat's score on a small tile, not spoken. Keep to a letter or two besides the number.
    return trn("{n} pt", "{n} pt", points)


def describe(view: View, seat: int) -> str:
    """Say all that a seat's tile shows."""
    name, cards = label(view, seat), holding(view, seat)
    if view.size == 1:
        # i18n: Spoken on a seat's tile: "Aki, 6 cards."
        state = tr("{name}, {cards}.", name=name, cards=cards)
    else:
        points = points_won(view.scores[seat])
        # i18n: Spoken on a seat's tile: "Aki, 6 cards, 40 points."
        state = tr("{name}, {cards}, {points}.", name=name, cards=cards, points=points)
    # i18n: Spoken last on the tile of the seat whose turn it is.
    return sentences(state, tr("To play.") if seat == view.turn else "")


def standing(name: str, total: int, gain: int | None) -> str:
    """Say a seat's line in a result."""
    if gain is None:
        # i18n: Spoken on a line of the scores: "Aki, 40 points."
        return tr("{name}, {points}.", name=name, points=points_won(total))
    # i18n: Spoken on a line of the scores, for the hand's winner. {gain} is a number.
    return tr(
        "{name}, {points}, {gain} from this hand.", name=name, points=points_won(total), gain=gain
    )


def to_swap(view: View, seat: int) -> str:
    """Label the button that swaps hands with a seat."""
    name = plain(label(view, seat), 16)
    # i18n: A button for swapping hands with that player: "Aki, 6 cards".
    return tr("{name}, {cards}", name=name, cards=cards_held(view.counts[seat]))
