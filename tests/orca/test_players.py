"""The page of players, and a profile's own home screen, under Orca."""

import json

import pytest

from tests.progress import store_alone

pytestmark = pytest.mark.orca


def test_the_page_and_its_chart_are_heard(listen, home):
    for day, misses in enumerate(([1, 0], [0, 0])):
        store_alone(home, day, misses)
    own = {"v": 1, "home.buttons": [{"game": "hitotsu"}]}
    (home / "settings.json").write_text(json.dumps(own), encoding="utf-8")
    desktop = listen()
    desktop.wait_for("Hitotsu, Classic")
    for keys, *phrases in [
        ("ctrl+shift+p", "Players", "Player 1, Usual settings"),
        ("Tab", "How Player 1 plays", "See it larger"),
        ("Tab Tab Tab Tab", "home screen", "Hitotsu, Classic"),
        ("Tab Tab", "From 50% to 100% in 2 games", "Nov 4: 1 game"),
        ("Left", "50% right at the first try"),
        ("Tab", "Often mixed up", "1 time"),
    ]:
        for key in keys.split():
            desktop.press(key)
        assert all(map(desktop.wait_for, phrases))
