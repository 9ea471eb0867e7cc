"""The words of the aids: the app's own voice, sounds, switches, confirming and changing keys."""

import sys

from qtcards.words import locales
from qtcards.words.translator import current, tr, trc


def no_speech() -> str:
    """Say that the app cannot speak."""
    if sys.platform == "win32":
        # i18n: Shown when the app's own voice cannot start. Name the pages as Windows does.
        return tr(
            "This system has no voice to speak with. Add one in the Settings of Windows, under "
            "Time & language, Speech."
        )
    # i18n: Shown when the app's own voice cannot start. The names are software.
    return tr(
        "This system has no voice to speak with. On Linux, install speech-dispatcher and espeak-ng."
    )


def no_voice_for_language() -> str:
    """Say how to get a better voice."""
    # i18n: Shown and spoken. {language} is your language's own name.
    return tr(
        "No voice is installed for {language}, so the default one speaks. Add one in the system's "
        "speech settings; on Linux, install a speech-dispatcher module such as espeak-ng.",
        language=locales.own_name(current().language),
    )


def no_sound() -> str:
    """Say that sounds cannot be played."""
    # i18n: Shown and spoken once.
    return tr("Sounds cannot be played: no audio device or library was found.")


def voice_toggled(*, on: bool) -> str:
    """Confirm the key for the app's own voice."""
    if on:
        # i18n: Shown and spoken for the F8 key.
        return tr("The voice is on.")
    # i18n: Shown and spoken for the F8 key.
    return tr("The voice is off.")


def sound_toggled(*, on: bool) -> str:
    """Confirm the key for sounds."""
    if on:
        # i18n: Shown and spoken for the F7 key.
        return tr("Sounds are on.")
    # i18n: Shown and spoken for the F7 key.
    return tr("Sounds are off.")


def per_cent(value: int) -> str:
    """Write a percentage."""
    # i18n: A size or a volume. Shown and spoken.
    return tr("{n}%", n=value)


def button() -> str:
    """Name the kind of a button."""
    # i18n: Spoken by the app's own voice after a button's name.
    return trc("control", "button")


def on_or_off(*, on: bool) -> str:
    """Say the state of a check box."""
    # i18n: Spoken by the app's own voice after a check box's name.
    ticked = trc("control", "on")
    # i18n: Spoken by the app's own voice after a check box's name.
    return ticked if on else trc("control", "off")


def text_field(text: str) -> str:
    """Say what a field holds."""
    if text:
        # i18n: Spoken by the app's own voice after a text field's name.
        return trc("control", "text field, {text}", text=text)
    # i18n: Spoken by the app's own voice after a text field's name.
    return trc("control", "empty text field")


def menu_states(*, submenu: bool, chosen: bool, enabled: bool) -> list[str]:
    """Say what is special about an item of a menu."""
    return [
        # i18n: Spoken by the app's own voice after a menu's name.
        trc("control", "menu") if submenu else "",
        # i18n: Spoken by the app's own voice after the ticked item of a menu.
        trc("control", "chosen") if chosen else "",
        # i18n: Spoken by the app's own voice after a greyed-out item of a menu.
        "" if enabled else trc("control", "unavailable"),
    ]


def placed(name: str, row: int, last: int) -> str:
    """Name the item of a list where an arrow key goes no further."""
    if last and row == 0:
        # i18n: Spoken when an arrow key goes no further. {name} is a card, or a line of a list.
        return trc("list", "First: {name}", name=name)
    if last and row == last:
        # i18n: Spoken when an arrow key goes no further. {name} is a card, or a line of a list.
        return trc("list", "Last: {name}", name=name)
    return name


def confirm(what: str) -> str:
    """Ask for a choice to be confirmed."""
    # i18n: Shown and spoken with "Choose, then confirm". {choice} is a card, picture or action.
    return tr("{choice}: choose again to confirm.", choice=what)


