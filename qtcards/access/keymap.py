"""The tables of commands. A command's group is its menu, and its heading in Help."""

import sys
from functools import partial
from typing import Final

from qtcards.access.commands import Command
from qtcards.storage.settings import Settings
from qtcards.words.translator import tr

_HOST_KEY: Final = "Ctrl+Shift+H" if sys.platform == "darwin" else "Ctrl+H"  # Cmd+H is Hide.


def _scoped(scope: str, *commands: Command) -> tuple[Command, ...]:
    return tuple(command._replace(scope=command.scope or scope) for command in commands)


WINDOW: Final = _scoped(
    "window",
    # i18n: Game menu.
    Command("new", "Ctrl+N", lambda: tr("New game…"), "game"),
    Command("again", "Ctrl+R", lambda: tr("Play again"), "game"),
    # i18n: Game menu. Starts a game of Hitotsu with the same cards for everyone on that day.
    Command("daily", "Ctrl+D", lambda: tr("Deal of the day"), "game"),
    # i18n: Game menu, and the title of its dialog.
    Command("statistics", "Ctrl+T", lambda: tr("Statistics"), "game"),
    # i18n: Game menu. Changes to that game.
    Command("hitotsu", "Ctrl+1", lambda: tr("Play Hitotsu"), "games"),
    # i18n: Game menu. Changes to that game.
    Command("dobble", "Ctrl+2", lambda: tr("Play Dobble"), "games"),
    # i18n: Game menu. Opens the dialog for choosing Dobble's pictures.
    Command("pictures", "Ctrl+I", lambda: tr("Pictures for Dobble…"), "games"),
    # i18n: Game menu. Writes a PDF.
    Command("print", "Ctrl+P", lambda: tr("Print a Dobble deck…"), "games"),
    # i18n: Game menu. Opens a table of Hitotsu that friends join from their own devices.
    Command("host", _HOST_KEY, lambda: tr("Host a table…"), "together"),
    # i18n: Game menu. Takes a seat at a table that someone else hosts.
    Command("join", "Ctrl+J", lambda: tr("Join a table…"), "together"),
    Command("leave", "Ctrl+L", lambda: tr("Leave the table"), "together"),
    # i18n: Game menu.
    Command("open", "Ctrl+O", lambda: tr("Open…"), "file"),
    # i18n: Game menu.
    Command("save", "Ctrl+S", lambda: tr("Save as…"), "file"),
    # i18n: Game menu. The saved line goes to the clipboard.
    Command("copy", "Ctrl+C", lambda: tr("Copy game"), "file"),
    # i18n: Game menu. Opens the saved line that is on the clipboard.
    Command("paste", "Ctrl+V", lambda: tr("Paste game"), "file"),
    # i18n: Game menu.
    Command("quit", "Ctrl+Q", lambda: tr("Quit"), "quit"),
    # i18n: View menu.
    Command("larger", "Ctrl++", lambda: tr("Larger"), "look", repeats=True),
    # i18n: View menu.
    Command("smaller", "Ctrl+-", lambda: tr("Smaller"), "look", repeats=True),
    # i18n: View menu.
    Command("usual-size", "Ctrl+0", lambda: tr("Usual size"), "look"),
    # i18n: View menu, under "Language". Shows the folder for catalogs in the file manager.
    Command("languages", "", lambda: tr("Open the language folder"), "languages"),
    # i18n: View menu. Turns the app's own voice on or off.
    Command("voice", "F8", lambda: tr("Own voice on or off"), "hearing"),
    # i18n: View menu.
    Command("mute", "F7", lambda: tr("Sounds on or off"), "hearing"),
    # i18n: View menu, and a button.
    Command("settings", "Ctrl+,", lambda: tr("Settings…"), "settings"),
    # i18n: View menu, and a button.
    Command("leave-switches", "", lambda: tr("Leave switch mode"), "settings"),
    # i18n: Help menu, and a button: a short game with tips.
    Command("guide", "F2", lambda: tr("Guided first hand"), "help"),
    # i18n: In the list of keys.
    Command("menus", "F10", lambda: tr("Open the menus"), "keys"),
    # i18n: Help menu, and the title of its dialog.
    Command("help", "F1", lambda: tr("Rules and keys"), "help"),
    # i18n: Help menu, and the title of its dialog: what QtCards has found on this computer.
    Command("doctor", "", lambda: tr("System report"), "help"),
    # i18n: Help menu, and the title of its dialog: the details of unexpected errors.
    Command("log", "", lambda: tr("Error log"), "help"),
    # i18n: Help menu, and the title of its dialog.
    Command("about", "", lambda: tr("About QtCards"), "help"),
)

