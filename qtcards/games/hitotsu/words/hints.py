"""A hint: the move that `counter` would make, and then its reason."""

from qtcards.games.hitotsu.words.cards import card_names, colour_name
from qtcards.hitotsu import Challenge, Draw, Name, Pass, Play, View
from qtcards.hitotsu.computers.advice import Advice, Why
from qtcards.words import players
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr


def hint(view: View, advice: Advice) -> str:
    """Put advice in words."""
    return sentences(move(view, advice), reason(view, advice))


def reason(view: View, advice: Advice) -> str:
    """Say why a move is good."""
    name, colour = players.label(view, advice.seat), colour_name(advice.colour or view.colour)
    return {
        # i18n: The reason for a hint, shown and spoken.
        Why.NOTHING_FITS: tr("You have no card to play."),
        # i18n: The reason for a hint, shown and spoken.
        Why.ONLY_CARD: tr("Nothing else fits."),
        # i18n: The reason for a hint, shown and spoken.
        Why.GOES_OUT: tr("That wins the round."),
        # i18n: The reason for a hint, shown and spoken.
        Why.SHEDS: tr("It sheds several cards at once."),
        # i18n: The reason for a hint, shown and spoken.
        Why.STACKS: tr("It passes the penalty on."),
        # i18n: The reason for a hint, shown and spoken: a Wild Reverse Draw Four with two players.
        Why.COMES_BACK: tr("The penalty comes back to you, and you hold a card to pass it on."),
        # i18n: The reason for a hint, shown and spoken: a Colour Roulette.
        Why.MAKES_DRAW: tr("It makes {name} draw until a colour comes.", name=name),
        # i18n: The reason for a hint, shown and spoken.
        Why.SMALLER_HAND: tr("You get a smaller hand from {name}.", name=name),
        # i18n: The reason for a hint, shown and spoken.
        Why.BLOCKS: tr("{name} is close to going out.", name=name),
        # i18n: The reason for a hint, shown and spoken.
        Why.PLAYS_AGAIN: tr("You play again, and have a card to follow it."),
        # i18n: The reason for a hint, shown and spoken.
        Why.LACKS_COLOUR: tr(
            "{name} drew on {colour}, so may have none.", name=name, colour=colour
        ),
        # i18n: The reason for a hint, shown and spoken.
        Why.HARD_TO_FOLLOW: tr(
            "From the cards seen so far, {name} may not be able to follow.", name=name
        ),
        # i18n: The reason for a hint, shown and spoken.
        Why.LONG_COLOUR: tr("You have more {colour} to follow it.", colour=colour),
        # i18n: The reason for a hint, shown and spoken.
        Why.KEEPS_WILD: tr("That keeps your wild for later."),
        # i18n: The reason for a hint, shown and spoken, when no reason stands out.
        Why.BEST_REST: tr("It leaves you the most useful cards."),
        # i18n: The reason for a hint, shown and spoken, when the last card must be a number.
        Why.NUMBER_LAST: tr("That keeps a number for last."),
        # i18n: The reason for a hint, shown and spoken. It follows the colour to name.
        Why.LIKELY_COLOUR: tr("It has the most cards still unseen."),
        # i18n: The reason for a hint, shown and spoken.
        Why.LIKELY_BLUFF: tr("{name} has held cards back before, so may be bluffing.", name=name),
        # i18n: The reason for a hint, shown and spoken.
        Why.LIKELY_FAIR: tr("Nothing suggests that {name} is bluffing.", name=name),
    }[advice.why]


def move(view: View, advice: Advice) -> str:
    """Say which move to make."""
    match best := advice.move:
        case Play():
            card = card_names((best.card, *best.more), "object")
            if best.colour and advice.why is not Why.GOES_OUT:
                # i18n: Starts a hint, shown and spoken. {card} is a wild.
                return tr(
                    "Play {card} and pick {colour}.", card=card, colour=colour_name(best.colour)
                )
            if best.swap is not None:
                name = players.label(view, best.swap)
                # i18n: Starts a hint, shown and spoken. {card} is a seven.
                return tr("Play {card} and swap hands with {name}.", card=card, name=name)
            # i18n: Starts a hint, shown and spoken. {card} may be a list.
            return tr("Play {card}.", card=card)
        case Name():
            # i18n: Starts a hint, shown and spoken, for a Colour Roulette.
            return tr("Name {colour}.", colour=colour_name(best.colour))
        case Draw():
            # i18n: Starts a hint, shown and spoken.
            return tr("Draw a card.")
        case Pass():
            return tr("Pass.")
        case Challenge():
            # i18n: Starts a hint, shown and spoken: doubt the wild draw four.
            return tr("Challenge it.")
    # i18n: Starts a hint, shown and spoken: accept the penalty.
    return tr("Take the cards.")