def sound_names() -> dict[str, str]:
    """Name each sound."""
    return {
        # i18n: The name of a sound.
        "deal": trc("sound", "Dealing"),
        # i18n: The name of a sound.
        "play": trc("sound", "A card is played"),
        # i18n: The name of a sound.
        "draw": trc("sound", "A card is drawn"),
        # i18n: The name of a sound.
        "shuffle": trc("sound", "Shuffling or swapping"),
        # i18n: The name of a sound.
        "skip": trc("sound", "Skip"),
        # i18n: The name of a sound.
        "reverse": trc("sound", "Reverse"),
        # i18n: The name of a sound.
        "turn": trc("sound", "Your turn"),
        # i18n: The name of a sound.
        "win": trc("sound", "A win"),
        # i18n: The name of a sound.
        "right": trc("sound", "Right"),
        # i18n: The name of a sound: a wrong pick, or a refused move.
        "wrong": trc("sound", "Wrong"),
        # i18n: The name of a sound: the cursor is on a card that can be played.
        "tick": trc("sound", "A playable card"),
        # i18n: The name of a sound.
        "chat": trc("sound", "A line of chat"),
        # i18n: The name of a sound: each of the last seconds until your cards turn up.
        "count": trc("sound", "The end of a wait"),
    }


def key_words() -> dict[str, str]:
    """Name the keys that are not called by their letter, under Qt's portable names."""
    return {
        # i18n: The name of a key, shown on buttons and spoken.
        "Space": trc("key", "Space"),
        # i18n: The name of a key, shown on buttons and spoken.
        "Return": trc("key", "Enter"),
        # i18n: The name of a key, shown on buttons and spoken.
        "Esc": trc("key", "Escape"),
        # i18n: The character ",": shown in menus as a key, and spoken in a text field.
        ",": trc("key", "Comma"),
        # i18n: The name of a key, shown in menus and spoken.
        ".": trc("key", "Full stop"),
    }


def press_new_key(command: str) -> str:
    """Ask for a command's new key."""
    # i18n: Shown and spoken in the settings.
    return tr(
        "Press the new key for {command}. Backspace leaves it with none, and Tab cancels.",
        command=command,
    )


def key_taken(key: str, command: str) -> str:
    """Name a conflict."""
    # i18n: Shown and spoken in the settings, before the offer to swap two keys.
    return tr("{key} is already the key for {command}.", key=key, command=command)


def key_reserved(key: str) -> str:
    """Refuse a key that moves focus."""
    # i18n: Shown and spoken in the settings, when a key is refused.
    return tr("{key} moves the cursor everywhere, so it cannot be used.", key=key)


def key_is(command: str, key: str) -> str:
    """Say a command's key."""
    # i18n: A button in the settings, and spoken after its key is changed: "Pass: P".
    return tr("{command}: {key}", command=command, key=key or no_key())


def no_key() -> str:
    """Stand in for a key."""
    # i18n: In the settings, for a command that has no key.
    return tr("no key")


def paused() -> str:
    """Confirm a pause that no key ends."""
    # i18n: Shown and spoken while the game is paused.
    return tr("Paused.")


def pause_button(*, paused: bool) -> str:
    """Label the button that begins or ends a pause."""
    if paused:
        # i18n: The button that ends a pause.
        return tr("Resume")
    # i18n: The button that stops the clock and hides the cards.
    return tr("Pause")


def group_title(group: str) -> str:
    """Head a group of commands, in a submenu or in Help."""
    return {
        # i18n: A heading in the list of keys.
        "play": tr("Playing"),
        # i18n: A heading in the list of keys: hints, undo, stepping through a game.
        "learn": tr("Learning"),
        # i18n: A submenu, and a heading in the list of keys: commands that move the cursor.
        "go": tr("Go to"),
        # i18n: A submenu, and a heading in the list of keys: the digit keys.
        "digits": tr("Go to a number"),
        # i18n: A submenu, and a heading in the list of keys: commands that read something out.
        "say": tr("Say"),
        # i18n: A heading in the list of keys: sorting and the like.
        "view": tr("Arranging"),
        # i18n: A heading in the list of keys, for those of the Game and Help menus.
    }.get(group) or tr("The window")


def keys_of(game: str) -> str:
    """Head the keys of a game."""
    # i18n: A page of the settings. {game} is the name of a game.
    return tr("Keys of {game}", game=game)
