"""The keys of the keyboard on the screen, which the window and the page both have."""

from itertools import pairwise
from typing import Final

from qtcards.words import switches, translator
from qtcards.words.translator import tr, trc

ALTER: Final = "゛小"
_LETTERS: Final = ("ABCDEFG", "HIJKLMN", "OPQRSTU", "VWXYZ-'")
_KANA: Final = (
    "あいうえおかきくけこ",
    "さしすせそたちつてと",
    "なにぬねのはひふへほ",
    "まみむめもやゆよわを",
    (*"らりるれろんー", ALTER),
)
_TO_KATAKANA: Final = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
LAYOUTS: Final = {
    "letters": _LETTERS,
    "capitals": _LETTERS,
    "digits": ("12345", "67890", ".:-"),
    "hiragana": _KANA,
    "katakana": [[key.translate(_TO_KATAKANA) for key in row] for row in _KANA],
}
# The key that alters a kana goes round these.
_FORMS: Final = (
    "あぁ いぃ うぅゔ えぇ おぉ かが きぎ くぐ けげ こご さざ しじ すず せぜ そぞ ただ ちぢ "
    "つっづ てで とど はばぱ ひびぴ ふぶぷ へべぺ ほぼぽ やゃ ゆゅ よょ わゎ"
)
NEXT_FORM: Final = {
    kana: following
    for forms in f"{_FORMS} {_FORMS.translate(_TO_KATAKANA)}".split()
    for kana, following in pairwise(forms + forms[0])
}


def layouts() -> dict[str, str]:
    """Name the sets of keys that the language in use has."""
    names = switches.keyboard_layouts()
    if translator.current().language != "ja":
        del names["hiragana"], names["katakana"]
    return names


def row_names(layout: str) -> list[str]:
    """Name the rows of a set of keys."""
    names = switches.keyboard_keys()
    ends = ((row[0], row[-1]) for row in LAYOUTS[layout])
    return [switches.row_of_keys(*(names.get(key, key) for key in pair)) for pair in ends]


def done() -> str:
    """Label the button that ends typing."""
    # i18n: The button that ends typing with the keyboard on the screen.
    return trc("keyboard", "Done")


def editing() -> str:
    """Name the row that has Delete and Space."""
    # i18n: Spoken for the row of the keyboard on the screen that has Delete and Space.
    return trc("keyboard", "Editing")


def other_keys() -> str:
    """Name the row of the sets of keys."""
    # i18n: Spoken for the row that changes between letters and numbers.
    return tr("Other keys")
