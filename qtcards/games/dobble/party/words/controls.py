"""What each person at one screen plays with, and the short words on the table."""

from collections.abc import Callable

from qtcards.games.dobble.party.controls import DIGITS, LETTERS, Seated
from qtcards.words.translator import tr, trc


def name(seated: Seated) -> str:
    """Name a person's controls, in the set-up."""
    if letters := LETTERS.get(seated.controls):
        # i18n: What a player of Dobble together uses. {keys} is "W A S D", and {key} picks.
        return tr("{keys} and {key}", keys=" ".join(letters[:4]), key=letters[4])
    return {
        # i18n: What a player of Dobble together uses.
        "usual": trc("controls", "Arrow keys"),
        # i18n: What a player of Dobble together uses.
        "pointer": trc("controls", "Touch or mouse"),
        # i18n: What a player of Dobble together uses: the keys 1 to 0.
        "digits": trc("controls", "Number keys"),
        # i18n: What a player of Dobble together uses. They count as they were plugged in.
        "pad": trc("controls", "Gamepad {number}", number=seated.pad + 1),
        "switch": tr("One switch"),
        "switches": tr("Two switches"),
    }[seated.controls]


def hint(seated: Seated, size: int, name_of: Callable[[str], str]) -> str:
    """Remind a person of their controls, beside their card."""
    if seated.controls == "digits":
        # i18n: Beside a player's card: the number keys that pick its pictures.
        return tr("Keys 1 to {last}", last=DIGITS[size - 1])
    if seated.controls == "switch":
        # i18n: Beside a player's card. {key} is what their switch sends, such as "Space".
        return tr("Switch: {key}", key=name_of(seated.first_switch))
    return name(seated)
