"""The words of switches, gamepads and the keyboard on the screen."""

from qtcards.words.phrasing import plain
from qtcards.words.translator import tr, trc


def switch_name(place: int) -> str:
    """Name the first switch (0) or the second."""
    # i18n: A button in the settings. It shows which key or button the switch is.
    return tr("Switch {n}", n=place + 1)


def press_the_switch() -> str:
    """Ask for a switch to be pressed."""
    # i18n: Shown and spoken while a switch is being learnt.
    return tr("Press the switch now. It can be any key, mouse button or gamepad button.")


def not_changed() -> str:
    """Say that the wait for a switch is over."""
    # i18n: Shown and spoken when no switch was pressed in time.
    return tr("The switch stays as it was.")


def mouse_button(name: str) -> str:
    """Name a button of the mouse."""
    return {
        # i18n: What a switch sends.
        "left": tr("Left click"),
        # i18n: What a switch sends.
        "right": tr("Right click"),
        # i18n: What a switch sends.
        "middle": tr("Middle click"),
        # i18n: What a switch sends. {button} is a number.
    }.get(name) or tr("Mouse {button}", button=plain(name))


def pad_button(name: str) -> str:
    """Name a button of a gamepad, given SDL's name for it or its number."""
    short = {
        "leftshoulder": "LB",
        "rightshoulder": "RB",
        "lefttrigger": "LT",
        "righttrigger": "RT",
        "leftstick": "LS",
        "rightstick": "RS",
        # i18n: A direction on a gamepad.
        "up": trc("pad", "up"),
        # i18n: A direction on a gamepad.
        "down": trc("pad", "down"),
        # i18n: A direction on a gamepad.
        "left": trc("pad", "left"),
        # i18n: A direction on a gamepad.
        "right": trc("pad", "right"),
    }
    # i18n: What a switch sends. {button} is as printed on a gamepad: A, LB, Start, 3.
    return tr("Pad {button}", button=short.get(name) or plain(name).capitalize())


def no_pads(cause: str) -> str:
    """Say that SDL did not start."""
    # i18n: A notice. {cause} is the system's own message.
    return tr("Gamepads cannot be used: {cause}", cause=plain(cause))


def row_of_keys(first: str, last: str) -> str:
    """Name a row of the keyboard on the screen."""
    # i18n: Spoken for a row of the keyboard on the screen: "A to G".
    return trc("keyboard", "{first} to {last}", first=first, last=last)


def keyboard_keys() -> dict[str, str]:
    """Name the keys on the screen that are more than their character."""
    return {
        " ": trc("key", "Space"),
        ".": trc("key", "Full stop"),
        # i18n: Spoken for the character "-", in a text field and on the keyboard on the screen.
        "-": trc("keyboard", "Hyphen"),
        # i18n: Spoken for a key of the keyboard on the screen.
        "'": trc("keyboard", "Apostrophe"),
        # i18n: Spoken for the character ":", in a text field and on the keyboard on the screen.
        ":": trc("keyboard", "Colon"),
        # i18n: Spoken for the key that lengthens a Japanese vowel.
        "ー": trc("keyboard", "Long vowel"),
        # i18n: Spoken for the key that makes the last kana voiced or small.
        "゛小": trc("keyboard", "Voiced or small"),
        # i18n: A key of the keyboard on the screen. It takes the last character away.
        "delete": trc("keyboard", "Delete"),
        # i18n: A key of the keyboard on the screen. It takes all the text away.
        "clear": trc("keyboard", "Clear"),
    }


def keyboard_layouts() -> dict[str, str]:
    """Name the sets of keys."""
    return {
        # i18n: A set of keys on the screen: A to Z, with a capital at the start of each word.
        "letters": trc("keyboard", "Letters"),
        # i18n: A set of keys on the screen.
        "capitals": trc("keyboard", "Capitals"),
        # i18n: A set of keys on the screen.
        "digits": trc("keyboard", "Numbers"),
        # i18n: A set of keys on the screen, offered in Japanese.
        "hiragana": trc("keyboard", "Hiragana"),
        # i18n: A set of keys on the screen, offered in Japanese.
        "katakana": trc("keyboard", "Katakana"),
    }
