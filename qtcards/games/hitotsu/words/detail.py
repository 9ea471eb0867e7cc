"""A move as it is spoken at each level of detail. History always has the normal one."""

from qtcards.games.hitotsu.words.cards import card_name, colour_name
from qtcards.games.hitotsu.words.events import tell
from qtcards.hitotsu import Drew, Event, Played, View
from qtcards.hitotsu.cards import names_colour
from qtcards.hitotsu.events import Events
from qtcards.words import players
from qtcards.words.phrasing import recital, sentences
from qtcards.words.translator import trn


def spoken(events: Events, view: View, detail: str, *, ended: bool) -> str:
    """Tell events. `ended` means that `view` shows the next deal already, or the end."""
    if detail in ("brief", "terse"):  # Without its sounds, the terse level would leave things out.
        return sentences(*(brief(event, view) for event in events))
    movers = dict.fromkeys(event.seat for event in events if isinstance(event, Played | Drew))
    counts = [] if ended or detail != "full" else [_holds(view, seat) for seat in movers]
    return sentences(tell(events, view), *counts)


def brief(event: Event, view: View) -> str:
    """Tell an event without a verb, if it is a common one."""
    if isinstance(event, Played) and not event.jumped:
        colour = [colour_name(event.colour)] if event.colour and names_colour(event.card) else []
        cards = map(card_name, (event.card, *event.more))
        return recital([players.label(view, event.seat), *cards, *colour])
    if isinstance(event, Drew) and event.count and not event.cards and event.cause != "missed-call":
        # i18n: Spoken at the brief level, after a name: they took {n} cards.
        more = trn("plus {n}", "plus {n}", event.count)
        return recital([players.label(view, event.seat), more])
    return tell([event], view)


def _holds(view: View, seat: int) -> str:
    if seat == view.seat:
        # i18n: Spoken at the full level, after your move.
        return trn("You now hold {n} card.", "You now hold {n} cards.", view.counts[seat])
    name = players.label(view, seat)
    # i18n: Spoken at the full level, after someone's move.
    return trn(
        "{name} now holds {n} card.", "{name} now holds {n} cards.", view.counts[seat], name=name
    )
