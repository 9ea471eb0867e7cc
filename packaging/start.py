"""The bundle's first lines."""

import multiprocessing
import os
import sys
from pathlib import Path

if __name__ == "__main__":
    multiprocessing.freeze_support()
    # The programs that we start, such as a file manager, must not load our copy of Qt.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ["LD_LIBRARY_PATH_ORIG"]
    if Path(sys.executable).with_name("portable.txt").exists():
        os.environ.setdefault("QTCARDS_HOME", str(Path(sys.executable).with_name("data")))

    if sys.argv[1:] == ["--self-test"]:
        import self_test

        self_test.main()
        sys.exit()

    from qtcards.cli import main

    sys.exit(main())
