"""Today's code on the files that each release stored."""

import json

import pytest

from qtcards import app, hitotsu
from qtcards.controllers.window import all_commands
from qtcards.games.dobble.party.codec import CODEC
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
# Plays each game of Dobble in each way, with wrong picks and close finishes.
RACES = """
import itertools, json, random
from dataclasses import replace
from qtcards.dobble.party.game import start
from qtcards.dobble.party.moves import IllegalMove, Tick
from qtcards.dobble.party.rules import MODES, Rules
from qtcards.dobble.party.sight import view_of
from qtcards.games.dobble.party.codec import CODEC

dice = random.Random(1)
for mode, turns, team, even in itertools.product(MODES, *[(False, True)] * 3):
    rules = Rules(mode=mode, size=6, turns=turns, team=team, even=even)
    game = start(rules, ("",) * 4, (None,) * 4, dice.getrandbits(64))
    while not game.over:
        seats = [seat for seat in range(4) if game.state(seat) == "picking"]
        at = game.time + dice.expovariate(0.5)
        if not seats or (game.due or at) < at:
            game = game.play(Tick(game.due))
            continue
        view = view_of(game, dice.choice(seats))
        place = dice.choice(view.targets)
        picture = view.match(place) if dice.random() < 0.8 else view.top(place).pictures[0]
        pick = replace(view.pick(place, picture), at=at, until=0 if turns else at + dice.random())
        try:
            game = game.play(pick)
        except IllegalMove:
            pass
    racers = [[it.wait, it.pace.seconds, it.pace.limit] for it in game.racers]
    print(json.dumps([CODEC.dumps(game), repr(game.history), racers, game.winners]))
"""


def unpacked(tmp_path_factory, commit):
    folder = tmp_path_factory.mktemp("released")
    if not release.unpack(folder, commit):
        pytest.skip(f"needs git, and a clone that has the commit {commit}")
    return folder


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    return unpacked(tmp_path_factory, release.COMMIT)


@pytest.fixture(scope="module")
def with_decks(tmp_path_factory):
    return unpacked(tmp_path_factory, release.WITH_DECKS)


def guest(folder, url, code, **_):
    join = ("join", url, "--code", code, "--computer", "steady", "--json")
    return release.python_in(folder, "-m", "qtcards", *join)


def test_a_released_host_has_a_guest_of_today_told_of_the_versions(with_decks):
    with release.python_in(with_decks, *SERVE) as server:
        invitation = json.loads(server.stdout.readline())
        done = run("join", invitation["url"], "--code", invitation["code"], "--watch", "--json")
    assert (done.code, done.out, "Update the older one." in done.err) == (1, "", True)


@pytest.mark.parametrize(
    ("which", "game"),
    [
        ("released", ("--rules", "no-mercy", "--size", 200, "--pace", 5)),
        ("with_decks", ("--rules", "no-mercy", "--size", 200, "--pace", 5)),
        ("with_decks", ("--game", "dobble", "-c", 3)),
    ],
)
def test_a_table_of_a_released_host_is_taken_up_in_the_middle_of_its_game(
    request, home, which, game
):
    old, options = request.getfixturevalue(which), (*SERVE, *game)
    with release.python_in(old, *options) as old_host:
        invitation = json.loads(old_host.stdout.readline())
        with guest(old, **invitation), guest(old, **invitation):
            (stored,) = home.glob("tables/*.jsonl")
            while stored.read_bytes().count(b"\n") < 4:
                assert old_host.poll() is None
            old_host.kill()
            old_host.wait()
    with release.python_in(ROOT, *options) as new_host:
        assert json.loads(new_host.stdout.readline()).items() > invitation.items()
        # Each has the seat of a ticket that a released guest left behind.
        with guest(ROOT, **invitation) as one, guest(ROOT, **invitation) as other:
            assert one.stdout.readline() == other.stdout.readline() != ""
        assert [*home.glob("tables/*.jsonl")] == [stored]


@pytest.mark.parametrize("tables", [1, 2])
def test_guests_of_the_last_release_play_in_a_room_of_today(with_decks, tables):
    with release.python_in(ROOT, *SERVE, "--tables", tables) as host:
        invitation = json.loads(host.stdout.readline())
        with guest(with_decks, **invitation) as one, guest(with_decks, **invitation) as other:
            assert one.stdout.readline() == other.stdout.readline() != ""


def test_what_the_released_window_stored_opens_whole(released, home, qtbot):
    with release.python_in(released, "-c", USE) as old:
        saved = json.loads(old.stdout.read())
    stored = {name: (home / f"{name}.json").read_bytes() for name in ("scores", "statistics")}
    qtbot.addWidget(window := app.build_window(pace="wait"))
    assert hitotsu.dumps(window.table.game) == saved
    assert window.context.settings[settings.SCALE] == 150
    assert (window.table.commands.key_of("pass"), window.windowTitle()[:3]) == ("X", "ヒトツ")
    game = window.games["hitotsu"]
    counts = game.statistics.counts()
    assert [counts[it.key].played for it in game.counting.kinds() if it.key in counts] == [1]
    (key,) = json.loads(stored["scores"]).keys() - {"v"}
    assert len(window.games["dobble"].open()._scores.lists()[key]) == 1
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


def test_the_games_of_dobble_that_a_release_played_replay_exactly(with_decks):
    with release.python_in(with_decks, "-c", RACES) as old:
        played = [*map(json.loads, old.stdout)]
    assert len(played) == 40
    for saved, *outcome in played:
        game = CODEC.loads(saved)
        racers = [[it.wait, it.pace.seconds, it.pace.limit] for it in game.racers]
        assert [repr(game.history), racers, [*game.winners]] == outcome
        assert CODEC.loads(CODEC.dumps(game)) == game


def test_a_released_guest_is_told_to_update_at_a_table_of_dobble(with_decks, capfd):
    with release.python_in(ROOT, *SERVE, "--game", "dobble") as server:
        invitation = json.loads(server.stdout.readline())
        with guest(with_decks, **invitation) as old:
            assert old.wait(60) == 1
    assert "Update the older one." in capfd.readouterr().err
