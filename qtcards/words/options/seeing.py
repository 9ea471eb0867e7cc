"""The settings for the eye, in words."""

from collections.abc import Mapping

from qtcards.words import locales, translator
from qtcards.words.aids import per_cent
from qtcards.words.options import SettingText
from qtcards.words.phrasing import plain
from qtcards.words.translator import tr, trc


def _as_the_system() -> str:
    # i18n: A choice of theme, language or motion: whatever the system is set to.
    return tr("As the system")


def seeing(scales: tuple[int, ...], added_themes: Mapping[str, str]) -> dict[str, SettingText]:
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
        "language": SettingText(tr("Language"), "", languages),
        "scale": SettingText(
            # i18n: A setting.
            tr("Size"),
            # i18n: Explains "Size".
            tr("Zooms the cards and the text, on top of the system's font size."),
            {scale: per_cent(scale) for scale in scales},
        ),
        # i18n: A setting, and a submenu.
        "theme": SettingText(tr("Theme"), "", themes),
        "felt": SettingText(
            # i18n: A setting: the cloth on the table.
            tr("Felt"),
            # i18n: Explains "Felt".
            tr("The colour of the table in the light and dark themes."),
            felts,
        ),
        # i18n: A setting: animation.
        "motion": SettingText(tr("Motion"), "", motion),
        "kana_shown": SettingText(
            # i18n: A setting.
            tr("Show Japanese in kana"),
            # i18n: Explains "Show Japanese in kana".
            tr("For children who do not read kanji yet."),
        ),
    }
