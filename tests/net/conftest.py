import asyncio
import threading
from contextlib import AsyncExitStack
from random import Random
from types import SimpleNamespace

import pytest

from tests.net import browsers
from tests.net.machines import two_machines
from tests.net.peers import deal, table


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    """Give the tables of this process the same secrets in every run."""
    dice = Random(1)
    secrets = SimpleNamespace(token_hex=lambda count: dice.randbytes(count).hex())
    monkeypatch.setattr("qtcards.net.host.hosted_game.secrets", secrets)


@pytest.fixture
def machines():
    with two_machines() as names:
        yield names


@pytest.fixture(scope="module")
def browser():
    with browsers.chromium() as chromium:
        yield chromium


@pytest.fixture
def phone(browser):
    browser.resize(390, 700)
    browser.be_like()
    browser.driver.get_log("browser")
    yield browser
    browser.js("localStorage.clear()")
    browser.open("about:blank")


@pytest.fixture
def host(monkeypatch):
    """Open a table on a thread, perhaps with a position. `do` runs a coroutine there."""
    loop, stack = asyncio.new_event_loop(), AsyncExitStack()
    (thread := threading.Thread(target=loop.run_forever)).start()

    def do(coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, loop).result(30)

    def open_table(game=None, /, **terms):
        if game:
            deal(monkeypatch, game)
            terms = {"players": len(game.players), "rules": game.rules, **terms}
        opened = do(stack.enter_async_context(table(**terms)))
        opened.do, opened.loop, opened.link = do, loop, opened.host.link
        return opened

    yield open_table
    do(stack.aclose())
    loop.call_soon_threadsafe(loop.stop)
    thread.join()
    loop.close()
