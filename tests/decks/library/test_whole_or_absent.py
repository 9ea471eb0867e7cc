"""Each change to a deck, on a full disk and under a kill."""

import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from qtcards.decks.library import store
from qtcards.decks.naming import name_table
from qtcards.decks.words.names import own_name
from tests.decks.library.changing import CHANGES, first, full, nothing, ready, stopping
from tests.reference import ROOT


@pytest.fixture(autouse=True)
def decks(home):
    (decks := store.Store(home, pytest.fail)).create("Class", ready("Ann", "Bo", "Cy"), ["Bo.png"])
    return decks


def as_seen(home):
    return [
        (
            deck.name,
            [(own_name(each), each.artwork().digest) for each in deck.load(nothing).pictures],
            deck.details.left_out,
            deck.details.crops,
        )
        for deck in store.Store(home, pytest.fail).decks()
    ]


def as_stored(home):
    """List every file that a new window leaves, hidden ones too."""
    store.Store(home, pytest.fail).tidy()
    paths = (path for path in home.rglob("*") if path.is_file() and path.name != ".lock")
    return sorted((path.name, path.name == "deck.json" or path.read_bytes()) for path in paths)


def state(home):
    return as_seen(home), as_stored(home)


def before_and_after(home, change):
    CHANGES[change](store.Store(done := shutil.copytree(home, home.with_name("done")), nothing))
    assert as_seen(home) != as_seen(done)
    return state(home), state(done)


@pytest.mark.parametrize("for_good", [False, True])
@pytest.mark.parametrize("change", CHANGES)
def test_a_failure_at_any_write(home, change, for_good):
    before, after = before_and_after(home, change)
    failures = 0
    for at in count(1):
        copy, expected = shutil.copytree(home, home.with_name(str(at))), after
        with stopping(at, full, for_good=for_good) as calls:
            try:
                CHANGES[change](store.Store(copy, nothing))
            except OSError:
                failures, expected = failures + 1, before
        # A deck is gone before its files are, and failing to delete those is reported too.
        assert state(copy) in ([expected, after] if change == "delete" else [expected])
        if len(calls) < at:
            break
    assert failures > 1


@pytest.mark.linux("It forks")
@pytest.mark.parametrize("change", CHANGES)
def test_a_kill_at_any_write(home, change):
    before, after = before_and_after(home, change)
    command = [sys.executable, "-m", "tests.decks.library.changing", change, home]
    subprocess.run(command, cwd=ROOT, check=True)
    outcomes = [[before, after].index(state(copy)) for copy in home.parent.glob("killed-*")]
    assert ({*outcomes}, len(outcomes) > 3) == ({0, 1}, True)


def test_a_name_and_an_original_without_a_picture_go_to_no_other(decks):
    deck = first(decks)
    for mend in (decks.tidy, lambda: deck.add(ready("Di"))):
        table = name_table.NameTable(deck.folder / "names.csv")
        table.put("0004.png", {"en": "Lost"})
        table.save()
        deck.leave_out(["0004.png"], out=True)
        for stray in ("originals/0004.png", f"originals/.{'0' * 16}.tmp"):
            (deck.folder / stray).write_bytes(b"Lost")
        mend()
        assert not any(b"Lost" in it.read_bytes() for it in deck.folder.rglob("*.*"))
        assert first(decks).details.left_out == ["0002.png"]
    assert [*map(own_name, deck.load(nothing).pictures)] == ["Ann", "Bo", "Cy", "Di"]


def test_a_window_cannot_change_what_another_has_deleted(decks):
    stale, other = first(decks), first(decks)
    other.remove("0003.png")
    other.add(ready("Di"))
    with pytest.raises(FileNotFoundError):
        stale.rename("0003.png", {"en": "Cyril"})
    other.delete()
    for change in (lambda: stale.leave_out(["0001.png"], out=True), lambda: stale.add(ready("E"))):
        with pytest.raises(FileNotFoundError):
            change()
    assert decks.decks() == []


def test_changes_at_the_same_moment_are_all_kept(decks):
    def work(name):
        first(decks).add(ready(name), [f"{name}.png"])

    with ThreadPoolExecutor(4) as pool:
        [*pool.map(work, "DEFGHIJK")]
    deck = first(decks)
    assert sorted(map(own_name, deck.load(nothing).pictures)) == ["Ann", "Bo", "Cy", *"DEFGHIJK"]
    assert len(deck.details.left_out) == 9
