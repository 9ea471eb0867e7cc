"""The host's profiles, offered to guests on the page."""

import base64
import io
import json
from urllib.request import ProxyHandler, build_opener

import pytest
from PIL import Image

from qtcards import registry
from qtcards.games.dobble.party.paces import PACES
from qtcards.net.host.faces import OfferedProfiles
from qtcards.storage import settings
from qtcards.storage.profiles import Profiles
from qtcards.table.progress.history import PastGames
from qtcards.table.statistics import Count, Statistics
from tests.net.peers import in_a_loop, table


@pytest.fixture
def profiles(home):
    made = Profiles(home, str, pytest.fail, pytest.fail)
    made.current.change(name="Teacher")
    hana, _ = made.add("Hana", "owl"), made.add("Ren", "frog")
    Image.new("RGB", (256, 256), "red").save(png := io.BytesIO(), "PNG")
    hana.set_photo(png.getvalue())
    own = made.settings_of(hana)
    own.set(settings.SCALE, 200)
    own.set(settings.CONFIRM, True)
    return made


def offering(profiles, how="animals"):
    def offer(record):
        record.faces = how
        return OfferedProfiles(profiles.home, profiles.current.folder, record, pytest.fail)

    return offer


async def ask(host, face="", **changes):
    return await (await host.knock(screen=True, face=face, **changes)).next()


async def ids(host):
    return {each["name"]: each["id"] for each in (await ask(host))["faces"]}


@in_a_loop
async def test_nothing_is_offered_unless_the_host_chooses_and_the_code_is_right(profiles):
    async with table(players=None) as host:
        assert (await ask(host))["type"] == "screen"
    async with table(players=None, offer=offering(profiles)) as host:
        refused = await ask(host, code="000000x")
        assert (refused["reason"], "Hana" in json.dumps(refused)) == ("wrong-code", False)
        faces = (await ask(host))["faces"]
        assert [{**each, "id": ""} for each in faces] == [
            {"id": "", "name": "Hana", "animal": "owl"},
            {"id": "", "name": "Ren", "animal": "frog"},
        ]
        assert not host.referee.roster.everyone


@in_a_loop
async def test_a_photo_goes_only_if_chosen_as_the_disk_has_it_and_the_host_is_told(profiles):
    async with table(players=None, offer=offering(profiles, "photos")) as host:
        told = []
        host.room.on_pictures = told.append
        hana, ren = (await ask(host))["faces"]
        photo = Image.open(io.BytesIO(base64.b64decode(hana["photo"])))
        assert (photo.format, photo.size, "photo" in ren) == ("WEBP", (128, 128), False)
        assert [each.address for each in told] == ["127.0.0.1"]
        profiles.present[1].set_photo(None)
        profiles.present[2].change(removed=1)
        assert [{*each} for each in (await ask(host))["faces"]] == [{"id", "name", "animal"}]
        assert len(told) == 1


@in_a_loop
async def test_a_face_brings_its_aids_once_and_cannot_be_taken_twice(profiles):
    async with table(players=None, offer=offering(profiles)) as host:
        faces = await ids(host)
        racing = [await host.knock(screen=True, face=faces["Hana"]) for _ in range(2)]
        first, second = [await each.next() for each in racing]
        assert (first["aids"]["scale"], second["type"], second["again"]) == (200, "faces", True)
        assert [each.get("taken") for each in second["faces"]] == [True, None]
        back = await ask(host, faces["Ren"], token=racing[0].token)
        assert (back["type"], back.get("aids")) == ("screen", None)
        await host.join("ＲＥＮ")  # as a window does, which knows nothing of faces
        assert [(await ask(host, face))["again"] for face in (faces["Ren"], "nobody")] == [True] * 2
        assert [each.name for each in host.referee.roster] == ["Hana", "ＲＥＮ"]


def test_a_guest_taps_a_face_and_plays_at_their_own_pace(phone, host, profiles):
    _, hana, ren = profiles.present
    profiles.settings_of(ren).set(PACES, {"tower 3": (0.9, 9, 60, 0)})
    opened = host(game="dobble", rules={"size": 3}, offer=offering(profiles, "photos"))
    assert b"Hana" not in build_opener(ProxyHandler({})).open(opened.host.url).read()
    phone.resize(320, 568)
    phone.open(opened.link)
    phone.wait("return $('#faces img')?.naturalWidth === 128")
    phone.check("faces")
    phone.tap("#faces button:last-child")
    phone.wait("return document.body.dataset.stage === 'lobby'")
    opened.do(opened.join("Guest", games=["dobble"], edition=3))
    phone.play_to_the_result()
    phone.open(opened.host.url)  # The result comes again, and counts once.
    phone.wait("return document.body.dataset.stage === 'result'")
    counts = [Statistics(each.folder, pytest.fail).counts() for each in profiles.present]
    assert counts == [{}, {}, {"dobble: shared": Count(won=1, played=1)}]
    assert (opened.game.players[0], opened.game.moves[0].pace.seconds) == ("Ren", 0.9)
    assert profiles.settings_of(ren)[PACES]["tower 3"].hour > 0
    history = PastGames(registry.window_games().values(), profiles)
    assert ([bool(each.work.at_once) for each in history.of(ren)], history.of(hana)) == ([True], [])
    assert "Hana" not in phone.js("return JSON.stringify(localStorage)")


def test_whoever_types_a_name_next_does_not_inherit_the_aids(phone, host, profiles):
    opened = host(players=None, offer=offering(profiles))
    phone.open(opened.link)
    phone.wait("return $('#faces button')")
    phone.tap("#faces button")
    phone.wait("return getComputedStyle(document.body).fontSize === '32px'")
    phone.tap("[data-opens=leaving]")
    phone.tap("#go")
    phone.tap("#other-name")
    phone.js("$('#name').value = 'Visitor'")
    phone.tap("#join")
    phone.wait_for("#seats", "Visitor")
    assert phone.js("return getComputedStyle(document.body).fontSize") == "16px"
