"""The listening tests again, under the Orca 48 of Debian 13. Run it by name, as root.

The project and its Python are mounted into a new system, so that Python must not be the one in
`/usr`. Set `QTCARDS_TRIXIE` to a folder to keep that system for the next run.
"""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.reference import ROOT

pytestmark = pytest.mark.timeout(1800)

PACKAGES = """
at-spi2-core dbus-daemon fonts-dejavu-core fonts-noto-cjk gir1.2-atspi-2.0 libdbus-1-3 libegl1
libfontconfig1 libgl1 libglib2.0-0 libva-drm2 libva2 libx11-xcb1 libxcb-cursor0 libxcb-icccm4
libxcb-image0 libxcb-keysyms1 libxcb-randr0 libxcb-render-util0 libxcb-shape0 libxcb-xkb1
libxkbcommon-x11-0 locales openbox orca procps python3-gi speech-dispatcher x11-xkb-utils xdotool
xvfb
"""
ENTER = """
mount -t proc proc "$0/proc"
for folder in "$1" "$2" "$3"; do
    mkdir -p "$0$folder"; mount --bind -o ro "$folder" "$0$folder"
done
folder=$1; user=$4; shift 4
exec chroot --userspec="$user" "$0" env -i -C "$folder" PATH=/usr/sbin:/usr/bin HOME=/tmp \
    LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive PYTHONPATH="$folder" "$@"
"""


def inside(root, user, *command):
    places = (root, ROOT, sys.prefix, sys.base_prefix)
    entering = ("unshare", "--mount", "sh", "-ec", ENTER, *map(str, places), user)
    return subprocess.run([*entering, *command], stdout=subprocess.PIPE, text=True, check=False)


def test_the_listening_tests_pass_under_orca_48(tmp_path):
    assert sys.base_prefix != "/usr"
    root = Path(os.environ.get("QTCARDS_TRIXIE") or tmp_path / "root")
    if not (root / "etc").exists():
        subprocess.run(["debootstrap", "--variant=minbase", "trixie", root], check=True)
    (root / "root").chmod(0o755)  # The project or its Python may be mounted there.
    (root / "dev/shm").mkdir(exist_ok=True)
    (root / "dev/shm").chmod(0o1777)  # Without it, speech-dispatcher 0.12 crashes.
    (no_services := root / "usr/sbin/policy-rc.d").write_text("#!/bin/sh\nexit 101\n")
    no_services.chmod(0o755)
    install = ("apt-get", "install", "-y", "--no-install-recommends", *PACKAGES.split())
    assert inside(root, "root", *install).returncode == 0
    assert "version 48" in inside(root, "nobody", "orca", "--version").stdout

    files = [f"tests/orca/test_{name}.py" for name in ("hitotsu", "news", "dobble")]
    command = (sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *files)
    done = inside(root, "nobody:nogroup", *command)
    print(done.stdout)
    assert done.returncode == 0
    assert "skipped" not in done.stdout.splitlines()[-1]
