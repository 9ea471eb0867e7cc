"""Why a move, a set-up or a save was refused."""

from qtcards import hitotsu
from qtcards.games.hitotsu.words import answers, prompts
from qtcards.games.hitotsu.words.cards import card_name, colour_name
from qtcards.hitotsu import Problem, Reason, saves
from qtcards.hitotsu.errors import Clash
from qtcards.hitotsu.game import MAX_MOVES
from qtcards.words.phrasing import plain, sentences
from qtcards.words.translator import tr, trc, trn


def explain(error: hitotsu.HitotsuError, view: hitotsu.View | None = None) -> str:
    """Put a refusal in words. With the mover's `view`, also say what would do instead."""
    if isinstance(error, hitotsu.IllegalMove):
        return sentences(_illegal(error), _advice(error.reason, view) if view else "")
    assert isinstance(error, hitotsu.InvalidSave | hitotsu.InvalidSetup)
    if error.clash:
        return _clash(error.clash)
    if isinstance(error, hitotsu.InvalidSave):
        return _unreadable(error)
    return _bad_value(error.field)


def _clash(clash: Clash) -> str:
    return {
        # i18n: Shown and spoken. A mix of house rules is refused.
        Clash.DRAWN_CARD: tr("A drawn card cannot be forced into play if drawing ends the turn."),
        # i18n: Shown and spoken. A mix is refused. The quoted words are a house rule's name.
        Clash.ENDLESS: tr("The No Mercy deck needs “Out at 25 cards”, or a round may never end."),
        # i18n: Shown and spoken. A set-up is refused.
        Clash.TOO_MANY_SEATS: tr("The No Mercy deck is for 2 to 6 players."),
    }[clash]


def _illegal(error: hitotsu.IllegalMove) -> str:
    try:
        card = card_name(getattr(error.move, "card", ""), "subject")
    except ValueError:
        # i18n: Starts a sentence in place of a card's name, when no such card exists.
        card = tr("That card")
    return {
        Reason.GAME_OVER: tr("The game is over."),
        # i18n: Shown and spoken. A move is refused.
        Reason.NOT_YOUR_TURN: tr("It is not your turn."),
        # i18n: A move in a save is refused.
        Reason.NOT_HELD: tr("{card} is not in the player's hand.", card=card),
        # i18n: Shown and spoken. A move is refused; what would fit follows.
        Reason.DOES_NOT_FIT: tr("{card} does not fit.", card=card),
        # i18n: Shown and spoken. The strict rule refuses a wild draw four.
        Reason.HOLDS_COLOUR: tr("{card} needs a hand without the current colour.", card=card),
        # i18n: Shown and spoken. A move is refused while a penalty waits.
        Reason.DRAW_PENDING: tr("You must answer the penalty first."),
        # i18n: Shown and spoken. A move is refused.
        Reason.ONLY_DRAWN_CARD: tr("Only the card just drawn can be played."),
        # i18n: Shown and spoken. A second draw is refused.
        Reason.ALREADY_DREW: tr("A card has been drawn already. Play it or pass."),
        # i18n: Shown and spoken. A move is refused.
        Reason.NOTHING_TO_DRAW: tr("There is nothing to draw. Play a card, or pass if none fits."),
        # i18n: Shown and spoken. A pass is refused.
        Reason.MUST_PLAY_OR_DRAW: tr("Play a card or draw before passing."),
        # i18n: A move in a save is refused.
        Reason.NOTHING_PENDING: tr("There are no penalty cards to take."),
        # i18n: Shown and spoken. A challenge is refused.
        Reason.NO_CHALLENGE: tr("There is nothing to challenge."),
        # i18n: A move in a save is refused.
        Reason.COLOUR_NEEDED: tr("{card} needs a colour.", card=card),
        # i18n: A move in a save is refused.
        Reason.COLOUR_NOT_ALLOWED: tr("Only a wild names a colour."),
        # i18n: A move in a save is refused.
        Reason.SWAP_NEEDED: tr("{card} needs another seat to swap with.", card=card),
        # i18n: A move in a save is refused.
        Reason.SWAP_NOT_ALLOWED: tr("{card} does not swap hands here.", card=card),
        # i18n: Shown and spoken. The call is refused.
        Reason.CALL_NOT_ALLOWED: tr("Hitotsu is called only when a play leaves one card."),
        # i18n: Shown and spoken. A jump-in is refused.
        Reason.JUMP_IN_OFF: tr("These rules have no jumping in."),
        # i18n: Shown and spoken. A jump-in is refused.
        Reason.CANNOT_JUMP: tr("Jumping in needs the same card as the top one, out of turn."),
        # i18n: Shown and spoken. Under forced play, drawing or passing is refused.
        Reason.MUST_PLAY: tr("A card in the hand fits, and must be played."),
        # i18n: Shown and spoken. Under forced play, keeping a drawn card is refused.
        Reason.MUST_PLAY_DRAWN: tr("The card just drawn must be played."),
        # i18n: A move in a save is refused.
        Reason.ONE_AT_A_TIME: tr("These rules allow one card at a time."),
        # i18n: A move in a save is refused.
        Reason.NOT_ONE_FACE: tr("Cards played together must have the same number or symbol."),
        # i18n: Shown and spoken. A house rule refuses going out on an action card or a wild.
        Reason.NUMBER_LAST: tr("The last card must be a number."),
        # i18n: Shown and spoken. A move is refused after a Colour Roulette.
        Reason.NAME_A_COLOUR: tr("The roulette needs a colour first."),
        # i18n: A move in a save is refused.
        Reason.NO_ROULETTE: tr("No roulette waits for a colour."),
        # i18n: Shown and spoken. Catching a missed call is refused.
        Reason.NOBODY_TO_CATCH: tr("There is nobody to catch."),
        # i18n: A program passed something else where a move belongs.
        Reason.NOT_A_MOVE: tr("That is not a move."),
    }[error.reason]


