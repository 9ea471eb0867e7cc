"""Addresses and codes, as people type them and as machines need them."""

import ipaddress
import re
import socket
import unicodedata
from contextlib import suppress
from typing import Final, NamedTuple
from urllib.parse import urlsplit

from qtcards.net.protocol.refusals import Refused

PORT: Final = 8437  # of an address that names none
HOST_PORT: Final = PORT  # the first that a host tries
LOOPBACK: Final = "127.0.0.1"
CODE_DIGITS: Final = 6
_EVERYWHERE: Final = ("0.0.0.0", "::")
_VIRTUAL: Final = re.compile("docker|virbr|br-|veth|lxc|lxd|podman|bridge|vbox|vmnet|virtual", re.I)
# Linux and macOS name a tunnel by its kind, and Windows by its maker.
_TUNNEL: Final = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|cscotun|gpd)|vpn|tunnel|wintun|tap-|wireguard|tailscale|zerotier"
    r"|nordlynx|mullvad|proton|warp|hamachi|anyconnect|pangp|fortinet|juniper|zscaler",
    re.I,
)
_OVERLAYS: Final = ipaddress.ip_network("100.64.0.0/10")  # where Tailscale and the like live
_SOCKETS: Final = {"http": "ws", "ws": "ws", "https": "wss", "wss": "wss"}


class Invitation(NamedTuple):
    """A table's WebSocket address and its code; and its key, if a link has given that."""

    url: str
    code: str
    key: str = ""


def clean_code(text: str) -> str:
    """Take the spaces and dashes out of a code, and narrow its full-width digits."""
    return re.sub(r"[\W_ー]", "", unicodedata.normalize("NFKC", text))


def invitation(address: str, code: str = "") -> Invitation:
    """Read a typed address, which may end in `#CODE` or `#CODE.KEY`. Raises `Refused`."""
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
    linked, _, key = parts.fragment.partition(".")
    return Invitation(url, clean_code(code or linked)[: 2 * CODE_DIGITS], key.strip("."))


def page_url(address: str, port: int, *, encrypted: bool = False) -> str:
    """Return what a guest opens, for a table that listens at `address`."""
    if address in _EVERYWHERE:
        address = next(iter(on_networks()), "::1" if ":" in address else LOOPBACK)
    return f"{'https' if encrypted else 'http'}://{_place(address, port)}/"


def other_addresses(address: str) -> list[str]:
    """List where else such a table can be reached."""
    return on_networks()[1:] if address in _EVERYWHERE else []


def is_private(url: str) -> bool:
    """Tell whether only this machine can open a page."""
    return is_loopback(urlsplit(url).hostname or "")


def as_typed(url: str) -> str:
    """Leave out of a page's address what nobody needs to type."""
    return url.removeprefix("http://").removesuffix("/")


def on_networks() -> list[str]:
    """List this machine's addresses that others may reach: that of the local network first."""
    import ifaddr

    usual = _on_default_route()
    found = (
        (_rank(each.nice_name, ip.ip, ip.network_prefix, usual), ip.ip)
        for each in ifaddr.get_adapters()
        for ip in each.ips
        if isinstance(ip.ip, str) and not is_loopback(ip.ip)
    )
    return [address for _, address in sorted(found)]


def _rank(adapter: str, address: str, prefix: int, usual: str) -> int:
    """Say how unlikely a friend in the room is to reach an address.

    A VPN takes the default route, so that counts only for what is no tunnel. A network of at most
    four addresses has no room for friends, whatever its adapter is called.
    """
    if _TUNNEL.search(adapter) or prefix >= 30 or ipaddress.ip_address(address) in _OVERLAYS:
        return 2
    if address == usual:
        return 0
    if address.startswith("169.254."):
        return 4
    return 3 if _VIRTUAL.search(adapter) else 1


def _on_default_route() -> str:
    """Ask the system which address it would send from. Connecting a UDP socket sends nothing."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("203.0.113.1", 9))  # an address that is reserved for documentation
        return str(probe.getsockname()[0])
    return ""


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
