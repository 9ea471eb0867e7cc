"""The review after a game: where the expert would have done better, and why."""

from qtcards.games.hitotsu.words import hints
from qtcards.games.hitotsu.words.cards import card_names, colour_name
from qtcards.hitotsu import Draw, Pass, Play
from qtcards.hitotsu.computers.hindsight import Slip, Tip
from qtcards.words import players
from qtcards.words.phrasing import per_cent, sentences
from qtcards.words.translator import tr, trn


def found(count: int) -> str:
    """Head the review."""
    if not count:
        # i18n: Shown and spoken when the review of a game has nothing to point out.
        return tr("Well played. The expert found no move that was clearly better than yours.")
    # i18n: Shown and spoken above the moves that the review of a game points out.
    return trn(
        "The expert found {n} better move. Choose it to see the table then.",
        "The expert found {n} better moves. Choose one to see the table then.",
        count,
    )


def made(tip: Tip, *, named: bool) -> str:
    """Say which move is meant. If several people played, it is `named` by its player."""
    number, view, move = tip.moment
    if named:
        # i18n: Starts a line of the review, where several people played. "You …" follows.
        which = tr(
            "{name}, move {number}.",
            name=players.names(view.players)[view.seat or 0],
            number=number + 1,
        )
    else:
        # i18n: Starts a line of the review. {number} counts every player's moves from 1.
        which = tr("Move {number}.", number=number + 1)
    match move:
        case Play(card, colour=str(colour), more=more):
            cards = card_names((card, *more), "object")
            # i18n: The review of a game. {card} is a wild.
            what = tr(
                "You played {card} and picked {colour}.", card=cards, colour=colour_name(colour)
            )
        case Play(card, swap=int(other), more=more):
            cards, name = card_names((card, *more), "object"), players.label(view, other)
            # i18n: The review of a game. {card} is a seven.
            what = tr("You played {card} and swapped hands with {name}.", card=cards, name=name)
        case Play(card, more=more):
            # i18n: The review of a game. {card} may be a list.
            what = tr("You played {card}.", card=card_names((card, *more), "object"))
        case Draw():
            # i18n: The review of a game.
            what = tr("You drew a card.")
        case Pass():
            # i18n: The review of a game.
            what = tr("You kept the card that you drew.")
        case _:
            # i18n: The review of a game.
            what = tr("You took the penalty.")
    return sentences(which, what)


def better(tip: Tip) -> str:
    """Give the expert's move and its reason."""
    view = tip.moment.view
    reason = {
        # i18n: The review of a game: why another move was better.
        Slip.NO_CALL: tr("Call Hitotsu, or it costs you two cards."),
        # i18n: The review of a game: why a card should have been played.
        Slip.NO_CARD: tr("It fits, and brings you closer to going out."),
        None: hints.reason(view, tip.advice),
    }[tip.slip]
    advice = sentences(hints.move(view, tip.advice), reason)
    # i18n: The review of a game. {advice} is two whole sentences: a move, and why.
    return tr("The expert says: “{advice}”", advice=advice)


def gain(tip: Tip) -> str:
    """Say how much better that is."""
    # i18n: The review of a game. Both placeholders are shares, as "40%".
    return tr(
        "Your chance of winning the round goes from about {made} to {better}.",
        made=per_cent(tip.made),
        better=per_cent(tip.better),
    )
