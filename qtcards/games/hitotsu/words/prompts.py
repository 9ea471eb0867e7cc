"""What to do now: a full form to show, and a short one to speak."""

from collections.abc import Callable
from typing import TypeAlias

from qtcards.games.hitotsu.words import answers, holding
from qtcards.games.hitotsu.words.cards import any_with_face, card_name, colour_name
from qtcards.hitotsu import Draw, Play, View
from qtcards.hitotsu.cards import face_of
from qtcards.hitotsu.fitting import fitting_face
from qtcards.words import players
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr, trn
from qtcards.words.turns import Prompt

# A command's name -> the name of its key; empty if it has none, and then no key is mentioned.
KeyOf: TypeAlias = Callable[[str], str]


def what_fits(view: View) -> str:
    """Say which cards go on the pile."""
    colour, face = colour_name(view.colour), fitting_face(view.rules, face_of(view.top))
    if face is None:
        # i18n: Shown and spoken. Only the colour counts now.
        return tr("Play {colour}.", colour=colour)
    # i18n: Shown and spoken: "Play blue or a seven."
    return tr("Play {colour} or {face}.", colour=colour, face=any_with_face(face))


def call_first(key_of: KeyOf) -> str:
    """Remind of the call."""
    if key := key_of("call"):
        # i18n: Shown and spoken when you are about to go down to one card.
        return tr("Press {key} first to call Hitotsu.", key=key)
    # i18n: Shown and spoken when you are about to go down to one card, and the call has no key.
    return tr("Call Hitotsu first.")


def missed_call(view: View, key_of: KeyOf) -> str:
    """Say that the viewer can still call, or can catch someone, if that is so."""
    if view.uncalled is None or not view.call_or_catch:
        return ""
    if view.uncalled == view.seat:
        if key := key_of("call"):
            # i18n: Shown and spoken. You have one card left, and can be caught.
            return tr("Press {key} now to call Hitotsu.", key=key)
        # i18n: The same, when the call has no key.
        return tr("Call Hitotsu now.")
    name = players.label(view, view.uncalled)
    if key := key_of("catch"):
        # i18n: Shown and spoken. {name} has one card left, and did not call Hitotsu.
        return tr("{name} has not called: {key} catches.", name=name, key=key)
    # i18n: The same, when catching has no key.
    return tr("You can catch {name}, who has not called.", name=name)


def roulette() -> str:
    """Ask for a Colour Roulette's colour."""
    # i18n: Shown and spoken above the four colours, when a Colour Roulette is played on you.
    return tr("Name a colour. You draw until it comes.")


def prompt(view: View, key_of: KeyOf, *, called: bool, stepping: bool) -> Prompt:
    """Say what the viewer can do. `stepping` means that the table waits for a key."""
    if view.turn != view.seat or view.over:
        return _between_turns(view, key_of, stepping=stepping)
    plays = [move for move in view.legal_moves if isinstance(move, Play)]
    reminder = call_first(key_of) if any(play.call for play in plays) and not called else ""
    if view.naming:
        return Prompt(roulette(), roulette())
    if view.pending or view.drawn:
        options = _answer_penalty(view, key_of) if view.pending else _keep_or_play(view, key_of)
        return Prompt(sentences(options, reminder), sentences(options, reminder))
    if plays:
        turn = answers.whose_turn(view)
        shown = sentences(turn, what_fits(view), reminder)
        # The deck of numbers is for children, who may not be able to read the rest.
        return Prompt(shown, shown if view.rules.deck == "numbers" else sentences(turn, reminder))
    stuck = _nothing_fits(key_of, draws=Draw() in view.legal_moves)
    return Prompt(stuck, stuck)


def _nothing_fits(key_of: KeyOf, *, draws: bool) -> str:
    key = key_of("draw" if draws else "pass")
    if draws and key:
        # i18n: Shown and spoken. You hold no card that fits.
        return tr("Your turn. Nothing fits: {key} draws.", key=key)
    if draws:
        # i18n: Shown and spoken to someone who uses no keys. You hold no card that fits.
        return tr("Your turn. Nothing fits, so draw a card.")
    if key:
        # i18n: Shown and spoken. You hold no card that fits, and none can be drawn.
        return tr("Your turn. Nothing fits: {key} passes.", key=key)
    # i18n: Shown and spoken to someone who uses no keys. Nothing fits, and nothing can be drawn.
    return tr("Your turn. Nothing fits, so pass.")


def _between_turns(view: View, key_of: KeyOf, *, stepping: bool) -> Prompt:
    jump = ""
    if view.jump_ins:
        card = card_name(view.jump_ins[0].card, "object")
        # i18n: Shown and spoken. You hold the same card, and may play it out of turn.
        jump = tr("Press {key} to jump in with {card}.", key=key_of("jump"), card=card)
        # i18n: The same, when jumping in has no key.
        jump = jump if key_of("jump") else tr("You can jump in with {card}.", card=card)
    # i18n: Shown when the computers wait for a key.
    go_on = tr("Press {key} to go on.", key=key_of("skip")) if stepping and key_of("skip") else ""
    return Prompt(sentences(answers.whose_turn(view), jump, go_on), jump)


def _answer_penalty(view: View, key_of: KeyOf) -> str:
    key = key_of("draw")
    # i18n: Shown and spoken when you face a draw two or draw four.
    options = [trn("{key} takes {n} card.", "{key} takes {n} cards.", view.pending, key=key)]
    if not key:
        # i18n: The same, when taking has no key.
        options = [trn("Take {n} card.", "Take {n} cards.", view.pending)]
    playable = {move.card for move in view.legal_moves if isinstance(move, Play)}
    if stacked := [card for card in view.hand if card in playable]:
        # i18n: Follows "Space takes 2 cards." {cards} is one card or a list; each passes it on.
        options.append(tr("You can stack {cards}.", cards=holding.merged(stacked)))
    if view.challengeable is not None:
        # i18n: Follows "Space takes 4 cards."
        challenge = tr("{key} challenges.", key=key_of("challenge"))
        # i18n: The same, when the challenge has no key.
        options.append(challenge if key_of("challenge") else tr("You can challenge."))
    return sentences(answers.whose_turn(view), *options)


def _keep_or_play(view: View, key_of: KeyOf) -> str:
    if view.rules.play_drawn:
        # i18n: Shown and spoken after you draw a card that fits, under forced play.
        return tr("It fits, and you must play it.")
    if not (key_of("play") and key_of("pass")):
        # i18n: Shown and spoken after you draw a card that fits.
        return tr("It fits: play it, or pass to keep it.")
    # i18n: Shown and spoken after you draw a card that fits. Both placeholders are keys.
    return tr(
        "It fits: {play} plays it, {keep} keeps it.", play=key_of("play"), keep=key_of("pass")
    )
