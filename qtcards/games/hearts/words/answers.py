"""What the table asks for, and its answers to a wrong card and to a call for a hint."""

from qtcards.games.hearts.computers import CardCount, counter
from qtcards.games.hearts.rules import QUEEN, SEATS, Reason, View, worth
from qtcards.table.playing_cards import Card, suit_of
from qtcards.table.tricks import would_win
from qtcards.words import players, turns
from qtcards.words.phrasing import all_of, sentences
from qtcards.words.playing_cards import card_name, card_names, suit_name
from qtcards.words.translator import tr


def task(view: View, *, chosen: bool = False) -> str:
    """Say what the viewer is to do, who may have `chosen` the cards to pass; or who is to move."""
    names = players.names(view.players)
    if not view.playable:
        return tr("Waiting for {names}.", names=all_of([names[n] for n in view.movers] or [""]))
    if not view.passing:
        return sentences(tr("Your turn."), _duty(view))
    name = names[((view.seat or 0) + view.distance) % SEATS]
    if chosen:
        # i18n: Hearts, shown and spoken once three cards are chosen.
        return tr("Pass these cards to {name}.", name=name)
    # i18n: Hearts, shown and spoken.
    return tr("Choose three cards for {name}.", name=name)


def _duty(view: View) -> str:
    if not view.plays:
        # i18n: Hearts. To lead is to play the first card of a trick.
        return tr("Lead the 2 of clubs.")
    if not view.trick:
        # i18n: Hearts. To lead is to play the first card of a trick.
        return tr("Lead a card.")
    led = suit_of(view.trick[0].card)
    if suit_of(view.playable[0]) == led:
        # i18n: Hearts. {suit} is the one that was led, such as "clubs".
        return tr("Follow with {suit}.", suit=suit_name(led))
    # i18n: Hearts. {suit} is the one that was led, such as "clubs".
    return tr("You have no {suit}, so play another suit.", suit=suit_name(led))


def refusal(reason: Reason, view: View | None) -> str:
    """Say why a card cannot be played."""
    if view and view.playable and reason in (Reason.LEAD_THE_TWO, Reason.FOLLOW_SUIT):
        # i18n: Hearts. What to play in its place follows.
        return sentences(tr("That card cannot be played now."), _duty(view))
    if reason is Reason.NO_POINTS_YET:
        # i18n: Shown and spoken in Hearts.
        return tr("Hearts and the queen of spades cannot be played on the first trick.")
    if reason is Reason.NOT_BROKEN:
        # i18n: Shown and spoken in Hearts.
        return tr("You cannot lead a heart until one has been played.")
    return turns.refusal(reason)


def hint(view: View) -> str:
    """Say what the computer that counts cards would do, and why."""
    cards = counter(view).cards
    if view.passing:
        # i18n: Hearts: a hint. {cards} is a list of three.
        return tr(
            "Pass {cards}. High cards take tricks, and a short suit lets you throw points away.",
            cards=card_names(cards),
        )
    # i18n: A hint, shown and spoken for the H key. Its reason may follow.
    return sentences(tr("Try {card}.", card=card_name(*cards)), _reason(view, *cards))


def _reason(view: View, card: Card) -> str:
    if len(view.playable) == 1:
        # i18n: Hearts: the reason for a hint.
        return tr("It is the only card that you may play.")
    if not view.trick:
        if suit_of(card) == "S" and card not in ("KS", "AS") and QUEEN in CardCount(view).unseen:
            # i18n: Hearts: the reason for a hint.
            return tr("Leading spades may force out the queen.")
        # i18n: Hearts: the reason for a hint.
        return tr("By the cards that are left, it is safer to lead it now than to keep it.")
    if not would_win(view.trick, card):
        if worth(card, view.rules) > 0:
            # i18n: Hearts: the reason for a hint.
            return tr("Its points go to whoever takes this trick.")
        # i18n: Hearts: the reason for a hint.
        return tr("It cannot take this trick, and might take a later one.")
    if sum(worth(it, view.rules) for it in (card, *dict(view.trick).values())) <= 0:
        # i18n: Hearts: the reason for a hint.
        return tr("This trick costs nothing so far, so it is a good time to use that card.")
    # i18n: Hearts: the reason for a hint.
    return tr("It may take these points, but another card would probably cost more in the end.")
