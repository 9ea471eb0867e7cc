"""What the host of a class is told and asked."""

from collections.abc import Sequence
from typing import Final

from qtcards.words.options import SettingText
from qtcards.words.phrasing import all_of
from qtcards.words.together import company
from qtcards.words.translator import tr, trn

SIZES: Final = range(2, 7)
USUAL_SIZE: Final = 4


def sizes(*, only_classes: bool) -> SettingText:
    """Describe the choice of how many sit at a table: 0 is everyone, and `None` makes a club."""
    # i18n: A choice under "Tables": everyone sits together.
    one = {0: tr("One table")}
    # i18n: A choice under "Tables": each guest can start a table of any game, or join one.
    club = {None: tr("Guests open their own")}
    # i18n: A choice under "Tables". {n} is from 2 to 6.
    several = {n: trn("{n} at each", "{n} at each", n) for n in SIZES}
    return SettingText(
        tables(),
        # i18n: Explains "Tables" in the dialog for hosting.
        tr("For a class, say how many sit together. Everyone joins with the same code."),
        several if only_classes else {**one, **several, **club},
    )


def opened(address: str, code: str) -> str:
    """Say how a class joins."""
    # i18n: Spoken to the host of a class. {code} is six digits, said one by one.
    return tr(
        "Your room is open. The code is {code}. The address is {address}.",
        address=address,
        code=company.spelled(code),
    )


def tables() -> str:
    """Name the list of tables."""
    # i18n: A field in the dialog for hosting, and the name of the host's list of a class's tables.
    return tr("Tables")


def head_count(here: int, fetching: int) -> str:
    """Say how many have joined, or are still being sent the pictures."""
    if fetching:
        # i18n: Shown to the host of a class, beside the name of the game.
        return trn("{n} is getting the pictures", "{n} are getting the pictures", fetching)
    # i18n: Shown and spoken to the host of a class, beside the name of the game.
    return trn("{n} player", "{n} players", here)


def nobody() -> str:
    """Fill a table that has no guest."""
    # i18n: Shown and spoken to the host of a class.
    return tr("Nobody has joined yet.")


def paused() -> str:
    """Say that a table stands still."""
    # i18n: Shown and spoken on a table in the host's view of a class. Keep it short.
    return tr("Paused")


def nobody_won() -> str:
    """Say that a team has lost."""
    # i18n: Shown and spoken on a table in the host's view of a class. Keep it short.
    return tr("No winner")


def round_over() -> str:
    """Say that a table shows the result of a round."""
    # i18n: Shown and spoken on a table in the host's view of a class. Keep it short.
    return tr("The round is over")


def next_game() -> str:
    """Mark a guest who watches until the next game."""
    # i18n: Under a guest's face in the host's view of a class: when they play. Keep it short.
    return tr("Next game")


def dealt() -> str:
    """Answer the button that deals."""
    # i18n: Spoken to the host of a class.
    return tr("The cards are dealt.")


def go_on() -> str:
    """Label the button that leaves all results."""
    # i18n: A button for the host of a class: every table that shows a result deals again.
    return tr("Deal at finished tables")


def nothing_finished() -> str:
    """Answer that button when it has nothing to do."""
    # i18n: Shown and spoken to the host of a class.
    return tr("No table has finished yet.")


def mix(*, begun: bool) -> str:
    """Label the button that seats everyone anew."""
    if begun:
        # i18n: A button for the host of a class: everyone gets a new table, at random.
        return tr("Mix and deal again")
    # i18n: A button for the host of a class, before the first deal.
    return tr("Mix the tables")


def mixed() -> str:
    """Answer that button."""
    # i18n: Shown and spoken to the host of a class.
    return tr("Everyone has a new place.")


def change() -> str:
    """Label the way to another game, other rules or another deck."""
    # i18n: A button for the host of a class, and the title and button of its dialog.
    return tr("Change the game")


def changed() -> str:
    """Answer that."""
    # i18n: Shown and spoken to the host of a class.
    return tr("The game is changed. Deal when everyone is ready.")


def ending() -> tuple[str, str]:
    """Ask before games are broken off, and say what follows."""
    return (
        # i18n: The title of a dialog that asks the host of a class first.
        tr("End the games?"),
        # i18n: Explains "End the games?"
        tr("Some tables are still playing. Their games end without a result."),
    )


def close() -> str:
    """Label the host's way out."""
    # i18n: A button for the host of a class. It ends the hosting, and sends all guests away.
    return tr("Close the room")


def closing() -> str:
    """Ask before that."""
    # i18n: The title of a dialog that asks the host of a class first.
    return tr("Close the room?")


def watch() -> str:
    """Offer to look at one table."""
    # i18n: A button for the host of a class: the window becomes that table's big screen.
    return tr("Watch this table")


def how_to_return(key: str) -> str:
    """Tell the host how to see all the tables again."""
    # i18n: Spoken to the host of a class who has begun to watch one table.
    return tr("Press {key} to see all the tables again.", key=key) if key else ""


def who_moves() -> str:
    """Head the guests of a table."""
    # i18n: A heading for the host of a class, over the names of those at one table.
    return tr("Move someone to another table")


def where_to(name: str) -> str:
    """Head the tables that a guest can go to."""
    # i18n: The title of a dialog for the host of a class, over a list of tables.
    return tr("Where should {name} sit?", name=name)


def new_table() -> str:
    """Offer a table that does not exist yet."""
    # i18n: A choice under "Where should Ann sit?"
    return tr("A new table")


def sits_at(names: Sequence[str], number: int) -> str:
    """Tell who has come to a table."""
    # i18n: Spoken to the host of a class. {names} is one name or a list.
    return tr("New at table {number}: {names}.", number=number, names=all_of(names))


def host_only_watches() -> str:
    """Answer a host who asks for a seat."""
    # i18n: Shown and spoken for "Take a seat".
    return tr("The host of a class takes no seat.")


def watch_first() -> str:
    """Answer a command that is for one table."""
    # i18n: Shown and spoken to the host of a class, for the chat and the like.
    return tr("Choose a table and watch it first.")