EVERY_TABLE: Final = _scoped(
    "table",
    # i18n: Table menu. One key does both.
    Command("pause", "Esc", lambda: tr("Cancel a choice, or pause"), "play"),
    # i18n: Table menu.
    Command("earlier", ",", lambda: tr("Earlier line of history"), "say", repeats=True),
    # i18n: Table menu.
    Command("later", ".", lambda: tr("Later line of history"), "say", repeats=True),
    # i18n: Table menu.
    Command("repeat", "M", lambda: tr("Repeat the last message"), "say"),
    # i18n: Table menu. Moves focus between the cards, buttons, players and history.
    Command("region", "F6", lambda: tr("Next region"), "go"),
    # i18n: Table menu.
    Command("region-back", "Shift+F6", lambda: tr("Previous region"), "go"),
)


def _number(digit: int) -> str:
    # i18n: Table menu, under "Go to". {n} is a digit.
    return tr("Number {n}", n=digit)


HITOTSU: Final = _scoped(
    "hitotsu",
    # i18n: Table menu.
    Command("play", "Return", lambda: tr("Play the card"), "play"),
    # i18n: Table menu.
    Command("draw", "Space", lambda: tr("Draw, or take the pending cards"), "play"),
    # i18n: Table menu, and a button.
    Command("pass", "P", lambda: tr("Pass"), "play"),
    # i18n: Table menu.
    Command("call", "U", lambda: tr("Call Hitotsu"), "play"),
    # i18n: Table menu, and a button.
    Command("challenge", "F", lambda: tr("Challenge"), "play"),
    # i18n: Table menu, and a button.
    Command("jump", "J", lambda: tr("Jump in"), "play"),
    # i18n: Table menu. The next computer moves at once.
    Command("skip", "N", lambda: tr("Skip the wait"), "play"),
    Command("hint", "H", lambda: tr("Hint"), "learn"),
    # i18n: Table menu.
    Command("undo", "Ctrl+Z", lambda: tr("Undo my last move"), "learn"),
    # i18n: Table menu, and a button. Shows the game move by move from its deal, or stops that.
    Command("review", "Ctrl+G", lambda: tr("Step through the game"), "learn"),
    # i18n: Table menu, and a button, while stepping through a game.
    Command("back", "[", lambda: tr("Previous move"), "learn", repeats=True),
    # i18n: Table menu, and a button, while stepping through a game.
    Command("forward", "]", lambda: tr("Next move"), "learn", repeats=True),
    # i18n: Table menu, under "Go to".
    Command("playable", "Z", lambda: tr("Next playable card"), "go", repeats=True),
    # i18n: Table menu, under "Go to".
    Command("playable-back", "Shift+Z", lambda: tr("Previous playable card"), "go", repeats=True),
    # i18n: Table menu, under "Go to".
    Command("colour-R", "R", lambda: tr("Red cards"), "go"),
    # i18n: Table menu, under "Go to".
    Command("colour-Y", "Y", lambda: tr("Yellow cards"), "go"),
    # i18n: Table menu, under "Go to".
    Command("colour-G", "G", lambda: tr("Green cards"), "go"),
    # i18n: Table menu, under "Go to".
    Command("colour-B", "B", lambda: tr("Blue cards"), "go"),
    # i18n: Table menu, under "Go to".
    Command("colour-W", "W", lambda: tr("Wild cards"), "go"),
    *(Command(f"number-{n}", str(n), partial(_number, n), "digits") for n in range(10)),
    # i18n: Table menu, under "Say".
    Command("top", "C", lambda: tr("The top card"), "say"),
    # i18n: Table menu, under "Say".
    Command("hand", "D", lambda: tr("My hand"), "say"),
    # i18n: Table menu, under "Say".
    Command("colour", "V", lambda: tr("The colour in force"), "say"),
    # i18n: Table menu, under "Say".
    Command("counts", "E", lambda: tr("Everyone's card count"), "say"),
    # i18n: Table menu, under "Say".
    Command("turn", "T", lambda: tr("Whose turn, and who follow"), "say"),
    # i18n: Table menu, under "Say".
    Command("scores", "S", lambda: tr("The scores"), "say"),
    # i18n: Table menu, under "Say".
    Command("played", "L", lambda: tr("What has been played, by colour"), "say"),
    # i18n: Table menu, under "Say".
    Command("played-cards", "Shift+L", lambda: tr("Every card played"), "say"),
    # i18n: View menu.
    Command("sort-colour", "Shift+C", lambda: tr("Sort by colour"), "view"),
    # i18n: View menu.
    Command("sort-number", "Shift+N", lambda: tr("Sort by number"), "view"),
    *EVERY_TABLE,
)


