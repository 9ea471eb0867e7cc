"""The settings for switches, dwell and gamepads, in words."""

from qtcards.words.options import SettingText
from qtcards.words.options.moving import times
from qtcards.words.translator import tr, trc


def switching(dwell_ms: int) -> dict[str, SettingText]:
    """Describe the settings for switches, dwell and gamepads. `dwell_ms` is the time in force."""
    dwell_times = sorted({300, 500, 750, 1000, 1500, 2000, 3000, 4000, dwell_ms} - {0})
    modes = {
        0: trc("setting", "Off"),
        # i18n: A choice for "Switches".
        1: tr("One switch"),
        # i18n: A choice for "Switches".
        2: tr("Two switches"),
    }
    colours = {
        # i18n: A colour for the frame that shows where the steps of a switch have come to.
        "white": trc("highlight", "White"),
        # i18n: A colour for that frame.
        "yellow": trc("highlight", "Yellow"),
        # i18n: A colour for that frame.
        "orange": trc("highlight", "Orange"),
        # i18n: A colour for that frame.
        "pink": trc("highlight", "Pink"),
        # i18n: A colour for that frame.
        "cyan": trc("highlight", "Light blue"),
    }
    widths = {
        # i18n: A width for the frame that shows where the steps of a switch have come to.
        3: trc("highlight", "Thin"),
        # i18n: A width for that frame.
        6: trc("highlight", "Medium"),
        # i18n: A width for that frame.
        10: trc("highlight", "Thick"),
        # i18n: A width for that frame.
        16: trc("highlight", "Very thick"),
    }
    return {
        "switches": SettingText(
            # i18n: A setting: playing with one or two buttons.
            tr("Switches"),
            # i18n: Explains "Switches".
            tr("With two, switch 1 steps through what can be done and switch 2 chooses."),
            modes,
        ),
        "step_ms": SettingText(
            # i18n: A setting.
            tr("Time per step"),
            # i18n: Explains "Time per step".
            tr("With one switch, the steps come by themselves."),
            times(500, 750, 1000, 1500, 2000, 3000, 5000, 8000),
        ),
        "hold_ms": SettingText(
            # i18n: A setting.
            tr("Hold time"),
            # i18n: Explains "Hold time".
            tr("A switch counts only once it has been held this long."),
            {0: trc("setting", "Off"), **times(100, 250, 500, 1000, 2000)},
        ),
        # i18n: A setting, for the frame that shows where the steps of a switch have come to.
        "highlight_colour": SettingText(tr("Highlight colour"), "", colours),
        # i18n: A setting, for the same frame.
        "highlight_width": SettingText(tr("Highlight width"), "", widths),
        "dwell_ms": SettingText(
            # i18n: A setting, and a choice in "How I play": for an eye tracker or a head pointer.
            tr("Look to choose"),
            # i18n: Explains "Look to choose". "Dwell" is the trade's word, for which people search.
            tr("Dwell, for eye gaze or a head pointer: it chooses by resting this long."),
            {0: trc("setting", "Off"), **times(*dwell_times)},
        ),
        "gamepad": SettingText(
            # i18n: A setting.
            tr("Play with a gamepad"),
            # i18n: Explains "Play with a gamepad". The letters and Start are its buttons.
            tr("A chooses, B goes back, X draws or starts, Y steps, and Start opens the menus."),
        ),
    }
