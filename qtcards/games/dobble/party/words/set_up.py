"""The set-up of Dobble together, in words."""

from qtcards.games.dobble.party.controls import DIGITS, MOST_PEOPLE
from qtcards.words.options import SettingText
from qtcards.words.translator import tr, trc, trn


def way() -> SettingText:
    """Describe the ways to play, by whether each is in turns and as a team."""
    return SettingText(
        # i18n: A choice in the set-up of Dobble together.
        tr("Way to play"),
        # i18n: Explains "Way to play".
        tr("In turns there is no clock. A team plays against the deck."),
        {
            # i18n: A choice for "Way to play": everyone looks at once.
            (False, False): trc("way", "Race"),
            # i18n: A choice for "Way to play".
            (True, False): trc("way", "In turns"),
            # i18n: A choice for "Way to play".
            (False, True): trc("way", "As a team"),
            # i18n: A choice for "Way to play".
            (True, True): trc("way", "As a team, in turns"),
        },
    )


def even() -> SettingText:
    """Describe Even play."""
    return SettingText(
        # i18n: A tick box in the set-up of Dobble together, and a heading in Learn.
        tr("Even play"),
        # i18n: Explains "Even play".
        tr("Each player's cards turn up at their own time, so that anyone can win any card."),
    )


def controls() -> SettingText:
    """Describe the choice of what a person plays with."""
    return SettingText(
        # i18n: A choice for one person in the set-up of Dobble together: keys, a gamepad, a switch.
        tr("Plays with"),
        # i18n: Explains "Plays with".
        tr("Whoever has the arrow keys can listen: only their cards are read."),
    )


def no_person() -> str:
    """Refuse a table of computers."""
    # i18n: Shown and spoken in the set-up of Dobble together.
    return tr("Seat at least one person.")


def too_many_people() -> str:
    """Refuse more people than one screen has room for."""
    # i18n: Shown and spoken in the set-up of Dobble together.
    return trn(
        "One screen has room for {n} person. Host a table for more.",
        "One screen has room for {n} people. Host a table for more.",
        MOST_PEOPLE,
    )


def clash(name: str, other: str) -> str:
    """Refuse two people who would press the same thing."""
    # i18n: Shown and spoken in the set-up of Dobble together.
    return tr("{name} and {other} have the same key or button.", name=name, other=other)


def too_few_digits(name: str) -> str:
    """Refuse the number keys for cards with more pictures."""
    # i18n: Shown and spoken in the set-up of Dobble together.
    return trn(
        "The number keys reach only {n} picture. Choose other controls for {name}.",
        "The number keys reach only {n} pictures. Choose other controls for {name}.",
        len(DIGITS),
        name=name,
    )
