"""A short run of `tests/monkey.py`, which is run for longer by hand."""

import sys

import pytest

from tests.programs import spawn
from tests.reference import ROOT
from tests.views.screens import SCREENS


@pytest.mark.parametrize("seed", ["1", "2"])
def test_no_crash_and_no_error_under_a_monkey(seed):
    done = spawn(sys.executable, "-m", "tests.monkey", seed, "700", PYTHONPATH=str(ROOT))
    assert done.code == 0, done.err
    assert {"HitotsuPresenter", "SoloPresenter", "LobbyPresenter", *SCREENS} <= {*done.out.split()}
