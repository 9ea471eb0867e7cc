"""One table, several devices: a host, its guests, and the messages between them. No Qt."""

from qtcards.net.refusals import Refused
from qtcards.net.robot import play
from qtcards.net.server import Host, serve
from qtcards.net.terms import Terms

__all__ = ["Host", "Refused", "Terms", "play", "serve"]
