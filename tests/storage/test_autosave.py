import errno
import json
import os

import pytest

from qtcards import hitotsu
from qtcards.games.hitotsu.storage import saves
from qtcards.games.hitotsu.storage.autosave import Autosaves
from qtcards.storage import files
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
        made.append(Autosaves(tmp_path, lambda *trouble: troubles.append(trouble)))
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
    assert copy.resume() == game(3)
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
    second.keep(played_out(second.take(path), 2))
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


def test_a_long_game_is_whole_after_every_move_and_is_seldom_rewritten(tmp_path, monkeypatch):
    rewrites, rewrite = [], files.write_atomically
    monkeypatch.setattr(files, "write_atomically", lambda *args: rewrites.append(rewrite(*args)))
    monkeypatch.setattr(saves, "_SPACE", 2000)
    writer, path, played = saves.Writer(), tmp_path / "game.json", long_game(200)
    for _ in range(300):
        writer.write(path, played := played_out(played, 1))
        assert json.loads(path.read_bytes()) == json.loads(hitotsu.dumps(played))
    assert 2 < len(rewrites) < 6
    writer.write(path, undone := played.rewound(400))
    assert saves.read(path) == undone


def test_a_long_game_is_listed_without_being_replayed(autosaves, tmp_path, monkeypatch):
    keep_all(autosaves, tmp_path, long_game(250))
    monkeypatch.setattr(hitotsu, "loads", None)
    assert [each[2:] for each in autosaves().recent(20)] == [(("Ann ]}", "花子 {"), 250)]


def test_drafts_that_kills_have_left_are_removed(tmp_path):
    old, new, other = (tmp_path / f".{name}.tmp" for name in ("a" * 16, "b" * 16, "mine"))
    for path in (old, new, other):
        path.touch()
    for path in (old, other):
        os.utime(path, (0, 0))
    saves.write(tmp_path / "game.json", game(1))
    assert {*tmp_path.glob(".*")} == {new, other}
