"""A step in the fewest words, where its sounds tell the rest."""

from qtcards import hitotsu
from qtcards.games.hitotsu import choices
from qtcards.games.hitotsu.words import detail, holding
from qtcards.games.hitotsu.words.cards import card_name
from qtcards.hitotsu import Event, Play, View
from qtcards.hitotsu.events import Events
from qtcards.words.phrasing import recital, sentences
from qtcards.words.translator import tr, trn

# These have a sound of their own, or follow from the card that was named.
ROUTINE = (
    hitotsu.Passed,
    hitotsu.Skipped,
    hitotsu.SkippedAll,
    hitotsu.Reversed,
    hitotsu.Threatened,
    hitotsu.Reshuffled,
)


def spoken(events: Events, view: View) -> str:
    """Tell what the sounds cannot."""
    if any(isinstance(event, hitotsu.Challenged) for event in events):
        return sentences(*(detail.brief(event, view) for event in events))
    return sentences(*(_told(event, view) for event in events))


def _told(event: Event, view: View) -> str:
    match event:
        case hitotsu.Played(seat) | hitotsu.Called(seat) if seat == view.seat:
            return ""
        case hitotsu.Drew(_, _, cause, cards) if cards and cause != "missed-call":
            # The cursor goes to a drawn card that can be played, and that reads it.
            return "" if cards == (view.drawn,) else recital(map(card_name, cards))
        case hitotsu.Drew(count=1, cause="turn") | hitotsu.Drew(cause="penalty"):
            return ""
    # Another's card keeps their name, since a bare card is one in the viewer's own hand.
    return "" if isinstance(event, ROUTINE) else detail.brief(event, view)


def prompt(view: View, *, called: bool) -> str:
    """Say what is special about the viewer's turn, if anything is."""
    plays = [move for move in view.legal_moves if isinstance(move, Play)]
    # i18n: Spoken at the shortest level, when you are about to go down to one card.
    reminder = tr("Call first.") if any(play.call for play in plays) and not called else ""
    if view.pending:
        stacked = [card for card in view.hand if card in choices.playable(view)]
        return sentences(
            # i18n: Spoken at the shortest level: a penalty of {n} cards is played on you.
            trn("Take {n}.", "Take {n}.", view.pending),
            # i18n: Follows "Take 2." {cards} is one card, or a list of them.
            tr("Or {cards}.", cards=holding.merged(stacked)) if stacked else "",
            # i18n: Follows "Take 4."
            tr("Or challenge.") if view.challengeable is not None else "",
            reminder,
        )
    if plays:
        return reminder
    if hitotsu.Draw() in view.legal_moves:
        # i18n: Spoken at the shortest level, when no card of yours fits.
        return tr("Draw.")
    # i18n: Spoken at the shortest level, when no card of yours fits and none can be drawn.
    return tr("Pass.")
