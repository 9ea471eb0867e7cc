"""What the app's own voice says in a text field."""

from qtcards.words.translator import trc


def spoken(text: str) -> str:
    """Name a character, or give a longer text as it is."""
    if text.isspace():
        # i18n: Spoken by the app's own voice in a text field: the character between words.
        return trc("typing", "space")
    return {
        # i18n: Spoken by the app's own voice in a text field: the character "."
        ".": trc("typing", "dot"),
        ":": trc("keyboard", "Colon"),
        "-": trc("keyboard", "Hyphen"),
        ",": trc("key", "Comma"),
    }.get(text, text)


def at_the_end(*, empty: bool) -> str:
    """Say that no character follows the caret."""
    if empty:
        # i18n: Spoken by the app's own voice for an arrow key in a text field that holds nothing.
        return trc("typing", "empty")
    # i18n: Spoken by the app's own voice when the caret is after the last character.
    return trc("typing", "end of the text")
