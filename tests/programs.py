"""Running the command, in this process or in one of its own."""

import io
import os
import subprocess
import sys
from typing import NamedTuple

from qtcards.cli import main

NO_DISPLAY = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
QTCARDS = (sys.executable, "-m", "qtcards")


class Result(NamedTuple):
    code: int
    out: str
    err: str


def run(*args, stdin=b""):
    streams = sys.stdin, sys.stdout, sys.stderr
    sys.stdin = io.TextIOWrapper(io.BytesIO(stdin))
    sys.stdout, sys.stderr = (io.TextIOWrapper(io.BytesIO()) for _ in range(2))
    try:
        code = main([str(arg) for arg in args])
        return Result(code, *(out.detach().getvalue().decode() for out in (sys.stdout, sys.stderr)))
    finally:
        sys.stdin, sys.stdout, sys.stderr = streams


def spawn(*command, without=(), **env):
    kept = {name: value for name, value in os.environ.items() if name not in without}
    done = subprocess.run(command, env={**kept, **env}, capture_output=True, timeout=120, cwd="/")
    return Result(done.returncode, done.stdout.decode(), done.stderr.decode())
