"""The rules of choosing by looking, among plain boxes."""

from random import Random

import pytest
from PySide6.QtCore import QPoint, QRect

from qtcards.access.dwell import GRACE, Gaze, Target

TICK = 1 / 32
A, B, NOWHERE = QPoint(50, 50), QPoint(160, 50), QPoint(50, 400)


def box(name, left, **more):
    return Target(None, name, name, QRect(left, 0, 100, 100), print, **more)


class Screen:
    def __init__(self, needed=1.0):
        self.targets, self.needed = [box("a", 0), box("b", 110)], needed
        self.gaze = Gaze(lambda _point: self.targets)
        self.rest(NOWHERE, TICK)

    def follow(self, points):
        chosen = (self.gaze.follow(point, TICK, self.needed) for point in points)
        return [target.name for target in chosen if target]

    def rest(self, point, seconds):
        return self.follow([point] * round(seconds / TICK))


def trembling(seed, point, seconds, by=14):
    chance = Random(seed)
    steps = range(round(seconds / TICK))
    return [point + QPoint(chance.randint(-by, by), chance.randint(-by, by)) for _ in steps]


@pytest.mark.parametrize("needed", [0.3, 1, 4])
def test_a_target_is_chosen_when_its_time_is_up_and_only_once(needed):
    screen = Screen(needed)
    assert screen.rest(A, needed - 2 * TICK) == []
    target, held = screen.gaze.filling
    assert (target.name, held) == ("a", pytest.approx(needed - 2 * TICK, abs=TICK))
    assert screen.rest(A, 3 * TICK) == ["a"]
    assert (screen.rest(A, 20), screen.gaze.filling) == ([], None)


def test_a_glance_at_each_in_turn_chooses_none():
    screen = Screen()
    assert [name for point in [A, B] * 10 for name in screen.rest(point, 0.7)] == []


def test_a_brief_exit_costs_only_its_own_time_and_a_longer_one_all():
    screen = Screen(2)
    assert screen.rest(A, 1.75) + screen.rest(NOWHERE, 0.25) + screen.rest(A, 0.55) == ["a"]
    assert screen.rest(B, 1.75) + screen.rest(NOWHERE, 0.5) + screen.rest(B, 1.9) == []


def test_a_second_choice_needs_the_pointer_to_have_left_for_more_than_a_blink():
    screen = Screen()
    assert screen.rest(A, 1) + screen.rest(NOWHERE, GRACE / 2) + screen.rest(A, 3) == ["a"]
    assert screen.rest(NOWHERE, GRACE + 0.1) + screen.rest(A, 1) == ["a"]


@pytest.mark.parametrize("seed", range(20))
def test_a_tremor_across_an_edge_chooses_one_thing_once(seed):
    screen, edge = Screen(), QPoint(97, 97)
    assert screen.rest(A, 0.2) + screen.follow(trembling(seed, edge, 1.2)) == ["a"]
    assert screen.follow(trembling(seed, edge, 20)) == []


def test_a_near_miss_counts_and_the_corner_beside_a_circle_does_not():
    screen = Screen()
    assert screen.rest(QPoint(50, 115), 1) == ["a"]
    screen.targets = [box("round", 300, round=True)]
    assert screen.rest(QPoint(295, 105), 2) == []
    assert screen.rest(QPoint(295, 50), 1) == ["round"]


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("before", [[], [box("a", 0)]])
def test_what_appears_under_the_pointer_waits_until_it_has_left(seed, before):
    screen = Screen()
    screen.targets = before
    screen.rest(A, 0.9)
    screen.targets = [box("new", 0)]
    drift = [point + QPoint(n // 8, 0) for n, point in enumerate(trembling(seed, A, 10))]
    assert screen.follow(drift) == []
    assert screen.rest(NOWHERE, 0.5) + screen.rest(A, 1) == ["new"]


def test_nothing_is_chosen_where_the_pointer_lay_at_the_start():
    gaze = Gaze(lambda _point: [box("a", 0)])
    assert not any(gaze.follow(A, TICK, 0.3) for _ in range(100))


def test_a_real_click_takes_the_place_of_the_look():
    screen = Screen()
    screen.rest(A, 0.5)
    screen.gaze.spend()
    assert screen.rest(A, 5) == []
