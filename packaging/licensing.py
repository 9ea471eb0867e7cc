"""Which licences let an MIT program ship a library, by their SPDX names."""

import ast
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Final, NamedTuple

TEXTS: Final = Path(__file__).resolve().with_name("licences")

# Each of these is the same text for all who use it, so the one in `licences/standard` will do.
WHOLE: Final = {
    "Apache-2.0": ["Apache-2.0"],
    "CC0-1.0": ["CC0-1.0"],
    "Unlicense": ["Unlicense"],
    "CDLA-Permissive-2.0": ["CDLA-Permissive-2.0"],
    "MPL-2.0": ["MPL-2.0"],
    "LGPL-2.1-or-later": ["LGPL-2.1"],
    "LGPL-3.0-only": ["LGPL-3.0", "GPL-3.0"],
    "LGPL-3.0-or-later": ["LGPL-3.0", "GPL-3.0"],
    "GPL-3.0-or-later WITH GCC-exception-3.1": ["GPL-3.0"],
}
# These ask only that their notice goes along. Where there is a choice, the first is taken.
PERMISSIVE: Final = (
    *("Apache-2.0", "CC0-1.0", "Unlicense", "MIT", "MIT-0", "MIT-CMU", "0BSD", "BSD-2-Clause"),
    *("BSD-3-Clause", "ISC", "Zlib", "X11", "PSF-2.0", "Unicode-3.0", "Unicode-DFS-2016", "IJG"),
    *("Libpng", "libtiff", "FTL", "bzip2-1.0.6", "SunPro", "CDLA-Permissive-2.0"),
)
# MPL also asks that we say where the source of its own files is, which the README does.
LINKABLE: Final = (*PERMISSIVE, "MPL-2.0")
ALLOWED: Final = (
    *LINKABLE,
    # Only for a separate file that the user can replace, and so for no Rust crate.
    *("LGPL-2.1-or-later", "LGPL-3.0-only", "LGPL-3.0-or-later", "CC-BY-SA-4.0"),
    # Each exception lets a program under any licence include the library.
    "GPL-3.0-or-later WITH GCC-exception-3.1",
    "GPL-2.0-or-later WITH Bootloader-exception",
    "LicenseRef-Microsoft-Visual-C-Runtime",
)


class NoticeError(Exception):
    """Something in the bundle has no licence text, or a licence that we cannot meet."""


class Library(NamedTuple):
    """A line of a bundle's list. Its `texts` are paths in the `licences` folder."""

    name: str
    version: str
    licences: tuple[str, ...]
    texts: tuple[str, ...]


def choose(name: str, expression: str, allowed: Sequence[str] = ALLOWED) -> tuple[str, ...]:
    """Return the licences under which we take a library, given its SPDX expression."""

    def as_python(word: re.Match[str]) -> str:
        return word[0].lower() if word[0] in ("AND", "OR") else repr(word[0])

    def ways(node: ast.expr) -> list[tuple[str, ...]]:
        if not isinstance(node, ast.BoolOp):
            return [(licence,)] if (licence := ast.literal_eval(node)) in allowed else []
        parts = [ways(value) for value in node.values]
        if isinstance(node.op, ast.Or):
            return sorted((way for part in parts for way in part), key=rank)
        return [tuple(each for part in parts for each in part[0])] if all(parts) else []

    def rank(way: tuple[str, ...]) -> int:
        return max(map(allowed.index, way))

    source = re.sub(r"[\w.+-]+( WITH [\w.-]+)?", as_python, expression.replace("/", " OR "))
    if found := ways(ast.parse(source.strip(), mode="eval").body):
        return found[0]
    raise NoticeError(f"{name} is under {expression}, which QtCards cannot ship.")


def standard_texts(licences: Iterable[str], *, only_if_whole: bool) -> list[str]:
    """Name the standard texts. Those that are not whole lack the line of the copyright holder."""
    names = (WHOLE.get(each, [] if only_if_whole else [each]) for each in licences)
    return [f"standard/{name}.txt" for each in names for name in each]
