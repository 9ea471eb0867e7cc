"""A hint: the move that `counter` would make, and its reason, in one sentence."""

from qtcards.games.hitotsu.words.cards import card_name, colour_label, colour_name
from qtcards.hitotsu import Challenge, Draw, Name, Pass, Play, View
from qtcards.hitotsu.computers.advice import Advice, Why
from qtcards.words import players
from qtcards.words.phrasing import commas
from qtcards.words.translator import tr, trc


def hint(view: View, advice: Advice) -> str:
    """Put advice in words."""
    facts = {
        "move": _move(view, advice),
        "name": players.label(view, advice.seat),
        "colour": colour_name(advice.colour or view.colour),
    }
    return {
        # i18n: A hint, shown and spoken. {move} is a card or an action, in all of these.
        Why.NOTHING_FITS: tr("{move}: you have no card to play.", **facts),
        # i18n: A hint, shown and spoken.
        Why.ONLY_CARD: tr("{move}: nothing else fits.", **facts),
        # i18n: A hint, shown and spoken.
        Why.GOES_OUT: tr("{move}: that wins the round.", **facts),
        # i18n: A hint, shown and spoken.
        Why.SHEDS: tr("{move}: it sheds several cards at once.", **facts),
        # i18n: A hint, shown and spoken.
        Why.STACKS: tr("{move}: it passes the penalty on.", **facts),
        # i18n: A hint, shown and spoken.
        Why.SMALLER_HAND: tr("{move}: you get a smaller hand from {name}.", **facts),
        # i18n: A hint, shown and spoken.
        Why.BLOCKS: tr("{move}: {name} is close to going out.", **facts),
        # i18n: A hint, shown and spoken.
        Why.PLAYS_AGAIN: tr("{move}: you play again, and have a card to follow it.", **facts),
        # i18n: A hint, shown and spoken.
        Why.LACKS_COLOUR: tr("{move}: {name} drew on {colour}, so may have none.", **facts),
        # i18n: A hint, shown and spoken.
        Why.HARD_TO_FOLLOW: tr(
            "{move}: from the cards seen so far, {name} may not be able to follow.", **facts
        ),
        # i18n: A hint, shown and spoken.
        Why.LONG_COLOUR: tr("{move}: you have more {colour} to follow it.", **facts),
        # i18n: A hint, shown and spoken.
        Why.KEEPS_WILD: tr("{move}: that keeps your wild for later.", **facts),
        # i18n: A hint, shown and spoken, when no reason stands out.
        Why.BEST_REST: tr("{move}: it leaves you the most useful cards.", **facts),
        # i18n: A hint, shown and spoken, when going out on an action card is not allowed.
        Why.NUMBER_LAST: tr("{move}: that keeps a number for last.", **facts),
        # i18n: A hint, shown and spoken, for a Colour Roulette. {move} is a colour.
        Why.LIKELY_COLOUR: tr("{move}: it has the most cards still unseen.", **facts),
        # i18n: A hint, shown and spoken.
        Why.LIKELY_BLUFF: tr(
            "{move}: {name} has held cards back before, so may be bluffing.", **facts
        ),
        # i18n: A hint, shown and spoken.
        Why.LIKELY_FAIR: tr("{move}: nothing suggests that {name} is bluffing.", **facts),
    }[advice.why]


def _move(view: View, advice: Advice) -> str:
    match move := advice.move:
        case Play():
            cards = commas([card_name(move.card, "subject"), *map(card_name, move.more)])
            if move.colour:
                # i18n: Starts a hint: a wild, and the colour to pick for it.
                return tr("{card} for {colour}", card=cards, colour=colour_name(move.colour))
            if move.swap is not None:
                # i18n: Starts a hint: a seven, and the player to swap hands with.
                return tr(
                    "{card}, swapping with {name}", card=cards, name=players.label(view, move.swap)
                )
            return cards
        case Name():
            return colour_label(move.colour)
        case Draw():
            return tr("Draw")
        case Pass():
            return tr("Pass")
        case Challenge():
            return tr("Challenge")
    # i18n: Starts a hint: accept the pending penalty.
    return trc("hint", "Take the cards")
