"""Why a player waits, in words."""

from typing import Final, Literal, TypeAlias

from qtcards.dobble.party.view import View
from qtcards.words import players
from qtcards.words.translator import tr

Cause: TypeAlias = Literal["reading", "by hand", "even", "held"]
_NOTICED: Final = 0.5  # seconds of a wait


def cause(view: View) -> Cause | None:
    """Return what a seat waits for, other than a wrong pick or a deal."""
    if view.seat in view.held:
        return "held"
    if view.seat is None or view.state != "waiting":
        return None
    if view.being_read:
        return "reading"
    if view.waits[view.seat] < _NOTICED or view.seat in view.listeners:
        return None
    return "by hand" if view.by_hand[view.seat] else "even"


def reason(why: Cause, view: View) -> str:
    """Explain a wait."""
    match why:
        case "reading":
            name = players.names(view.players)[view.being_read[0]]
            # i18n: Shown and spoken in a race, while a player who listens hears their cards.
            return tr("{name} listens, so those cards are read out first.", name=name)
        case "by hand":
            # i18n: Shown and spoken once in a race: why a player's cards are still face down.
            return tr("This wait was set for this seat.")
        case "even":
            # i18n: Shown and spoken once in a race: why a player's cards are still face down.
            return tr("In Even play, quicker players wait for their cards.")
        case "held":
            # i18n: Shown and spoken in a race, after a right pick that does not count at once.
            return tr("A match! It counts once the others have had their time.")


def found() -> str:
    """Answer a right pick that does not count yet."""
    # i18n: Spoken in a race, after a right pick that does not count at once. Keep it short.
    return tr("A match!")


def command() -> str:
    """Name the command with which a listener is waited for."""
    # i18n: Table menu of Dobble together. It turns on and off that the others wait while your
    # cards are read to you.
    return tr("Wait for my reading")


def offer() -> str:
    """Point a listener to that command."""
    # i18n: Spoken as a race begins at a shared table. {command} is "Wait for my reading".
    return tr("If you play by ear, ask for “{command}”.", command=command())


def chosen(*, by_ear: bool) -> str:
    """Answer that command."""
    if by_ear:
        # i18n: Shown and spoken for "Wait for my reading".
        return tr("From the next card on, the others wait while your cards are read.")
    # i18n: Shown and spoken for "Wait for my reading".
    return tr("The others no longer wait while your cards are read.")
