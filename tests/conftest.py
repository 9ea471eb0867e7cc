import ctypes
import os
import re
import signal
import sys

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["WAKEPY_FAKE_SUCCESS"] = "yes"  # Else tests would ask the desktop to stay awake.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Else each program that we start compiles anew.
if sys.platform == "win32":
    os.environ.setdefault("QT_QPA_FONTDIR", rf"{os.environ['WINDIR']}\Fonts")  # Else it has none.
    # Under Wine, a child that started the desktop would keep our pipes open after it has ended.
    ctypes.windll.user32.GetDesktopWindow()
# A shell's background job ignores Ctrl+C, and so would the programs that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Give all of Orca's tests to one process, since only one Orca can run at a time."""
    for item in items:
        if item.get_closest_marker("orca"):
            item.add_marker(pytest.mark.xdist_group("orca"))


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    if sys.platform != "linux":
        if item.get_closest_marker("orca"):
            pytest.skip("needs Linux: Orca, speech-dispatcher and PulseAudio run there")
        if mark := item.get_closest_marker("linux"):
            pytest.skip(f"needs Linux: {mark.args[0]}")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI on Linux, which installs every tool, fail a test that skips for lack of one."""
    report = yield
    skipped = report.skipped and not hasattr(report, "wasxfail")
    if skipped and os.environ.get("CI") and sys.platform == "linux":
        reason = report.longrepr[2]
        if not re.search("only Windows|reference data|which is not installed for tests", reason):
            report.outcome, report.longrepr = "failed", f"CI must not skip this. {reason}"
    return report


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Give each test its own stored files, and English."""
    from qtcards.words import genders, translator

    monkeypatch.setenv("QTCARDS_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("LANGUAGE", raising=False)
    translator.set_added({})
    translator.use("en")
    genders.use_profiles({})
    genders.forget_guests()
    genders.set_listener("")
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def no_speech_server(monkeypatch, tmp_path):
    """Keep the tests from starting the user's speech-dispatcher. `tests/orca` has its own."""
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{tmp_path}/no-speech")
    monkeypatch.setenv("SPEECHD_CMD", "false")


@pytest.fixture(autouse=True)
def no_late_presses(monkeypatch):
    """Let a test go on from a result at once. One that is about late presses undoes this."""
    monkeypatch.setattr("qtcards.views.regions.board.HandBoard.late", 0)


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    """Keep this process's tables on loopback, on ports of their own, and out of multicast."""
    monkeypatch.setattr("qtcards.net.addresses.on_networks", list)
    monkeypatch.setattr("qtcards.net.addresses.HOST_PORT", 0)
