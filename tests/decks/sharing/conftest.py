import pytest

from qtcards.decks.sharing import sets
from tests.views.conftest import sit

__all__ = ["sit"]


@pytest.fixture(autouse=True)
def no_sets(qapp, monkeypatch):
    monkeypatch.setattr(sets, "_own", {})
