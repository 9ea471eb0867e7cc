"""What the guests of a room are told about their table, and about a pause."""

from qtcards.words.translator import tr


def table_name(number: int) -> str:
    """Name one of a room's tables."""
    # i18n: The name of one of several tables in a room.
    return tr("Table {number}", number=number)


def you_are_at(number: int | None) -> str:
    """Say which table a guest has come to, where there are several."""
    # i18n: Spoken on joining a room that has several tables, or on being moved to another.
    return tr("You are at table {number}.", number=number) if number else ""


def ask_for_pause() -> str:
    """Offer a guest to stop the game."""
    # i18n: Game menu, and a button on the page and for the host of a class. It stops the game.
    return tr("Pause everyone")


def pause_news(name: str, *, on: bool) -> str:
    """Tell that a pause has ended, or who has begun it: a guest, or with no `name` the host."""
    if not on:
        return tr("The game goes on.")
    if name:
        # i18n: History and speech at a shared table.
        return tr("{name} has paused the game.", name=name)
    # i18n: Shown and spoken to everyone in a class.
    return tr("The host has paused the game.")
