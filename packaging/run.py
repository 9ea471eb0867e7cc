#!/usr/bin/env python3
"""Start QtCards from a checkout, or with `--test` run every check. Needs only Python.

The first run makes `.venv` and installs what is missing. Other arguments go to `qtcards`, or
after `--test` to pytest. On Debian, `--test-windows` runs the tests as a Windows program.
"""

from __future__ import annotations

import ctypes
import hashlib
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
LOCK = ROOT / "requirements.lock"
PAGE_TOOLS = ROOT / "packaging" / "page"
WINE = ROOT / "build" / "wine"
PYTHONS = ((3, 11), (3, 15))  # the oldest and the newest

# What Qt loads on Linux, and the Debian package that holds it.
LIBRARIES = {
    "libdbus-1.so.3": "libdbus-1-3",
    "libEGL.so.1": "libegl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libpulse.so.0": "libpulse0",
    "libspeechd.so.2": "libspeechd2",
    "libva-drm.so.2": "libva-drm2",
    "libva.so.2": "libva2",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
FONTS = {"en": "fonts-dejavu-core", "ja": "fonts-noto-cjk"}
# A private desktop for Orca, a browser for the phone's page, network tools and validators.
TEST_PACKAGES = (
    "appstream",
    "at-spi2-core",
    "chromium",
    "chromium-driver",
    "dbus-daemon",
    "desktop-file-utils",
    "espeak-ng",
    "firefox-esr",
    "gettext",
    "gir1.2-atspi-2.0",
    "iproute2",
    "locales",
    "nftables",
    "openbox",
    "openssl",
    "orca",
    "procps",
    "pulseaudio",
    "pulseaudio-utils",
    "python3-gi",
    "speech-dispatcher",
    "webkit2gtk-driver",
    "x11-xkb-utils",
    "xdotool",
    "xvfb",
    *FONTS.values(),
)
CHECKS = (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports",))
# One process has the tests under Orca, which mostly wait.
IN_PARALLEL = ("--numprocesses=3", "--dist=loadgroup")


def say(message: str) -> None:
    """Report on the set-up, and leave standard output to the app."""
    print(message, file=sys.stderr, flush=True)


def output(*command: str) -> str:
    """Return what a command prints, or nothing if there is no such command."""
    if not shutil.which(command[0]):
        return ""
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def loads(library: str) -> bool:
    """Tell whether the system has a shared library."""
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing_packages(tools: tuple[str, ...]) -> list[str]:
    """List the Debian packages that this system lacks, for playing and among `tools`."""
    if sys.platform != "linux":
        return []
    missing = [package for library, package in LIBRARIES.items() if not loads(library)]
    fonts = [package for code, package in FONTS.items() if not output("fc-list", f":lang={code}")]
    missing += ["fontconfig", *fonts] if fonts else []
    if not shutil.which("speech-dispatcher"):
        missing += ["speech-dispatcher", "speech-dispatcher-espeak-ng"]
    if tools and not shutil.which("npm"):
        missing.append("npm")
    if tools and shutil.which("dpkg-query"):
        listed = output("dpkg-query", "-W", "-f=${Package} ${db:Status-Status}\n", *tools)
        missing += [name for name in tools if f"{name} installed" not in listed.split("\n")]
    return sorted(set(missing))


def install_packages(packages: list[str]) -> bool:
    """Install system packages if we are root; else say how. Tell whether they are there now."""
    if not shutil.which("apt-get"):
        say(f"Install your system's packages for these Debian ones: {' '.join(packages)}")
        return False
    install = ["apt-get", "install", "-y", "--no-install-recommends", *packages]
    if sys.platform == "linux" and os.geteuid() == 0:
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        subprocess.call(["apt-get", "update"], stdout=sys.stderr)
        if subprocess.call(install, stdout=sys.stderr, stdin=subprocess.DEVNULL, env=quiet) == 0:
            return True
    say(f"Some system packages are missing. Install them with:\n  sudo {shlex.join(install)}")
    return False


def prepare_environment(*, testing: bool) -> None:
    """Install the locked versions into `.venv`, unless that has been done."""
    recipe = LOCK.read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    wanted = hashlib.sha256(recipe + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / "installed"
    usable = shutil.which("python", path=PROGRAMS) and stamp.exists()
    done = stamp.read_text().split() if usable else []
    if wanted in done and (not testing or "test" in done):
        return
    say("Installing what QtCards needs into .venv. This happens once.")
    if wanted not in done and subprocess.call([sys.executable, "-m", "venv", "--clear", VENV]):
        sys.exit("Python cannot make an environment. On Debian: sudo apt-get install python3-venv")
    pip = [str(PROGRAMS / "python"), "-m", "pip", "install", "-q", "--disable-pip-version-check"]
    project = ".[test]" if testing else "."
    if subprocess.call([*pip, "-c", LOCK.name, "-e", project], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The Python packages could not be installed; pip says why above.")
    stamp.write_text(f"{wanted} {'test' if testing else 'play'}")


def install_page_tools() -> None:
    """Install the locked checkers of the phone's page into `.venv`, unless that has been done.

    Without them their tests say why they skip, and in CI they fail.
    """
    wanted = (PAGE_TOOLS / "package-lock.json").read_bytes()
    stamp = VENV / "node_modules" / "installed"
    if not (npm := shutil.which("npm")) or (stamp.exists() and stamp.read_bytes() == wanted):
        return
    for name in ("package.json", "package-lock.json"):
        shutil.copy(PAGE_TOOLS / name, VENV)
    quiet = ["--no-audit", "--no-fund", "--ignore-scripts", "--loglevel=error"]
    if subprocess.call([npm, "ci", "--include=dev", *quiet], cwd=VENV, stdout=sys.stderr):
        say("The checkers of the phone's page could not be installed; npm says why above.")
    else:
        stamp.write_bytes(wanted)


def run_checks(pytest_arguments: list[str]) -> int:
    """Run every check, also after one fails."""
    commands = (*CHECKS, ("pytest", *IN_PARALLEL, *pytest_arguments))
    codes = [subprocess.call([PROGRAMS / tool, *rest], cwd=ROOT) for tool, *rest in commands]
    failed = [" ".join(command) for command, code in zip(commands, codes, strict=True) if code]
    if failed:
        say(f"Failed: {', '.join(failed)}")
    return int(bool(failed))


def set_up_wine(rig: Path, *packages: str | Path) -> bool:
    """Make a folder with Wine, Windows Python and `packages`, and tell whether that worked."""
    if not (sys.platform == "linux" and shutil.which("apt-get")):
        sys.exit("Running as a Windows program under Wine needs Debian 12.")
    script = ROOT / "packaging" / "wine" / "setup.sh"
    return not subprocess.call(["bash", script, rig, "-c", LOCK, *packages], stdout=sys.stderr)


def run_under_wine(rig: Path, *command: str | Path, cwd: Path = ROOT) -> int:
    """Run a Windows program. Its output goes through a pipe, which Python needs there."""
    hidden = ("DISPLAY", "PYTHONPATH", "QTCARDS_HOME")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    # Wine drops variables named QT_*, and takes the WINE off those named WINEQT_*.
    env |= {"WINEQT_QPA_FONTDIR": f"Z:{rig / 'fonts'}", "PYTHONIOENCODING": "utf-8"}
    with subprocess.Popen(
        [rig / "wine", *command],
        cwd=cwd,
        env=env,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        for line in process.stdout or ():
            print(line.decode(errors="replace").rstrip(), flush=True)
    return process.returncode


def run_windows_checks(pytest_arguments: list[str]) -> int:
    """Run the tests under Windows Python, and then those that listen to it from outside."""
    import tomllib  # Too old a Python must get as far as our message.

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = [*project["dependencies"], *project["optional-dependencies"]["test"]]
    # Without their markers, which this system's pip would read as Linux.
    if not set_up_wine(rig := WINE / "test", *(each.partition(";")[0] for each in wanted)):
        return 1
    (rig / "python/Lib/site-packages/qtcards.pth").write_text(f"Z:{ROOT}\n", "utf-8")
    inside = run_under_wine(rig, "python", "-m", "pytest", *pytest_arguments)
    outside = subprocess.call([PROGRAMS / "pytest", "tests/windows"], cwd=ROOT)
    return int(bool(inside or outside))


def main(arguments: list[str]) -> int:
    """Set up, then play or test."""
    if not PYTHONS[0] <= sys.version_info[:2] <= PYTHONS[1]:
        sys.exit("QtCards needs Python 3.11 to 3.15.")
    testing = arguments[:1] in (["--test"], ["--test-windows"])
    missing = missing_packages(TEST_PACKAGES if testing else ())
    # The app starts regardless: its commands need no library, and its window says what it lacks.
    if missing and not install_packages(missing) and testing:
        return 1
    prepare_environment(testing=testing)
    if arguments[:1] == ["--test-windows"]:
        return run_windows_checks(arguments[1:])
    if testing:
        install_page_tools()
        return run_checks(arguments[1:])
    app = [str(PROGRAMS / "qtcards"), *arguments]
    if os.name == "posix":
        os.execv(app[0], app)
    return subprocess.call(app)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
