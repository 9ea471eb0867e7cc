from random import Random
from types import SimpleNamespace

import pytest


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    """Give the tables of this process the same secrets in every run."""
    dice = Random(1)
    secrets = SimpleNamespace(token_hex=lambda count: dice.randbytes(count).hex())
    monkeypatch.setattr("qtcards.net.hosted_game.secrets", secrets)
