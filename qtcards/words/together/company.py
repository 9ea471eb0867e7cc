"""Who is at a shared table, and what has become of them."""

from collections.abc import Sequence

from qtcards.words import players
from qtcards.words.phrasing import all_of, commas, seconds, sentences
from qtcards.words.translator import tr, trc, trn


def news(kind: str, name: str, count: int, *, yours: bool) -> str:
    """Tell news of a guest, or with `yours` of the listener. Some is not worth telling."""
    if yours:
        return {
            # i18n: Shown and spoken at a shared table with a turn timer.
            "hurry": trn("You have {n} second left.", "You have {n} seconds left.", count),
            # i18n: History and speech at a shared table with a turn timer.
            "timed-out": tr("Your time is up, so a computer moves for you."),
            # i18n: History and speech at a shared table: you watched, and now play.
            "sat": tr("You have taken the seat."),
        }.get(kind, "")
    return {
        # i18n: History and speech at a shared table.
        "joined": tr("{name} has joined.", name=name),
        # i18n: History and speech at a shared table.
        "left": tr("{name} has left.", name=name),
        # i18n: History and speech at a shared table: a guest's connection is lost.
        "dropped": tr("{name} is away.", name=name),
        # i18n: History and speech at a shared table.
        "back": tr("{name} is back.", name=name),
        # i18n: History and speech at a shared table, once a guest has been away for a while.
        "covered": tr("A computer plays for {name}.", name=name),
        # i18n: History and speech at a shared table with a turn timer.
        "timed-out": tr("Time is up for {name}.", name=name),
        # i18n: History and speech at a shared table: a watcher now plays in a computer's place.
        "sat": tr("{name} takes over from a computer.", name=name),
        # i18n: History and speech at a shared table, after "Cy has left", who had taken its place.
        "returned": tr("The computer has its seat back."),
        # i18n: Shown and spoken to a watcher who has asked for the seat of a computer or a guest.
        "asked": tr("The host is being asked to give you the seat of {name}.", name=name),
    }.get(kind, "")


def missed(moves: int) -> str:
    """Greet a guest who is back."""
    return sentences(
        # i18n: Spoken when your connection to a shared table works again.
        tr("You are back at the table."),
        # i18n: Spoken on coming back to a shared table. The moves follow.
        trn("You missed {n} move.", "You missed {n} moves.", moves) if moves else "",
    )


def stood_in_for(moves: int) -> str:
    """Say how many of the missed moves a computer made for that guest, if any."""
    if not moves:
        return ""
    # i18n: Shown and spoken on coming back to a shared table.
    return trn("A computer made {n} move for you.", "A computer made {n} moves for you.", moves)


def stood_in() -> str:
    """Introduce such a move."""
    # i18n: History and speech at a shared table, before a move such as "Ann plays red five."
    return tr("The computer moves for you.")


def last_won(names: Sequence[str]) -> str:
    """Tell a guest who is back how the game ended without them, if it did."""
    # i18n: Shown and spoken on coming back to a shared table. {names} is one name or a list.
    return tr("The game that you left was won by {names}.", names=all_of(names)) if names else ""


def status(state: str, level: str | None, timer: int) -> str:
    """Say in a word or two how a seat stands."""
    if level:
        return players.occupant(level)
    word = {
        # i18n: Shown and spoken beside a guest's name: they are connected.
        "here": trc("guest", "Here"),
        # i18n: Shown and spoken beside a guest's name: a computer plays for them.
        "covered": trc("guest", "A computer stands in"),
        # i18n: Shown and spoken beside a guest's name: they have no seat.
        "watching": trc("guest", "Watching"),
        # i18n: Shown and spoken beside a guest's name: the host's own pictures are on their way.
        "fetching": trc("guest", "Getting the pictures"),
        # i18n: Shown and spoken beside a guest's name: they are not connected.
    }.get(state) or trc("guest", "Away")
    # i18n: Shown and spoken beside a guest's name. {time} is "30 seconds".
    return commas([word, tr("{time} a turn", time=seconds(timer))]) if timer else word


def before_the_deal(free: int | None) -> str:
    """Say what the table waits for: so many players, or with `None` the host."""
    if not free:
        # i18n: Shown and spoken at a shared table before the game.
        return tr("Waiting for the deal")
    # i18n: Shown and spoken at a shared table before the game.
    return trn("Waiting for {n} more player", "Waiting for {n} more players", free)


def seated(others: Sequence[str]) -> str:
    """Greet a guest who has just got a seat."""
    if not others:
        # i18n: Spoken on joining a shared table.
        return tr("You have a seat. Nobody else has joined yet.")
    # i18n: Spoken on joining a shared table. {names} is one name or a list.
    return tr("You have a seat, with {names}.", names=all_of(others))


def waiting_for(names: Sequence[str]) -> str:
    """Say who must still leave a result."""
    # i18n: Shown and spoken while others must still move, or leave a result. {names} is one name or
    # a list.
    return tr("Waiting for {names}.", names=all_of(names)) if names else ""


def connecting() -> str:
    """Head the screen until the host answers."""
    # i18n: Shown and spoken while joining a shared table.
    return tr("Joining the table…")


def cut() -> str:
    """Say that the connection is lost."""
    # i18n: Shown and spoken at a shared table.
    return tr("The connection is lost. Trying again…")


def spelled(code: str) -> str:
    """Write a code so that a voice reads it digit by digit, in two groups."""
    return commas(" ".join(group) for group in grouped(code).split())


def grouped(code: str) -> str:
    """Write a code for the eye. With a plain space, Arabic or Hebrew would swap the groups."""
    return f"{code[:3]}\N{NO-BREAK SPACE}{code[3:]}"


def leave() -> str:
    """Label the way out."""
    # i18n: Game menu, and a button at a shared table.
    return tr("Leave the table")


def go_home() -> str:
    """Label the way out, once there is no table to leave."""
    # i18n: The button under the reason why a shared table has ended or could not be joined.
    return tr("Back to my own games")


def leave_first(key: str) -> str:
    """Answer a command for the games on this machine."""
    if key:
        # i18n: Shown and spoken at a shared table, for "New game" and the like.
        return tr("Leave the table first, with {key}.", key=key)
    # i18n: The same, when leaving has no key.
    return tr("Leave the table first.")


def not_seated() -> str:
    """Answer "Leave the table" when there is none."""
    # i18n: Shown and spoken for "Leave the table" during a game on this computer.
    return tr("You are not at a shared table.")
