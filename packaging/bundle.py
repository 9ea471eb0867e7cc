#!/usr/bin/env python3
"""Build QtCards into `dist/`, so that it runs without Python.

On Windows that is an installer and a portable zip; elsewhere a folder, and on Debian a `.deb` too.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Callable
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
# What wine/setup.sh adds to Wine. Windows has its own, which a copy in the bundle would hide.
STAND_INS = re.compile(
    r"(?i)(icu(uc|dt)\d*|bcryptprimitives|mscms|uiautomationcore)\.dll|listener\.exe"
)
# On Linux these come with a debugger's symbols. Libraries that auditwheel has altered are left
# alone, since strip can break them.
STRIPPED = (
    "libpython*",
    "python3*/lib-dynload/*",
    "iroh/*.so",
    "nacl/*.so",
    "msgspec/*.so",
    "_cffi_backend*",
    "_miniaudio*",
)

Python = Callable[..., None]  # runs the clean environment's interpreter


def call(*command: str | Path) -> None:
    """Run a step, and stop if it fails."""
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    if subprocess.call(command, cwd=BUILD, env=env):
        sys.exit(f"This step failed: {' '.join(map(str, command))}")


def native_python() -> Python:
    """Install QtCards into a clean environment."""
    python = BUILD / "venv" / run.PROGRAMS.name / "python"
    call(sys.executable, "-m", "venv", "--clear", BUILD / "venv")
    call(python, "-m", "pip", "install", "-q", "-c", run.LOCK, f"{run.ROOT}[bundle]")
    return lambda *arguments: call(python, *arguments)


def wine_python() -> Python:
    """Install QtCards into a clean Windows Python."""
    rig, wheels = run.WINE / "freeze", BUILD / "wheel"
    if not run.set_up_wine(rig):  # This brings pip, where the system had none.
        sys.exit(1)
    shutil.rmtree(wheels, ignore_errors=True)
    call(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", wheels, run.ROOT)
    if not run.set_up_wine(rig, *wheels.iterdir(), "iroh", "prismatoid", "pyinstaller"):
        sys.exit(1)

    def python(*arguments: str | Path) -> None:
        named = [f"Z:{each}" if isinstance(each, Path) else each for each in arguments]
        if run.run_under_wine(rig, "python", *named, cwd=BUILD):
            sys.exit(f"This step failed under Wine: python {' '.join(named)}")

    return python


def freeze(python: Python, folder: Path) -> Path:
    """Freeze the environment's QtCards, with all its licences, and return the bundle."""
    places = ("--distpath", folder, "--workpath", BUILD / "work")
    python("-m", "PyInstaller", "-y", "--clean", "--log-level=WARN", *places, HERE / "qtcards.spec")
    if [*(inside := folder / "qtcards" / "_internal").glob("libpython*.so*")]:
        call("strip", "--strip-unneeded", *(path for it in STRIPPED for path in inside.glob(it)))
    python(HERE / "notices.py", folder / "qtcards", BUILD / "work" / "qtcards" / "sources.json")
    python(HERE / "try_bundle.py", folder / "qtcards" / "qtcards")
    return folder / "qtcards"


def stand_ins(bundle: Path) -> list[str]:
    """Name the files of a bundle that are Wine's, or that stand in for what Wine lacks."""

    def is_wines(path: Path) -> bool:
        with path.open("rb") as file:
            return bool(re.search(rb"Wine (builtin|placeholder) DLL", file.read(128)))

    files = [path for path in bundle.rglob("*") if path.is_file()]
    return sorted(path.name for path in files if STAND_INS.fullmatch(path.name) or is_wines(path))


def find_makensis() -> str:
    """Find the installer's compiler, which on Windows does not put itself on the path."""
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    if found := shutil.which("makensis") or shutil.which("makensis", path=usual):
        return found
    sys.exit("The installer is made with NSIS. Install it with: winget install NSIS.NSIS")


def build_for_windows(python: Python) -> None:
    """Make the installer and the portable zip."""
    makensis, parts = find_makensis(), BUILD / "windows" / "parts"
    python(HERE / "windows.py", parts)
    bundle = freeze(python, BUILD / "windows")
    if found := stand_ins(bundle):
        sys.exit(f"These belong to Wine, and must not be in the bundle: {', '.join(found)}")
    version = re.findall(r'VERSION "(.*)"', (parts / "details.nsh").read_text("utf-8-sig"))[0]
    portable = DIST / f"QtCards-{version}-portable.zip"
    with zipfile.ZipFile(portable, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.write(parts / "portable.txt", "QtCards/portable.txt")
        for path in sorted(bundle.rglob("*")):
            archive.write(path, "QtCards" / path.relative_to(bundle))
    places = (f"-DBUNDLE={bundle}", f"-DPARTS={parts}", f"-DOUT={DIST}")
    call(makensis, "-V2", *places, HERE / "installer.nsi")
    for built in (DIST / f"QtCards-{version}-setup.exe", portable):
        print(f"{built}: {built.stat().st_size / 1e6:.1f} MB")


def main() -> None:
    """Build for this system, or for Windows."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--windows", action="store_true", help="on Debian, build through Wine")
    through_wine = parser.parse_args().windows and os.name != "nt"
    for folder in (BUILD, DIST):
        folder.mkdir(exist_ok=True)
    if through_wine:
        build_for_windows(wine_python())
    elif os.name == "nt":
        find_makensis()  # before the long steps
        build_for_windows(native_python())
    else:
        missing = run.missing_packages(DEBIAN_TOOLS)
        if missing and not run.install_packages(missing):
            sys.exit(1)
        bundle = freeze(python := native_python(), DIST)
        if shutil.which("dpkg-deb"):
            python(HERE / "deb.py", bundle, BUILD / "deb")


if __name__ == "__main__":
    main()
