"""The code of the release that wrote version 1 of every format, from the history of this clone."""

import shutil
import subprocess
import sys
import zipfile
from contextlib import contextmanager

from tests.reference import ROOT

COMMIT = "a1653d8"


def unpack(folder):
    """Put that release into a folder, and tell whether this clone has it."""
    archive = folder / "release.zip"
    command = ["git", "archive", "-o", archive, COMMIT, "qtcards", "i18n", "resources"]
    if not shutil.which("git") or subprocess.call(command, cwd=ROOT, stderr=subprocess.DEVNULL):
        return False
    with zipfile.ZipFile(archive) as files:
        files.extractall(folder)
    return True


@contextmanager
def python_in(folder, *args):
    """Run Python with the QtCards of a folder, and kill it afterwards."""
    command = [sys.executable, *map(str, args)]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield process
        finally:
            process.kill()
