import json
import re
import sys

import pytest

from qtcards import __version__, hitotsu
from qtcards.cli.commands import all_commands
from tests.positions import drawn_duel, played_out
from tests.programs import NO_DISPLAY, QTCARDS, run, spawn
from tests.reference import cases

GAME = played_out(hitotsu.start(["Zoë", "花子"], seed=5), 4)
SAVE = hitotsu.dumps(GAME)


@pytest.mark.parametrize("case", cases("cli"))
def test_reference_line(case):
    code, out, err = run(*case["args"], stdin=case.get("stdin", "").encode())
    assert out == case["stdout"].replace("hitotsu 1.3.2", f"qtcards {__version__}")
    assert code == case["exit"]
    assert bool(err) == bool(code)


def test_deal():
    assert run("deal", "-s42", "--players=2").out == (
        "Seat 1: R3 R5 YD G0 G6 BD WF\nSeat 2: R0 G2 B1 B2 B8 BS WF\nOn the pile: Y7\n"
    )


def test_a_random_seed_is_named_and_repeats_the_deal():
    _, out, err = run("deal")
    assert run("deal", "--seed", err.split()[-1].rstrip(".")).out == out


def test_duel_is_for_two_unless_told():
    assert len(json.loads(run("deal", "--rules", "duel", "-j").out)["players"]) == 2
    assert len(json.loads(run("deal", "--rules", "duel", "-j", "-p3").out)["players"]) == 3


def test_a_drawn_duel_is_called_a_draw():
    game = drawn_duel()
    assert run("check", hitotsu.dumps(game)).out.endswith("Over: a draw between Ann, Ben.\n")


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32"]
)
def test_a_save_reads_the_same_however_it_was_saved(tmp_path, encoding):
    pretty = json.dumps(json.loads(SAVE), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    (tmp_path / "save").write_bytes(f"\r\n{pretty}\r\n".encode(encoding))
    expected = run("check", SAVE, "-j")
    assert json.loads(expected.out)["players"] == ["Zoë", "花子"]
    assert run("check", tmp_path / "save", "-j") == expected
    assert run("check", "--stdin", "-j", stdin=(tmp_path / "save").read_bytes()) == expected


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Jürgen", "cp1252"), ("Ann’s aunt", "cp1252"), ("猫", "cp932"), ("花子", "cp932")],
)
def test_names_survive_the_code_pages_of_windows(name, encoding):
    saved = hitotsu.dumps(hitotsu.start([name, "Ben"])).encode(encoding)
    assert run("check", "--stdin", stdin=saved).out.endswith(f" {name} to play.\n")


def test_check_names_the_move_and_the_reason():
    broken = SAVE.replace("]}", ',{"challenge":true}]}')
    assert run("check", broken) == (
        1,
        "",
        "qtcards: Move 5 is not legal. There is nothing to challenge.\n",
    )
    assert "5手目" in run("check", broken, "--lang", "ja").err


def test_an_endless_file_is_refused():
    assert run("check", "/dev/zero").err == "qtcards: The save is larger than 10 MB.\n"


def test_a_name_cannot_steer_the_terminal():
    out = run("check", hitotsu.dumps(hitotsu.start(["\x1b[2J{seed}\ud800", "Ben"]))).out
    assert out.endswith(" \ufffd[2J{seed}\ufffd to play.\n")


@pytest.mark.parametrize(
    ("args", "named"),
    [
        (["shuffle"], "“shuffle” is neither a command nor a file"),
        (["deal", "more"], "“more” is not expected"),
        (["deal", "--sed", "1"], "no option --sed"),
        (["deal", "--seed"], "--seed needs a value"),
        (["deal", "--seed", "-5"], "1 to 2147483647"),
        (["deal", "--seed", "1_0"], "“1_0”"),
        (["deal", "--json=1"], "--json takes no value"),
        (["play", "--output", "x"], "“qtcards play” does not take --output"),
        (["--port", "9", "deal"], "“qtcards deal” does not take --port"),
        (["dobble", "deck", "--calm"], "“qtcards dobble deck” does not take --calm"),
        (["--json"], "“qtcards” does not take --json"),
        (["--pace", "soon"], "auto, wait"),
        (["--lang", "xx"], "en, ja"),
    ],
)
def test_a_usage_error_names_the_cause(args, named):
    code, out, err = run(*args)
    assert (code, out) == (2, "")
    assert named in err


@pytest.mark.parametrize(
    ("env", "seat"),
    [
        ({"LC_ALL": "ja_JP.UTF-8", "LANG": "en_GB"}, "席1"),
        ({"LC_ALL": "C.UTF-8", "LC_MESSAGES": "", "LANG": "ja"}, "席1"),
        ({"LC_ALL": "fr_FR.UTF-8", "LANG": "ja"}, "Seat 1"),
    ],
)
def test_the_language_follows_the_environment(monkeypatch, env, seat):
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    assert run("deal").out.startswith(seat)


def test_help_and_version():
    assert re.search(r"--players N +How many play \(2 to 8\)", run("-h").out)
    assert "オプション" in run("--lang", "ja", "deal", "--help").out
    assert run("-v").out == f"qtcards {__version__}\n"


@pytest.mark.parametrize("command", all_commands()[1:], ids=lambda command: command.name)
def test_each_command_has_its_own_help(command):
    code, out, _ = run(*command.name.split(), "--help")
    assert code == 0
    assert all(f" {option.names[-1]} " in out for option in command.options)
    assert set(re.findall(r"(?m)^  qtcards (\w+)", out)) == {command.name.split()[0]}
    assert ("--port" in out) == (command.name == "serve")


@pytest.mark.parametrize("command", [["deal"], ["play"], ["check", SAVE]])
def test_the_commands_do_not_import_qt(command):
    code, _, imports = spawn(sys.executable, "-X", "importtime", "-m", "qtcards", *command)
    assert code == 0
    assert "qtcards.hitotsu" in imports
    assert "PySide6" not in imports


@pytest.mark.linux("other systems always have a display")
@pytest.mark.parametrize("env", [{}, {"QT_QPA_PLATFORM": "no-such-platform"}])
def test_with_no_display_it_names_the_commands_that_need_none(env):
    code, _, err = spawn(*QTCARDS, without=NO_DISPLAY, **env)
    assert code == 1
    assert "no display" in err
    assert "qtcards deal, qtcards play, qtcards check" in err
