import os

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Give each test its own stored files, and English."""
    from qtcards.words import translator

    monkeypatch.setenv("QTCARDS_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    translator.set_added({})
    translator.use("en")
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    """Keep this process's tables on loopback, on ports of their own, and out of multicast."""
    monkeypatch.setattr("qtcards.net.addresses.on_networks", list)
    monkeypatch.setattr("qtcards.net.addresses.HOST_PORT", 0)
