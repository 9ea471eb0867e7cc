import errno
import json
import os

import pytest

from qtcards import hitotsu
from qtcards.games.hitotsu.engine import HitotsuEngine
from qtcards.games.hitotsu.storage import saves
from qtcards.storage import files
from qtcards.table.autosave import Autosaves
from tests import release
from tests.positions import played_out


def game(seed, moves=3):
    return played_out(hitotsu.start(["Ann", "Ben"], seed=seed), moves)


@pytest.fixture
def troubles():
    return []


@pytest.fixture
def autosaves(tmp_path, troubles):
    made = []

    def make():
        made.append(
            Autosaves(
                tmp_path, HitotsuEngine(), saves.FORMAT, lambda *trouble: troubles.append(trouble)
            )
        )
        return made[-1]

    yield make
    for each in made:
        each.release()


def keep_all(autosaves, tmp_path, *games):
    """Keep games, each a second after the last."""
    for each in games:
        for path in tmp_path.rglob("*.json"):
            os.utime(path, (0, path.stat().st_mtime - 1))
        copy = autosaves()
        copy.keep(each)
        copy.release()


def recent(autosaves):
    return [saves.read(each.path) for each in autosaves.recent(20)]


def test_the_last_game_resumes_and_earlier_ones_are_recent(autosaves, tmp_path):
    keep_all(autosaves, tmp_path, game(1), game(2), game(3))
    copy = autosaves()
    assert copy.resume().game == game(3)
    assert recent(copy) == [game(2), game(1)]


def test_after_a_finished_game_nothing_resumes(autosaves, tmp_path):
    keep_all(autosaves, tmp_path, game(1), game(2, 9999))
    assert autosaves().resume() is None
    assert recent(autosaves()) == [game(1)]


def test_two_copies_never_share_a_file(autosaves, tmp_path):
    first, second = autosaves(), autosaves()
    first.keep(game(1))
    assert second.resume() is None
    (path,) = tmp_path.glob("*.json")
    second.keep(played_out(second.take(path).game, 2))
    assert saves.read(path) == game(1)
    assert {saves.read(each) for each in tmp_path.glob("*.json")} == {game(1), game(1, 5)}


def test_a_damaged_save_is_set_aside_beside_earlier_ones(autosaves, tmp_path, troubles):
    for damage in (b'{"v":1,', b"\xff\0"):
        (tmp_path / "a.json").write_bytes(damage)
        assert autosaves().resume() is None
    assert [path.read_bytes() for path, _ in troubles] == [b'{"v":1,', b"\xff\0"]


def test_a_full_disk_leaves_the_last_save_whole(autosaves, tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "full")

    copy = autosaves()
    copy.keep(game(1))
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="full"):
        copy.keep(game(1, 4))
    (path,) = (each for each in tmp_path.iterdir() if each.suffix != ".lock")
    assert saves.read(path) == game(1)


def test_deals_that_nobody_played_push_no_game_out(autosaves, tmp_path):
    keep_all(autosaves, tmp_path, game(99), *(game(seed, 0) for seed in range(1, 23)))
    assert recent(autosaves()) == [*(game(seed, 0) for seed in range(22, 3, -1)), game(99)]


def long_game(moves):
    return played_out(hitotsu.start(["Ann ]}", "花子 {"], seed=1, size=10_000), moves)


def test_a_move_only_adds_a_line_and_the_file_is_a_plain_save_again_afterwards(
    autosaves, tmp_path, monkeypatch
):
    (copy := autosaves()).keep(played := long_game(200))
    (path,) = tmp_path.glob("*.json")
    with monkeypatch.context() as patch:
        patch.setattr(files, "write_atomically", None)
        for _ in range(30):
            copy.keep(played := played_out(played, 1), played.moves[-1])
            assert saves.read(path) == played
    assert len(path.read_bytes().splitlines()) == 31
    copy.keep(undone := played.rewound(210))
    assert saves.read(path) == undone
    copy.keep(played := played_out(undone, 1), played.moves[-1])
    written = path.stat().st_mtime_ns
    copy.release()
    assert (path.read_text("utf-8"), path.stat().st_mtime_ns) == (
        f"{hitotsu.dumps(played)}\n",
        written,
    )


def test_a_move_that_was_cut_short_costs_only_itself(autosaves, tmp_path):
    whole = game(1, 5)
    moves = [json.dumps(saves.FORMAT.write_move(move)) for move in whole.moves[3:]]
    (tmp_path / "a.json").write_text("\n".join([hitotsu.dumps(game(1)), *moves])[:-2], "utf-8")
    (copy := autosaves()).keep(found := copy.resume().game)
    copy.keep(whole, whole.moves[-1])
    assert (found, saves.read(tmp_path / "a.json")) == (game(1, 4), whole)


def test_a_save_that_an_editor_has_spread_over_lines_resumes(autosaves, tmp_path):
    spread = json.dumps(json.loads(hitotsu.dumps(game(1))), indent=2)
    (tmp_path / "a.json").write_text(spread, "utf-16", newline="\r\n")
    assert autosaves().resume().game == game(1)


PADDED = """
import sys
from pathlib import Path
from qtcards import hitotsu
from qtcards.games.hitotsu.storage.autosave import Autosaves
autosaves, game = Autosaves(Path(sys.argv[1]), print), hitotsu.start(["A", "B"], size=10_000)
for _ in range(260):
    autosaves.keep(game := game.play(hitotsu.steady(game.view(game.turn))))
print(hitotsu.dumps(game))
"""


def test_a_long_game_that_a_release_padded_with_spaces_goes_on(
    autosaves, tmp_path, tmp_path_factory
):
    if not release.unpack(old := tmp_path_factory.mktemp("released"), release.WITH_DECKS):
        pytest.skip(f"needs git, and a clone that has the commit {release.WITH_DECKS}")
    with release.python_in(old, "-c", PADDED, tmp_path) as stored:
        played = hitotsu.loads(stored.stdout.read())
    (path,) = tmp_path.glob("*.json")
    assert b" " * 1000 in path.read_bytes()
    assert [each.moves for each in autosaves().recent(20)] == [260]
    copy = autosaves()
    assert copy.resume().game == played
    copy.keep(played := played_out(played, 1), played.moves[-1])
    assert path.read_text("utf-8") == f"{hitotsu.dumps(played)}\n"


def test_a_long_game_is_listed_without_being_replayed(autosaves, tmp_path, monkeypatch):
    keep_all(autosaves, tmp_path, long_game(250))
    monkeypatch.setattr(hitotsu, "loads", None)
    assert [each[2:4] for each in autosaves().recent(20)] == [(("Ann ]}", "花子 {"), 250)]


def test_drafts_that_kills_have_left_are_removed(tmp_path):
    old, new, other = (tmp_path / f".{name}.tmp" for name in ("a" * 16, "b" * 16, "mine"))
    for path in (old, new, other):
        path.touch()
    for path in (old, other):
        os.utime(path, (0, 0))
    saves.write(tmp_path / "game.json", game(1))
    assert {*tmp_path.glob(".*")} == {new, other}
