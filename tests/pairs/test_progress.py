"""Pairs in a player's progress."""

from dataclasses import replace

import pytest

from qtcards import registry
from qtcards.games.pairs.codec import CODEC
from qtcards.storage.profiles import Profiles
from qtcards.table.progress.history import PastGames
from tests.pairs.deals import laid, turned
from tests.progress import store


@pytest.fixture
def progress(home):
    def read(game):
        profiles = Profiles(home, str, pytest.fail, pytest.fail)
        store(profiles.current.folder, CODEC.dumps(game), saves="games/pairs")
        found = PastGames(registry.window_games().values(), profiles).of(profiles.current)
        return [(it.tracking.label(it.work.kind), it.work.tried, it.work.at_once) for it in found]

    return read


def test_a_try_counts_once_its_match_has_been_seen(progress):
    guess, forgotten, remembered, lucky = (0, 1, None), (2, 1, None), (2, 0), (3, 4)
    game = turned(laid(levels=[None]), *guess, *forgotten, *remembered, *lucky)
    assert progress(game) == [("Pairs, 3 pairs", 2, 1)]


def test_face_up_every_try_of_a_person_counts(progress):
    game = turned(laid(face_up=True), 0, 1, None, 0, 2, 3, 4)
    assert progress(game) == [("Pairs, Cards face up", 2, 1)]


def test_a_game_with_a_move_taken_back_does_not_count(progress):
    assert progress(replace(turned(laid(face_up=True), 0, 2), undone=True)) == []
