"""The words for those who have no seat at a shared table."""

from collections.abc import Sequence

from qtcards.words.phrasing import all_of, sentences
from qtcards.words.together.chatting import speaker
from qtcards.words.translator import tr, trn


def greeting() -> str:
    """Say that the listener has no seat."""
    # i18n: Shown and spoken to someone who has no seat at a shared table.
    return tr("You are watching.")


def in_the_queue(games: int, *, begun: bool) -> str:
    """Say why the listener watches, and after how many `games` they play, if that is known."""
    if not games:
        # i18n: Shown and spoken to someone who came to a shared table when no seat was free.
        return tr("You are watching, and will get the next free seat.")
    # i18n: Shown and spoken to someone who waits for a seat. When they will play follows.
    late = tr("The game has begun, so you are watching.")
    # i18n: Shown and spoken to someone who waits for a seat. When they will play follows.
    full = tr("Every seat is taken, so you are watching.")
    # i18n: Follows "The game has begun, so you are watching."
    soon = tr("You will play in the next game.")
    # i18n: Follows "The game has begun, so you are watching." {n} is 2 or more.
    later = trn("You will play after {n} game.", "You will play after {n} games.", games)
    return sentences(late if begun else full, soon if games == 1 else later)


def audience(names: Sequence[str]) -> str:
    """List the watchers."""
    # i18n: Shown at a shared table. {names} is one name or a list.
    return tr("Watching: {names}", names=all_of(names)) if names else ""


def take(name: str, *, computer: bool) -> str:
    """Offer a computer's seat, or an absent guest's."""
    if computer:
        # i18n: A button for a watcher. {name} is a computer.
        return tr("Play in place of {name}", name=name)
    # i18n: A button for a watcher whose own device has failed. The host must agree.
    return tr("I am {name}: ask for my seat", name=name)


def next_seat(*, dealt: bool) -> str:
    """Offer the next free seat."""
    if dealt:
        # i18n: A button for a watcher, during a game.
        return tr("Join the next game")
    # i18n: A button for a watcher, before the deal.
    return tr("Take a free seat")


def only_watch() -> str:
    """Offer to stop waiting for a seat."""
    # i18n: A button for a watcher who waits for a seat, and a choice for a host who does not play.
    return tr("Only watch")


def claim(watcher: str, owner: str, *, back: bool) -> str:
    """Tell the host of a request for a seat: to come `back` to it, or to play for a computer."""
    watcher, owner = speaker(watcher), speaker(owner)
    if not back:
        # i18n: Shown and spoken to the host, in the middle of a round. {owner} is a computer.
        return tr(
            "{name} asks to play in place of {owner} now, without waiting for the next deal.",
            name=watcher,
            owner=owner,
        )
    # i18n: Shown and spoken to the host. {owner} is away, and {name} says that it is them.
    return tr("{name} asks for the seat of {owner}, on another device.", name=watcher, owner=owner)


def agree(key: str) -> str:
    """Tell the host how to answer that request."""
    # i18n: Shown and spoken to the host, after "Bo asks for the seat of Ann".
    return tr("Press {key} to agree.", key=key) if key else ""


def how_to_sit(key: str) -> str:
    """Tell a watcher how to ask for a seat."""
    # i18n: Spoken after "You are watching."
    return tr("Press {key} to take a seat.", key=key) if key else ""
