"""Puts in kana what a page only speaks, if its guest or else the host has asked for that."""

from collections.abc import Iterable, Iterator

import msgspec
from msgspec.structs import replace

from qtcards.net.page.messages import PageCards, Screen
from qtcards.storage.settings import KANA, SPEECH, Settings
from qtcards.words import translator
from qtcards.words.kana.speech import is_spoken_on_pages, spoken


def for_voice(screen: Screen, guest: Settings) -> Screen:
    """Return a screen as it is to be sent."""
    choice = guest[KANA]
    asked = choice == "on" and translator.current().language == "ja"
    if not (is_spoken_on_pages() if choice == "auto" else asked):
        return screen
    screen = replace(
        screen,
        say=spoken(screen.say),
        news=spoken(screen.news),
        script=[replace(each, text=spoken(each.text)) for each in screen.script],
        seats=[replace(each, spoken=spoken(each.spoken)) for each in screen.seats],
        middle=[replace(each, label=spoken(each.label)) for each in screen.middle],
        hand=[replace(each, label=spoken(each.label)) for each in screen.hand],
        rounds=screen.rounds and _rounds(screen.rounds),
    )
    if guest[SPEECH] == "voice":  # It also says what is shown, and that keeps its kanji.
        screen.readings = readings(_texts(msgspec.to_builtins(screen)))
    return screen


def readings(texts: Iterable[str]) -> dict[str, str]:
    """Spell those of some texts that a voice would misread, if they are Japanese."""
    if translator.current().language != "ja":
        return {}
    pairs = ((text, spoken(text)) for text in texts if not text.isascii())
    return {text: reading for text, reading in pairs if reading != text}


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _texts(each)


def _rounds(rounds: PageCards) -> PageCards:
    cards = [
        replace(card, spots=[replace(each, label=spoken(each.label)) for each in card.spots])
        for card in rounds.cards
    ]
    return replace(rounds, cards=cards)
