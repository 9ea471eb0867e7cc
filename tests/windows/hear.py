"""Run a Windows program under Wine, beside a stand-in for NVDA, and report what it is told.

`packaging/wine/setup.sh` makes the rig.
"""

import fcntl
import os
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from tests.desktop import PrivateDesktop
from tests.reference import ROOT

RIG = ROOT / "build" / "wine" / "test"
SPOKEN = ("speech", "notification", "focus")
_LOCALES = {"en": "en_US.UTF-8", "ja": "ja_JP.UTF-8", "ru": "ru_RU.KOI8-R"}
_SERVER = "/usr/lib/wine/wineserver64"


class Event(NamedTuple):
    """Something a reader was given.

    By NVDA's controller: "speech", "braille", "cancel".
    By UI Automation: "notification", "focus", "renamed", "value".
    """

    source: str
    text: str


@dataclass
class Windows(PrivateDesktop):
    """A Wine server with `command` running in it, on a network that has only loopback."""

    command: Sequence[str] = ()
    lang: str = "en"
    reader: str = "nvda"
    layout: str = "us"
    env: Mapping[str, str] = field(default_factory=dict)
    prefix: Path = RIG / "prefix"  # Its users take turns.

    key_ms = 150

    def start(self):
        self._heard = self.home / "heard.txt"
        self._heard.touch()
        fcntl.flock(self._cleanup.enter_context((self.prefix / ".lock").open("a")), fcntl.LOCK_EX)
        self._env |= {
            "WINEPREFIX": str(self.prefix),
            "RIG_PREFIX": str(self.prefix),
            "RIG_LANG": _LOCALES[self.lang],
            "HEAR_LOG": f"Z:{self._heard}",
            **self.env,
        }
        self.set_layout(self.layout)
        self._start_server()
        self.set_reader(self.reader)
        if self.command:
            self.launch(*self.command)

    def launch(self, *command):
        """Start the program, and wait for its window."""
        self.program = self._spawn("program", *self._wine, *command)
        self.wait_for_window()
        self.settle()

    def start_also(self, *command):
        """Start another Windows program, which may end at any time."""
        self._spawn("other", *self._wine, *command)
        del self._processes["other"]

    def wait_for_exit(self):
        """Return the program's exit code."""
        return self._processes.pop("program").wait(30)

    def run(self, *command):
        """Run another Windows program on the same desktop, to its end."""
        pipes = {
            "stdin": subprocess.DEVNULL,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.DEVNULL,
        }
        with subprocess.Popen([*self._wine, *command], env=self._env, **pipes) as process:
            # Its output may never end: a service that it has started keeps the pipe open.
            os.set_blocking(process.stdout.fileno(), False)
            output = bytearray()

            def ended():
                code = process.poll()
                output.extend(process.stdout.read() or b"")
                return code is not None

            try:
                self.wait_until(command[0], ended, timeout=300)
            finally:
                process.kill()
        return subprocess.CompletedProcess(command, process.returncode, bytes(output))

    def set_reader(self, reader):
        """End the stand-in, and start "nvda", "uia" (a reader with no controller) or "none"."""
        self._stop("reader")
        if reader != "none":
            before = len(self._records("ready"))
            self._spawn("reader", *self._wine, RIG / "listener.exe", *["uia"] * (reader == "uia"))
            self.wait_until("the reader", lambda: len(self._records("ready")) > before)

    @property
    def events(self):
        return self._records(*SPOKEN, "braille", "cancel", "renamed", "value")

    def activity(self):
        return self._heard.stat().st_size

    def is_spoken(self, event):
        return event.source in SPOKEN

    def braille(self):
        """Return the last braille message."""
        return "".join(event.text for event in self._records("braille")[-1:])

    def tree(self):
        """Return the front window's UI Automation tree, one `type 'name' [state]` a line."""
        before = len(self._records("tree"))
        self.run(RIG / "listener.exe", "tree").check_returncode()
        return "".join(f"{event.text}\n" for event in self._records("tree")[before:])

    def _start_server(self):
        self._run(_SERVER, "--wait")  # An earlier one knows another screen.
        script = f"ip link set lo up && exec {_SERVER} --foreground --persistent"
        server = self._spawn("server", "unshare", "--map-root-user", "--net", "sh", "-c", script)
        self._cleanup.callback(self._run, _SERVER, "--kill", check=False)  # that of this prefix
        listening = Path(f"/proc/{server.pid}/net/unix")
        self.wait_until(
            "Wine's server",
            lambda: (
                "wineserver" in Path(f"/proc/{server.pid}/comm").read_text("utf-8")
                and "socket" in listening.read_text("utf-8")
            ),
        )
        inside = ("--target", str(server.pid), "--user", "--net", "--preserve-credentials")
        self._wine = ("nsenter", *inside, RIG / "wine")

    def _records(self, *sources):
        lines = self._heard.read_bytes().decode(errors="replace").split("\n")[:-1]
        events = (Event(*line.replace("\v", "\n").split("\t", 1)) for line in lines)
        return [event for event in events if event.source in sources]
