"""A private screen with a program in it, real keys, and a record of what a screen reader gets."""

import os
import re
import signal
import struct
import subprocess
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from PIL import Image


class PrivateDesktop:
    """A subclass starts its reader and `program` in `start`, and keeps `events`.

    An event has a `text`, which is empty or `None` if nothing is said.
    """

    size = "1280x800"
    quiet = 0.5  # seconds of stillness that count as "nothing more is coming"
    key_ms = 12  # between a key's going down and its coming up

    def __enter__(self):
        self._processes, self._read = {}, 0
        with ExitStack() as self._cleanup:
            self.home = Path(self._cleanup.enter_context(tempfile.TemporaryDirectory("-hear")))
            self._env = {"PATH": os.environ["PATH"], "HOME": str(self.home), "QTCARDS_RELAY": "off"}
            self._start_screen()
            self.start()
            self._cleanup = self._cleanup.pop_all()
        return self

    def __exit__(self, *exc_info):
        self._cleanup.close()

    def start(self):
        raise NotImplementedError

    def activity(self):
        """Return something that changes as long as the reader is busy."""
        return len(self.events)

    def is_spoken(self, event):
        return bool(event.text)

    def press(self, *keys):
        """Press each key (xdotool's names, or X's key codes) and let speech settle after it."""
        for key in keys:
            pressing = ("xdotool", "key", "--delay", str(self.key_ms), key)
            if complaint := self._run(*pressing, stderr=subprocess.STDOUT):
                raise ValueError(complaint.decode())
            self.settle()

    def set_layout(self, name):
        self._run("setxkbmap", name)

    def settle(self):
        """Wait until all has been still for `quiet` seconds (10 at most)."""
        seen, since = None, time.monotonic()
        deadline = since + 10
        while time.monotonic() < min(since + self.quiet, deadline):
            if (now := self.activity()) != seen:
                seen, since = now, time.monotonic()
            time.sleep(0.02)

    def take(self):
        """Return the events not yet read."""
        fresh = self.events[self._read :]
        self._read += len(fresh)
        return fresh

    def heard(self, source=None):
        """Return the texts since the last read: all that are spoken, or those of one `source`."""
        wanted = (lambda event: event.source == source) if source else self.is_spoken
        return [event.text for event in self.take() if event.text and wanted(event)]

    def wait_for(self, regex, timeout=10):
        """Return the first unread spoken text that matches, marking it and earlier ones read."""
        deadline = time.monotonic() + timeout
        while time.monotonic() < deadline:
            for count, event in enumerate(self.events[self._read :], 1):
                if self.is_spoken(event) and re.search(regex, event.text):
                    self._read += count
                    return event.text
            time.sleep(0.02)
        raise TimeoutError(f"nothing matched {regex!r}; heard {self.heard()}")

    def log(self, name="program"):
        """Return the output so far of a process."""
        return (self.home / f"{name}.log").read_text(encoding="utf-8", errors="replace")

    def screenshot(self, path):
        """Save the whole screen, from Xvfb's frame buffer (XWD format)."""
        dump = (self.home / "Xvfb_screen0").read_bytes()
        width, height = struct.unpack_from(">2I", dump, 16)
        Image.frombytes("RGB", (width, height), dump[-4 * width * height :], "raw", "BGRX").save(
            path
        )

    def _start_screen(self):
        screen = (
            "-screen",
            "0",
            f"{self.size}x24",
            "-fbdir",
            self.home,
            "-nolisten",
            "tcp",
            "-noreset",
        )
        self._spawn("xvfb", "Xvfb", "-displayfd", "1", *screen)
        self.wait_until("a display", lambda: re.search(r"(?m)^\d+\n", self.log("xvfb")))
        self._env["DISPLAY"] = ":" + re.findall(r"(?m)^\d+$", self.log("xvfb"))[0]
        self._spawn("openbox", "openbox", "--sm-disable", "--startup", f"touch {self.home}/managed")
        self.wait_until("a window manager", (self.home / "managed").exists)

    def title(self):
        """Return the title of the window in front, if there is one."""
        return (
            self._run("xdotool", "getactivewindow", "getwindowname", check=False).decode().strip()
        )

    def activate(self, title):
        """Bring a window to the front, as a click would."""
        self._run("xdotool", "search", "--onlyvisible", "--name", title, "windowactivate", "--sync")

    def wait_for_window(self, title="."):
        self.wait_until(f"a window called {title}", lambda: re.search(title, self.title()))

    def _run(self, *argv, check=True, stderr=subprocess.PIPE):
        done = subprocess.run(
            argv, env=self._env, stdout=subprocess.PIPE, stderr=stderr, timeout=60, check=False
        )
        if check and done.returncode:
            raise RuntimeError(f"{argv[0]} failed: {done.stderr or done.stdout!r}")
        return done.stdout

    def _spawn(self, name, *argv, env=None, grace=2):
        # Through a pipe, since Python under Wine cannot start with a file as its output.
        with (self.home / f"{name}.log").open("wb") as log:
            copier = subprocess.Popen(
                "cat", stdin=subprocess.PIPE, stdout=log, start_new_session=True
            )
        self._cleanup.callback(_end_group, copier, grace)
        with copier.stdin as pipe:
            self._processes[name] = process = subprocess.Popen(
                argv,
                env={**self._env, **(env or {})},
                stdin=subprocess.DEVNULL,
                stdout=pipe,
                stderr=pipe,
                start_new_session=True,
            )
        self._cleanup.callback(_end_group, process, grace)
        return process

    def _stop(self, name):
        if process := self._processes.pop(name, None):
            _end_group(process, 2)

    def wait_until(self, what, ready, timeout=90):
        deadline = time.monotonic() + timeout
        while not ready():
            for name, process in self._processes.items():
                if process.poll() is not None:
                    raise RuntimeError(f"{name} exited ({process.returncode}):\n{self.log(name)}")
            if time.monotonic() > deadline:
                raise TimeoutError(f"gave up waiting for {what}")
            time.sleep(0.05)


def _end_group(process, grace):
    """End a process started here, and its descendants, by the id of its process group."""
    with suppress(ProcessLookupError, subprocess.TimeoutExpired):
        os.killpg(process.pid, signal.SIGTERM)
        process.wait(grace)
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()
