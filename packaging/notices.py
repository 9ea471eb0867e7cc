"""Write a bundle's `licences` folder: `python notices.py BUNDLE SOURCES`.

`SOURCES` is the file in which `qtcards.spec` has noted what each file of the bundle was made
from. A file belongs to the package that installed its source, and also to each entry of
`licences/libraries.toml` that names it. Compiled files must be named there, since a wheel's
licence seldom covers what its makers have linked in.
"""

import csv
import json
import os
import re
import shutil
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path, PurePath
from typing import Final

import crates
from licensing import TEXTS, Library, NoticeError, choose, standard_texts

TABLE: Final = tomllib.loads((TEXTS / "libraries.toml").read_text("utf-8"))
NOTICE: Final = re.compile(
    r"(?i)\.dist-info/licenses/|(^|/)(licen[sc]e|copying|notice|authors)[^/]*(?<!\.py)(?<!\.pyc)"
    r"(?<!\.gz)(?<!\.zst)$"
)
# How programs and libraries begin on Linux, Windows and macOS.
COMPILED: Final = (b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")
PYTHON: Final = "Python"


def package_name(package: metadata.Distribution) -> str:
    """Return the name as pip compares it."""
    return re.sub(r"[-_.]+", "-", package.name).lower()


def files_of(bundle: Path) -> list[str]:
    """List a bundle's files, without its links and its licences."""
    paths = (path for path in bundle.rglob("*") if path.is_file() and not path.is_symlink())
    names = (path.relative_to(bundle).as_posix() for path in paths)
    return sorted(name for name in names if not name.startswith("licences/"))


class Owners:
    """Knows which package has installed a file."""

    def __init__(self, packages: Iterable[metadata.Distribution]) -> None:
        self._names: dict[str, str] = {}
        for package in packages:
            site, name = Path(str(package.locate_file(""))).resolve(), package_name(package)
            for file in package.files or ():
                self._names[os.path.normcase(os.path.normpath(site / file))] = name

    def of(self, source: str) -> str | None:
        """Name the package. A file of Python's library is `PYTHON`'s."""
        path = Path(source).resolve()
        if name := self._names.get(os.path.normcase(path)):
            return name
        if path.parent == TEXTS.parent:
            return "qtcards"
        is_standard = path.is_relative_to(Path(sysconfig.get_path("stdlib")).resolve())
        return PYTHON if is_standard and "site-packages" not in path.parts else None


def names_in(bundle: Path, file: str, owners: set[str | None]) -> set[str]:
    """Name the packages and libraries in a file, given the owners of its sources."""
    named = {name for name, entry in TABLE["libraries"].items() if _matches(entry["files"], file)}
    with (bundle / file).open("rb") as opened:
        is_compiled = opened.read(4).startswith(COMPILED)
    if is_compiled and not named and not _matches(TABLE["own_code"], file):
        raise NoticeError(f"libraries.toml does not say what is in {file}.")
    # Python's own libraries lie in a different place in each of its distributions.
    is_pythons = is_compiled and len(owners) == 1 and _matches(TABLE["beside_python"], file)
    if not owners or (None in owners and not is_pythons):
        raise NoticeError(f"{file} comes from no package that is installed here.")
    return named | {owner for owner in owners if owner}


def _matches(patterns: list[str], file: str) -> bool:
    return any(re.match(each, file.removeprefix("_internal/"), re.IGNORECASE) for each in patterns)


def copy_package(package: metadata.Distribution, folder: Path) -> Library:
    """Copy each notice of a wheel, with its path, so that none takes another's place."""
    name, texts = package_name(package), []
    for file in package.files or ():
        if NOTICE.search(file.as_posix()):
            inside = re.sub(r"^[^/]*\.dist-info/", "", file.as_posix())
            texts.append(_copy(Path(file.locate()), folder, f"{name}/{inside}"))
    stated = package.metadata.json.get("license_expression") or TABLE["packages"].get(name)
    if not stated:
        raise NoticeError(f"{name} has no License-Expression. Add its licence to libraries.toml.")
    if name in TABLE["without_text"]:
        texts += _copy_ours([*TABLE["without_text"][name]], folder)
    licences = choose(name, str(stated))
    texts += _copy_ours(standard_texts(licences, only_if_whole=True), folder)
    if not texts:
        raise NoticeError(f"The wheel of {name} has no licence text.")
    return Library(name, package.version, licences, tuple(texts))


def copy_library(name: str, folder: Path) -> Library:
    """Copy the texts of an entry of the table, and check those that a wheel should bring."""
    entry = TABLE["libraries"][name]
    licences = choose(name, entry["licence"])
    texts = _copy_ours([*entry.get("texts", ())], folder)
    texts += _copy_ours(standard_texts(licences, only_if_whole=True), folder)
    for text, words in entry.get("in_wheel", {}).items():
        if not ((folder / text).exists() and words.encode() in (folder / text).read_bytes()):
            raise NoticeError(f'The licence of {name}, with "{words}", is not in {text}.')
        texts.append(text)
    if not texts:
        raise NoticeError(f"{name} has no licence text.")
    return Library(name, "", licences, tuple(texts))


def _copy_ours(texts: Iterable[str], folder: Path) -> list[str]:
    return [_copy(TEXTS / text, folder, text) for text in texts]


def _copy(source: Path, folder: Path, name: str) -> str:
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, folder / name)
    return name


