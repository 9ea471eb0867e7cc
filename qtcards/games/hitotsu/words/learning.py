"""The words of undoing, stepping through a game, and the deal of the day."""

from datetime import date

from qtcards.words.phrasing import long_date
from qtcards.words.translator import tr, trn


def place_in_review(shown: int, total: int) -> str:
    """Say how far a game has been stepped through."""
    if not shown:
        # i18n: Shown and spoken as stepping through a game begins. {n} is its length.
        return trn("The deal. {n} move follows.", "The deal. {n} moves follow.", total)
    # i18n: Shown and spoken while stepping through a game: which move has just been made.
    return tr("Move {n} of {total}.", n=shown, total=total)


def how_to_review(forward: str, back: str) -> str:
    """Introduce stepping through a game."""
    if not (forward and back):
        # i18n: Spoken as stepping through a game begins, when it has no keys.
        return tr("Stepping through the game.")
    # i18n: Spoken as stepping through a game begins. Both placeholders are keys.
    return tr(
        "Stepping through the game: {forward} goes on, {back} goes back.",
        forward=forward,
        back=back,
    )


def only_looking() -> str:
    """Refuse a move while a game is stepped through."""
    # i18n: Shown and spoken for a key that would make a move.
    return tr("You are stepping through the game. Stop stepping to play.")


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
