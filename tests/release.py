"""The code of each release that wrote a version 1, from the history of this clone."""

import shutil
import subprocess
import sys
import zipfile
from contextlib import contextmanager

from tests.reference import ROOT

COMMIT = "a1653d8"
WITH_DECKS = "59d2167"  # It added profiles, decks and Dobble together.


def unpack(folder, commit=COMMIT):
    """Put a release into a folder, and tell whether this clone has it."""
    archive = folder / "release.zip"
    command = ["git", "archive", "-o", archive, commit, "qtcards", "i18n", "resources"]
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
