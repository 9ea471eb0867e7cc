"""What happens in a game, in words."""

from collections.abc import Iterable

from qtcards.dobble.party.moves import Event
from qtcards.dobble.party.view import View
from qtcards.games.dobble.party.cards import deal_of
from qtcards.games.dobble.party.words import seats
from qtcards.words import players, turns
from qtcards.words.phrasing import all_of, recital, sentences
from qtcards.words.translator import tr, trn


def tell(events: Iterable[Event], view: View) -> str:
    """Tell a step for everyone, so by name."""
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
    if by_name and len(view.winners) == 1:
        return tr("{name} wins", name=players.names(view.players)[view.winners[0]])
    return turns.game_won(view)


def _brief(event: Event, view: View) -> str:
    own, name = event.seat == view.seat, players.names(view.players)[event.seat or 0]
    if event.kind == "found" and own:
        return tr("Right.")
    if event.kind == "found" and event.other == view.seat:
        # i18n: Spoken in a race, before the next card is read. Keep it short.
        return tr("{name} to you.", name=name)
    if event.kind == "found":
        # i18n: Spoken in a race, before the next card is read: who was quickest. Keep it short.
        return tr("{name} has it.", name=name)
    if event.kind == "missed" and own:
        # i18n: Spoken after your wrong pick in a race.
        return trn("Wrong. Wait {n} second.", "Wrong. Wait {n} seconds.", event.count)
    if event.kind == "ended" and view.winners == (view.seat,) and not view.rules.team:
        return turns.game_won(view)
    return "" if event.kind == "missed" else _sentence(event, view)


def _sentence(event: Event, view: View) -> str:
    name = players.names(view.players)[event.seat or 0]
    match event.kind:
        case "dealt" if view.rules.mode in ("potato", "grab"):
            # i18n: History and speech in Dobble together: new cards are dealt.
            return tr("Round {number} begins.", number=event.count)
        case "dealt":
            # i18n: History and speech at the start of Dobble together.
            return tr("The cards are dealt.")
        case "found":
            return _found(event, view, name)
        case "missed":
            # i18n: History and speech in Dobble together, after a wrong pick.
            return tr(
                "{name} tries {picture}: no match.",
                name=name,
                picture=deal_of(view).name_of(event.picture or 0),
            )
        case "kept":
            # i18n: History and speech at the end of a round of Hot Potato.
            return trn("{name} keeps {n} card.", "{name} keeps {n} cards.", event.count, name=name)
        case "deck":
            return seats.deck_points(event.count, view.deck_goal)
        case "ended":
            return _ending(view)


def _found(event: Event, view: View, name: str) -> str:
    picture = deal_of(view).name_of(event.picture or 0)
    picture = picture[:1].upper() + picture[1:]
    if event.other is not None:
        # i18n: Shown, history and speech after a find. {other} is another player.
        return trn(
            "{picture}! {name} gives {other} {n} card.",
            "{picture}! {name} gives {other} {n} cards.",
            event.count,
            picture=picture,
            name=name,
            other=players.names(view.players)[event.other],
        )
    if view.rules.mode == "well":
        # i18n: Shown, history and speech after a find in The Well.
        return tr("{picture}! {name} puts a card down.", picture=picture, name=name)
    # i18n: Shown, history and speech after a find: the player takes the card.
    return tr("{picture}! {name} takes it.", picture=picture, name=name)


def _ending(view: View) -> str:
    if view.rules.team or not view.winners:
        return headline(view, by_name=True)
    names = [players.names(view.players)[seat] for seat in view.winners]
    score = seats.score(view.rules, view.scores[view.winners[0]])
    won = tr("Won by {names}.", names=all_of(names))
    return won if view.rules.mode == "well" else sentences(won, recital([score]))
