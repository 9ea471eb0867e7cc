"""Tables on the local network, by multicast DNS. Anyone on it can read an announcement."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Final, NamedTuple
from urllib.parse import urlsplit

from zeroconf import Error, ServiceStateChange
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from qtcards import registry
from qtcards.net import addresses
from qtcards.words.phrasing import plain
from qtcards.words.players import LONGEST_NAME

_SERVICE: Final = "_qtcards._tcp.local."
_MOST: Final = 50
_PATIENCE_MS: Final = 3000


class NearbyTable(NamedTuple):
    """A table nearby: the name that it was given or else its game's, and its address."""

    name: str
    url: str


@asynccontextmanager
async def announcing(name: str, game: str, url: str) -> AsyncIterator[None]:
    """Announce a table for the length of a block. Without multicast, its address still works."""
    place, label = urlsplit(url), f"qtcards-{secrets.token_hex(4)}"
    address = place.hostname or ""
    async with AsyncExitStack() as stack:
        if addresses.is_number(address) and not addresses.is_loopback(address):
            with suppress(OSError, Error, RuntimeError):
                network = await stack.enter_async_context(AsyncZeroconf([address]))
                service = AsyncServiceInfo(
                    _SERVICE,
                    f"{label}.{_SERVICE}",
                    place.port,
                    properties={"name": plain(name, LONGEST_NAME), "game": game},
                    server=f"{label}.local.",
                    parsed_addresses=[address],
                )
                # The label is random, so there is no need to wait and see if it is taken.
                await network.async_register_service(service, cooperating_responders=True)
        yield


async def watch(on_change: Callable[[list[NearbyTable]], object]) -> None:
    """Report the tables nearby whenever they change, until cancelled."""
    changes: asyncio.Queue[tuple[str, ServiceStateChange]] = asyncio.Queue(4 * _MOST)
    tables: dict[str, NearbyTable] = {}

    def note(name: str, state_change: ServiceStateChange, **_rest: object) -> None:
        with suppress(asyncio.QueueFull):
            changes.put_nowait((name, state_change))

    if not (networks := addresses.on_networks()):
        return
    with suppress(OSError, Error, RuntimeError):
        async with (
            AsyncZeroconf(networks) as network,
            AsyncServiceBrowser(network.zeroconf, _SERVICE, handlers=[note]),
        ):
            while True:
                name, change = await changes.get()
                before = [*tables.values()]
                if change is ServiceStateChange.Removed:
                    tables.pop(name, None)
                elif len(tables) < _MOST and (found := await _look_up(network, name)):
                    tables[name] = found
                if before != [*tables.values()]:
                    on_change([*tables.values()])


async def _look_up(network: AsyncZeroconf, name: str) -> NearbyTable | None:
    with suppress(Error):
        service = AsyncServiceInfo(_SERVICE, name)
        if await service.async_request(network.zeroconf, _PATIENCE_MS) and service.port:
            told = service.decoded_properties
            game = registry.shared_games().get(told.get("game") or "")
            label = told.get("name") or (game.shown_name if game else "")
            url = addresses.page_url(service.parsed_addresses()[0], service.port)
            return NearbyTable(plain(label, LONGEST_NAME), url)
    return None
