"""Real key presses on Windows."""

import pytest

from tests import by_ear
from tests import commands as declared

# Each command, and what is heard after its usual key. After a dialog's title, Escape closes it.
HITOTSU = [
    ("top", "Red two is the top card"),
    ("hand", "You hold 7 cards"),
    ("playable-cards", "You can play: red five"),
    ("my-colours", "You hold 2 red"),
    ("my-points", "Your hand is worth"),
    ("since", "Nothing has happened"),
    ("colour", "The colour is red"),
    ("counts", "You 7, Aki 7"),
    ("turn", "Then Aki, Ben"),
    ("scores", "You 0 points"),
    ("played", "shuffle: 1 red"),
    ("played-cards", "shuffle: red two"),
    ("hint", "Play red five. It leaves"),
    ("playable", "red six"),
    ("playable-back", "red five"),
    ("colour-Y", "yellow nine"),
    ("colour-G", "green one"),
    ("colour-B", "blue six"),
    ("colour-W", "wild"),
    ("action", "wild draw four"),
    ("colour-R", "red five"),
    *((f"number-{n}", f"You hold no {n}") for n in (0, 2, 3, 4, 7, 8)),
    ("number-1", "green one"),
    ("number-9", "yellow nine"),
    ("number-6", " six"),
    ("number-5", "red five"),
    ("sort-number", "Sorted by number"),
    ("sort-colour", "Sorted by colour"),
    ("pass", "before passing"),
    ("call", "Call Hitotsu just before"),
    ("challenge", "nothing to challenge"),
    ("jump", "no jumping in"),
    ("catch", "no catching"),
    ("held-cards", "shown when the round is over"),
    ("advice", "once you have played a game"),
    ("history", "History hidden"),
    ("history", "History shown"),
    ("earlier", "First line"),
    ("later", "Last line"),
    ("repeat", "Hitotsu for 3"),
    ("region", "'Draw'"),
    ("region-back", "red five"),
    ("pause", "Paused"),
    ("pause", "The game goes on"),
    ("play", "You play red five"),
    ("skip", "Aki "),
    ("undo", "undone"),
    ("draw", "You draw wild"),
    ("review", "Stepping through"),
    ("forward", "Move 1 of 1"),
    ("back", "The deal"),
]
DOBBLE = [
    ("start", "Pile: "),
    ("deck", "^Deck: "),
    ("pile", "^Pile: "),
    ("left", "cards left"),
    ("time", "no time limit"),
    ("score", "lives"),
    ("review", "once it has ended"),
    ("forward", "Step through the game"),
    ("back", "Step through the game"),
    ("enlarge", "shown large"),
    ("enlarge", "All the pictures"),
    ("hint", "It is one of"),
    ("pick", "^(Right|Wrong|No)"),
]
BEFORE_DOBBLE = [("speech-speed", "to hear a card"), ("guide", "A practice game")]
PICTURES = [f"picture-{n}" for n in range(1, 11)]
WINDOW = [
    ("larger", "125%"),
    ("smaller", "100%"),
    ("usual-size", "100%"),
    ("mute", "Sounds are on"),
    ("voice", "no voice"),
    ("copy", "on the clipboard"),
    ("paste", "^Hitotsu for 3"),
    ("again", "^Hitotsu for 3"),
    ("daily", "the deal of"),
    *((name, "not at a shared table") for name in ("leave", "chat", "sit", "agree")),
    *((name, "not at a shared table") for name in ("say-one-line", "earlier-chat", "later-chat")),
    ("invite", "Host a table first"),
    ("let-in", "Nobody is asking to come in"),
    ("full-screen", "Full screen is on"),
    ("full-screen", "Full screen is off"),
    ("home", "^Home"),
    ("hitotsu", "^Back to Hitotsu"),
    ("guide", "Hitotsu for 2"),
    ("dobble", "^Dobble"),
    ("pairs", "cards are laid out"),
    ("hearts", "^Hearts"),
    ("hitotsu", "Hitotsu for 2"),
]
DIALOGS = [
    ("new", "New game"),
    ("statistics", "Your games"),
    ("together", "Dobble together"),
    ("lock", "Lock"),
    ("host", "Host a table"),
    ("join", "Join a table"),
    ("open", "Open"),
    ("save", "Save"),
    ("settings", "Settings"),
    ("help", "Learn Hitotsu"),
    ("pictures", "Picture decks"),
    ("print", "Print"),
    ("players", "Players"),  # last, since it leaves the game for the home screen
]
X_NAMES = {"Space": "space", "Esc": "Escape", ",": "comma", ".": "period", "+": "plus"}
X_NAMES |= {"-": "minus", "[": "bracketleft", "]": "bracketright"}


