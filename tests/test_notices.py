"""A bundle's licences: each file is accounted for, and each library has its text and may ship."""

import csv
import json
import re
import shutil
import tomllib
from importlib import import_module, metadata

import pytest
from packaging.requirements import Requirement

from tests.reference import ROOT

ELF = b"\x7fELF"


@pytest.fixture
def notices(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return import_module("notices")


class Build:
    """Made-up wheels, and a bundle of their files."""

    def __init__(self, folder, notices):
        self.site, self.bundle, self._notices = folder / "site", folder / "bundle", notices
        self.sources, self.packages = {}, []

    def install(self, name, files, licence="MIT", notes=None):
        info = f"{name}-1.dist-info"
        header = f"Name: {name}\nVersion: 1\n" + f"License-Expression: {licence}\n" * bool(licence)
        notes = {"licenses/LICENSE": f"Of {name}"} if notes is None else notes
        notes = {f"{info}/{n}": t.encode() for n, t in {"METADATA": header, **notes}.items()}
        for path, data in {**files, **notes}.items():
            write(self.site / path, data)
        write(self.site / info / "RECORD", "".join(f"{p},,\n" for p in [*files, *notes]).encode())
        self.packages.append(metadata.Distribution.at(self.site / info))
        for path in files:
            self.ship(path, self.site / path)

    def ship(self, path, source):
        write(self.bundle / "_internal" / path, source.read_bytes())
        self.sources[f"_internal/{path}"] = [str(source)]

    def gather(self):
        self._notices.gather(self.bundle, self.sources, self.packages)
        return self.bundle / "licences"


def write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def rows(path):
    return [*csv.reader(path.read_text("utf-8").splitlines())][1:]


def with_crates(**licences):
    crates = [
        {"name": name, "version": "1.0.0", "purl": f"pkg:cargo/{name}", "scope": "required"}
        | {"author": f"Maker of {name}", "licenses": [{"expression": licence}]}
        for name, licence in licences.items()
    ]
    return {"licenses/LICENSE": "Its own", "sboms/a.json": json.dumps({"components": crates})}


@pytest.fixture
def build(tmp_path, notices):
    return Build(tmp_path, notices)


def test_texts_of_one_name_are_all_kept(build):
    notes = {f"licenses/{folder}LICENSE": f"Of {folder}" for folder in ("", "a/", "b/", "b/c/")}
    build.install("many", {"many/data/LICENSE": b"Of the data"}, notes=notes)
    kept = {path.read_text("utf-8") for path in build.gather().glob("many/**/LICENSE")}
    assert kept == {*notes.values(), "Of the data"}


def test_a_library_in_a_wheel_brings_its_own_text(build):
    build.install("pi_heif", {"libstdc++-6-ab12.dll": b"MZ"})
    folder = build.gather()
    assert rows(folder / "files.csv") == [
        ["_internal/libstdc++-6-ab12.dll", "GCC runtime; pi-heif"]
    ]
    assert "RUNTIME LIBRARY EXCEPTION" in (folder / "texts/GCC-runtime.txt").read_text("utf-8")
    assert (folder / "standard/GPL-3.0.txt").exists()


@pytest.mark.parametrize(
    ("wheel", "complaint"),
    [
        ({"files": {"pillow.libs/libx265-ab12.so.1": ELF}}, "what is in .*libx265"),
        ({"files": {"PySide6/Qt6Charts.dll": b"MZ"}}, "what is in .*Qt6Charts"),
        ({"files": {"PySide6/avcodec-63.dll": b"MZ"}}, "what is in .*avcodec"),
        ({"files": {"_other.pyd": b"MZ"}}, "what is in .*_other"),
        ({"files": {"nacl/_sodium.so": ELF}}, "licence of libsodium"),
        ({"licence": "GPL-3.0-only"}, "cannot ship"),
        ({"licence": ""}, "no License-Expression"),
        ({"notes": {}}, "no licence text"),
        ({"notes": with_crates(fine="MIT", bound="LGPL-2.1-or-later")}, "crate bound is under"),
        (
            {"files": {"iroh/iroh_ffi.dll": rb"MZ registry\src\index-1\hidden-1.2.3\src\lib.rs"}},
            "does not list: hidden-1.2.3",
        ),
    ],
)
def test_the_build_stops(build, notices, wheel, complaint):
    build.install("new", **{"files": {"new/data.txt": b""}, **wheel})
    with pytest.raises(notices.NoticeError, match=complaint):
        build.gather()


@pytest.mark.parametrize("has_source", [False, True])
def test_the_build_stops_at_a_file_of_nobodys(build, notices, tmp_path, has_source):
    write(tmp_path / "stray.txt", b"")
    build.ship("stray.txt", tmp_path / "stray.txt")
    if not has_source:
        build.sources.clear()
    with pytest.raises(notices.NoticeError, match=r"stray\.txt comes from no package"):
        build.gather()


def test_a_crate_has_its_own_text_or_says_that_it_has_not(build):
    notes = with_crates(tokio="MIT", rare="MIT", dual="MIT OR Apache-2.0")
    build.install("rusty", {"rusty/data.txt": b""}, notes=notes)
    dual, rare, tokio = (build.gather() / "rusty/CRATES.txt").read_text("utf-8").split("=" * 80)
    assert "Tokio Contributors" in tokio
    assert all(words in rare for words in ("Maker of rare", "standard/MIT.txt", "could not be had"))
    assert "standard/Apache-2.0.txt" in dual
    assert "could not be had" not in dual + tokio


def test_the_lists_are_compared_with_the_bundle(build, notices):
    build.install("one", {"one/a.txt": b"", "one/b.txt": b""})
    folder = build.gather()
    assert notices.differences(build.bundle) == []
    (build.bundle / "_internal/one/a.txt").rename(build.bundle / "_internal/one/c.txt")
    shutil.rmtree(folder / "one")
    assert notices.differences(build.bundle) == [
        "_internal/one/c.txt is not listed.",
        "_internal/one/a.txt is listed, and missing.",
        "The text one/licenses/LICENSE is missing.",
    ]
    (folder / "libraries.csv").write_text("library,texts\n")
    assert "one has no licence." in notices.differences(build.bundle)


@pytest.mark.parametrize(
    ("expression", "taken"),
    [
        ("GPL-2.0-only OR LGPL-3.0-only", ("LGPL-3.0-only",)),
        ("MIT/Apache-2.0", ("Apache-2.0",)),
        ("(MIT OR Apache-2.0) AND Unicode-3.0", ("Apache-2.0", "Unicode-3.0")),
        ("GPL-3.0-only AND MIT OR Zlib", ("Zlib",)),
        ("Apache-2.0 WITH LLVM-exception OR MIT", ("MIT",)),
    ],
)
def test_of_several_licences_one_that_we_can_meet_is_taken(notices, expression, taken):
    assert notices.choose("It", expression) == taken


def test_each_text_that_is_named_is_there_and_no_other(notices):
    libraries, whole = notices.TABLE["libraries"], import_module("licensing").WHOLE
    named = {text for entry in libraries.values() for text in entry.get("texts", ())}
    named |= {text for each in notices.TABLE["without_text"].values() for text in each}
    named |= set(
        re.findall(r"licences\\(texts\S+)", (ROOT / "packaging/installer.nsi").read_text())
    )
    assert {text.replace("\\", "/") for text in named} == {
        f"texts/{path.name}" for path in notices.TEXTS.glob("texts/*")
    }
    for text in notices.standard_texts(whole, only_if_whole=True):
        assert (notices.TEXTS / text).stat().st_size > 1000
    assert all(notices.choose(name, entry["licence"]) for name, entry in libraries.items())


def needed(requirements):
    for each in map(Requirement, requirements):
        if not each.marker or each.marker.evaluate({"extra": ""}):
            yield each.name
            yield from needed(metadata.requires(each.name) or ())


def test_each_real_dependency_and_crate_has_a_text_and_may_be_shipped(notices, tmp_path):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    libraries = []
    for package in map(metadata.distribution, {*needed(project["dependencies"])}):
        libraries.append(own := notices.copy_package(package, tmp_path))
        (folder := tmp_path / own.name).mkdir(exist_ok=True)
        libraries += notices.crates.gather(package, [f.locate() for f in package.files], folder)
    assert {"pillow", "cffi", "tiny-skia (Rust)"} <= {each.name for each in libraries}
    for text in {text for each in libraries for text in each.texts}:
        assert (tmp_path / text).exists() or (notices.TEXTS / text).exists()
