"""The values of --dwell."""

import pytest

from qtcards.cli.options import DWELL


@pytest.mark.parametrize(
    ("text", "time"),
    [("1", 1000), ("0.3", 300), (".75", 750), ("1,5", 1500), ("4.0", 4000), ("0.83", 850)],
)
def test_seconds_are_read_as_the_nearest_time(text, time):
    assert DWELL.values.read(text) == time


def test_off_and_what_is_refused():
    assert [*map(DWELL.values.read, ("off", "0"))] == [0, 0]
    assert {*map(DWELL.values.read, ("0.29", "4.1", "800", "-1", "nan", "1e0", "", "."))} == {None}
    assert DWELL.values.allowed() == "0.3 to 4, off"
