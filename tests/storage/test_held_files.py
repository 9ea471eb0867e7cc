"""Files that another program has open, as virus scanners and sync tools do."""

import ctypes
import sys
import threading
from contextlib import contextmanager

import pytest

from qtcards import hitotsu
from qtcards.games.hitotsu.engine import HitotsuEngine
from qtcards.games.hitotsu.positions import played_out
from qtcards.games.hitotsu.storage import saves
from qtcards.storage import files
from qtcards.table.autosave import Autosaves
from qtcards.words.files import cause

READ, WRITE = 1, 2
on_windows = pytest.mark.skipif(sys.platform != "win32", reason="only Windows locks open files")


@contextmanager
def held(path, sharing):
    """Keep a file open, and let others do only what `sharing` says. Yield a way to let go."""
    kernel = ctypes.windll.kernel32
    handles = [kernel.CreateFileW(str(path), ctypes.c_uint(2**31), sharing, None, 3, 0, None)]
    assert handles[0] != -1

    def let_go():
        while handles:
            kernel.CloseHandle(handles.pop())

    yield let_go
    let_go()


@pytest.fixture
def path(tmp_path):
    (folder := tmp_path / "stored").mkdir()
    (folder / "file").write_bytes(b"the old, longer text")
    return folder / "file"


def test_a_save_gets_through_while_the_file_is_open(path):
    with path.open("rb"):
        files.write_atomically(path, b"new")
    assert path.read_bytes() == b"new"
    assert [*path.parent.iterdir()] == [path]


@on_windows
@pytest.mark.parametrize("sharing", [0, READ])
def test_reading_and_saving_wait_for_a_short_lock(path, sharing):
    for act in (
        lambda: files.open_to_read(path).close(),
        lambda: files.write_atomically(path, b""),
    ):
        with held(path, sharing) as let_go:
            (timer := threading.Timer(0.3, let_go)).start()
            act()
            timer.join()
    assert path.read_bytes() == b""


@on_windows
def test_a_lock_that_stays_is_named_and_costs_nothing(path):
    with held(path, READ), pytest.raises(files.InUseError) as refusal:
        files.write_atomically(path, b"new")
    assert cause(refusal.value) == "Another program is keeping it locked."
    assert path.read_bytes() == b"the old, longer text"
    assert [*path.parent.iterdir()] == [path]


@on_windows
def test_a_failure_while_writing_over_leaves_the_new_version_beside_it(path, monkeypatch):
    flushes = iter([None])
    monkeypatch.setattr("os.fsync", lambda _file: next(flushes))
    with held(path, READ | WRITE), pytest.raises(StopIteration):
        files.write_atomically(path, b"new")
    assert path.with_name("file.spare").read_bytes() == b"new"


def test_a_game_is_finished_while_its_file_is_open(tmp_path):
    autosaves = Autosaves(
        tmp_path, HitotsuEngine(), saves.FORMAT, lambda *trouble: pytest.fail(str(trouble))
    )
    autosaves.keep(game := hitotsu.start(["Ann", "Ben"], seed=1))
    with next(tmp_path.glob("*.json")).open("rb"):
        autosaves.keep(finished := played_out(game))
    assert [saves.read(each) for each in tmp_path.glob("finished/*")] == [finished]
    assert (autosaves.resume(), autosaves.recent(20)) == (None, [])


def test_a_damaged_file_is_set_aside_while_it_is_open(path):
    with path.open("rb"):
        assert files.set_aside(path).read_bytes() == b"the old, longer text"
