"""A host's own pictures on their way to the guests."""

import asyncio
import base64
import io
from contextlib import aclosing

import pytest
from PIL import Image, ImageChops, ImageStat

from qtcards.decks import builtin
from qtcards.decks.reading import folder
from qtcards.decks.sharing import leaving, sets
from qtcards.decks.words.names import own_name
from qtcards.dobble.party.rules import Rules
from qtcards.games.dobble.party.codec import CODEC
from qtcards.net import Refused, Terms, addresses
from qtcards.net.guest import telling
from qtcards.net.guest.client import Guest, new_token
from qtcards.net.host.table_store import TableStore
from qtcards.net.protocol import attachments
from qtcards.net.protocol.messages import Attachment
from qtcards.storage.journal import Journal
from qtcards.words import translator
from tests import folders
from tests.net.peers import in_a_loop, served, table, update
from tests.reference import SAMPLES

GAMES = ["dobble"]
SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><script>alert(1)</script>
<circle cx="20" cy="20" r="18" fill="teal"/><text x="8" y="24">Hi</text></svg>"""


@pytest.fixture(autouse=True)
def no_sets(monkeypatch):
    monkeypatch.setattr(sets, "_own", {})


@pytest.fixture
def photos(tmp_path):
    """Twelve drawings, and a photo that says where it was taken."""
    made = folders.fruit(tmp_path / "photos", 12)
    exif = Image.Exif()
    exif[0x010E] = "Elm Street School"
    folders.picture(12).save(made / "IMG_7.jpg", exif=exif, comment="Elm Street School")
    (made / "names.csv").write_text("file,en,ja\nIMG_7.jpg,Ann,アン\n", encoding="utf-8")
    return made


def terms_for(pictures):
    return {"game": "dobble", "rules": Rules(pictures=sets.offer(pictures))}


def pixels(picture):
    return Image.open(io.BytesIO(picture.artwork().data)).convert("RGB")


@in_a_loop
async def test_after_a_class_changes_its_deck_nobody_gets_the_old_one(photos, tmp_path):
    async def fetch(peer):
        count = (await peer.next())["count"]
        await peer.send(type="fetch")
        return {(await peer.next())["picture"] for _ in range(count)}

    other = folder.load(folders.fruit(tmp_path / "other", 7)).pictures
    async with table(class_size=2, **terms_for(folder.load(photos).pictures)) as opened:
        ann, bo = [await opened.knock(name, games=GAMES) for name in ("Ann", "Bo")]
        old = await fetch(ann) | await fetch(bo)
        await ann.send(type="fetch", has=True)
        assert (await ann.next())["seat"] == 0
        terms = Terms(players=None, **terms_for(other))
        opened.room.change(store := opened.referee.store.another(terms=terms))
        for peer in (ann, bo):  # One has a seat, and one is still on the way to the old table.
            await peer.until(lambda message: message["type"] == "moved")
            new = await fetch(await opened.knock(token=peer.token, games=GAMES))
            assert new == {base64.b64encode(it.picture).decode() for it in store.attachments}
        assert (len(old), len(new)) == (13, 7)


@in_a_loop
async def test_the_tables_of_a_room_all_follow_a_change_of_a_picture(photos, monkeypatch):
    async with table(tables=2, **terms_for(folder.load(photos).pictures)) as opened:
        first = opened.referee.store
        second = first.another(number=2)
        assert len(second.attachments) == 13
        changes = iter([True, False])
        monkeypatch.setattr(type(CODEC.attacher), "renew", lambda *_: next(changes, False))
        monkeypatch.setattr(type(CODEC.attacher), "pack", lambda *_: ["cropped"])
        assert first.attachments == second.attachments == ["cropped"]


@in_a_loop
async def test_they_go_once_before_a_seat_and_only_with_the_code(photos):
    async with table(**terms_for(folder.load(photos).pictures)) as opened:
        stranger = await opened.knock(code="x", games=GAMES)
        assert (await stranger.next())["reason"] == "wrong-code"

        guest = await opened.knock("Bo", games=GAMES)
        assert (await guest.next())["count"] == 13
        await guest.send(type="fetch")
        sent = [base64.b64decode((await guest.next())["picture"]) for _ in range(13)]
        assert not opened.referee.roster
        await guest.send(type="fetch", has=True)
        assert (await guest.next())["seat"] == 0
        for data in sent:
            image = Image.open(io.BytesIO(data))
            assert (image.format, image.info.keys() & {"exif", "xmp", "icc_profile"}) == (
                "WEBP",
                set(),
            )
            assert b"Elm" not in data
        assert str(photos) not in "".join(guest.heard)

        again = await opened.knock(token=guest.token, code="", games=GAMES)
        assert (await again.next())["type"] == "attached"
        await again.send(type="fetch", has=True)
        assert (await again.next())["type"] == "state"

        opened.referee.remove(0, "Bo")
        removed = await opened.knock(token=guest.token, games=GAMES)
        assert (await removed.next())["reason"] == "removed"


@in_a_loop
async def test_one_visit_gets_them_only_once(photos):
    async with table(**terms_for(folder.load(photos).pictures)) as opened:
        guest = await opened.knock(games=GAMES)
        await guest.send(type="fetch")
        assert await guest.reason(type="fetch") == "malformed"
        assert len(guest.heard) == 1 + 13 + 1


def test_a_guest_has_the_pictures_and_both_names_from_a_host_without_a_display(photos, monkeypatch):
    async def join(url, code):
        guest = Guest(addresses.invitation(url, code), "Bo", new_token())
        async with aclosing(guest.listen()) as news:
            return sets.find((await anext(news)).rules.pictures)

    originals = {own_name(each): pixels(each) for each in folder.load(photos).pictures}
    (photos / "hello.svg").write_text(SVG, encoding="utf-8")
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    with served("--game", "dobble", "-i", photos) as (_, url, code):
        got = {own_name(each): each for each in asyncio.run(join(url, code))}
    assert got.keys() == {*originals, "hello"}
    assert not any(each.artwork().vector for each in got.values())
    for name, original in originals.items():
        assert max(ImageStat.Stat(ImageChops.difference(pixels(got[name]), original)).mean) < 12
    with translator.speaking("ja"):
        assert (own_name(got["Ann"]), own_name(got["ice plum"])) == ("アン", "ice plum")


@pytest.mark.parametrize("lost", [False, True])
@in_a_loop
async def test_they_are_stored_with_the_table(photos, tmp_path, lost):
    pictures = [*folder.load(photos).pictures, builtin.load().pictures[0]]
    terms, tables, troubles = terms_for(pictures), tmp_path / "tables", []
    async with table(Journal.new(tables), **terms) as opened:
        guest = await opened.knock(games=GAMES)
        await guest.send(type="fetch", has=True)
        await guest.until(lambda message: message["type"] == "state")
    sets._own.clear()
    if lost:
        next(tables.glob("*.pictures")).write_text("{")
    store = TableStore.find(tables, lambda _: True, troubles.append)
    if lost:
        assert (store, len(troubles), len([*tables.glob("*.damaged-1")])) == (None, 1, 1)
        return
    back = sets.find(terms["rules"].pictures)
    assert [*map(own_name, back)] == [*map(own_name, pictures)]
    assert back[-1].artwork().vector
    store.record.closed = True
    store.release()
    assert [*tables.iterdir()] == []


def test_the_stored_sample_opens_whole():
    CODEC.attacher.unpack("sample", attachments.read(SAMPLES / "table-1.jsonl").attachments)
    photo, built_in = sets.find("sample")
    assert (photo.names, pixels(photo).size) == ({"*": "IMG 7", "en": "Ann", "ja": "アン"}, (8, 6))
    assert built_in.artwork() == builtin.load().pictures[0].artwork()


def encoded(image, kind="WEBP"):
    image.save(data := io.BytesIO(), kind)
    return data.getvalue()


@pytest.mark.parametrize(
    "attachment",
    [
        Attachment(SVG.encode(), {}),
        Attachment(encoded(folders.picture(1), "PNG"), {}),
        Attachment(encoded(folders.picture(1))[:60], {}),
        Attachment(encoded(Image.new("RGB", (801, 4))), {}),
        Attachment(encoded(Image.new("RGBA", (9, 9))), {}),
        Attachment(encoded(folders.picture(1)), {"names": {"en": 5}}),
        Attachment(b"", {"built_in": "no-such"}),
    ],
)
@in_a_loop
async def test_a_guest_refuses_what_is_no_small_picture(photos, monkeypatch, attachment):
    monkeypatch.setattr(type(CODEC.attacher), "pack", lambda *_: [attachment])
    async with table(**terms_for(builtin.load().pictures[:13])) as opened:
        sets._own.clear()
        guest = Guest(addresses.invitation(opened.host.url, opened.host.code), "", new_token())
        with pytest.raises(Refused, match="could not be understood"):
            await anext(guest.listen())


def test_a_table_uses_no_more_pictures_than_the_largest_deck():
    many = builtin.load().pictures * 2
    terms = Terms(**terms_for(many))
    assert sets.find(terms.rules.pictures) == tuple(many[:133])
    assert "133" in terms.spec.seat_presenter.shared_notice(terms_for(many)["rules"])


@in_a_loop
async def test_whoever_is_sent_them_is_seen_even_if_they_hang_up(photos):
    async with table(**terms_for(folder.load(photos).pictures), players=3) as opened:
        opened.referee.on_pictures = (recipients := []).append
        ann = await opened.knock("Ann", games=GAMES)
        await ann.send(type="fetch", has=True)
        await ann.until(lambda message: message["type"] == "state")
        stranger = await opened.knock("Eve", games=GAMES)
        await stranger.send(type="fetch")
        (seen,) = (await ann.until(lambda state: state["watchers"]))["watchers"]
        assert (seen["name"], seen["fetching"]) == ("Eve", True)
        await stranger.until(lambda _: len(stranger.heard) == 14)
        await stranger.line.close()
        assert not (await ann.news("took-pictures"))["watchers"]
        assert telling.news(update(ann)) == "Eve was sent the pictures, and left without joining."
        assert recipients == [("Eve", "127.0.0.1")]


@in_a_loop
async def test_nobody_is_sent_them_who_cannot_stay_and_the_host_can_stop_it(photos):
    terms = terms_for(folder.load(photos).pictures)
    async with table(**terms, computers=("steady",), pace=60) as opened:
        ann = await opened.knock("Ann", games=GAMES)
        await ann.send(type="fetch", has=True)
        await ann.until(lambda message: message.get("view"))
        assert (await (await opened.knock(games=GAMES)).next())["reason"] == "started"
        eve = await opened.knock("Eve", games=GAMES, watch=True)
        await eve.send(type="fetch")
        await ann.until(lambda state: state["watchers"])
        opened.referee.remove(2, "Eve")
        assert await eve.reason() == "removed"
        again = await opened.knock("Eve", eve.token, games=GAMES, watch=True)
        assert (await again.next())["reason"] == "removed"


@in_a_loop
async def test_once_one_is_deleted_only_those_who_have_them_come_back(photos, home):
    key = sets.share(leaving.what_may_leave(folder.load(photos), home))
    async with table(game="dobble", rules=Rules(pictures=key), players=3) as opened:
        ann = await opened.knock("Ann", games=GAMES)
        await ann.send(type="fetch", has=True)
        await ann.until(lambda message: message["type"] == "state")
        (photos / "IMG_7.jpg").unlink()
        late = await opened.knock("Bo", games=GAMES)
        assert (await late.reason(type="fetch"), len(late.heard)) == ("withdrawn", 2)
        back = await opened.knock("Ann", ann.token, games=GAMES)
        await back.send(type="fetch", has=True)
        assert (await back.until(lambda message: message["type"] == "state"))["seat"] == 0
