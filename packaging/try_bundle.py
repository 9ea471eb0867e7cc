"""Fail unless a frozen program starts and loads its outputs: `python try_bundle.py PROGRAM`."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        env, log = {**os.environ, "QTCARDS_HOME": home}, Path(home, "errors.log")
        code = subprocess.call([sys.argv[1], "doctor"], env=env, stdout=subprocess.DEVNULL)
        sys.exit(log.read_text("utf-8") if log.exists() else code)
