"""Replies to keys that make no move: calling, choosing, finding a card, sorting."""

from qtcards.hitotsu import View
from qtcards.hitotsu.cards import NO_COLOUR, Card, Colour
from qtcards.words.hitotsu import answers
from qtcards.words.hitotsu.cards import card_name, colour_name
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr


def call(view: View, *, armed: bool) -> str:
    """Answer the key that calls Hitotsu."""
    if armed:
        # i18n: Shown and spoken for the U key.
        return tr("You will call Hitotsu with your next card.")
    if view.rules.call:
        # i18n: Shown and spoken for the U key, when it is too early or too late.
        return tr("Call Hitotsu when you hold two cards.")
    # i18n: Shown and spoken for the U key.
    return tr("These rules have no call.")


def question(card: Card, *, of_colour: bool) -> str:
    """Ask for the colour or the seat that a card needs."""
    if of_colour:
        # i18n: Shown and spoken above the four colours.
        return tr("Pick a colour for {card}.", card=card_name(card))
    # i18n: Shown and spoken above the other players' names, after a seven.
    return tr("Pick a player to swap hands with.")


def cancelled() -> str:
    """Confirm that a card stays in the hand."""
    # i18n: Shown and spoken when the choice of a colour or a player is cancelled.
    return tr("Cancelled. You keep the card.")


def no_colour(colour: Colour) -> str:
    """Say that the hand lacks a colour."""
    if colour == NO_COLOUR:
        # i18n: Shown and spoken for the W key.
        return tr("You hold no wild.")
    # i18n: Shown and spoken for the R, Y, G and B keys.
    return tr("You hold nothing {colour}.", colour=colour_name(colour))


def no_number(digit: int) -> str:
    """Say that the hand lacks a number."""
    # i18n: Shown and spoken for a digit key. {n} is that digit.
    return tr("You hold no {n}.", n=digit)


def no_playable(view: View) -> str:
    """Say that no card can be played."""
    # i18n: Shown and spoken for the Z key.
    none = tr("No card can be played now.")
    return sentences(none, "" if view.turn == view.seat else answers.whose_turn(view))


def sorted_by(order: str) -> str:
    """Confirm the hand's order."""
    if order == "colour":
        # i18n: Shown and spoken after the hand is sorted.
        return tr("Sorted by colour.")
    # i18n: Shown and spoken after the hand is sorted.
    return tr("Sorted by number.")
