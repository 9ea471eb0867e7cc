"""The settings for the ear, in words."""

from qtcards.words.aids import per_cent
from qtcards.words.options import SettingText
from qtcards.words.phrasing import plain
from qtcards.words.translator import tr, trc


def hearing(voices: list[str]) -> dict[str, SettingText]:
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
        # i18n: A choice for "Detail": the fewest words, since sounds tell the routine moves.
        "terse": tr("Shortest, with sounds"),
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
        "speech": SettingText(
            # i18n: A setting.
            tr("Speech"),
            # i18n: Explains "Speech".
            tr("With its own voice, QtCards speaks without a screen reader."),
            modes,
        ),
        "detail": SettingText(
            # i18n: A setting.
            tr("Detail"),
            # i18n: Explains "Detail".
            tr("How much is spoken about each move."),
            details,
        ),
        "braille": SettingText(
            # i18n: A setting.
            tr("Short codes for braille"),
            # i18n: Explains "Short codes for braille". Use your own codes in the example.
            tr(
                "In Hitotsu, one line stays on the display: whose turn, the top card, your count "
                "and the card under the cursor, as in “You b7 5 r7*”. In Dobble, it has the "
                "picture under the cursor and then those of the other card. NVDA goes on "
                "speaking words. A reader that cannot be given braille alone, such as Orca or "
                "Narrator, speaks that line too."
            ),
        ),
        # i18n: A setting.
        "voice": SettingText(tr("Voice"), _for_own_voice(), voice_names),
        "rate": SettingText(
            # i18n: A setting: how fast the app's own voice speaks.
            tr("Rate"),
            _for_own_voice(),
            {r: per_cent(100 + r) for r in (-50, -25, 0, 25, 50, 75, 100)},
        ),
        "kana": SettingText(
            # i18n: A setting.
            tr("Speak Japanese in kana"),
            # i18n: Explains "Speak Japanese in kana".
            tr("For a voice that cannot read kanji. The screen keeps them."),
            {
                # i18n: A choice for "Speak Japanese in kana": only if that is the voice.
                "auto": tr("With espeak-ng"),
                # i18n: A choice for "Speak Japanese in kana".
                "on": trc("kana", "Always"),
                # i18n: A choice for "Speak Japanese in kana".
                "off": trc("kana", "Never"),
            },
        ),
        # i18n: A setting, and a heading over the list of sounds.
        "sound": SettingText(tr("Sounds")),
        "volume": SettingText(
            # i18n: A setting, for the sounds.
            tr("Volume"),
            "",
            {level: per_cent(level) for level in (20, 40, 60, 80, 100)},
        ),
    }


def _for_own_voice() -> str:
    # i18n: Explains "Voice" and "Rate".
    return tr("For QtCards' own voice.")
