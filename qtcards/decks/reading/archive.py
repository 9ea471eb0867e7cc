"""The files in a zip, under the names that whoever zipped them saw."""

import io
import re
import unicodedata
import zipfile
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path, PurePosixPath
from typing import Final

from typing_extensions import override

from qtcards.decks.pictures import Flaw, FlawedError
from qtcards.storage import files
from qtcards.words import locales, translator

_ENCRYPTED: Final = 0x1
_NAMED_IN_UTF8: Final = 0x800
# Only with these does zipfile stop unpacking at the size that it is asked for.
_METHODS: Final = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
# What Finder and Explorer put beside a user's files.
_LITTER: Final = re.compile(r"(?i)(^|/)(__MACOSX/|\._|(\.DS_Store|Thumbs\.db|desktop\.ini)$)")


class Archive(Mapping[str, bytes]):
    """Each file by its path. It is unpacked when it is asked for, which raises `FlawedError`.

    The zip is not kept open, since Windows would then let nobody move it.
    """

    def __init__(self, source: Path | bytes) -> None:
        """List the files. A damaged zip can raise almost anything."""
        self._source = source
        self._members: dict[str, zipfile.ZipInfo] = {}
        with self._open() as archive:
            members = archive.infolist()
        for path, member in zip(_paths(members), members, strict=True):
            if not (path.endswith("/") or _LITTER.search(path)):
                self._members[self._unused(PurePosixPath(path))] = member

    def size(self, path: str) -> int:
        """Return how large a file is once it is unpacked."""
        return self._members[path].file_size

    @override
    def __getitem__(self, path: str) -> bytes:
        member = self._members[path]
        if member.flag_bits & _ENCRYPTED or member.compress_type not in _METHODS:
            raise FlawedError(Flaw.SEALED)
        try:
            with self._open() as archive, archive.open(member) as file:
                return file.read(member.file_size + 1)
        except Exception as error:  # A damaged zip can make its reader raise almost anything.
            raise FlawedError(Flaw.BROKEN) from error

    @override
    def __contains__(self, path: object) -> bool:
        return path in self._members

    @override
    def __iter__(self) -> Iterator[str]:
        return iter(self._members)

    @override
    def __len__(self) -> int:
        return len(self._members)

    def _open(self) -> zipfile.ZipFile:
        source = self._source
        return zipfile.ZipFile(source if isinstance(source, Path) else io.BytesIO(source))

    def _unused(self, path: PurePosixPath) -> str:
        """Give a number to a path that the zip holds twice."""
        tried = (path.with_stem(f"{path.stem} ({n})") if n > 1 else path for n in count(1))
        return next(each for each in map(str, tried) if each not in self._members)


def _paths(members: list[zipfile.ZipInfo]) -> list[str]:
    """Decode the names that do not say their encoding, all at once so that there is more to go by.

    Finder writes those in UTF-8, and Explorer in a code page of DOS.
    """
    paths = [each.orig_filename.replace("\n", " ") for each in members]
    unmarked = [at for at, each in enumerate(members) if not each.flag_bits & _NAMED_IN_UTF8]
    data = "\n".join(paths[at] for at in unmarked).encode("cp437")
    code_pages = map(locales.dos_code_page, locales.code_pages(translator.current().language))
    text, _ = files.decode(data, code_pages, one_language=True)
    for at, path in zip(unmarked, text.split("\n"), strict=False):
        paths[at] = path
    # In code page 932 a backslash may be half of a letter, so it counts only now.
    return [unicodedata.normalize("NFC", path).replace("\\", "/") for path in paths]
