"""Whole games, played from what a screen reader is given and nothing else."""

import re

from qtcards import hitotsu, words
from qtcards.games.hitotsu.storage import saves
from qtcards.games.hitotsu.words.events import tell
from qtcards.hitotsu.events import seen_by

HITOTSU = ("--seed", 15, "--players", 3, "--pace", 100)
DOBBLE = ("dobble", "--time", "off", "--seed", 5)
KEYBOARDS = ("--seed", 15, "--players", 3)
LAYOUTS = ("ru", "gr", "ara", "fr", "cz")

# What a listener knows by heart: the phrases that call for a key.
HABITS = {
    "en": {
        "over": "Game over",
        "call": "Press U first",
        "draw": "Space (draws|takes)",
        "play": "Enter plays it",
        "look": r"Your turn\.",
        "playable": ", playable",
        "colour": "Pick a colour",
    },
    "ja": {
        "over": "ゲーム終了",
        "call": "Uでヒトツ",
        "draw": "スペースで",
        "play": "エンターで出す",
        "look": "あなたの番です",
        "playable": "、出せます",
        "colour": "色を選んで",
    },
}
PHRASES = {
    "en": (
        "to start",
        r"Pile: (.*?)\.",
        r"Deck: (.*?)\.",
        r"^Right\. (.*?)\.",
        ", ",
        "^Right",
        "The deck is done",
    ),
    "ja": (
        "スタート",
        "場札：(.*?)。",
        "山札：(.*?)。",
        "^正解。(.*?)。",
        "、",
        "^正解",
        "最後のカードまで終わり",
    ),
}


def play_hitotsu(desktop, language, home):
    """Play the hand, and check that each move was told once, in order."""
    cue = HABITS[language]

    def press(key):
        desktop.press(key)
        return " ".join(desktop.heard())

    asks = "|".join(cue[name] for name in ("over", "draw", "play", "look"))
    heard = ""
    for _ in range(60):
        if not re.search(asks, heard):
            heard = desktop.wait_for(asks)
        if cue["over"] in heard:
            break
        if re.search(cue["draw"], heard):
            heard = press("space")
            continue
        if cue["call"] in heard:
            press("u")
        if cue["play"] not in heard:
            assert cue["playable"] in press("z")
        heard = press("Return")
        if cue["colour"] in heard:
            heard = press("g")

    (path,) = (home / "games" / "finished").iterdir()
    game = saves.read(path)
    assert {type(move) for move in game.moves} >= {hitotsu.Play, hitotsu.Draw}
    words.use_language(language)
    wanted = [tell(seen_by(0, events), game.view(0)) for events in game.history]
    # Messages that come close together are joined, so look at all that was said as one text.
    spoken = " ".join(event.text for event in desktop.events if desktop.is_spoken(event))
    assert re.search(".*".join(map(re.escape, wanted)), spoken, re.DOTALL)
    assert [spoken.count(each) for each in wanted] == [" ".join(wanted).count(s) for s in wanted]
    assert wanted[-1] in desktop.braille()


def play_dobble(desktop, language):
    ready, pile_is, deck_is, next_is, comma, right, done = PHRASES[language]
    desktop.wait_for(ready)
    desktop.press("space")
    heard = desktop.wait_for(pile_is)
    pile = re.search(pile_is, heard)[1].split(comma)
    for turned in range(12):
        deck = re.search(next_is if turned else deck_is, heard)[1].split(comma)
        (match,) = set(deck) & set(pile)
        desktop.press(str(deck.index(match) + 1))
        desktop.wait_for(f"(^|'){match}")
        desktop.press("Return")
        heard, pile = desktop.wait_for(right), deck
    assert done in heard
    assert done in desktop.braille()


def try_layout(desktop, layout):
    """Press keys by X's codes for their places, which no layout changes."""
    steps = [
        ("54", "Red two is the top card"),  # C
        ("shift+57", "Sorted by number"),  # Shift+N
        ("shift+54", "Sorted by colour"),  # Shift+C
        ("13", "You hold no 4"),
        ("ctrl+19", "100%"),
        ("ctrl+11", "Dobble"),
        ("ctrl+shift+10" if layout == "cz" else "ctrl+10", "Hitotsu for"),  # There it is the plus.
    ]
    for key, answer in steps:
        desktop.take()
        desktop.press(key)
        desktop.wait_for(answer)
