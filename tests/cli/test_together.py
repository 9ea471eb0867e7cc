import socket

import pytest

from tests.net.peers import served
from tests.programs import QTCARDS, run, spawn


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("serve --seed 3", "does not take --seed"),
        ("serve --players 2 --computers steady,steady", "leave a seat"),
        ("serve --port 70000", "0 to 65535"),
        ("serve --timer 30,soon", "1 to 3600, off"),
        ("serve --rules no-mercy --players 8", "2 to 6"),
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
