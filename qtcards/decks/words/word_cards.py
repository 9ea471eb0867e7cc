"""Word cards in words."""

from qtcards.words import locales, translator
from qtcards.words.options import SettingText
from qtcards.words.translator import tr, trc


def style() -> SettingText:
    """Describe the styles."""
    # i18n: A choice for "Word cards".
    values = {"off": trc("word cards", "Pictures only")}
    # i18n: A choice for "Word cards".
    values["under"] = tr("Names under the pictures")
    # i18n: A choice for "Word cards": one card has pictures, and the other has words.
    values["mixed"] = tr("Match pictures to words")
    # i18n: A setting: whether the pictures' names are written on the cards.
    return SettingText(tr("Word cards"), "", values)


def language() -> SettingText:
    """Describe the language of the words."""
    # i18n: A choice for "Language of the words": the language of the menus.
    values = {"": tr("The same as the menus")}
    values |= {code: locales.own_name(code) for code in translator.languages()}
    # i18n: A setting of the word cards.
    return SettingText(tr("Language of the words"), "", values)
