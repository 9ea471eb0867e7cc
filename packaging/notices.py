"""Gather the licences of all that is installed here: `python notices.py FOLDER`."""

import json
import re
import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

# These only build the bundle. PyInstaller's own start-up code is in it.
NOT_BUNDLED = {
    "pip",
    "setuptools",
    "altgraph",
    "packaging",
    "pyinstaller-hooks-contrib",
    "pefile",
    "pywin32-ctypes",
}
ELSEWHERE = {
    "LICENSE.unicode": "Unicode",
    "openmoji/LICENSE": "OpenMoji",
    "tweetnacl/LICENSE": "TweetNaCl",
}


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
    _gather_from_conda(folder)


def _gather_from_conda(folder: Path) -> None:
    """Add those of the libraries, such as OpenSSL, that a Python from conda keeps as packages."""
    bundled = {path.name.lower() for path in folder.parent.glob("_internal/*.dll")}
    for record in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if bundled & {Path(file).name.lower() for file in package["files"]}:
            licences = Path(package["extracted_package_dir"], "info", "licenses")
            shutil.copytree(licences, folder / package["name"], dirs_exist_ok=True)


def _copy(file: Path, folder: Path, otherwise_in: str = "") -> None:
    folder.mkdir(exist_ok=True)
    shutil.copy(file if file.exists() else Path(otherwise_in, file.name), folder)


if __name__ == "__main__":
    gather(Path(sys.argv[1]))
