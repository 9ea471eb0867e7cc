"""Only what has changed is repainted, and the screen must still look as if all of it were."""

import pytest

from qtcards import hitotsu
from qtcards.preview.screens import wait_until
from qtcards.table.setup import Deal


@pytest.mark.parametrize(
    ("players", "motion", "language"), [(3, "on", "en"), (8, "off", "ja"), (5, "on", "ar_XB")]
)
def test_the_screen_is_never_left_stale(sit, players, motion, language):
    you = sit(Deal(7, players, hitotsu.PARTY, 500), motion=motion, language=language)
    for _ in range(40 if motion == "off" else 12):
        seat = you.table.seat
        seat.go_on()
        seat.step() if seat.waiting else seat.play(hitotsu.steady(seat.view))
        wait_until(lambda: not you.table.feedback.flights.flights)
        you.set()
        shown = you.window.screen().grabWindow(you.window.winId()).toImage()
        assert shown == you.window.grab().toImage().convertToFormat(shown.format())
