"""The line of text, and the files behind it."""

import shutil
import textwrap
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtcards.cli import main
from qtcards.net import Refused
from qtcards.net.far import relays
from qtcards.net.far.invitation import MAX_TEXT, FarInvitation, find
from qtcards.net.far.keys import Keys
from qtcards.net.far.rooms import MAX_ROOMS, KnownRooms
from tests.reference import SAMPLES

ONE = FarInvitation(bytes(range(32)), bytes(range(16)))
TEXT = (
    "qtcards://v1/aa3zjrbaaaaqeayeaudaocajbifqydiob4ibceqtcqkrmfyydenbwha5d"
    "yp4ieaaaebagbafaydqqcikbmga2dqpucib4uqonmaaaaaa"
)
WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


def why(text):
    with pytest.raises(Refused) as refusal:
        find(text)
    return refusal.value.reason


@pytest.mark.parametrize(
    "sent",
    [
        TEXT,
        f'"{TEXT}".',
        f"<{TEXT}>",
        f"「{TEXT}」です。",
        f"[10:02] Ann: come to {TEXT} and see you at 7",
        f"{TEXT}/",
        f"[{TEXT}]({TEXT})",
        f"[{TEXT[:30]}…]({TEXT})",
        f"QtCards: v2 is not out yet, so use {TEXT}",
        f"https://links.example/?url={quote(TEXT, safe='')}&from=mail",
        TEXT.upper(),
        TEXT.translate(WIDE),
        "\r\n".join(textwrap.wrap(TEXT, 40)),
        "\n> ".join(textwrap.wrap(TEXT, 5)),
        "-\n".join(textwrap.wrap(TEXT, 30)),
        "\u200b\u00ad".join(TEXT),
    ],
)
def test_it_reads_the_same_after_a_chat_program(sent):
    assert ONE.text == TEXT
    assert find(sent) == ONE


def test_one_that_is_cut_short_or_changed_is_never_another():
    for end in range(len("qtcards://v1"), len(TEXT)):
        assert why(TEXT[:end]) == "bad-invitation"
    for at in range(len("qtcards://v1/"), len(TEXT) - 8):
        assert (
            why(TEXT[:at] + ("b" if TEXT[at] == "a" else "a") + TEXT[at + 1 :]) == "bad-invitation"
        )
    assert why(TEXT.replace("v1", "v2")) == "version"
    assert why(TEXT + " " * MAX_TEXT) == "long-invitation"


@given(st.text("abc27:/\n"))
def test_anything_after_the_scheme_is_refused_in_words(rest):
    assert why(f"qtcards://v1/{rest}") == "bad-invitation"


@pytest.mark.parametrize("address", ["192.168.1.5:8437#123456", "qtcards:8437", "qtcardsv1.local"])
def test_an_address_is_no_invitation(address):
    assert find(address) is None


def test_a_relay_and_addresses_come_along():
    full = FarInvitation(
        ONE.room, ONE.password, "https://r.example:8443/", ("[::1]:5", "10.0.0.1:6")
    )
    assert find(full.text) == full


@pytest.mark.parametrize(
    ("variable", "asked", "chosen"),
    [
        ("", None, ""),
        ("of", None, "off"),
        ("https://a", None, "https://a"),
        ("https://a", "off", "off"),
    ],
)
def test_a_relay_is_chosen(monkeypatch, variable, asked, chosen):
    monkeypatch.setenv(relays.VARIABLE, variable)
    assert relays.chosen(asked) == chosen


def test_keys_last_but_two_rooms_never_share_them(home):
    first = Keys(home, "a", pytest.fail)
    first.keep()
    assert Keys(home, "a", pytest.fail).stored.secret != first.stored.secret
    first.release()
    assert Keys(home, "b", pytest.fail).stored.secret != first.stored.secret
    assert Keys(home, "a", pytest.fail).stored == first.stored


def test_the_samples_open_and_damaged_files_are_kept(home):
    (home / "invitations").mkdir(parents=True)
    shutil.copy(SAMPLES / "invitation-1.jsonl", keys := home / "invitations" / "a.jsonl")
    shutil.copy(SAMPLES / "rooms-1.json", rooms := home / "rooms.json")
    assert Keys(home, "", pytest.fail).stored.password == ONE.password
    [room] = KnownRooms(home, pytest.fail).all()
    assert (room.name, room.invitation) == ("花子", ONE)
    for path in (keys, rooms):
        path.write_bytes(path.read_bytes()[:30])
    said = []
    assert Keys(home, "", said.append).stored.password != ONE.password
    assert KnownRooms(home, said.append).all() == []
    assert [".damaged-1" in each for each in said] == [True, True]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_samples_open_as_notepad_saves_them(home, encoding):
    (home / "invitations").mkdir(parents=True)
    places = {"invitation-1.jsonl": "invitations/a.jsonl", "rooms-1.json": "rooms.json"}
    for sample, place in places.items():
        (home / place).write_text((SAMPLES / sample).read_text("utf-8"), encoding, newline="\r\n")
    assert Keys(home, "", pytest.fail).stored.password == ONE.password
    assert [room.name for room in KnownRooms(home, pytest.fail).all()] == ["花子"]


def test_a_full_list_of_rooms_takes_no_new_one_and_loses_none(home):
    rooms = KnownRooms(home, pytest.fail)
    for number in range(MAX_ROOMS):
        visit = rooms.visit(FarInvitation(bytes([number] * 32), ONE.password), "Bo")
        rooms.note(visit, str(number))
    assert rooms.visit(visit.invitation, "Bo").badge == visit.badge
    with pytest.raises(Refused, match="is full"):
        rooms.visit(ONE, "Bo")
    assert [room.name for room in rooms.all()] == [*map(str, reversed(range(MAX_ROOMS)))]


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["join", TEXT[:-20]], "Part of that invitation is missing"),
        (["join", TEXT, "--relay", "of"], "It takes: off, https://"),
        (["join", TEXT, "--relay", "off", "--computer", "steady"], "needs a relay"),
        (["join", "localhost#123456", "--relay", "off"], "only for an invitation"),
        (["serve", "--relay", "off"], "--relay needs --anywhere"),
    ],
)
def test_the_command_line_says_what_is_wrong(capsys, words, complaint):
    assert main(words) != 0
    assert complaint in capsys.readouterr().err
