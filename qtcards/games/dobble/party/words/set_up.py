"""The set-up of Dobble together, in words."""

from qtcards.words.options import SettingText
from qtcards.words.translator import tr, trc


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
