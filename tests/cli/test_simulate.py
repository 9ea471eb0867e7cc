import json
import signal
import subprocess
import sys
import time

import pytest

from qtcards import hitotsu
from tests.programs import QTCARDS, run, spawn

MATCH = ("simulate", "--computers", "counter,steady,casual", "--seed", "4")


def test_the_result_and_the_saves_do_not_depend_on_the_jobs(tmp_path):
    results = []
    for jobs in "12":
        done = run(
            *MATCH, "--games", "30", "--jobs", jobs, "--saves", str(tmp_path / jobs), "--json"
        )
        results.append({**json.loads(done.out), "seconds": 0})
    assert results[0] == results[1]
    assert (results[0]["games"], sum(results[0]["wins"])) == (30, 30)
    assert (tmp_path / "1").read_text("utf-8") == (tmp_path / "2").read_text("utf-8")
    games = [*map(hitotsu.loads, (tmp_path / "1").read_text("utf-8").splitlines())]
    assert sum(len(game.moves) for game in games) == results[0]["moves"]


def test_each_entry_gets_a_line_with_its_interval():
    lines = run(*MATCH, "--games", "9").out.splitlines()
    assert [line.partition(":")[0] for line in lines] == ["counter", "steady", "casual", "Games"]
    assert "95% interval" in lines[0]


@pytest.mark.parametrize("flags", [(), ("--rules", "party", "--no-call")])
def test_it_loads_no_other_game_and_no_bar_that_nobody_sees(flags):
    done = spawn(*QTCARDS, *MATCH, "--games", "1", *flags, PYTHONPROFILEIMPORTTIME="1")
    loaded = {line.rpartition("|")[2].strip() for line in done.err.splitlines()}
    assert (done.code, "qtcards.hitotsu.effects" in loaded) == (0, True)
    slow = {"qtcards.dobble", "qtcards.games.hearts.rules", "qtcards.table.scene", "PIL", "tqdm"}
    assert not loaded & slow


@pytest.mark.parametrize(
    ("words", "code", "cause"),
    [
        (["--computers", "steady"], 2, "two or more"),
        (["--computers", "steady,steady", "--jack"], 2, "only for --game hearts"),
        (["--computers", "steady,clever"], 2, "casual, steady, counter, expert"),
        (["--computers", ",".join(["steady"] * 7), "--rules", "no-mercy"], 2, "2 to 6"),
        (["--computers", "steady,steady", "--saves", "/no/such/folder/x"], 1, "folder"),
    ],
)
def test_refusals(words, code, cause):
    done = run("simulate", *words)
    assert (done.code, done.out) == (code, "")
    assert cause in done.err


@pytest.mark.linux("on Windows, Ctrl+C cannot be sent to one process alone")
@pytest.mark.parametrize("jobs", "12")
def test_ctrl_c_gives_the_results_so_far(tmp_path, jobs):
    saves = tmp_path / "saves"
    command = [*MATCH, "--games", "9999999", "--json", "--jobs", jobs, "--saves", saves]
    with subprocess.Popen(
        [sys.executable, "-m", "qtcards", *command],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as process:
        while process.poll() is None and not (saves.exists() and saves.stat().st_size):
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=60)
    assert (process.returncode, err.count(b"\n")) == (130, 1)
    assert json.loads(out)["games"] == len(saves.read_text("utf-8").splitlines()) > 0
