"""Why a shared table cannot be joined or opened, or has turned a message down."""

import errno
import socket

from qtcards.words import aids, files, profiles
from qtcards.words.phrasing import plain
from qtcards.words.players import LONGEST_NAME
from qtcards.words.together import chatting, far
from qtcards.words.translator import tr, trn


def why_not(reason: str) -> str:
    """Put one of the protocol's reasons in words."""
    known = {**_arriving(), **_at_the_table(), **far.refusals()}
    # i18n: Shown and spoken. A newer host gave a reason that we do not know; it is in English.
    return known.get(reason) or tr("The table says no: {reason}.", reason=plain(reason, 40))


def _arriving() -> dict[str, str]:
    return {
        # i18n: Shown and spoken when joining a table fails.
        "address": tr("That is not an address. The host's screen shows one to copy."),
        # i18n: Shown and spoken when joining a table fails.
        "unreachable": tr(
            "No table answers at that address. Check that you are on the host's network."
        ),
        # i18n: Shown and spoken when joining a table fails.
        "not-a-table": tr("Something answers at that address, but it is not a table."),
        # i18n: Shown and spoken when joining a table over an encrypted connection fails.
        "certificate": tr("The certificate of that address cannot be trusted."),
        # i18n: Shown and spoken when joining a table fails.
        "version": tr("You and the host have different versions of QtCards. Update the older one."),
        # i18n: Shown and spoken when the key in an invitation's link is not the table's.
        "wrong-key": tr("Another table answers at that address. Ask the host for a new link."),
        # i18n: Shown and spoken when joining a table fails.
        "wrong-code": tr("That is not this table's code."),
        # i18n: Shown and spoken when joining a table fails.
        "too-many-codes": tr("Too many wrong codes were tried. Wait a minute."),
        "long-name": profiles.name_too_long(LONGEST_NAME),
        # i18n: Shown and spoken when joining a table fails.
        "full": tr("Every seat at the table is taken."),
        # i18n: Shown and spoken when joining a room of several tables fails.
        "room-full": tr("The room is full."),
        # i18n: Shown and spoken when joining a table fails.
        "started": tr("The game has begun without you."),
        # i18n: Shown and spoken when joining a table fails.
        "withdrawn": tr("The host no longer shares this table's pictures."),
        # i18n: Shown and spoken when joining a table fails.
        "too-many-watchers": tr("The table has no room for another watcher."),
        # i18n: Shown and spoken when joining a table fails.
        "too-many-joins": tr("You have joined and left too often. Wait half a minute."),
        # i18n: Shown and spoken when a guest's program connects and then says nothing.
        "too-slow": tr("The table waited too long for a first message."),
    }


def _at_the_table() -> dict[str, str]:
    return {
        # i18n: Shown and spoken to a guest.
        "removed": tr("The host has removed you from the table."),
        # i18n: Shown and spoken to a guest who has the same seat open twice.
        "elsewhere": tr("Your seat is now open in another window."),
        # i18n: Shown and spoken to a guest.
        "closed": tr("The host has closed the table."),
        # i18n: Shown and spoken when a guest's or a host's program sends nonsense.
        "malformed": tr("A message could not be understood."),
        # i18n: Shown and spoken to a guest whose program floods the host.
        "too-fast": tr("Too many messages were sent at once."),
        # i18n: Shown and spoken. A guest's move is refused.
        "not-your-seat": tr("That seat is not yours."),
        # i18n: Shown and spoken. A guest's move is refused, as it arrived too late.
        "stale": tr("The table has moved on since then."),
        # i18n: Shown and spoken. A guest's move is refused, as it was sent twice.
        "repeated": tr("That has been done already."),
        # i18n: Shown and spoken. A guest's move is refused.
        "not-dealt": tr("The cards have not been dealt yet."),
        # i18n: Shown and spoken. A guest's move is refused while the host's disk is full.
        "unsaved": tr("The host could not save the move, so it was not made. Try again."),
        "paused": aids.paused(),
        # i18n: Shown and spoken to a guest who would open another table.
        "too-many-tables": tr("The room has no space for another table."),
        # i18n: Shown and spoken to a guest in a class who asks for a pause.
        "no-pause": tr("Only the host can pause here."),
        # i18n: Shown and spoken to a watcher who asks for a seat.
        "seat-taken": tr("Someone else has that seat now."),
        # i18n: Shown and spoken after many lines of chat, or many requests for a seat.
        "too-often": tr("That was too much at once. Wait a few seconds."),
        # i18n: Shown and spoken. A line of chat is refused.
        "no-chat": tr("This table has no chat."),
        # i18n: Shown and spoken. A line of chat is refused.
        "only-phrases": tr("This table allows only the ready-made phrases."),
        # i18n: Shown and spoken. A line of chat is refused. {n} is 200.
        "long-chat": trn(
            "A message can have {n} character at most.",
            "A message can have {n} characters at most.",
            chatting.LONGEST,
        ),
    }


def cannot_listen(address: str, port: int, error: OSError) -> str:
    """Say why a table cannot be opened."""
    why = files.cause(error)
    if error.errno == errno.EADDRINUSE:
        # i18n: Follows "A table cannot be opened at …".
        why = tr("Another program is using that port.")
    elif error.errno in (None, errno.EADDRNOTAVAIL) or isinstance(error, socket.gaierror):
        # i18n: Follows "A table cannot be opened at …".
        why = tr("This computer does not have that address.")
    # i18n: Shown and spoken, and on the command line. {reason} is a whole sentence.
    return tr(
        "A table cannot be opened at {address}, port {port}. {reason}",
        address=plain(address, 60),
        port=str(port),
        reason=why,
    )
