"""The words of chat at a shared table."""

from typing import Final

from qtcards.words import players
from qtcards.words.phrasing import plain
from qtcards.words.translator import tr, trc

LONGEST: Final = 200  # characters in a line


def phrases() -> dict[str, str]:
    """Map the key of each ready-made phrase, which is what is sent, to its words."""
    return {
        # i18n: A ready-made line of chat.
        "hello": trc("chat", "Hello!"),
        # i18n: A ready-made line of chat.
        "good-luck": trc("chat", "Good luck!"),
        # i18n: A ready-made line of chat.
        "well-played": trc("chat", "Well played!"),
        # i18n: A ready-made line of chat.
        "oh-no": trc("chat", "Oh no!"),
        # i18n: A ready-made line of chat.
        "thanks": trc("chat", "Thank you!"),
        # i18n: A ready-made line of chat.
        "sorry": trc("chat", "Sorry!"),
        # i18n: A ready-made line of chat.
        "wait": trc("chat", "One moment, please."),
        # i18n: A ready-made line of chat.
        "no-hurry": trc("chat", "Take your time."),
        # i18n: A ready-made line of chat.
        "again": trc("chat", "Shall we play again?"),
        # i18n: A ready-made line of chat.
        "yes": trc("chat", "Yes."),
        # i18n: A ready-made line of chat.
        "no": trc("chat", "No."),
        # i18n: A ready-made line of chat.
        "goodbye": trc("chat", "Goodbye!"),
    }


def speaker(name: str, twin: int = 0) -> str:
    """Name someone who may have given no name, may have no seat, and may share their name."""
    # i18n: Stands for the name of someone at a shared table who has given none.
    shown = plain(name, players.LONGEST_NAME) or tr("A guest")
    return players.told_apart(shown, twin) if twin else shown


def line(name: str | None, words: str, *, to_room: bool = False) -> str:
    """Tell a line of chat; with no `name`, the listener's own."""
    if to_room and name is None:
        # i18n: Shown and spoken: your own line of chat, to everyone at every table.
        return tr("You say to the room: {words}", words=words)
    if to_room:
        # i18n: Shown and spoken: a line of chat to everyone at every table.
        return tr("{name} says to the room: {words}", name=name, words=words)
    if name is None:
        # i18n: Shown and spoken: your own line of chat.
        return tr("You say: {words}", words=words)
    # i18n: Shown and spoken: a line of chat.
    return tr("{name} says: {words}", name=name, words=words)


def to_room() -> str:
    """Label the toggle between a table's chat and a club's."""
    # i18n: A toggle in the chat: your lines go to everyone at every table, and not only to yours.
    return tr("Talk to the whole room")


def title() -> str:
    """Name the chat."""
    # i18n: The heading of a shared table's chat, and a field in the dialog for hosting.
    return tr("Chat")


def modes() -> dict[str, str]:
    """Name what the host can allow."""
    return {
        # i18n: A choice under "Chat": guests can send only short set phrases.
        "phrases": tr("Ready-made phrases"),
        # i18n: A choice under "Chat": guests can type what they like.
        "text": tr("Free text"),
        # i18n: A choice under "Chat".
        "off": tr("No chat"),
    }


def mute(name: str) -> str:
    """Label the toggle that hides one person's chat."""
    # i18n: A toggle in the chat: that person's lines are neither shown nor spoken.
    return tr("Mute {name}", name=name)


def message_title() -> str:
    """Name the field for free text."""
    # i18n: The field in which a line of chat is typed.
    return tr("Your message")


def send() -> str:
    """Label the button that sends free text."""
    # i18n: The button that sends a typed line of chat.
    return tr("Send")


def empty() -> str:
    """Stand in for the history."""
    # i18n: Shown and spoken in place of the chat's history.
    return tr("Nobody has said anything yet.")
