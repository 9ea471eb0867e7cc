"""Guests and a host under the real Orca."""

import json

import pytest

from qtcards.net import Terms
from qtcards.net.host.table_store import Record
from qtcards.storage.journal import Journal
from tests.net.peers import running, served

pytestmark = pytest.mark.orca


def test_a_guest_hears_the_lobby_the_deal_and_the_line(listen):
    options = ("--players", 2, "--pace", 0)
    with served(*options) as (server, url, code):
        desktop = listen("join", url, "--code", code, "--name", "Ann")
        desktop.wait_for("You have a seat. Nobody else has joined yet.")
        with running("join", url, "--code", code, "--name", "Bo", "--computer", "steady"):
            desktop.wait_for("Hitotsu for 2. Classic rules.*Your turn")
        desktop.wait_for("Bo is away")
        server.kill()
        desktop.wait_for("The connection is lost")
    with served(*options):
        desktop.wait_for("You are back at the table.*Your turn")
        desktop.press("space")
        desktop.wait_for("You draw")


def test_a_watcher_hears_the_game_chats_and_takes_a_seat(listen):
    options = ("--players", 3, "--computers", "steady,steady", "--pace", 60_000)
    with served(*options) as (server, url, code):
        join = ("join", url, "--code", code, "--name")
        with running(*join, "Bo", "--computer", "steady"):
            desktop = listen(*join, "Ann", "--watch")
            desktop.wait_for("You are watching.*take a seat")
            desktop.press("ctrl+k", "Right", "Return")
            desktop.wait_for("You say: Good luck!")
            desktop.press("e")
            desktop.wait_for(r"Bo \d+, Aki \d+, Ben \d+")
            desktop.press("ctrl+e", "Right")
            desktop.wait_for("Play in place of Aki")
            desktop.press("Return")
            desktop.wait_for("The host is being asked.*in place of Aki from the next deal")
            assert "Ann asks to play in place of Aki now" in server.stderr.readline()
            print(1, file=server.stdin, flush=True)
            desktop.wait_for("You have taken the seat")


def test_a_club_is_a_list_that_reads_well(listen):
    with served("--open", "--pace", 60_000) as (_, url, code):
        join = ("join", url, "--code", code, "--name")
        desktop = listen(*join, "Ann")
        desktop.wait_for("You are in the room")
        with running(*join, "Bo", "--computer", "steady"):
            desktop.wait_for("Bo has joined.*Table 1 is open for Hitotsu")
            desktop.press("Home")
            desktop.wait_for("Join Bo for Hitotsu, table 1")
            desktop.press("Return")
            desktop.wait_for("You are at table 1. You have a seat, with Bo")
            desktop.press("Return")
            desktop.wait_for("Hitotsu for 2")
            desktop.press("ctrl+l")
            desktop.wait_for("You are in the room")


def test_the_host_of_a_class_hears_who_comes_and_reads_each_table(listen, home):
    terms = Terms(players=None, pace=60)
    record = Record(terms=terms, address="127.0.0.1", port=0, own_token="t" * 22, class_size=2)
    (journal := Journal.new(home / "tables")).rewrite(record)
    journal.release()
    desktop = listen()
    desktop.wait_for("Your room is open")
    port = json.loads(journal.path.read_text("utf-8"))["port"]
    join = ("join", f"127.0.0.1:{port}", "--code", record.code, "--computer", "steady")
    with running(*join, "--name", "Bo"):
        desktop.wait_for("New at table 1: Bo")
        desktop.press("space")
        desktop.wait_for("The cards are dealt")
        desktop.press("F6")
        desktop.wait_for(r"Table 1, Cards in hand. Bo, \d+ card")
        desktop.press("Escape")
        desktop.wait_for("The host has paused the game")
        desktop.press("Return")
        desktop.wait_for("Watch this table")
