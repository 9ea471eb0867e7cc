"""Every cell of the access matrix. It is slow, so it runs only by name, and prints its table."""

import pytest

from tests.matrix.cells import every_cell


@pytest.mark.parametrize("cell", every_cell(), ids=str)
def test_cell(play, cell):
    play(cell)