def _advice(reason: Reason, view: hitotsu.View) -> str:
    match reason:
        case Reason.DOES_NOT_FIT:
            return prompts.what_fits(view)
        case Reason.HOLDS_COLOUR:
            # i18n: Shown and spoken, after a wild draw four is refused.
            return tr("You still hold {colour}.", colour=colour_name(view.colour))
        case Reason.NOT_YOUR_TURN:
            return answers.whose_turn(view)
    return ""


def _bad_value(key: str) -> str:
    # i18n: A save or set-up is refused. {key} is a name from the file, in English.
    return tr("“{key}” has a value that is not allowed.", key=key)


def _unreadable(error: hitotsu.InvalidSave) -> str:
    key, number = plain(error.key or "", 60), error.move_number
    if error.illegal:
        # i18n: A save is refused. {n} counts from 1; {reason} is a whole sentence.
        return tr("Move {n} is not legal. {reason}", n=number, reason=_illegal(error.illegal))
    return {
        # i18n: A save is refused.
        Problem.EMPTY: tr("The save is empty."),
        # i18n: A save is refused.
        Problem.TOO_LARGE: trn(
            "The save is larger than {n} MB.",
            "The save is larger than {n} MB.",
            saves.MAX_BYTES // 10**6,
        ),
        # i18n: A save is refused. {n} is 100000.
        Problem.TOO_MANY_MOVES: trn(
            "The save has more than {n} move.", "The save has more than {n} moves.", MAX_MOVES
        ),
        # i18n: A save is refused: it has lists inside lists, without end.
        Problem.TOO_DEEP: tr("The save is nested too deeply."),
        # i18n: A save is refused. JSON is the name of a file format.
        Problem.NOT_JSON: tr("The save is not JSON, or has been cut short."),
        Problem.NOT_HITOTSU: tr("It is not a saved game of {game}.", game=trc("game", "Hitotsu")),
        # i18n: A save is refused.
        Problem.UNKNOWN_VERSION: tr("The save has a version that this QtCards does not know."),
        # i18n: A save is refused. {key} is a name from the file, in English.
        Problem.MISSING_KEY: tr("“{key}” is missing from the save.", key=key),
        Problem.BAD_VALUE: _bad_value(key),
        # i18n: A save is refused. {key} is a name from the file, in English.
        Problem.UNKNOWN_OPTION: tr("The save has an unknown house rule, “{key}”.", key=key),
        # i18n: A save is refused. {n} counts from 1.
        Problem.BAD_MOVE: tr("Move {n} is not written as a move.", n=number),
    }[error.problem]
