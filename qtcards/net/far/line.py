"""A far guest's connection, as the room sees it."""

import asyncio
import socket
from collections.abc import Callable
from typing import Any

from typing_extensions import override
from websockets.asyncio.server import Server
from websockets.server import ServerProtocol

from qtcards.net.host.admission import Admission
from qtcards.net.host.connection import Connection
from qtcards.net.host.server import BOTH_ENDS, LOG
from qtcards.net.protocol import channel, messages
from qtcards.net.protocol.refusals import Refused


class FarConnection(Connection):
    """It lies on a pair of sockets, whose address on Windows is loopback, and so has none."""

    invited = True
    on_removed: Callable[[], object]

    @classmethod
    async def into(
        cls,
        server: Server,
        admission: Admission,
        near: socket.socket,
        on_removed: Callable[[], object],
    ) -> "FarConnection":
        """Hand a socket to a room, as if its server had accepted it."""
        protocol = ServerProtocol(max_size=messages.MAX_BYTES + channel.OVERHEAD, logger=LOG)
        times: dict[str, Any] = {
            name: BOTH_ENDS[name] for name in ("ping_interval", "ping_timeout", "close_timeout")
        }
        line = cls(admission, protocol, server, **times)
        line.on_removed = on_removed
        await asyncio.get_running_loop().connect_accepted_socket(lambda: line, near)
        return line

    @property
    @override
    def address(self) -> str:
        """The same for all who are far away, since a new key or a new relay costs nothing."""
        return ""

    @override
    def tell(self, message: messages.Message) -> None:
        if isinstance(message, messages.Closed) and message.reason == "removed":
            self.on_removed()
        super().tell(message)

    def send_away(self) -> None:
        """Say that the invitation is withdrawn, and hang up."""
        self.unwanted = True
        self.tell(messages.Closed("uninvited", str(Refused("uninvited"))))
        self.hang_up()
