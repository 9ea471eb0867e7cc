"""What happens in a game, in words."""

from collections.abc import Iterable
from dataclasses import replace

from qtcards.dobble.party.moves import Event
from qtcards.dobble.party.view import View
from qtcards.games.dobble.party.cards import deal_of
from qtcards.games.dobble.party.words import seats
from qtcards.words import players, turns
from qtcards.words.phrasing import all_of, recital, sentences
from qtcards.words.translator import tr, trn


def tell(events: Iterable[Event], view: View, *, by_name: bool = False) -> str:
    """Tell a step to the viewer; or `by_name`, to everyone who shares their screen."""
    view = replace(view, seat=None) if by_name else view
    return sentences(*(_sentence(event, view) for event in events))


def briefly(events: Iterable[Event], view: View) -> str:
    """Tell a step to someone who races by ear, and needs the next card at once."""
    if view.seat is None or view.rules.turns:
        return tell(events, view)
    return sentences(*(_brief(event, view) for event in events))


def headline(view: View, *, by_name: bool) -> str:
    """Head the result."""
    if view.rules.team:
        # i18n: The heading of a result, when everyone plays as one team.
        won = tr("The team wins!")
        # i18n: The heading of a result, when everyone plays as one team.
        return won if view.winners else tr("The deck wins this time.")
    return turns.game_won(replace(view, seat=None) if by_name else view)


def _brief(event: Event, view: View) -> str:
    own = event.seat == view.seat
    if event.kind == "found":
        return tr("Right.") if own else _move(event, view)
    if event.kind == "missed" and own:
        # i18n: Spoken after your wrong pick in a race.
        return trn("Wrong. Wait up to {n} second.", "Wrong. Wait up to {n} seconds.", event.count)
    return "" if event.kind == "missed" else _sentence(event, view)


def _sentence(event: Event, view: View) -> str:
    own, name = event.seat == view.seat, players.names(view.players)[event.seat or 0]
    picture = "" if event.picture is None else deal_of(view).name_of(event.picture)
    match event.kind:
        case "dealt" if view.rules.mode in ("potato", "grab"):
            # i18n: History and speech in Dobble together: new cards are dealt.
            return tr("Round {number} begins.", number=event.count)
        case "dealt":
            # i18n: History and speech at the start of Dobble together.
            return tr("The cards are dealt.")
        case "found":
            # i18n: Shown, history and speech: the picture that was found. Who found it follows.
            found = tr("{picture}!", picture=picture[:1].upper() + picture[1:])
            return sentences(found, _own_move(event, view) if own else _move(event, view))
        case "missed" if own:
            # i18n: History and speech in Dobble together, after your wrong pick.
            return tr("You try {picture}: no match.", picture=picture)
        case "missed":
            # i18n: History and speech in Dobble together, after a wrong pick.
            return tr("{name} tries {picture}: no match.", name=name, picture=picture)
        case "kept" if own:
            # i18n: History and speech at the end of a round of Hot Potato.
            return trn("You keep {n} card.", "You keep {n} cards.", event.count)
        case "kept":
            # i18n: History and speech at the end of a round of Hot Potato.
            return trn("{name} keeps {n} card.", "{name} keeps {n} cards.", event.count, name=name)
        case "deck":
            return seats.deck_points(event.count, view.deck_goal)
        case "ended":
            return sentences(_winners(view), _own_score(view))


def _move(found: Event, view: View) -> str:
    """Say where another player's find has moved a card. A listener who races hears only this."""
    names, count = players.names(view.players), found.count
    name = names[found.seat or 0]
    if found.other is not None and found.other == view.seat:
        # i18n: Shown, history and speech after a find. Keep it short.
        return trn("{name} gives you {n} card.", "{name} gives you {n} cards.", count, name=name)
    if found.other is not None:
        # i18n: Shown, history and speech after a find. {other} is another player. Keep it short.
        return trn(
            "{name} gives {other} {n} card.",
            "{name} gives {other} {n} cards.",
            count,
            name=name,
            other=names[found.other],
        )
    if view.rules.mode == "grab" and found.place:
        # i18n: Shown, history and speech in Grab Them All. The outer cards have numbers.
        return tr("{name} takes card {number}.", name=name, number=found.place.number + 1)
    if view.rules.mode == "well":
        # i18n: Shown, history and speech after a find in The Well. Keep it short.
        return tr("{name} puts one down.", name=name)
    # i18n: Shown, history and speech after a find: the player takes the card. Keep it short.
    return tr("{name} takes it.", name=name)


def _own_move(found: Event, view: View) -> str:
    if found.other is not None:
        other, count = players.names(view.players)[found.other], found.count
        # i18n: Shown, history and speech after your find. {other} is another player.
        return trn("You give {other} {n} card.", "You give {other} {n} cards.", count, other=other)
    if view.rules.mode == "grab" and found.place:
        # i18n: Shown, history and speech in Grab Them All. The outer cards have numbers.
        return tr("You take card {number}.", number=found.place.number + 1)
    if view.rules.mode == "well":
        # i18n: Shown, history and speech after your find in The Well.
        return tr("You put one down.")
    # i18n: Shown, history and speech after your find: you take the card.
    return tr("You take it.")


def _winners(view: View) -> str:
    others = [players.names(view.players)[seat] for seat in view.winners if seat != view.seat]
    if view.rules.team:
        return sentences(headline(view, by_name=False), seats.deck(view) if view.winners else "")
    if not others:
        return turns.game_won(view)
    if view.seat in view.winners:
        # i18n: History and speech at the end of Dobble together. {names} is a list.
        return tr("You share the win with {names}.", names=all_of(others))
    score = seats.score(view.rules, view.scores[view.winners[0]])
    won = tr("Won by {names}.", names=all_of(others))
    return won if view.rules.mode == "well" else sentences(won, recital([score]))


def _own_score(view: View) -> str:
    if view.seat is None:
        return ""
    count = view.scores[view.seat]
    if view.rules.team:
        # i18n: History and speech at the end of a game as a team: your own part in it.
        return trn("You found {n} match.", "You found {n} matches.", count)
    # i18n: History and speech at the end of Dobble together: your own score.
    return trn("You end with {n} card.", "You end with {n} cards.", count)
