"""What a game asks of its players."""

from qtcards.dobble.party import timing
from qtcards.dobble.party.view import View
from qtcards.games.dobble.party.words import modes, waits
from qtcards.words import players
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr, trn
from qtcards.words.turns import to_play


def task(view: View, *, shared: bool) -> str:
    """Say what to do now. A `shared` screen speaks to everyone."""
    if view.rules.turns and (shared or view.state != "picking"):
        return whose_turn(view)
    if shared or view.seat is None:
        playing = {"picking", "picked", "locked"} & {*view.states}
        return _how(view, watching=not shared) if playing or view.race else get_ready()
    if view.rules.turns:
        return sentences(tr("Your turn."), _how(view, watching=False))
    if (cause := waits.cause(view)) in ("reading", "held"):
        return waits.reason(cause, view)
    if view.state == "locked":
        return _locked(view)
    return {
        "waiting": get_ready(),
        # i18n: Shown for a moment after a right pick, while another's may still be on its way.
        "picked": tr("A match! Was anyone quicker?"),
        # i18n: Shown in Dobble together when you have no card, and the others play on.
        "out": tr("You have no card to match. The others play on."),
    }.get(view.state) or _how(view, watching=False)


def _locked(view: View) -> str:
    if view.rules.edition == 1:
        # i18n: Shown after a wrong pick in a race, while your cards are face down.
        return tr("That was no match.")
    # i18n: Shown after a wrong pick in a race, while your cards are face down.
    return trn(
        "That was no match. You sit out this card, for {n} second at most.",
        "That was no match. You sit out this card, for {n} seconds at most.",
        timing.lock_out(view.rules),
    )


def _how(view: View, *, watching: bool) -> str:
    how = (modes.how_others_play if watching else modes.how)(view.rules.mode)
    # i18n: Follows the line that says how to play, in a game of Dobble as a team. Keep it short.
    return sentences(how, tr("Every find is the team's.") if view.rules.team else "")


def get_ready() -> str:
    """Say that the cards are still face down."""
    # i18n: Shown in Dobble together while the cards are face down.
    return tr("Get ready.")


def whose_turn(view: View) -> str:
    """Name the player whose turn it is."""
    if view.turn is None:
        return ""
    return to_play(players.names(view.players)[view.turn])
