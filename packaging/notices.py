"""Gather the licences of all that is installed here: `python notices.py FOLDER`."""

import re
import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

# These only build the bundle. PyInstaller's own start-up code is in it.
NOT_BUNDLED = {"pip", "setuptools", "altgraph", "packaging", "pyinstaller-hooks-contrib"}
ELSEWHERE = {"LICENSE.unicode": "Unicode", "openmoji/LICENSE": "OpenMoji"}


def gather(folder: Path) -> None:
    """Fill a folder. Raises `LookupError` for a package that names no licence."""
    shutil.copytree(Path(__file__).with_name("licences"), folder, dirs_exist_ok=True)
    _copy(Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), folder / "Python", sys.base_prefix)
    for package in metadata.distributions():
        if package.name.lower() in NOT_BUNDLED:
            continue
        found = [
            file
            for file in package.files or ()
            if re.search(r"(?i)\.dist-info/(sboms/|.*(licen[sc]e|copying|notice))", file.as_posix())
            or file.as_posix().endswith(tuple(ELSEWHERE))
        ]
        if not found:
            raise LookupError(package.name)
        for file in found:
            names = (name for end, name in ELSEWHERE.items() if file.as_posix().endswith(end))
            _copy(Path(file.locate()), folder / next(names, package.name))


def _copy(file: Path, folder: Path, otherwise_in: str = "") -> None:
    folder.mkdir(exist_ok=True)
    shutil.copy(file if file.exists() else Path(otherwise_in, file.name), folder)


if __name__ == "__main__":
    gather(Path(sys.argv[1]))
