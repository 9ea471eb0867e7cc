"""A wait that is set by hand, in a game that is a race."""

from qtcards.words import phrasing
from qtcards.words.options import SettingText
from qtcards.words.translator import tr, trc


def by_hand(now: float | None = None) -> SettingText:
    """Describe the choice, with the value that is in force `now` among the usual ones."""
    seconds = sorted({1, 2, 3, 5, 8, 12, 20, now or 1})
    return SettingText(
        # i18n: A choice for one player of a race. The values are "At once", "3 seconds" and so on.
        tr("When their cards turn up"),
        # i18n: Explains "When their cards turn up".
        tr("A wait for a quick player gives the others time to look."),
        {
            # i18n: A choice for "When their cards turn up": no wait is set by hand.
            None: trc("wait", "Automatic"),
            # i18n: A choice for "When their cards turn up".
            0: trc("wait", "At once"),
            **{each: phrasing.seconds(each) for each in seconds},
        },
    )