def key_of(table, name):
    """Spell a command's usual key for xdotool."""
    key = next(command.key for command in table if command.name == name)
    *modifiers, last = key.replace("++", "+plus").split("+")
    return "+".join(
        [*map(str.lower, modifiers), X_NAMES.get(last, last.lower() if len(last) == 1 else last)]
    )


def go_through(windows, table, steps):
    for name, answer in steps:
        windows.take()
        windows.press(key_of(table, name))
        assert windows.wait_for(answer), name


def test_no_key_is_left_out():
    def keyed(table):
        return {command.name for command in table if command.key}

    assert keyed(declared.HITOTSU) == {*dict(HITOTSU)}
    dobble_keys = {*dict(DOBBLE + BEFORE_DOBBLE), *PICTURES}
    assert keyed(declared.DOBBLE) - keyed(declared.EVERY_TABLE) == dobble_keys
    assert keyed(declared.WINDOW) == {*dict(WINDOW + DIALOGS), "menus", "quit"}


def test_every_key_of_hitotsu(listen):
    windows = listen("--seed", 15, "--players", 3, "--pace", "wait")
    windows.wait_for("Your turn")
    go_through(windows, declared.HITOTSU, HITOTSU)


def test_every_key_of_dobble(listen):
    windows = listen(*by_ear.DOBBLE, "--per-card", 10)
    windows.wait_for("to start")
    go_through(windows, declared.DOBBLE, DOBBLE[:2])
    names = windows.braille().removeprefix("Deck: ").removesuffix(".").split(", ")
    go_through(windows, declared.DOBBLE, [*zip(PICTURES, names, strict=True), *DOBBLE[2:]])


def test_the_keys_before_a_game_of_dobble(listen):
    windows = listen("dobble")
    windows.wait_for("to start")
    go_through(windows, declared.DOBBLE, BEFORE_DOBBLE)


def test_every_key_of_the_window(listen):
    windows = listen("--seed", 15, "--players", 3, "--pace", "wait")
    windows.wait_for("Your turn")
    go_through(windows, declared.WINDOW, WINDOW)
    for name, title in DIALOGS:
        windows.press(key_of(declared.WINDOW, name))
        windows.wait_for_window(f"^{title}")
        windows.settle()
        windows.press("Escape")
        windows.activate("QtCards$")  # Wine leaves no window in front after a file dialog.
    go_through(windows, declared.WINDOW, [("menus", "Home screen")])
    windows.press("Escape", "Escape", key_of(declared.WINDOW, "quit"))
    assert windows.wait_for_exit() == 0


@pytest.mark.parametrize(("layout", "language"), [("ru", "ru"), ("fr", "en")])
def test_another_layout(listen, layout, language):
    windows = listen(*by_ear.KEYBOARDS, layout=layout, language=language)
    windows.wait_for("Your turn")
    by_ear.try_layout(windows, layout)


def test_altgr_gives_the_brackets(listen):
    """108 is the place of AltGr. Wine sends no Ctrl+Alt for it, so `tests/access` does."""
    windows = listen(*by_ear.KEYBOARDS, layout="de")
    windows.wait_for("Your turn")
    windows.press("space", "ctrl+g", "108+18")
    windows.wait_for("Move 1 of 1")
    windows.press("108+17")
    assert windows.wait_for("The deal")
