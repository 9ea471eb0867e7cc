"""The words of "How I play"."""

from qtcards.words import aids, dwell
from qtcards.words.translator import tr


def how_plays(name: str) -> str:
    """Head the choices of another profile."""
    # i18n: "How I play", while a helper makes the choices for the profile {name}.
    return tr("How {name} plays", name=name)


def what_helps(name: str = "") -> str:
    """Head the choices: one's own, or those for the profile of some `name`."""
    if name:
        # i18n: The heading of the choices in "How {name} plays".
        return tr("Choose what helps {name}", name=name)
    # i18n: The heading of the choices in "How I play".
    return tr("Choose what helps you")


def choices() -> dict[str, tuple[str, str]]:
    """Give each choice its title and a line."""
    return {
        "larger": (
            # i18n: A choice in "How I play".
            tr("See it larger"),
            # i18n: The line under "See it larger".
            tr("Bigger cards and words"),
        ),
        "voice": (
            # i18n: A choice in "How I play".
            tr("Hear it"),
            # i18n: The line under "Hear it".
            tr("A voice and sounds"),
        ),
        "switch": (
            # i18n: A choice in "How I play".
            tr("Use a switch"),
            # i18n: The line under "Use a switch".
            tr("One or two buttons"),
        ),
        "dwell": (
            tr("Look to choose"),
            # i18n: The line under "Look to choose".
            tr("Eye gaze or a head pointer"),
        ),
        "untimed": (
            # i18n: A choice in "How I play".
            tr("Nothing timed"),
            # i18n: The line under "Nothing timed".
            tr("The game waits for you"),
        ),
    }


def outcome(choice: str, *, on: bool) -> str:
    """Say what a choice has changed."""
    when_on, when_off = {
        "larger": (
            # i18n: Shown and spoken in "How I play", when "See it larger" is turned on.
            tr("Everything is now this large."),
            # i18n: Shown and spoken in "How I play", when "See it larger" is turned off.
            tr("Back to the usual size."),
        ),
        # i18n: Shown and spoken in "How I play", when "Hear it" is turned on.
        "voice": (tr("This voice will tell you every card."), aids.voice_toggled(on=False)),
        "switch": (
            # i18n: Shown and spoken in "How I play", when "Use a switch" is turned on.
            tr("The ring moves by itself. Press your switch when it is on what you want."),
            # i18n: Shown and spoken in "How I play", when "Use a switch" is turned off.
            tr("Switches are off."),
        ),
        "dwell": (dwell.on(), dwell.off()),
        "untimed": (
            # i18n: Shown and spoken in "How I play", when "Nothing timed" is turned on.
            tr("No clock runs, and a computer moves only when you tell it to."),
            # i18n: Shown and spoken in "How I play", when "Nothing timed" is turned off.
            tr("The clock runs, and the computers move by themselves."),
        ),
    }[choice]
    return when_on if on else when_off


def sounds_alone(*, on: bool) -> str:
    """Say what "Hear it" has changed, while a screen reader is running."""
    # i18n: Shown and spoken in "How I play", when "Hear it" is turned on beside a screen reader.
    when_on = tr("Sounds are on. Your screen reader tells you every card.")
    return when_on if on else aids.sound_toggled(on=False)


def outcome_for(name: str, choice: str, *, on: bool) -> str:
    """Say what a helper has chosen for another profile."""
    title = choices()[choice][0]
    if on:
        # i18n: Shown and spoken. {choice} is "See it larger", and {name} a profile.
        return tr("“{choice}” is on for {name}.", choice=title, name=name)
    # i18n: Shown and spoken. {choice} is "See it larger", and {name} a profile.
    return tr("“{choice}” is off for {name}.", choice=title, name=name)
