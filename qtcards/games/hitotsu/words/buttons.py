"""The buttons that the window and the phone's page both have."""

from qtcards.hitotsu import View
from qtcards.words.translator import tr, trn


def draw(view: View) -> str:
    """Label the button that draws, or takes a penalty."""
    if view.pending and view.turn == view.seat:
        # i18n: The button that takes a penalty of {n} cards.
        return trn("Take {n}", "Take {n}", view.pending)
    # i18n: The button that takes a card from the stock.
    return tr("Draw")


def call() -> str:
    """Label the button that arms the call."""
    # i18n: The button that calls Hitotsu.
    return tr("Hitotsu!")


def cancel() -> str:
    """Label the button that ends a choice."""
    # i18n: The button that takes a card back into the hand, before it is played.
    return tr("Cancel")
