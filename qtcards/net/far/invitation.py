"""An invitation as one line of text, which reads the same whatever a chat program does to it."""

import ipaddress
import re
import unicodedata
import zlib
from base64 import b32decode, b32encode
from typing import Annotated, Final
from urllib.parse import unquote

import msgspec

from qtcards.net.far import relays
from qtcards.net.protocol.refusals import Refused

VERSION: Final = 1
SCHEME: Final = "qtcards"
MAX_TEXT: Final = 4000  # characters, with whatever was pasted along with it
MAX_ADDRESSES: Final = 6
PASSWORD_BYTES: Final = 16
_LENGTH_BYTES, _CHECK_BYTES = 2, 4
_BLOCK: Final = 5  # bytes that base 32 writes without padding

Key = Annotated[bytes, msgspec.Meta(min_length=32, max_length=32)]
Password = Annotated[bytes, msgspec.Meta(min_length=PASSWORD_BYTES, max_length=PASSWORD_BYTES)]


class FarInvitation(msgspec.Struct, frozen=True, array_like=True):
    """A room's public key, and the password of its door.

    With the public relays, their name server finds the `room`, so this gives no address away.
    """

    room: Key
    password: Password
    relay: str = relays.PUBLIC
    addresses: Annotated[tuple[str, ...], msgspec.Meta(max_length=MAX_ADDRESSES)] = ()

    def __post_init__(self) -> None:
        if self.relay != relays.PUBLIC and relays.read(self.relay) != self.relay:
            raise ValueError(self.relay)
        for address in self.addresses:
            host, _, port = address.rpartition(":")
            ipaddress.ip_address(host.strip("[]"))
            if not 0 < int(port) < 2**16:
                raise ValueError(address)

    @property
    def text(self) -> str:
        """The line to send. It has its own length, so that words may follow it."""
        body = msgspec.msgpack.encode(self)
        data = len(body).to_bytes(_LENGTH_BYTES) + body + _check(body)
        data += bytes(-len(data) % _BLOCK)
        return f"{SCHEME}://v{VERSION}/{b32encode(data).decode().lower()}"


def find(text: str) -> FarInvitation | None:
    """Read the first whole invitation in a text. Raises `Refused` if it has only damaged ones.

    A chat program may show a link cut short before the link itself.
    """
    if len(text) > MAX_TEXT:
        raise Refused("long-invitation")
    bare = re.sub("[^a-z0-9:]", "", unicodedata.normalize("NFKC", unquote(text)).lower())
    refusal = None
    for version, letters in re.findall(f"{SCHEME}:v([0-9])(?=([a-z2-7]*))", bare):
        try:
            return _read(int(version), letters)
        except Refused as error:
            refusal = error
    if refusal:
        raise refusal
    return None


def _read(version: int, letters: str) -> FarInvitation:
    if version != VERSION:
        raise Refused("version")
    data = b32decode(letters[: len(letters) // 8 * 8], casefold=True)
    end = _LENGTH_BYTES + int.from_bytes(data[:_LENGTH_BYTES])
    body = data[_LENGTH_BYTES:end]
    if data[end : end + _CHECK_BYTES] != _check(body):
        raise Refused("bad-invitation")
    try:
        return msgspec.msgpack.decode(body, type=FarInvitation)
    except (ValueError, RecursionError):
        raise Refused("bad-invitation") from None


def _check(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(_CHECK_BYTES)
