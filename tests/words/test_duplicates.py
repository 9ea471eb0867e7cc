"""No message repeats another, so that a translator does each once."""

import re
from collections import defaultdict

import pytest

from qtcards import registry
from qtcards.catalogs.tiers import template

GAMES = "|".join(registry.GAMES)
# Alike in English, but a language may need to tell them apart.
APART = {
    ("A draw", "Draw"),
    ("Scores", "The scores"),  # The second is the object of "Say".
    ("Switch {n}", "Switch: {key}"),
    ("{number} seconds", "{n} seconds"),  # Gettext cannot count a fraction.
    # Each pair has placeholders of different kinds.
    ("Play {card}.", "Play {colour}."),
    ("You hold no {n}.", "You hold no {suit}."),
    ("{key} takes {n} cards.", "{name} takes {n} cards."),
    # A dialog's title may be a noun where its command is a verb.
    ("Choose pictures", "Choose the pictures…"),
    ("Invite a friend far away", "Invite a friend far away…"),
    ("Open a deck file", "Open a deck file…"),
    ("Take a seat", "Take a seat…"),
    # Catalogs from a release have only the ones that name a game.
    ("Dobble – QtCards", "Hitotsu – QtCards", "{game} – QtCards"),
    ("Keys of Dobble", "Keys of Hitotsu", "Keys of {game}"),
    ("Play Dobble", "Play Hitotsu", "Play {game}"),
}
WHOLE = {
    "Game over. You win!",  # Alone, "You win!" is a heading.
    "Paused. Press {key} to go on.",  # Here, to go on is to resume.
    "Round {n}. The first card is {card}.",  # Catalogs from a release lack "Round {n}."
}


def gist(text):
    """Leave out case, articles, an ellipsis, and which game or placeholder is named.

    A full stop stays, since a label and a sentence may differ in grammar.
    """
    unnamed = re.sub(rf"\{{\w+\}}|\b({GAMES})\b", "_", text.lower())
    return " ".join(re.sub(r"\b(a|an|the)\b|[…,:]", " ", unnamed).split())


def alike(texts):
    """Return the groups of texts that have the same words."""
    groups = defaultdict(list)
    for text in texts:
        groups[gist(text)].append(text)
    worded = (group for words, group in groups.items() if re.search("[a-z]", words))
    return {tuple(sorted(group)) for group in worded if len(group) > 1}


def joined(texts):
    """Return the texts that are only a row of others, which `phrasing.sentences` can join."""
    rows = {text: re.split(r"(?<=[.!?]) ", text) for text in texts}
    return {text for text, row in rows.items() if len(row) > 1 and rows.keys() >= {*row}}


def english():
    """Return the messages without a context, which is how a different sense is declared."""
    return [entry.msgid_plural or entry.msgid for entry in template().values() if not entry.msgctxt]


def test_no_two_messages_have_the_same_words():
    assert alike(english()) == APART


def test_no_message_is_a_row_of_others():
    assert joined(english()) == WHOLE


@pytest.mark.parametrize(
    ("finds", "texts"),
    [
        (alike, ["Settings", "Settings…"]),
        (alike, ["The lowest score wins", "Lowest score wins"]),
        (alike, ["Waiting for {names}.", "Waiting for {players}."]),
        (alike, ["Learn {game}", "Learn Hearts"]),
        (joined, ["Paused.", "Press {key}.", "Paused. Press {key}."]),
    ],
)
def test_a_duplicate_of_each_kind_would_be_found(finds, texts):
    assert finds(texts)
    assert not finds(texts[1:])
