"""Answers to the keys that ask about the table."""

from collections.abc import Sequence

from qtcards.games.hitotsu.words import holding
from qtcards.games.hitotsu.words.cards import card_name, colour_name
from qtcards.hitotsu import View
from qtcards.hitotsu.cards import Card, by_colour, is_wild
from qtcards.words import players
from qtcards.words.phrasing import commas, points_won, recital, sentences
from qtcards.words.translator import tr, trn
from qtcards.words.turns import to_play


def top_card(view: View) -> str:
    """Say the top card, the colour if a wild hides it, and any pending draw."""
    # i18n: Spoken on the pile, and shown and spoken for the C key.
    top = tr("{card} is the top card.", card=card_name(view.top, "subject"))
    # i18n: Follows the top card when the next seat faces a penalty.
    pending = trn("The penalty is {n} card.", "The penalty is {n} cards.", view.pending)
    return sentences(
        top,
        colour(view) if is_wild(view.top) and not view.naming else "",
        pending if view.pending else "",
    )


def colour(view: View) -> str:
    """Say the colour in force."""
    # i18n: Shown and spoken for the V key, and after a wild on the pile.
    return tr("The colour is {colour}.", colour=colour_name(view.colour))


def hand(cards: Sequence[Card]) -> str:
    """Read a hand in the order shown."""
    if not cards:
        # i18n: Shown and spoken to someone who only watches, or has gone out.
        return tr("You hold no cards.")
    names = holding.merged(cards)
    # i18n: Spoken for the D key, and after hands are swapped. {cards} is a list.
    return trn(
        "You hold {n} card: {cards}.", "You hold {n} cards: {cards}.", len(cards), cards=names
    )


def counts(view: View) -> str:
    """Say how many cards everyone holds."""
    return recital(
        # i18n: One item of the E key's list: a player and how many cards they hold.
        trn("{name} {n}", "{name} {n}", view.counts[seat], name=players.label(view, seat))
        for seat in players.from_viewer(view)
        if seat not in view.out
    )


def played(view: View) -> str:
    """Count the pile's cards of each colour."""
    items = holding.colour_counts(view.pile, all_of_them=True)
    # i18n: Shown and spoken for the L key. {cards} is a list.
    return tr("Played since the shuffle: {cards}.", cards=commas(items))


def played_in_full(view: View) -> str:
    """Name the pile's cards, colour by colour."""
    names = commas(map(card_name, sorted(view.pile, key=by_colour)))
    return tr("Played since the shuffle: {cards}.", cards=names)


def scores(view: View) -> str:
    """Say everyone's score, and the target."""
    listed = recital(
        # i18n: One item of the S key's list: "Aki 40 points".
        tr(
            "{name} {points}",
            name=players.label(view, seat),
            points=points_won(view.scores[seat]),
        )
        for seat in players.from_viewer(view)
    )
    if view.rules.lowest_wins:
        # i18n: Follows the scores in a game of several rounds. {n} is a score.
        target = trn(
            "The lowest score wins when someone reaches {n}.",
            "The lowest score wins when someone reaches {n}.",
            view.size,
        )
    else:
        # i18n: Follows the scores in a game of several rounds. {n} is a score.
        target = trn("The target is {n}.", "The target is {n}.", view.size)
    return sentences(listed, target if view.size > 1 else "")


def whose_turn(view: View) -> str:
    """Say who is to play."""
    if view.turn is None:
        # i18n: Shown and spoken when a key needs a game in progress.
        return tr("The game is over.")
    if view.turn == view.seat:
        # i18n: Spoken whenever your turn comes. Keep it short.
        return tr("Your turn.")
    return to_play(players.names(view.players)[view.turn])


def turn_and_direction(view: View) -> str:
    """Say who is to play, and who follow."""
    if view.turn is None:
        return whose_turn(view)
    count, names = len(view.players), players.names(view.players)
    around = [(view.turn + view.direction * step) % count for step in range(1, count)]
    order = [seat for seat in around if seat not in view.out]
    # i18n: The listener, in the list of who plays next: "Then Aki, you, Ben."
    following = commas(tr("you") if seat == view.seat else names[seat] for seat in order)
    # i18n: Shown and spoken for the T key, after whose turn it is. {names} is a list.
    return sentences(whose_turn(view), tr("Then {names}.", names=following))
