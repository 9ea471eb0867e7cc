"""The settings in words, section by section."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from qtcards.words import locales, translator
from qtcards.words.aids import per_cent
from qtcards.words.phrasing import plain, seconds
from qtcards.words.translator import tr, trc


class Option(NamedTuple):
    """A setting's name, a line about it, and its choices unless it is on or off."""

    name: str
    line: str = ""
    values: Mapping[Any, str] | None = None


def _as_the_system() -> str:
    # i18n: A choice of theme, language or motion: whatever the system is set to.
    return tr("As the system")


def _times(*milliseconds: int) -> dict[int, str]:
    return {each: seconds(each / 1000) for each in milliseconds}


def seeing(scales: tuple[int, ...], added_themes: Mapping[str, str]) -> dict[str, Option]:
    """Describe the settings for the eye, by their keys."""
    themes = {
        "system": _as_the_system(),
        # i18n: A choice of theme.
        "light": tr("Light"),
        # i18n: A choice of theme.
        "dark": tr("Dark"),
        # i18n: A choice of theme: black on white.
        "contrast-light": tr("High contrast, light"),
        # i18n: A choice of theme: white on black.
        "contrast-dark": tr("High contrast, dark"),
        **{key: plain(name, 40) for key, name in added_themes.items()},
    }
    felts = {
        # i18n: A colour for the table.
        "green": trc("felt", "Green"),
        # i18n: A colour for the table.
        "blue": trc("felt", "Blue"),
        # i18n: A colour for the table: dark red.
        "wine": trc("felt", "Wine"),
        # i18n: A colour for the table: grey.
        "slate": trc("felt", "Slate"),
    }
    # i18n: A choice for "Motion".
    motion = {"system": _as_the_system(), "on": tr("Cards move")}
    # i18n: A choice for "Motion".
    motion["off"] = tr("Reduced")
    languages = {
        "": _as_the_system(),
        **{code: locales.own_name(code) for code in translator.languages()},
    }
    return {
        # i18n: A setting, and a submenu. Add "(Language)", so that anyone can find the way back.
        "language": Option(tr("Language"), "", languages),
        "scale": Option(
            # i18n: A setting.
            tr("Size"),
            # i18n: Explains "Size".
            tr("Zooms the cards and the text, on top of the system's font size."),
            {scale: per_cent(scale) for scale in scales},
        ),
        # i18n: A setting, and a submenu.
        "theme": Option(tr("Theme"), "", themes),
        "felt": Option(
            # i18n: A setting: the cloth on the table.
            tr("Felt"),
            # i18n: Explains "Felt".
            tr("The colour of the table in the light and dark themes."),
            felts,
        ),
        # i18n: A setting: animation.
        "motion": Option(tr("Motion"), "", motion),
    }


def hearing(voices: list[str]) -> dict[str, Option]:
    """Describe the settings for the ear, by their keys."""
    modes = {
        # i18n: A choice for "Speech".
        "auto": tr("Automatic"),
        # i18n: A choice for "Speech".
        "reader": tr("Screen reader"),
        # i18n: A choice for "Speech": the app speaks for itself.
        "voice": tr("Own voice"),
        # i18n: A choice for "Speech", "Switches" and "Ignore repeats".
        "off": trc("setting", "Off"),
    }
    details = {
        # i18n: A choice for "Detail".
        "brief": tr("Brief"),
        # i18n: A choice for "Detail".
        "normal": tr("Normal"),
        # i18n: A choice for "Detail".
        "full": tr("Full"),
    }
    # i18n: A choice for "Voice": the first that the system has for the language.
    voice_names = {"": tr("The usual one"), **{name: plain(name, 60) for name in voices}}
    return {
        "speech": Option(
            # i18n: A setting.
            tr("Speech"),
            # i18n: Explains "Speech".
            tr("With its own voice, QtCards speaks without a screen reader."),
            modes,
        ),
        "detail": Option(
            # i18n: A setting.
            tr("Detail"),
            # i18n: Explains "Detail".
            tr("How much is spoken about each move."),
            details,
        ),
        # i18n: A setting.
        "voice": Option(tr("Voice"), _for_own_voice(), voice_names),
        "rate": Option(
            # i18n: A setting: how fast the app's own voice speaks.
            tr("Rate"),
            _for_own_voice(),
            {r: per_cent(100 + r) for r in (-50, -25, 0, 25, 50, 75, 100)},
        ),
        # i18n: A setting, and a heading over the list of sounds.
        "sound": Option(tr("Sounds")),
        "volume": Option(
            # i18n: A setting, for the sounds.
            tr("Volume"),
            "",
            {level: per_cent(level) for level in (20, 40, 60, 80, 100)},
        ),
    }


