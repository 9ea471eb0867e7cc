"""Today's code beside the released one: across the network, and on the files that it stored."""

import json

import pytest

from qtcards import app, hitotsu
from qtcards.controllers.window import all_commands
from qtcards.storage import settings
from tests import release
from tests.programs import run
from tests.reference import ROOT

SERVE = ("-m", "qtcards", "serve", "--port", 0, "--json", "--players", 3, "--computers", "steady")
# Uses the released window as a player would, and prints what that player then has.
USE = """
import json, os, qtcards
from PySide6.QtWidgets import QApplication
from qtcards import app, hitotsu
from qtcards.preview.positions import played_out
from qtcards.preview.screens import SCREENS
from qtcards.storage import settings

assert os.path.dirname(qtcards.__path__[0]) == os.getcwd()
qt = QApplication([])
window = app.build_window(pace="wait")
for key, value in {"scale": 150, "keys": {"hitotsu.pass": "X"}, "language": "ja"}.items():
    window.room.settings.set(settings.named(key), value)
SCREENS["dobble-result"].way(window)
games = window.hitotsu()
games.table.start(played_out(hitotsu.start(["A", "B"], computers=[False, True])))
games._count()
games.table.start(played_out(hitotsu.start(["花子", "B"], rules=hitotsu.NO_MERCY), 5))
print(json.dumps(hitotsu.dumps(games.table.game)))
window.close()
"""


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    if not release.unpack(folder):
        pytest.skip(f"needs git, and a clone that has the commit {release.COMMIT}")
    return folder


def guest(folder, url, code):
    join = ("join", url, "--code", code, "--computer", "steady", "--json")
    return release.python_in(folder, "-m", "qtcards", *join)


@pytest.mark.parametrize("host_is", ["released", "new"])
def test_guests_of_both_play_one_game_at_either_host(released, host_is):
    host = released if host_is == "released" else ROOT
    with release.python_in(host, *SERVE, "--rules", "no-mercy", "--size", 100) as server:
        invitation = json.loads(server.stdout.readline())
        with guest(released, **invitation) as old, guest(ROOT, **invitation) as new:
            results = [json.loads(each.stdout.readline()) for each in (old, new)]
    assert results[0] == results[1]
    assert hitotsu.loads(results[0]["saved"]).winners == tuple(results[0]["winners"])


def test_a_watcher_is_told_that_the_released_host_has_no_place_for_one(released):
    with release.python_in(released, *SERVE) as server:
        invitation = json.loads(server.stdout.readline())
        done = run("join", invitation["url"], "--code", invitation["code"], "--watch", "--json")
    assert (done.code, done.out) == (1, "")
    assert "version" in done.err


def test_a_released_guest_is_told_that_it_cannot_play_dobble(released, capfd):
    with release.python_in(ROOT, *SERVE, "--game", "dobble") as server:
        invitation = json.loads(server.stdout.readline())
        with guest(released, **invitation) as old:
            assert (old.stdout.read(), old.wait()) == ("", 1)
    assert "different versions of QtCards. Update the older one." in capfd.readouterr().err


def test_a_table_of_the_released_host_is_taken_up_in_the_middle_of_its_game(released, home):
    options = (*SERVE, "--size", 200, "--pace", 5)
    with release.python_in(released, *options) as old_host:
        invitation = json.loads(old_host.stdout.readline())
        with guest(released, **invitation) as old, guest(ROOT, **invitation) as new:
            (stored,) = home.glob("tables/*.jsonl")
            while stored.read_bytes().count(b"\n") < 10:
                assert old_host.poll() is None
            old_host.kill()
            old_host.wait()
            with release.python_in(ROOT, *options) as new_host:
                assert json.loads(new_host.stdout.readline()) == invitation
                assert old.stdout.readline() == new.stdout.readline() != ""


def test_what_the_released_window_stored_opens_whole(released, home, qtbot):
    with release.python_in(released, "-c", USE) as old:
        saved = json.loads(old.stdout.read())
    stored = {name: (home / f"{name}.json").read_bytes() for name in ("scores", "statistics")}
    qtbot.addWidget(window := app.build_window(pace="wait"))
    assert hitotsu.dumps(window.table.game) == saved
    assert window.context.settings[settings.SCALE] == 150
    assert (window.table.commands.key_of("pass"), window.windowTitle()[:3]) == ("X", "ヒトツ")
    records = window.games["hitotsu"].open()._statistics().records()
    assert [played for *_, played in records] == [1]
    (key,) = json.loads(stored["scores"]).keys() - {"v"}
    assert len(window.games["dobble"].open()._scores.ranked(key, 1)[0]) == 2
    assert {name: (home / f"{name}.json").read_bytes() for name in stored} == stored
    assert not [*home.rglob("*.damaged-*")]
    window.close()


def test_each_released_command_keeps_its_name_in_the_settings_and_its_key(released):
    script = "from qtcards.access.keymap import EVERYTHING as E; import json; "
    script += "print(json.dumps({each.id: each.key for each in E}))"
    with release.python_in(released, "-c", script) as old:
        keys = json.loads(old.stdout.read())
    assert len(keys) > 80
    assert keys.items() <= {each.id: each.key for each in all_commands()}.items()
