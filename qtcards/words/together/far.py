"""Friends far away: invitations, whom they contact, and why one may not work."""

from pathlib import Path

from qtcards.words.phrasing import plain
from qtcards.words.together import chatting
from qtcards.words.translator import tr


def refusals() -> dict[str, str]:
    """Put in words the reasons that only an invitation can meet."""
    return {
        # i18n: Shown and spoken. An invitation is the line of text for joining from far away.
        "bad-invitation": tr("Part of that invitation is missing or changed. Copy all of it."),
        # i18n: Shown and spoken, when very much text was pasted along with an invitation.
        "long-invitation": tr("That text is too long. Copy only the invitation."),
        # i18n: Shown and spoken when joining from far away fails.
        "no-room": tr(
            "The room does not answer. It is not open now, its invitation was withdrawn, or one "
            "of you is offline."
        ),
        # i18n: Shown and spoken to a guest from far away.
        "uninvited": tr("The host has withdrawn this invitation."),
        # i18n: Shown and spoken to a guest from far away.
        "not-let-in": tr("The host has not let you in."),
        # i18n: Shown and spoken to a guest from far away.
        "no-answer": tr("The host has not answered. Try again later."),
        # i18n: Shown and spoken when joining from far away fails.
        "far-full": tr("The room has no place for another guest from far away."),
        # i18n: Shown and spoken when joining from far away fails.
        "too-many-newcomers": tr("Too many people are asking to come in. Wait a minute."),
        # i18n: Shown and spoken when joining from far away fails.
        "too-many-friends": tr("This invitation is used up. Ask the host for a new one."),
        # i18n: Shown and spoken when joining from far away fails.
        "too-many-rooms": tr("Your list of rooms far away is full. Forget one of them first."),
        # i18n: Shown and spoken. A relay is a server that passes messages on.
        "needs-relay": tr("This invitation needs a relay, and relays are turned off here."),
        # i18n: Shown and spoken. iroh is the name of a library.
        "no-iroh": tr("Playing far away needs iroh, which this computer does not have."),
        # i18n: Shown and spoken when inviting or joining from far away fails.
        "no-endpoint": tr("The system does not allow a connection to friends far away."),
    }


def no_relay_yet() -> str:
    """Tell a host that friends cannot find the room."""
    # i18n: Shown and spoken, and on the command line. A relay is a server that passes messages on.
    return tr("No relay answers yet. The invitation will work once this computer reaches one.")


def keys_set_aside(path: Path) -> str:
    """Say where an invitation's damaged file went."""
    # i18n: A notice, shown and spoken, and on the command line. {file} is a path.
    return tr(
        "An invitation could not be read, so friends need a new one. It is kept as {file}.",
        file=plain(str(path)),
    )


def rooms_set_aside(path: Path) -> str:
    """Say where a guest's damaged list went."""
    # i18n: A notice, shown and spoken. {file} is a path.
    return tr("Your list of rooms could not be read. It is kept as {file}.", file=plain(str(path)))


def public_relays() -> str:
    """Say whom an ordinary invitation contacts."""
    # i18n: Under "Play over the internet?". number 0 is a company, and iroh its library.
    return tr(
        "QtCards will contact the public relays and the name server of number 0, the makers of "
        "iroh, at iroh.link. They learn this computer's address, and cannot read the game."
    )


def own_relay(url: str) -> str:
    """Say whom an invitation with a relay of its own contacts."""
    # i18n: Under "Play over the internet?". {url} is a web address.
    return tr(
        "QtCards will contact the relay at {url}. It learns this computer's address, and cannot "
        "read the game.",
        url=url,
    )


def no_relay() -> str:
    """Say that an invitation contacts no server."""
    # i18n: Under "Play over the internet?".
    return tr("QtCards will connect straight to your friend's computer, with no relay.")


def what_is_seen() -> str:
    """Say what holds for any relay."""
    # i18n: Under "Play over the internet?".
    return tr(
        "Your friend's computer learns your address, and your router may be asked for a port."
    )


def invite() -> str:
    """Label the command."""
    # i18n: Game menu, and a button of the host's. It gives a line of text to send in a message.
    return tr("Invite a friend far away…")


def invite_title() -> str:
    """Name its dialog."""
    # i18n: The title of the dialog that shows the invitation.
    return tr("Invite a friend far away")


def host_first() -> str:
    """Say why nobody can be invited."""
    # i18n: Shown and spoken for "Invite a friend far away".
    return tr("Host a table first.")


def nobody_asks() -> str:
    """Say why there is nobody to answer."""
    # i18n: Shown and spoken for "Answer a friend far away".
    return tr("Nobody is asking to come in.")


def withdraw() -> str:
    """Label the way to take an invitation back."""
    # i18n: A button of the host's, and the title of the question that follows.
    return tr("Withdraw the invitation")


def asks(name: str) -> str:
    """Tell the host of a newcomer."""
    # i18n: Shown and spoken to the host.
    return tr("{name} asks to come in from far away.", name=chatting.speaker(name))


def how_to_answer(key: str) -> str:
    """Tell the host how to answer them."""
    # i18n: Shown and spoken to the host, after "Ann asks to come in from far away".
    return tr("Press {key} to answer.", key=key) if key else ""


def waiting() -> str:
    """Tell a newcomer why nothing happens yet."""
    # i18n: Shown and spoken to a guest from far away.
    return tr("Waiting for the host to let you in…")


def rooms_title() -> str:
    """Name a guest's list."""
    # i18n: A button in the dialog for joining, and the title of the list that it opens.
    return tr("My rooms far away")


def room_of(name: str) -> str:
    """Name a room after its host."""
    if not name:
        # i18n: In the list of rooms far away, for a host who gave no name.
        return tr("A room with no name")
    # i18n: In the list of rooms far away. {name} is the host's.
    return tr("{name}'s room", name=plain(name))


def room_state(*, is_open: bool) -> str:
    """Say what came of asking a room."""
    if is_open:
        # i18n: In the list of rooms far away: its host is there.
        return tr("Open now")
    # i18n: In the list of rooms far away: it is closed, or cannot be reached.
    return tr("No answer")