def _for_own_voice() -> str:
    # i18n: Explains "Voice" and "Rate".
    return tr("For QtCards' own voice.")


def moving(pace: int | str) -> dict[str, Option]:
    """Describe the settings for the hand, by their keys. `pace` is the one in force."""
    # i18n: A choice of pace: the computers leave time for what was just said.
    paces: dict[int | str, str] = {"auto": tr("Time to hear each move")}
    paces.update(
        _times(
            *sorted({1000, 2000, 4000, pace if isinstance(pace, int) and pace else 1000})
        ).items()
    )
    # i18n: A choice of pace: the computers move at once.
    paces[0] = tr("No waiting")
    # i18n: A choice of pace: each computer waits for a key.
    paces["wait"] = tr("Wait for me")
    switches = {
        0: trc("setting", "Off"),
        # i18n: A choice for "Switches".
        1: tr("One: Space chooses"),
        # i18n: A choice for "Switches".
        2: tr("Two: Space steps, Enter chooses"),
    }
    return {
        # i18n: A setting, and a submenu.
        "pace": Option(tr("Computers' pace"), "", paces),
        "switches": Option(
            # i18n: A setting: playing with one or two buttons.
            tr("Switches"),
            # i18n: Explains "Switches".
            tr("Step through whatever can be done, with one or two buttons."),
            switches,
        ),
        "step_ms": Option(
            # i18n: A setting.
            tr("Time per step"),
            # i18n: Explains "Time per step".
            tr("With one switch, the steps come by themselves."),
            _times(500, 750, 1000, 1500, 2000, 3000, 5000, 8000),
        ),
        "ignore_ms": Option(
            # i18n: A setting.
            tr("Ignore repeats"),
            # i18n: Explains "Ignore repeats".
            tr("A key or click counts only once within this time."),
            {0: trc("setting", "Off"), **_times(250, 500, 1000, 2000)},
        ),
        "confirm": Option(
            # i18n: A setting.
            tr("Choose, then confirm"),
            # i18n: Explains "Choose, then confirm".
            tr("A move is made when you choose it a second time."),
        ),
        # i18n: A setting.
        "auto_call": Option(tr("Call Hitotsu for me")),
        "single_keys": Option(
            # i18n: A setting.
            tr("Single-letter keys"),
            # i18n: Explains "Single-letter keys".
            tr("Letters, digits and marks work without Ctrl."),
        ),
    }


def headings() -> dict[str, str]:
    """Head the sections."""
    return {
        # i18n: A heading in the settings.
        "seeing": tr("Seeing"),
        # i18n: A heading in the settings.
        "hearing": tr("Hearing"),
        # i18n: A heading in the settings.
        "sounds": tr("Try the sounds"),
        # i18n: A heading in the settings: input and timing.
        "moving": tr("Moving"),
        # i18n: A heading in the settings.
        "hitotsu": tr("Keys of Hitotsu"),
        # i18n: A heading in the settings.
        "dobble": tr("Keys of Dobble"),
        # i18n: A heading in the settings.
        "table": tr("Keys of both games"),
        # i18n: A heading in the settings.
        "window": tr("Keys of the window"),
    }