def gather(
    bundle: Path, sources: dict[str, list[str]], installed: Iterable[metadata.Distribution]
) -> None:
    """Fill the folder anew. Raises `NoticeError` for anything that may not be shipped."""
    shutil.rmtree(folder := bundle / "licences", ignore_errors=True)
    _copy_ours(["README.txt"], folder)
    packages = {package_name(package): package for package in installed}
    owners = Owners(packages.values())
    contents = {
        file: names_in(bundle, file, {*map(owners.of, sources.get(file, ()))})
        for file in files_of(bundle)
    }
    names = set().union(*contents.values())
    wheels = sorted(names & packages.keys())
    libraries = [copy_package(packages[name], folder) for name in wheels]
    libraries += [copy_library(name, folder) for name in sorted(names - packages.keys())]
    for name in wheels:
        own = [bundle / file for file, inside in contents.items() if name in inside]
        for crate in crates.gather(packages[name], own, folder / name):
            libraries.append(crate)
            _copy_ours((text for text in crate.texts if text.startswith("standard/")), folder)
    rows = (
        (it.name, it.version, " AND ".join(it.licences), "; ".join(it.texts)) for it in libraries
    )
    _write(folder / "libraries.csv", ("library", "version", "licence", "texts"), rows)
    rows_of_files = ((file, "; ".join(sorted(inside))) for file, inside in contents.items())
    _write(folder / "files.csv", ("file", "libraries"), rows_of_files)


def _write(path: Path, header: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])


def _read(path: Path, key: str, value: str) -> Iterator[tuple[str, list[str]]]:
    with path.open(encoding="utf-8", newline="") as file:
        yield from ((row[key], row[value].split("; ")) for row in csv.DictReader(file))


def differences(bundle: Path) -> list[str]:
    """Compare the lists in a bundle with what it holds, and say where they differ."""
    folder = bundle / "licences"
    listed = dict(_read(folder / "files.csv", "file", "libraries"))
    libraries = [*_read(folder / "libraries.csv", "library", "texts")]
    files, texts = set(files_of(bundle)), {text for _, each in libraries for text in each}
    undescribed = set().union(*listed.values()) - {name for name, _ in libraries}
    return [
        *(f"{file} is not listed." for file in sorted(files - listed.keys())),
        *(f"{file} is listed, and missing." for file in sorted(listed.keys() - files)),
        *(f"{name} has no licence." for name in sorted(undescribed)),
        *(
            f"The text {text} is missing."
            for text in sorted(texts)
            if not (folder / text).is_file()
        ),
    ]


def main(bundle: Path, sources: Path) -> None:
    """Gather, and stop the build if anything is left unexplained."""
    noted = json.loads(sources.read_bytes())
    try:
        named = {PurePath(file).as_posix(): made_from for file, made_from in noted.items()}
        gather(bundle, named, metadata.distributions())
    except NoticeError as error:
        sys.exit(str(error))
    sys.exit("\n".join(differences(bundle)) or None)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
