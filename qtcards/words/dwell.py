"""The words for choosing by looking."""

from qtcards.words.translator import tr, trc, trn


def rest(*, resting: bool) -> str:
    """Label the target that begins or ends a rest."""
    if resting:
        # i18n: A small square button for a player who chooses by looking. It ends a rest.
        return trc("dwell", "Wake")
    # i18n: A small square button for a player who chooses by looking. Looks then choose nothing.
    return trc("dwell", "Rest")


def rested(*, resting: bool) -> str:
    """Say what that target has done."""
    if resting:
        # i18n: Spoken after "Rest", for a player who chooses by looking.
        return tr("Resting. Look at Wake to go on.")
    return on()


def on() -> str:
    """Say how to choose."""
    # i18n: Shown and spoken when choosing by looking is turned on, and after a rest.
    return tr("Keep looking at something until its ring is full.")


def off() -> str:
    """Say that it is off."""
    # i18n: Shown and spoken when choosing by looking is turned off.
    return tr("Looking no longer chooses.")


def menu() -> str:
    """Label the target that leads to the commands."""
    # i18n: A small square button for a player who chooses by looking, and its dialog's title.
    return trc("dwell", "Menu")


def confirm(selected: str) -> tuple[str, str]:
    """Label the target that confirms, and name it for a screen reader."""
    return (
        # i18n: A small square button under a picture of the card that a look has selected.
        trc("dwell", "This one"),
        # i18n: The spoken name of the button "This one". {selected} is a card or a picture.
        tr("This one: {selected}", selected=selected),
    )


def scroll(step: int) -> str:
    """Label the target that scrolls up (-1) or down (1)."""
    if step < 0:
        # i18n: A small square button that scrolls.
        return trc("dwell", "Up")
    # i18n: A small square button that scrolls.
    return trc("dwell", "Down")


def back() -> str:
    """Label the tile that leaves a submenu."""
    # i18n: The first tile of a submenu that is shown as tiles.
    return trc("dwell", "Back")


def more_inside(count: int) -> str:
    """Mark a tile that leads to others."""
    # i18n: Under the name of a menu that is shown as a tile.
    return trn("{n} choice", "{n} choices", count)


def in_use() -> str:
    """Mark the tile of the value in force."""
    # i18n: Under the name of the theme, language or other value that is chosen now.
    return trc("dwell", "In use")


def turn_off() -> str:
    """Label the command that turns it off."""
    # i18n: View menu, and a button.
    return tr("Stop choosing by looking")


def turn_off_warning() -> str:
    """Say what turning it off means."""
    # i18n: Under the question "Stop choosing by looking".
    return tr("To turn it on again, someone will need a mouse or a keyboard.")
