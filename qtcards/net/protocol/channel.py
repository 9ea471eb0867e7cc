"""Messages over a WebSocket, and the handshake that encrypts them with libsodium's box.

`docs/protocol.md` describes both, and `resources/page/channel.js` is the page's end.
"""

import secrets
from base64 import urlsafe_b64encode
from itertools import count
from typing import Final

from nacl.exceptions import CryptoError
from nacl.public import Box, PrivateKey, PublicKey
from websockets.asyncio.connection import Connection

from qtcards.net.protocol import messages
from qtcards.net.protocol.messages import Closed, Hello, Message
from qtcards.net.protocol.refusals import Refused

OVERHEAD: Final = 16  # bytes that encryption adds to a message
# A message is padded to a multiple of this, so that its length does not name a card or a phrase.
_BLOCK: Final = 256
_SALT_BYTES: Final = 16


def new_secret() -> bytes:
    """Make a table's private key."""
    return bytes(PrivateKey.generate())


def key_for_link(secret: bytes) -> str:
    """Return the public key of a table, as its link has it."""
    return _for_link(bytes(PrivateKey(secret).public_key))


def _for_link(key: bytes) -> str:
    return urlsafe_b64encode(key).decode().rstrip("=")


class Cipher:
    """One end's encryption. Each message has the next number, so none can be sent twice or lost."""

    def __init__(self, own: PrivateKey, other: bytes, salt: bytes, *, hosting: bool) -> None:
        try:
            self._box = Box(own, PublicKey(other))
        except CryptoError:
            raise Refused("malformed") from None
        guests, hosts = ((salt + n.to_bytes(8) for n in count(first, 2)) for first in (0, 1))
        self._sent, self._received = (hosts, guests) if hosting else (guests, hosts)

    def encrypt(self, data: bytes) -> bytes:
        """Return the next message to send."""
        return self._box.encrypt(data + b" " * (-len(data) % _BLOCK), next(self._sent)).ciphertext

    def decrypt(self, data: str | bytes) -> bytes:
        """Read the next message that has arrived. Raises `Refused`."""
        try:
            return self._box.decrypt(data, next(self._received))  # type: ignore[arg-type]
        except (CryptoError, TypeError):
            raise Refused("malformed") from None


class Channel:
    """Carries plain text until the guest's `greet` and the host's `answer`."""

    def __init__(self, socket: Connection) -> None:
        self.socket = socket
        self._cipher: Cipher | None = None

    def frame(self, message: Message) -> str | bytes:
        """Return what the socket must be given next, for a message."""
        data = messages.encode(message)
        return self._cipher.encrypt(data) if self._cipher else data.decode()

    def open(self, frame: str | bytes) -> str | bytes:
        """Return the JSON in the next frame. Raises `Refused` if it was altered on its way."""
        return self._cipher.decrypt(frame) if self._cipher else frame

    async def send(self, message: Message) -> None:
        """Send a message, and wait while the line is full."""
        await self.socket.send(self.frame(message))

    async def receive(self) -> str | bytes:
        """Wait for the next message, and `open` it."""
        return self.open(await self.socket.recv())

    async def greet(self, expected: str) -> str:
        """Return the host's key, which must be the `expected` one, if any. Raises `Refused`."""
        own = PrivateKey.generate()
        await self.send(Hello(bytes(own.public_key)))
        hello = messages.from_host(await self.receive())
        if not (isinstance(hello, Hello) and len(hello.salt) == _SALT_BYTES):
            late = isinstance(hello, Closed) and hello.reason == "too-slow"
            raise Refused("too-slow" if late else "version")
        if expected not in ("", key := _for_link(hello.key)):
            raise Refused("wrong-key")
        self._cipher = Cipher(own, hello.key, hello.salt, hosting=False)
        return key

    async def answer(self, hello: Hello, secret: bytes) -> None:
        """Answer a guest. The salt is new each time, so a recorded visit cannot be repeated."""
        own, salt = PrivateKey(secret), secrets.token_bytes(_SALT_BYTES)
        cipher = Cipher(own, hello.key, salt, hosting=True)
        await self.send(Hello(bytes(own.public_key), salt))
        self._cipher = cipher
