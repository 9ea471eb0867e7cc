"""The words of the home screen."""

from qtcards.words import helping, locales
from qtcards.words.translator import current, tr, trc


def where_we_are() -> str:
    """Introduce the screen."""
    # i18n: Spoken on coming to the home screen.
    return tr("Home. Choose a game.")


def other_language() -> str:
    """Return the language that the home screen's button changes to."""
    return "en" if current().language == "ja" else "ja"


def how_i_play() -> str:
    """Name the dialog of the few large choices."""
    # i18n: A button on the home screen, and the title of its dialog: size, voice, switch, no clock.
    return tr("How I play")


def add_profile() -> str:
    """Name the command that makes a profile."""
    # i18n: The spoken name of a button on the home screen, and the title of its dialog.
    return tr("Add a profile")


def change_profile() -> str:
    """Name the command for the name and the face."""
    # i18n: The spoken name of a button on the home screen, and the title of its dialog.
    return tr("Change my name or face")


def lock(*, locked: bool) -> str:
    """Name the command that closes or opens the lock."""
    if locked:
        # i18n: A button on the home screen, and the title of its dialog. It opens the lock.
        return trc("lock", "Unlock")
    # i18n: A button on the home screen, and the title of its dialog. The lock needs a PIN.
    return trc("lock", "Lock")


def buttons(*, locked: bool) -> dict[str, tuple[str, str]]:
    """Give each command's button its label and its spoken name."""
    labels = {
        # i18n: A button on the home screen. It lists all the profiles.
        "everyone": trc("profiles", "Everyone"),
        # i18n: A button on the home screen.
        "host": tr("Host a table"),
        # i18n: A button on the home screen.
        "join": tr("Join a table"),
        "how-i-play": how_i_play(),
        "players": helping.title(),
        "other-language": locales.own_name(other_language()),
        "lock": lock(locked=locked),
    }
    return {name: (text, text) for name, text in labels.items()} | {
        # i18n: A short button on the home screen. It adds a profile.
        "add-profile": (trc("profiles", "Add"), add_profile()),
        # i18n: A short button on the home screen. It changes the profile's name or face.
        "change-profile": (trc("profiles", "Change"), change_profile()),
    }


def ways_in(game: str, play: str) -> dict[str, tuple[str, str]]:
    """Give each of a game's buttons its label and its spoken name. `play` is that of Play."""
    return {
        "go_on": (
            # i18n: A button on the home screen. It returns to an unfinished game.
            trc("home", "Go on"),
            # i18n: The spoken name of "Go on" on the home screen. {game} is a game's name.
            tr("Go on with {game}", game=game),
        ),
        "play": (
            # i18n: A button on the home screen. It deals a new game with the last set-up.
            trc("home", "Play"),
            play,
        ),
        "together": (
            # i18n: A button on the home screen. It sets the game up for several players.
            trc("home", "Together"),
            # i18n: The spoken name of "Together" on the home screen. {game} is a game's name.
            tr("Play {game} together", game=game),
        ),
        "new": (
            # i18n: A button on the home screen. It opens the game's set-up.
            trc("home", "Set up"),
            # i18n: The spoken name of "Set up" on the home screen. {game} is a game's name.
            tr("Set up {game}", game=game),
        ),
        "learn": (
            # i18n: A button on the home screen. It explains the game.
            trc("home", "Learn"),
            learn(game),
        ),
    }


def learn(game: str) -> str:
    """Name the pages that teach a game."""
    # i18n: The title of the pages that teach a game, and the spoken name of "Learn" on the home
    # screen. {game} is the name of a game.
    return tr("Learn {game}", game=game)


def play_game(game: str) -> str:
    """Label the command that changes to a game."""
    # i18n: Game menu, and the spoken name of "Play" on the home screen. {game} is a game's name.
    return tr("Play {game}", game=game)
