"""Why a pick or a set-up is refused."""

from qtcards.dobble.party.moves import IllegalMove, Reason
from qtcards.dobble.party.places import Place
from qtcards.dobble.party.rules import DeckTooSmall
from qtcards.dobble.party.view import View
from qtcards.games.dobble.party.words import prompts
from qtcards.words import turns
from qtcards.words.together import watching
from qtcards.words.translator import tr, trn


def explain(error: Exception) -> str:
    """Put an error in words, if it is one that only this game has."""
    if isinstance(error, DeckTooSmall):
        # i18n: Shown and spoken, and on the command line, when a game of Dobble is set up.
        return trn(
            "The deck is too small for {n} player. {size} pictures per card would do.",
            "The deck is too small for {n} players. {size} pictures per card would do.",
            error.players,
            size=error.enough,
        )
    if not isinstance(error, IllegalMove):
        return ""
    if error.reason is Reason.FACE_DOWN:
        # i18n: Shown and spoken for a pick in Dobble together. It costs nothing.
        return tr("Your cards have not turned up yet.")
    return gone() if error.reason is Reason.GONE else turns.refusal(error.reason)


def gone() -> str:
    """Answer a pick that came too late."""
    # i18n: Shown and spoken for a pick in Dobble together. It costs nothing.
    return tr("That card has just gone.")


def cannot_pick(view: View, place: Place) -> str:
    """Answer a pick on a card that the viewer cannot pick on."""
    if view.seat is None:
        return watching.greeting()
    if view.state != "picking":
        return prompts.task(view, shared=False)
    if place == view.source and view.targets[1:]:
        # i18n: Shown and spoken in Dobble together, when several cards could be the match.
        return tr("Pick the picture on the other card, to show which one you mean.")
    # i18n: Shown and spoken in Dobble together, for a pick on a card that you do not play with.
    return tr("You cannot pick on that card.")
