#!/usr/bin/env python3
"""Build `dist/qtcards/`, which runs without Python, and on Debian a `.deb` of it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import run

BUILD, DIST = run.ROOT / "build", run.ROOT / "dist"
HERE = Path(__file__).resolve().parent
# To build the package, to check its files, and so that every library it needs can be named.
DEBIAN_TOOLS = (
    "appstream",
    "binutils",
    "desktop-file-utils",
    "dpkg-dev",
    "libwayland-client0",
    "libwayland-cursor0",
)


def main() -> int:
    """Install QtCards into a clean environment, and freeze that."""
    debian = shutil.which("dpkg-deb") is not None
    missing = run.missing_packages(DEBIAN_TOOLS)
    if missing and not run.install_packages(missing):
        return 1
    python = BUILD / "venv" / run.PROGRAMS.name / "python"
    freeze: list[str | Path] = [
        "-y",
        "--clean",
        "--log-level=WARN",
        "--distpath",
        DIST,
        "--workpath",
        BUILD / "work",
    ]
    steps: list[list[str | Path]] = [
        [sys.executable, "-m", "venv", "--clear", BUILD / "venv"],
        [python, "-m", "pip", "install", "-q", "-c", run.LOCK, f"{run.ROOT}[bundle]"],
        [python, "-m", "PyInstaller", *freeze, HERE / "qtcards.spec"],
        [python, HERE / "notices.py", DIST / "qtcards" / "licences"],
    ]
    if debian:
        steps.append([python, HERE / "deb.py", DIST / "qtcards", BUILD / "deb"])
    BUILD.mkdir(exist_ok=True)
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return int(any(subprocess.call(step, cwd=BUILD, env=env) for step in steps))


if __name__ == "__main__":
    sys.exit(main())
