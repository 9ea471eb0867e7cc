"""The licences of the Rust crates in a wheel, which its bill of materials only names."""

import json
import re
import tomllib
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import Any, Final

from licensing import LINKABLE, TEXTS, WHOLE, Library, NoticeError, choose, standard_texts

# A crate that can panic leaves the path of its source in the library.
SOURCE_PATH: Final = re.compile(rb"registry[/\\]src[/\\][\w.-]+[/\\]([\w-]+-\d+\.\d[\w.+-]*)[/\\]")
OWN_TEXTS: Final = tomllib.loads((TEXTS / "crates.toml").read_text("utf-8"))
NO_OWN_TEXT: Final = (
    "Its own licence file could not be had, only its authors and the standard text."
)


def listed(package: metadata.Distribution) -> Iterator[dict[str, Any]]:
    """Yield the crates of a wheel's CycloneDX file, without those that only build it."""
    for file in package.files or ():
        if file.match("*.dist-info/sboms/*.json"):
            for crate in json.loads(file.read_binary()).get("components", ()):
                if crate.get("purl", "").startswith("pkg:cargo/") and crate["scope"] != "excluded":
                    yield crate


def gather(package: metadata.Distribution, files: Iterable[Path], folder: Path) -> list[Library]:
    """Write `CRATES.txt` into a package's folder, after comparing its list with its `files`."""
    crates = {f"{crate['name']}-{crate['version']}": crate for crate in listed(package)}
    for file in files:
        if file.suffix in (".so", ".dll", ".pyd", ".dylib"):
            found = {name.decode() for name in SOURCE_PATH.findall(file.read_bytes())}
            if unlisted := ", ".join(sorted(found - crates.keys())):
                raise NoticeError(
                    f"{file.name} has crates that its wheel does not list: {unlisted}"
                )
    described = [_describe(crates[key], f"{folder.name}/CRATES.txt") for key in sorted(crates)]
    if described:
        text = f"\n\n{'=' * 80}\n".join(notice for _, notice in described)
        (folder / "CRATES.txt").write_text(f"{text}\n", "utf-8")
    return [library for library, _ in described]


def _describe(crate: dict[str, Any], place: str) -> tuple[Library, str]:
    name, version = crate["name"], crate["version"]
    stated = " AND ".join(f"({each['expression']})" for each in crate.get("licenses", ()))
    licences = choose(f"The crate {name}", stated or "NOASSERTION", LINKABLE)
    own = OWN_TEXTS.get(name)
    standard = standard_texts(licences, only_if_whole=bool(own))
    sources = [each["url"] for each in crate.get("externalReferences", ()) if each["type"] == "vcs"]
    lines = [
        f"{name} {version}",
        f"By: {crate.get('author') or f'the authors of {name}'}",
        *(f"Source: {url}" for url in sources),
        f"Used under: {' AND '.join(licences)}",
        *(f"See: {text}" for text in standard),
    ]
    if own:
        lines += [f"The text of {own['from']}:", "", own["text"].rstrip()]
    elif not WHOLE.keys() >= set(licences):
        lines.append(NO_OWN_TEXT)
    return Library(f"{name} (Rust)", version, licences, (place, *standard)), "\n".join(lines)
