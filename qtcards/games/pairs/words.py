"""The sentences of Pairs."""

from qtcards.decks.painting.faces import spot_of
from qtcards.games.pairs.rules import Event, View
from qtcards.table.picture_cards import card_name
from qtcards.words import players
from qtcards.words.phrasing import recital, sentences
from qtcards.words.translator import tr, trn
from qtcards.words.turns import Prompt, to_play


def pairs(count: int) -> str:
    """Count pairs."""
    # i18n: A score in Pairs, and the size of a game.
    return trn("{n} pair", "{n} pairs", count)


def about_aid() -> tuple[str, str]:
    """Name the aid to memory, and explain it."""
    # i18n: A choice for one player in Pairs, and a command.
    name = tr("Memory aid")
    # i18n: Explains "Memory aid".
    return name, tr("The last cards that were seen stay in view for you.")


def aid(cards: int) -> str:
    """Describe a player's aid to memory."""
    if not cards:
        # i18n: A choice for "Memory aid".
        return tr("No aid")
    # i18n: A player's aid to memory in Pairs: how many of the last cards they can still see.
    return trn("Aid: {n} card", "Aid: {n} cards", cards)


def named(view: View, place: int) -> str:
    """Name a card that has been turned up, and its place."""
    card = view.cards[place]
    return card_name(place, len(view.cards), card and spot_of(view.rules, *card))


def event(told: Event, view: View) -> str:
    """Tell an event. Whose turn follows is the prompt's to say."""
    name, own = players.names(view.players)[told.seat], told.seat == view.seat
    card = card_name(told.place, len(view.cards), told.card and spot_of(view.rules, *told.card))
    match told.kind:
        case "dealt":
            # i18n: Pairs: a game begins. {n} is even.
            return trn("{n} card is laid out.", "{n} cards are laid out.", len(view.cards))
        case "first" if not own:
            # i18n: Pairs: another player's first card. {card} is such as "B2, fox".
            return tr("{name} turns {card}.", name=name, card=card)
        case "first" | "second":
            return recital([card])
        case "pair" if own:
            # i18n: Pairs: your two cards match.
            return tr("A pair for you!")
        case "pair":
            # i18n: Pairs: another player's two cards match.
            return tr("A pair for {name}!", name=name)
        case "miss":
            # i18n: Pairs: the two cards differ.
            return tr("No pair.")
        case "hidden":
            # i18n: Pairs: in the history, after two cards that differ.
            return tr("The cards turn back.")
    return tr("Game over.")


def task(view: View) -> Prompt:
    """Say who is to turn a card. By ear, only a change of turn is news."""
    if view.turn != view.seat:
        shown = to_play(players.names(view.players)[view.turn])
    else:
        # i18n: Pairs: the prompt for your second card.
        shown = tr("Turn a second card.") if view.up else tr("Your turn.")
    return Prompt(shown, "" if view.up or not view.legal_moves else shown)


def all_found(view: View) -> str:
    """Head the result of a game that nobody loses."""
    # i18n: Pairs: the heading of a result, alone or as a team. A try is two cards.
    return trn("All found in {n} try!", "All found in {n} tries!", view.tries)


def left(view: View) -> str:
    """Count the pairs on the table."""
    # i18n: Pairs: how many are still on the table.
    return trn("{n} pair is left.", "{n} pairs are left.", view.rules.pairs - sum(view.scores))


def advice(view: View, place: int, *, is_sure: bool) -> str:
    """Say which card to turn, and why."""
    if not is_sure:
        name = card_name(place, len(view.cards))
        # i18n: Pairs: a hint. {place} is such as "B2".
        return tr("No match has been seen yet. Try a new card, such as {place}.", place=name)
    # i18n: Pairs: a hint. {card} is such as "B2, fox". The reason follows.
    turn = tr("Turn {card}.", card=named(view, place))
    if view.up:
        # i18n: Pairs: the reason for a hint. The first card of this turn has the same picture.
        return sentences(turn, tr("Its match is up."))
    # i18n: Pairs: the reason for a hint.
    return sentences(turn, tr("Its match has been seen too."))
