"""One table, several devices: a host, its guests, and the messages between them. No Qt."""

from qtcards.net.guest.robot import play
from qtcards.net.host.server import Host, serve
from qtcards.net.host.terms import Terms
from qtcards.net.protocol.refusals import Refused

__all__ = ["Host", "Refused", "Terms", "play", "serve"]
