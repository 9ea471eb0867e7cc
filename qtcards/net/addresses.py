"""Addresses and codes, as people type them and as machines need them."""

import ipaddress
import re
import unicodedata
from typing import Final, NamedTuple
from urllib.parse import urlsplit

from qtcards.net.refusals import Refused

PORT: Final = 8437  # of an address that names none
HOST_PORT: Final = PORT  # the first that a host tries
LOOPBACK: Final = "127.0.0.1"
CODE_DIGITS: Final = 6
_SOCKETS: Final = {"http": "ws", "ws": "ws", "https": "wss", "wss": "wss"}


class Invitation(NamedTuple):
    """A table's WebSocket address, and its code."""

    url: str
    code: str


def clean_code(text: str) -> str:
    """Take the spaces and dashes out of a code, and narrow its full-width digits."""
    return re.sub(r"[\W_ー]", "", unicodedata.normalize("NFKC", text))


def invitation(address: str, code: str = "") -> Invitation:
    """Read a typed address, which may end in `#CODE`. Raises `Refused`."""
    text = unicodedata.normalize("NFKC", address).replace("。", ".").strip()
    bare = "://" not in text
    try:
        parts = urlsplit(f"ws://{text}" if bare else text)
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise Refused("address") from None
    if parts.scheme not in _SOCKETS or not re.fullmatch(r"[\w.:%-]+", host):
        raise Refused("address")
    place = _place(host, port or (PORT if bare else None))
    url = f"{_SOCKETS[parts.scheme]}://{place}{parts.path or '/'}"
    return Invitation(url, clean_code(code or parts.fragment)[: 2 * CODE_DIGITS])


def page_url(address: str, port: int) -> str:
    """Return what a guest opens, for a table that listens at `address`."""
    if address in ("0.0.0.0", "::"):
        address = next(iter(on_networks()), "::1" if ":" in address else LOOPBACK)
    return f"http://{_place(address, port)}/"


def as_typed(url: str) -> str:
    """Leave out of a page's address what nobody needs to type."""
    return url.removeprefix("http://").removesuffix("/")


def on_networks() -> list[str]:
    """List this machine's addresses that others can reach, a home network's first."""
    import ifaddr

    found = [ip.ip for each in ifaddr.get_adapters() for ip in each.ips if isinstance(ip.ip, str)]
    return sorted(
        (address for address in found if not is_loopback(address)),
        key=lambda address: (not address.startswith("192.168."), address.startswith("169.254.")),
    )


def is_loopback(address: str) -> bool:
    """Tell whether only this machine can reach an address."""
    return address == "localhost" or (
        is_number(address) and ipaddress.ip_address(address).is_loopback
    )


def is_number(address: str) -> bool:
    """Tell an IP address from a name."""
    try:
        ipaddress.ip_address(address)
    except ValueError:
        return False
    return True


def _place(host: str, port: int | None) -> str:
    host = f"[{host}]" if ":" in host else host
    return f"{host}:{port}" if port else host
