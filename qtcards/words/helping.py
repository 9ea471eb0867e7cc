"""The words of the page of players, and of a profile's own home screen."""

from qtcards.words.translator import tr, trc


def title() -> str:
    """Name the page."""
    # i18n: A button on the home screen, and the title of its page, which sets up any profile.
    return tr("Players")


def buttons(name: str) -> dict[str, tuple[str, str]]:
    """Give each button of the page its label and its spoken name."""
    # i18n: A button on the page of players. It saves a file for a spreadsheet.
    export = tr("Export progress")
    # i18n: A button on the page of players. It opens the profile {name}.
    play = tr("Let {name} play", name=name)
    return {
        # i18n: The spoken name of "Export progress".
        "export": (export, tr("Export the progress of {name}", name=name)),
        "play": (play, play),
        "fine-tune": (
            # i18n: A button on the page of players. It opens the size, the switch and so on.
            tr("Fine-tune"),
            # i18n: The spoken name of "Fine-tune".
            tr("Fine-tune how {name} plays", name=name),
        ),
        # i18n: A button on the page of players.
        "settings": (tr("All settings"), tr("Settings for {name}", name=name)),
        # i18n: A button on the page of players.
        "profile": (tr("Name and face"), name_and_face(name)),
    }


def name_and_face(name: str) -> str:
    """Name the dialog of another profile."""
    # i18n: The spoken name of "Name and face", and the title of its dialog.
    return tr("The name and face of {name}", name=name)


def usual_settings() -> str:
    """Describe a profile with no aid."""
    # i18n: Under a name on the page of players: nothing is chosen in "How I play".
    return tr("Usual settings")


def own_home(name: str) -> str:
    """Name a profile's own home screen."""
    # i18n: A heading on the page of players, over the big buttons of the profile {name}.
    return tr("{name}’s home screen", name=name)


def add_button() -> str:
    """Offer one more button."""
    # i18n: A tile on the page of players. It adds a big button to a profile's home screen.
    return tr("Add a game")


def about_own_home() -> str:
    """Explain a home screen that has no buttons yet."""
    # i18n: Under "Add a game", while a profile has the usual home screen.
    return tr("Up to four big buttons take the place of the usual home screen.")


def which_game() -> str:
    """Head the games that a button can start."""
    # i18n: A heading in the dialog "Add a game".
    return tr("Which game?")


def set_up_title(game: str, name: str) -> str:
    """Name the set-up of a button."""
    # i18n: The title of a game's set-up, when it makes a button for the profile {name}.
    return tr("{game} for {name}", game=game, name=name)


def keep() -> str:
    """Name the button that ends that set-up."""
    # i18n: The button that ends the set-up of a big button for a profile's home screen.
    return tr("Keep this button")


def what_to_do() -> tuple[str, dict[str, str]]:
    """Head and name what can be done with a button."""
    # i18n: A heading in the dialog for one big button of a profile's home screen.
    return tr("This button"), {
        # i18n: An answer under "This button". It opens the game's set-up.
        "change": trc("button", "Change"),
        # i18n: An answer under "This button". It moves the button to the first place.
        "first": trc("button", "Put first"),
        # i18n: An answer under "This button".
        "remove": trc("button", "Remove"),
    }


def is_kept(button: str) -> str:
    """Tell of a new or changed button."""
    # i18n: Spoken on the page of players. {button} is "Dobble, 3 pictures".
    return tr("The home screen has {button}.", button=button)


def is_removed(button: str) -> str:
    """Tell of a removed button."""
    # i18n: Spoken on the page of players. {button} is "Dobble, 3 pictures".
    return tr("{button} is off the home screen.", button=button)


def everything() -> tuple[str, str]:
    """Give the way to the usual home screen its label and its spoken name."""
    # i18n: A small button on a profile's own home screen. It shows the usual home screen.
    label = trc("home", "Everything")
    # i18n: The spoken name of "Everything".
    return label, tr("Everything, on the usual home screen")


def opening() -> str:
    """Answer a button whose deck must be read first."""
    # i18n: Shown and spoken after a big button of the home screen, while its deck is read.
    return tr("Reading the pictures…")


def spreadsheets() -> str:
    """Name the kind of file."""
    # i18n: A kind of file in a file dialog.
    return tr("Tables for a spreadsheet")
