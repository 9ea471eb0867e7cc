"""What the guests of a club are told and offered."""

from collections.abc import Sequence

from qtcards.words.phrasing import all_of
from qtcards.words.translator import tr


def hall() -> str:
    """Head the list of people and tables."""
    # i18n: The heading of the screen on which guests see who is there and choose a table.
    return tr("In the room")


def welcome() -> str:
    """Greet a guest there."""
    # i18n: Spoken on coming to the screen "In the room".
    return tr("You are in the room. Choose a table, or open one.")


def offers() -> str:
    """Name the list of what a guest can do."""
    return tr("What would you like to do?")


def join(number: int, game: str, names: Sequence[str], *, free: bool) -> str:
    """Offer a table: a seat if one is `free`, or else to watch."""
    players = all_of(names)
    if free:
        # i18n: A button. {game} is Hitotsu or the like, and {names} one name or a list.
        return tr(
            "Join {names} for {game}, table {number}", number=number, game=game, names=players
        )
    # i18n: A button. {game} is Hitotsu or the like, and {names} one name or a list.
    return tr("Watch {names} play {game}, table {number}", number=number, game=game, names=players)


def open_table(game: str) -> str:
    """Offer a new table."""
    # i18n: A button. {game} is a game's name.
    return tr("Open a table of {game}", game=game)


def opened(number: int, game: str) -> str:
    """Tell of a new table."""
    # i18n: History and speech on the screen "In the room". {game} is Hitotsu or the like.
    return tr("Table {number} is open for {game}.", number=number, game=game)


def invite(name: str) -> str:
    """Offer to invite someone from the hall."""
    # i18n: A button before the deal: asks someone who has no table to come to yours.
    return tr("Invite {name}", name=name)


def has_been_invited(name: str) -> str:
    """Tell a table of its invitation."""
    # i18n: History and speech at a shared table, before the deal.
    return tr("{name} is invited.", name=name)


def invited(by: str, number: int) -> str:
    """Tell the guest who is invited."""
    # i18n: History and speech on the screen "In the room".
    return tr("{name} invites you to table {number}.", name=by, number=number)


def back() -> str:
    """Offer to leave a table for the hall."""
    # i18n: A button at a table: leaves it for the screen "In the room".
    return tr("Back to the room")


def leave() -> str:
    """Label the way out of the hall."""
    # i18n: A button on the screen "In the room".
    return tr("Leave the room")
