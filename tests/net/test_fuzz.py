"""Real messages and files with one value changed: each is read or refused, and nothing else."""

import asyncio
import copy
import json
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given, settings
from hypothesis import strategies as st

from qtcards import hitotsu
from qtcards.net import Refused
from qtcards.net.host.table_store import TableStore
from qtcards.net.page.display import Page
from qtcards.net.protocol import messages, wire
from tests.net.peers import step, table
from tests.reference import ROOT

ODD = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 9)
    | st.integers()
    | st.floats()
    | st.text(max_size=4)
    | st.sampled_from(["R", "W", "R50", "WW0", "WC0", "away", "hurry", "dealt", "expert"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=3,
)


def places(value):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from places(value[key])


def spoil(data, original):
    changed = copy.deepcopy(original)
    everywhere = [*places(changed)]
    holder, key = everywhere[data.draw(st.integers(0, len(everywhere) - 1))]
    if data.draw(st.integers(0, 5)):
        holder[key] = data.draw(ODD)
    else:
        del holder[key]
    return changed


@cache
def a_state():
    """Return a host's message with a whole seeded game in it."""

    async def record():
        async with table(players=3, rules=hitotsu.PARTY) as host:
            peers = await host.seat("Ann", "Ben", "Cy")
            game = hitotsu.start(host.game.players, seed=5, rules=host.game.rules)
            host.referee.match = host.referee._new_match(game)
            peers = [await host.join(token=peer.token) for peer in peers]
            for _ in range(12):
                await step(peers)
            return (await host.join(token=peers[host.game.turn].token)).state

    return asyncio.run(record())


@settings(max_examples=1500)
@given(st.data())
def test_whatever_a_host_sends_is_refused_or_can_be_shown(data):
    with suppress(Refused):
        state = messages.from_host(json.dumps(spoil(data, a_state())))
        if state:
            page = Page((shown := []).append, str, messages.Kept(), lambda _seat: None, print)
            page.follow(wire.UpdateReader().read(state))
            assert [screen.at for screen in shown] == [state.at]


@settings(max_examples=300)
@given(st.binary() | st.text())
def test_noise_is_refused(noise):
    for read in (messages.from_guest, messages.from_host):
        with suppress(Refused):
            assert read(noise) is None


@settings(max_examples=25)
@given(st.data())
def test_whatever_a_guest_sends_gets_an_answer_and_the_table_goes_on(data):
    move = {
        "type": "move",
        "seat": 0,
        "at": 0,
        "move": {"play": "R50", "colour": "R", "more": ["G50"]},
    }
    press = {"type": "press", "at": 0, "card": "R50", "option": None, "command": "hint"}
    sent = [spoil(data, message) for message in (move, press) * 10]

    async def join():
        async with table(rules=hitotsu.JAPANESE) as host:
            ann, ben = await host.join("Ann", screen=True), await host.join("Ben")
            await ann.until(lambda screen: screen["hand"])
            for message in sent:
                await ann.line.send(json.dumps(message))
                assert (await ann.next())["type"] in ("refusal", "screen")
            assert (await ben.next())["view"]

    asyncio.run(join())


@settings(max_examples=400)
@given(st.data())
def test_a_spoilt_table_is_taken_up_or_set_aside(data):
    text = (ROOT / "tests/samples/table-1.jsonl").read_text("utf-8")
    lines, told = spoil(data, [*map(json.loads, text.splitlines())]), []
    with TemporaryDirectory() as folder:
        Path(folder, "t.jsonl").write_text("".join(f"{json.dumps(line)}\n" for line in lines))
        store = TableStore.find(Path(folder), lambda _record: True, told.append)
        assert bool(store) != bool(told)
        if store:
            store.release()


@settings(max_examples=400)
@given(st.data())
def test_a_spoilt_save_loads_or_is_refused(data):
    sample = json.loads((ROOT / "tests/samples/qtcards-hitotsu-1-secret.json").read_text("utf-8"))
    with suppress(hitotsu.InvalidSave):
        game = hitotsu.loads(json.dumps(spoil(data, sample)))
        assert hitotsu.loads(hitotsu.dumps(game)) == game
