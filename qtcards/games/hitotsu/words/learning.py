"""The words of the review after a game, and of the deal of the day."""

from qtcards.words.translator import tr


def advice_label() -> str:
    """Name the review after a game."""
    # i18n: Table menu, a button under a result, and the name of the list that it opens.
    return tr("Review my moves")


def advice_button(*, shown: bool) -> str:
    """Label the button that opens that review, or leaves it."""
    # i18n: A button that leaves the review of a game.
    return tr("Close the review") if shown else advice_label()
