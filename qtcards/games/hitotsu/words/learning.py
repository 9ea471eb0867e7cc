"""The words of the review after a game, and of the deal of the day."""

from datetime import date

from qtcards.words.phrasing import long_date
from qtcards.words.translator import tr


def advice_label() -> str:
    """Name the review after a game."""
    # i18n: Table menu, a button under a result, and the name of the list that it opens.
    return tr("Review my moves")


def advice_button(*, shown: bool) -> str:
    """Label the button that opens that review, or leaves it."""
    # i18n: A button that leaves the review of a game.
    return tr("Close the review") if shown else advice_label()


def deal_of(day: date) -> str:
    """Introduce the deal of the day."""
    # i18n: Shown and spoken as the deal of the day begins. {day} is a date.
    return tr("This is the deal of {day}. Everyone gets the same cards today.", day=long_date(day))
