"""The sounds, recorded from a real PulseAudio server of the test's own."""

import os
import shutil
import subprocess
import time
from array import array
from contextlib import ExitStack

import pytest

from tests.orca.hear import Desktop
from tests.programs import QTCARDS

pytestmark = [
    pytest.mark.orca,
    pytest.mark.skipif(
        not (shutil.which("pulseaudio") and shutil.which("parec") and shutil.which("orca")),
        reason="needs pulseaudio, parec and Orca's desktop",
    ),
]


def until(ready):
    deadline = time.monotonic() + 20
    while not ready():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_sound_reaches_the_device_and_the_game_outlives_the_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pulse")  # short, for the socket's sake
    socket, recording = folder / "socket", folder / "recording"
    address = {"PULSE_SERVER": f"unix:{socket}"}
    env = {"PATH": os.environ["PATH"], "HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
    env |= {**address, "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/no-bus"}

    def loudest():
        data = recording.read_bytes()
        return max(array("h", data[: len(data) // 2 * 2]), default=0)

    with ExitStack() as running:

        def start(*command, **options):
            process = running.enter_context(subprocess.Popen(command, env=env, **options))
            running.callback(process.terminate)
            return process

        modules = (
            "--load=module-null-sink sink_name=n",
            f"--load=module-native-protocol-unix socket={socket} auth-anonymous=1",
        )
        server = start("pulseaudio", "-n", "--exit-idle-time=-1", *modules)
        until(socket.exists)
        file = running.enter_context(recording.open("wb"))
        start("parec", "-d", "n.monitor", "--format=s16le", "--latency-msec=20", stdout=file)
        command = [*QTCARDS, "dobble", "--speech", "voice"]
        desktop = running.enter_context(Desktop(command, "en_US.UTF-8", address, orca=False))
        desktop.press("space")
        until(lambda: recording.stat().st_size)
        assert loudest() == 0
        desktop.press("F7")
        until(lambda: loudest() > 1000)
        server.terminate()
        server.wait()
        desktop.press("F7", "F7", "e")
        assert desktop.wait_for("12 cards")
        assert desktop.program.poll() is None
