"""One table, several devices: a host, its guests, and the messages between them. No Qt."""

from typing import TYPE_CHECKING

from qtcards.exports import lazily

if TYPE_CHECKING:
    from qtcards.net.guest.robot import play
    from qtcards.net.host.server import Host, serve
    from qtcards.net.host.terms import Terms
    from qtcards.net.protocol.refusals import Refused
else:
    __getattr__ = lazily(
        Host="qtcards.net.host.server",
        Refused="qtcards.net.protocol.refusals",
        Terms="qtcards.net.host.terms",
        play="qtcards.net.guest.robot",
        serve="qtcards.net.host.server",
    )

__all__ = ["Host", "Refused", "Terms", "play", "serve"]
