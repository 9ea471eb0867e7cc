import asyncio
import json
import shutil
import socket
from contextlib import AsyncExitStack

import pytest

from qtcards import hitotsu
from qtcards.net import Host
from tests.net.peers import Table, certificate, in_a_loop, running, served
from tests.programs import QTCARDS, run, spawn


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("serve --seed 3", "does not take --seed"),
        ("serve --players 2 --computers steady,steady", "leave a seat"),
        ("serve --port 70000", "0 to 65535"),
        ("serve --timer 30,soon", "1 to 3600, off"),
        ("serve --rules no-mercy --players 8", "2 to 6"),
        ("serve --key key.pem", "--key needs --cert"),
        ("join 127.0.0.1 --code 1 --watch --computer steady", "cannot be used together"),
        ("join", "address"),
        ("join 127.0.0.1", "--code"),
        ("join ftp://x --code 1", "not an address"),
    ],
)
def test_a_wrong_command_names_its_cause(command, cause):
    code, out, err = run(*command.split())
    assert (code, out) == (2, "")
    assert cause in err


def test_a_taken_port_and_a_silent_one():
    with socket.socket() as taken:
        taken.bind(("127.0.0.1", 0))
        port = taken.getsockname()[1]
        code, _, err = run("serve", "--port", port, "--rules", "party")
        assert (code, "using that port" in err, "Jumping in is off" in err) == (1, True, True)
        code, _, err = run("join", f"127.0.0.1:{port}", "--code", 1, "--computer", "steady")
        assert (code, "No table answers" in err) == (1, True)


def test_serve_and_join_need_no_qt():
    with served("--players", 2, "--computers", "steady") as (_, url, code):
        assert url.startswith("http://127.0.0.1:")
        wrong = run("join", url, "--code", "x1", "--computer", "steady")
        assert wrong == (1, "", "qtcards: That is not this table's code.\n")
        join = ("join", url, "--code", code, "--computer", "casual", "--name", "Ann")
        played = spawn(*QTCARDS, *join, PYTHONPROFILEIMPORTTIME="1")
        assert played.out.startswith("Won by A")
        assert "websockets" in played.err
        assert "PySide6" not in played.err


@pytest.mark.linux("on Windows, Ctrl+C cannot be sent to one process alone")
def test_ctrl_c_ends_a_table_quietly():
    with served("--players", 2) as (server, _, _):
        server.send_signal(2)
        assert (server.communicate(timeout=10), server.returncode) == (("", ""), 130)


@in_a_loop
async def test_a_watcher_prints_the_result_that_a_guest_does():
    with served("--players", 2, "--computers", "steady") as (_, url, code):
        async with AsyncExitStack() as stack:
            screen = await Table(stack, Host(url, code), None).join(watch=True, program=True)
            with running("join", url, "--code", code, "--watch", "--json") as watcher:
                await screen.news("watching")
                await screen.line.close()
                join = ("join", url, "--code", code, "--computer", "steady", "--json")
                played = await asyncio.to_thread(run, *join)
                assert json.loads(watcher.stdout.readline()) == json.loads(played[1])
    assert hitotsu.loads(json.loads(played[1])["saved"]).over


@in_a_loop
async def test_serve_asks_on_its_console_before_a_seat_changes_device():
    with served("--players", 2) as (server, url, code):
        async with AsyncExitStack() as stack:
            table = Table(stack, Host(url, code), None)
            ann, bo = await table.seat("Ann", "Bo")
            await ann.line.close()
            await bo.news("dropped")
            await (tablet := await table.join("Ann 2", watch=False)).send(type="sit", seat=0)
            assert server.stderr.readline() == (
                "qtcards: Ann 2 asks for the seat of Ann, on another device. "
                "To agree, type 1 and press Enter.\n"
            )
            print("1", file=server.stdin, flush=True)
            assert (await tablet.until(lambda state: state["seat"] == 0))["view"]["hand"]


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl is not installed")
def test_serve_speaks_tls_itself(tmp_path, monkeypatch):
    cert, key = certificate(tmp_path)
    for given, cause in ((tmp_path / "none", "none cannot be read"), (cert, "are not a certif")):
        code, _, err = run("serve", "--cert", cert, "--key", given)
        assert (code, cause in err) == (1, True)
    monkeypatch.setenv("no_proxy", "*")
    with served("-p", 2, "--computers", "steady", "--cert", cert, "--key", key) as (_, url, code):
        assert url.startswith("https://127.0.0.1:")
        join = ("join", url, "--code", code, "--computer", "steady")
        assert "cannot be trusted" in run(*join)[2]
        monkeypatch.setenv("SSL_CERT_FILE", str(cert))
        assert run(*join)[1].startswith("Won by")
