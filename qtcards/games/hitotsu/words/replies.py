"""The buttons, and the replies to keys that make no move: calling, choosing and finding a card."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from qtcards.games.hitotsu.words import answers, prompts
from qtcards.games.hitotsu.words.cards import card_name, colour_name
from qtcards.hitotsu import View
from qtcards.hitotsu.cards import NO_COLOUR, Card, Colour
from qtcards.words.phrasing import commas, sentences
from qtcards.words.translator import tr, trn

Wanted: TypeAlias = Literal["more", "colour", "seat", "roulette"]


def call(view: View, *, armed: bool) -> str:
    """Answer the key that calls Hitotsu."""
    if armed:
        # i18n: Shown and spoken for the U key.
        return tr("You will call Hitotsu with your next card.")
    if view.rules.call:
        # i18n: Shown and spoken for the U key, when it is too early or too late.
        return tr("Call Hitotsu just before the play that leaves you one card.")
    # i18n: Shown and spoken for the U key.
    return tr("These rules have no call.")


def question(cards: Sequence[Card], wanted: Wanted) -> str:
    """Ask for what the cards on their way to the pile need."""
    if wanted == "roulette":
        return prompts.roulette()
    if wanted == "colour":
        # i18n: Shown and spoken above the four colours.
        return tr("Pick a colour for {card}.", card=card_name(cards[0]))
    if wanted == "more":
        # i18n: Shown and spoken while you gather cards of one face. {cards} is one or a list.
        return tr("So far: {cards}. Add a card, or play.", cards=commas(map(card_name, cards)))
    # i18n: Shown and spoken above the other players' names, after a seven.
    return tr("Pick a player to swap hands with.")


def gathering(option: Card, gathered: int) -> str:
    """Label a button that adds a card to a play; with no card, the one that makes the play."""
    if option:
        # i18n: A button: puts another card of the same face on top of those that you play.
        return tr("Add {card}", card=card_name(option, "object"))
    # i18n: A button: plays the cards gathered so far.
    return trn("Play {n} card", "Play {n} cards", gathered)


def chosen(card: Card) -> str:
    """Name a card of the hand that waits to be played."""
    # i18n: Spoken for a card that you have picked, while you pick more cards, a colour or a player.
    return tr("{card}, chosen", card=card_name(card))


def no_colour(colour: Colour) -> str:
    """Say that the hand lacks a colour."""
    if colour == NO_COLOUR:
        # i18n: Shown and spoken for the W key.
        return tr("You hold no wild.")
    # i18n: Shown and spoken for the R, Y, G and B keys.
    return tr("You hold nothing {colour}.", colour=colour_name(colour))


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


def draw_button(view: View) -> str:
    """Label the button that draws, or takes a penalty."""
    if view.pending and view.turn == view.seat:
        # i18n: The button that takes a penalty of {n} cards.
        return trn("Take {n}", "Take {n}", view.pending)
    # i18n: The button that takes a card from the draw pile.
    return tr("Draw")


def call_button() -> str:
    """Label the button that arms the call."""
    # i18n: The button that calls Hitotsu.
    return tr("Hitotsu!")
