"""The dialogs for friends far away, with invitations that lead nowhere and contact nobody."""

from hashlib import sha256

from qtcards.controllers.window import Window
from qtcards.net.far import relays
from qtcards.net.far.invitation import FarInvitation
from qtcards.net.far.rooms import KnownRoom, KnownRooms
from qtcards.views.together.far import InviteDialog, RoomsDialog, after_telling
from qtcards.words import players


def _invitation(name: str) -> FarInvitation:
    key = sha256(name.encode()).digest()
    return FarInvitation(key, key[:16], relays.OFF)


def invite(window: Window) -> None:
    """Show the line to send."""
    InviteDialog(window, window.context, _invitation("").text).open()


def contacts(window: Window) -> None:
    """Say whom an invitation contacts."""
    after_telling(window, window.context, {relays.PUBLIC}, lambda: None)


def rooms(window: Window) -> None:
    """List a guest's rooms."""
    names = (players.computer_name(1), players.computer_name(2), "")
    listed = [KnownRoom(name, _invitation(name), bytes(16)) for name in names]
    known = KnownRooms(window.profiles.current.folder, window.notices.tell)
    RoomsDialog(window, window.context, known, listed).open()