def _picture(place: int) -> str:
    # i18n: Table menu of Dobble. {n} is a picture's place on its card, from 1.
    return tr("Picture {n}", n=place)


DOBBLE: Final = _scoped(
    "dobble",
    # i18n: Table menu of Dobble, and a button.
    Command("start", "Space", lambda: tr("Start"), "play"),
    # i18n: Table menu of Dobble.
    Command("pick", "Return", lambda: tr("Pick the picture"), "play"),
    # i18n: Table menu, and a button.
    Command("hint", "H", lambda: tr("Hint"), "play"),
    *(Command(f"picture-{n}", str(n % 10), partial(_picture, n), "digits") for n in range(1, 11)),
    # i18n: Table menu of Dobble, and a button: reads out the card on the left.
    Command("deck", "D", lambda: tr("Read deck"), "say"),
    # i18n: Table menu of Dobble, and a button: reads out the card on the right.
    Command("pile", "C", lambda: tr("Read pile"), "say"),
    # i18n: Table menu of Dobble, under "Say".
    Command("left", "E", lambda: tr("Cards left"), "say"),
    # i18n: Table menu of Dobble, under "Say".
    Command("time", "T", lambda: tr("Time left"), "say"),
    # i18n: Table menu of Dobble, under "Say".
    Command("score", "S", lambda: tr("Score and lives"), "say"),
    *EVERY_TABLE,
)


EVERYTHING: Final = tuple(dict.fromkeys((*HITOTSU, *DOBBLE, *WINDOW)))


def rival_for(key: str, command: Command, preferences: Settings) -> Command | None:
    """Find the command that has `key` already, among those that are ever in use with `command`."""
    for other in EVERYTHING:
        apart = {command.scope, other.scope} == {"hitotsu", "dobble"}
        if key and other != command and not apart and other.chosen_key(preferences) == key:
            return other
    return None


def group_title(group: str) -> str:
    """Head a group of commands, in a submenu or in Help."""
    return {
        # i18n: A heading in the list of keys.
        "play": tr("Playing"),
        # i18n: A heading in the list of keys: hints, undo, stepping through a game.
        "learn": tr("Learning"),
        # i18n: A submenu, and a heading in the list of keys: commands that move the cursor.
        "go": tr("Go to"),
        # i18n: A submenu, and a heading in the list of keys: the digit keys.
        "digits": tr("Go to a number"),
        # i18n: A submenu, and a heading in the list of keys: commands that read something out.
        "say": tr("Say"),
        # i18n: A heading in the list of keys: sorting and the like.
        "view": tr("Arranging"),
        # i18n: A heading in the list of keys, for those of the Game and Help menus.
    }.get(group) or tr("The window")
