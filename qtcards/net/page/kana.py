"""Puts in kana what a page only speaks, if the host has asked for that."""

from msgspec.structs import replace

from qtcards.net.page.messages import Rounds, Screen
from qtcards.words.kana.speech import is_spoken_on_pages, spoken


def for_voice(screen: Screen) -> Screen:
    """Return a screen as it is to be sent."""
    if not is_spoken_on_pages():
        return screen
    return replace(
        screen,
        say=spoken(screen.say),
        script=[replace(each, text=spoken(each.text)) for each in screen.script],
        seats=[replace(each, spoken=spoken(each.spoken)) for each in screen.seats],
        middle=[replace(each, label=spoken(each.label)) for each in screen.middle],
        hand=[replace(each, label=spoken(each.label)) for each in screen.hand],
        rounds=screen.rounds and _rounds(screen.rounds),
    )


def _rounds(rounds: Rounds) -> Rounds:
    cards = [
        replace(card, spots=[replace(each, label=spoken(each.label)) for each in card.spots])
        for card in rounds.cards
    ]
    return replace(rounds, cards=cards)
