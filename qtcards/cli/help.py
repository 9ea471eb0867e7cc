"""`qtcards --help`."""

from qtcards.cli.options import OPTIONS
from qtcards.words.translator import tr


def help_text() -> str:
    """Describe the commands and options."""
    parts = ("\n".join([heading, *_rows(entries)]) for heading, entries in sections().items())
    return "\n\n".join(parts)


def sections() -> dict[str, dict[str, str]]:
    """Return each heading's entries, for the help and the manual page."""
    commands = {
        # i18n: Command-line help for the program with no command.
        "qtcards [FILE]": tr("Open the window, with a saved game or the last one."),
        # i18n: Command-line help.
        "qtcards deal": tr("Print a deal of Hitotsu."),
        # i18n: Command-line help.
        "qtcards play": tr("Let the computers play a game, and print its result."),
        # i18n: Command-line help.
        "qtcards check FILE": tr("Replay a save, and say how it stands or where it fails."),
        # i18n: Command-line help.
        "qtcards simulate": tr("Play many games between computers, and print who wins how often."),
        # i18n: Command-line help.
        "qtcards serve": tr("Host a table of Hitotsu, without a window."),
        # i18n: Command-line help.
        "qtcards join URL": tr("Take a seat at a table that someone hosts."),
        # i18n: Command-line help.
        "qtcards catalog new LANG": tr("Write an empty catalog for a language."),
        # i18n: Command-line help.
        "qtcards catalog update FILE": tr("Add this release's new messages to a catalog."),
        # i18n: Command-line help.
        "qtcards catalog check FILE": tr("List a catalog's errors, and how much is translated."),
        # i18n: Command-line help.
        "qtcards catalog preview FILE": tr("Write a page with every screen in that translation."),
        # i18n: Command-line help.
        "qtcards doctor": tr("Print the screen reader, voices and versions, for a bug report."),
        # i18n: Command-line help.
        "qtcards dobble": tr("Open the window on Dobble."),
        # i18n: Command-line help.
        "qtcards dobble deck": tr("Print the pictures of a Dobble deck."),
        # i18n: Command-line help.
        "qtcards dobble print": tr("Write a Dobble deck to cut out, as a PDF."),
    }
    described = {
        # i18n: Command-line help for --lang.
        "lang": tr("The language"),
        # i18n: Command-line help for --catalog. .po is the ending of a file's name.
        "catalog": tr("Use this .po file, and reload it whenever it is saved"),
        # i18n: Command-line help for --seed.
        "seed": tr("The deal's number"),
        # i18n: Command-line help for --players.
        "players": tr("How many play"),
        # i18n: Command-line help for --rules.
        "rules": tr("The rules"),
        # i18n: Command-line help for --size.
        "size": tr("One hand, or the score to reach"),
        # i18n: Command-line help for --computers.
        "computers": tr("The computers' levels, with commas between"),
        # i18n: Command-line help for --games. "simulate" is a command.
        "games": tr("With simulate: how many games"),
        # i18n: Command-line help for --jobs. "simulate" is a command.
        "jobs": tr("With simulate: how many processes"),
        # i18n: Command-line help for --saves. "simulate" is a command.
        "saves": tr("With simulate: a file for the games, one a line"),
        # i18n: Command-line help for --pace.
        "pace": tr("Milliseconds before a computer moves"),
        # i18n: Command-line help for --speech.
        "speech": tr("Who speaks"),
        # i18n: Command-line help for --switch.
        "switch": tr("Play with one or two switches"),
        # i18n: Command-line help for --images.
        "images": tr("Dobble: a folder of your own pictures"),
        # i18n: Command-line help for --set.
        "set": tr("Dobble: built-in pictures"),
        # i18n: Command-line help for --per-card.
        "per_card": tr("Dobble: pictures per card"),
        # i18n: Command-line help for --time.
        "time": tr("Dobble: the time limit"),
        # i18n: Command-line help for --output.
        "output": tr("The file or folder to write"),
        # i18n: Command-line help for --paper. "print" is a command.
        "paper": tr("With print: the paper"),
        # i18n: Command-line help for --card-size. "print" is a command.
        "card_size": tr("With print: a card's diameter in millimetres"),
        # i18n: Command-line help for --host. "serve" is a command.
        "host": tr("With serve: the address to listen on"),
        # i18n: Command-line help for --port. "serve" is a command.
        "port": tr("With serve: the port, or 0 for a free one"),
        # i18n: Command-line help for --wait. "serve" is a command.
        "wait": tr("With serve: the time before a computer keeps an absent guest's seat"),
        # i18n: Command-line help for --timer. "serve" is a command.
        "timer": tr("With serve: each seat's time for a turn, with commas between"),
        # i18n: Command-line help for --origin. "serve" is a command.
        "origin": tr("With serve: the page's address behind a proxy"),
        # i18n: Command-line help for --code. "join" is a command.
        "code": tr("With join: the table's code"),
        # i18n: Command-line help for --name. "join" and "serve" are commands.
        "name": tr("With join or serve: the name that others see"),
        # i18n: Command-line help for --computer. "join" is a command.
        "computer": tr("With join: let a computer play the seat"),
        # i18n: Command-line help for --new. "serve" is a command.
        "new": tr("With serve: do not take up an unfinished game"),
        # i18n: Command-line help for --calm. "print" is a command.
        "calm": tr("With print: upright pictures of one size"),
        # i18n: Command-line help for --saved. "play" is a command.
        "saved": tr("With play: print only the saved line"),
        # i18n: Command-line help for --json.
        "json": tr("Print the result as JSON"),
        # i18n: Command-line help for --stdin. "check" is a command.
        "stdin": tr("With check: read the save from standard input"),
        # i18n: Command-line help for --help.
        "help": tr("Show this help"),
        # i18n: Command-line help for --version.
        "version": tr("Show the version"),
    }
    options = {}
    for key, (names, values) in OPTIONS.items():
        spelling, about = ", ".join(names), described[key]
        if values:
            spelling += f" {values.placeholder}"
            # i18n: Command-line help: what an option is for, and the values that it takes.
            about = tr("{purpose} ({allowed})", purpose=about, allowed=values.allowed())
        options[spelling] = about
    # i18n: A heading in the command-line help.
    first = tr("Commands:")
    # i18n: A heading in the command-line help.
    return {first: commands, tr("Options:"): options}


def _rows(entries: dict[str, str]) -> list[str]:
    width = max(map(len, entries))
    return [f"  {name:{width}}  {about}" for name, about in entries.items()]
