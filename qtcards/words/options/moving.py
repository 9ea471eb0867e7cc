"""The settings for the hand, in words."""

from qtcards.words.options import SettingText
from qtcards.words.phrasing import seconds
from qtcards.words.translator import tr, trc


def times(*milliseconds: int) -> dict[int, str]:
    """Put lengths of time in words."""
    return {each: seconds(each / 1000) for each in milliseconds}


def moving(pace: int | str) -> dict[str, SettingText]:
    """Describe the settings for the hand, by their keys. `pace` is the one in force."""
    # i18n: A choice of pace: the computers leave time for what was just said.
    paces: dict[int | str, str] = {"auto": tr("Time to hear each move")}
    paces.update(
        times(*sorted({1000, 2000, 4000, pace if isinstance(pace, int) and pace else 1000})).items()
    )
    # i18n: A choice of pace: the computers move at once.
    paces[0] = tr("No waiting")
    # i18n: A choice of pace: each computer waits for a key.
    paces["wait"] = tr("Wait for me")
    return {
        # i18n: A setting, and a submenu.
        "pace": SettingText(tr("Computers' pace"), "", paces),
        "ignore_ms": SettingText(
            # i18n: A setting.
            tr("Ignore repeats"),
            # i18n: Explains "Ignore repeats".
            tr("A key or click counts only once within this time."),
            {0: trc("setting", "Off"), **times(250, 500, 1000, 2000)},
        ),
        "confirm": SettingText(
            # i18n: A setting.
            tr("Choose, then confirm"),
            # i18n: Explains "Choose, then confirm".
            tr("A move is made when you choose it a second time."),
        ),
        "single_keys": SettingText(
            # i18n: A setting.
            tr("Single-letter keys"),
            # i18n: Explains "Single-letter keys".
            tr("Letters, digits and marks work without Ctrl."),
        ),
    }
