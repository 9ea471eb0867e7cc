"""Qt's own microphone and speaker, on a PulseAudio server of the test's own that joins the two."""

import json
import os
import shutil
import subprocess
import sys
import time

import pytest

pytestmark = [
    pytest.mark.linux("PulseAudio runs there"),
    pytest.mark.skipif(not shutil.which("pulseaudio"), reason="needs pulseaudio"),
]
PROGRAM = """
import json, sys
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QGuiApplication
from qtcards.access.sounds import Sounds
from qtcards.decks.editor import microphone
from qtcards.decks.recordings import taking
from qtcards.storage import audio, settings
from tests.ears import beep, pitch_of

app = QGuiApplication([])
sounds, ear = Sounds(app, settings.Settings()), microphone.Microphone(app)
while sys.stdin.readline():
    loop, got = QEventLoop(), []
    ear.heard.connect(lambda samples: (got.append(samples), loop.quit()))
    if device := microphone.default_device():
        ear.open(device)
        QTimer.singleShot(300, lambda: sounds.recite(beep(600, 0.5), anyway=True))
        loop.exec()
    sound = got and taking.heard_within(got[0]) and taking.tidied(got[0])
    print(json.dumps([pitch_of(sound), audio.seconds(sound)] if sound else None), flush=True)
"""


def test_what_is_played_is_recorded_and_the_program_outlives_the_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pulse")  # short, for the socket's sake
    socket = folder / "socket"
    env = {**os.environ, "HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
    env |= {"PULSE_SERVER": f"unix:{socket}", "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/no"}
    modules = (
        "--load=module-null-sink sink_name=n norewinds=1",
        "--load=module-remap-source master=n.monitor source_name=microphone",
        f"--load=module-native-protocol-unix socket={socket} auth-anonymous=1",
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "env": env}
    with subprocess.Popen(["pulseaudio", "-n", "--exit-idle-time=-1", *modules], env=env) as server:
        try:
            while not socket.exists() and server.poll() is None:
                time.sleep(0.05)
            with subprocess.Popen([sys.executable, "-c", PROGRAM], **pipes) as program:

                def record():
                    print(file=program.stdin, flush=True)
                    return json.loads(program.stdout.readline())

                pitch, seconds = record()
                server.terminate()
                server.wait()
                assert record() is None
        finally:
            server.terminate()
    assert (pitch, seconds) == (pytest.approx(600, rel=0.1), pytest.approx(0.66, abs=0.2))
    assert program.returncode == 0
