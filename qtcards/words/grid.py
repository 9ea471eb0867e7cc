"""A grid of cards in words."""

from collections.abc import Sequence

from qtcards.words.phrasing import all_of
from qtcards.words.translator import tr, trn


def name() -> str:
    """Name the grid."""
    # i18n: The spoken name of a grid of cards.
    return tr("Cards on the table")


def shape(rows: int, columns: int) -> str:
    """Describe the grid to a listener."""
    # i18n: Spoken as a game begins. {last} is the place of the top right card, such as "D1".
    return trn(
        "There is {n} row, and the first runs from A1 to {last}.",
        "There are {n} rows, and the first runs from A1 to {last}.",
        rows,
        last=place(0, columns - 1),
    )


def place(row: int, column: int) -> str:
    """Name a place as a spreadsheet does. It is written on the back of its card."""
    return f"{chr(ord('A') + column)}{row + 1}"


def where(row: int, rows: int, column: int, columns: int) -> str:
    """Spell a place out."""
    # i18n: Spoken for "Where I am". Each placeholder is a number.
    return tr(
        "Row {row} of {rows}, column {column} of {columns}.",
        row=row + 1,
        rows=rows,
        column=column + 1,
        columns=columns,
    )


def in_state(card: str, state: str) -> str:
    """Name a card under the cursor."""
    match state:
        case "found" | "faded":
            # i18n: A card that has been won. {card} is such as "B2, fox".
            return tr("{card}, taken", card=card)
        case "calling":
            # i18n: A card that has been turned in this turn. {card} is such as "B2, fox".
            return tr("{card}, turned", card=card)
        case "recalled":
            # i18n: A card that is face down, but shown by the memory aid: "B2, fox, remembered".
            return tr("{card}, remembered", card=card)
    return card


def none_up() -> str:
    """Say that there is nothing to read."""
    # i18n: Spoken for a key that reads the cards of a grid.
    return tr("No card is turned up.")


def not_this_one(card: str) -> str:
    """Refuse a card that is up or gone."""
    # i18n: Shown and spoken. {card} is such as "B2, fox, taken".
    return tr("{card}. Choose another card.", card=card)


def go_on(key: str) -> str:
    """Ask whoever needs longer to say when they have looked enough."""
    if key:
        return tr("Press {key} to go on.", key=key)
    # i18n: Shown and spoken while two cards stay up for you, if you use no keys.
    return tr("Go on when you are ready.")


def still_looking(names: Sequence[str]) -> str:
    """Say whom the cards stay up for."""
    # i18n: Shown while two cards stay up for others. {names} is a list of players.
    return tr("The cards stay up for {names}.", names=all_of(names))


def waiting(*, on: bool) -> str:
    """Answer "Keep the cards up for me"."""
    if on:
        # i18n: Shown and spoken when "Keep the cards up for me" is turned on.
        return tr("The cards will stay up until you go on.")
    # i18n: Shown and spoken when "Keep the cards up for me" is turned off.
    return tr("The cards will turn back once they have been read.")


def how_to_turn(key: str) -> str:
    """Begin a guided game."""
    if key:
        # i18n: The first tip of a guided game with a grid of cards. {key} is Enter.
        return tr("The arrow keys move among the cards, and {key} turns one.", key=key)
    # i18n: The first tip of a guided game with a grid of cards, for someone who uses no keys.
    return tr("Choose a card to turn it.")
