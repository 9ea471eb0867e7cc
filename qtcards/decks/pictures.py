"""A picture and a set of them, as plain data."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Final, NamedTuple, TypeAlias

ANY_LANGUAGE: Final = "*"

Progress: TypeAlias = Callable[[int, int], None]  # how many are done, of how many


class Artwork(NamedTuple):
    """A picture ready to draw: a built-in SVG, or a small PNG or JPEG."""

    data: bytes
    vector: bool
    box: tuple[float, float, float, float]  # what is not margin: x, y, width, height
    reach: float  # from the box's centre to the farthest mark, in the box's units
    digest: str  # equal for pictures that look the same


@dataclass(eq=False)
class Picture:
    """`file` is its name in its folder, or OpenMoji's code; `names` are by language.

    A name under `ANY_LANGUAGE` serves the languages that have none.
    """

    file: str
    artwork: Callable[[], Artwork]
    names: Mapping[str, str] = field(default_factory=dict)
    english: str = ""  # a built-in picture's name in the catalogs
    recording: bytes = field(default=b"", repr=False)  # samples, played in place of its name

    @property
    def is_built_in(self) -> bool:
        """Whether every copy of the program has it."""
        return bool(self.english)


class Flaw(StrEnum):
    """Why a file was skipped, or, from `NAMES_NOT_UNICODE` on, why names may be wrong."""

    EMPTY = auto()
    BROKEN = auto()
    BLANK = auto()
    UNSUPPORTED = auto()
    TOO_LARGE = auto()
    TOO_MANY_PIXELS = auto()
    TOO_LONG = auto()
    TOO_COMPLEX = auto()
    UNREADABLE = auto()
    DUPLICATE = auto()
    NO_PICTURE = auto()
    LEFT_OUT = auto()
    SEALED = auto()
    HEIC_IN_ZIP = auto()
    BAD_RECORDING = auto()
    BAD_NAMES = auto()
    NAMES_TOO_LARGE = auto()
    NAMES_NOT_UNICODE = auto()
    NAMES_UNCLEAR = auto()
    NAMES_UNMATCHED = auto()
    STRAY_QUOTE = auto()
    NO_ROW = auto()


class FlawedError(ValueError):
    """A file is no usable picture. If it is too large, `limit` is what it is over."""

    def __init__(self, flaw: Flaw, limit: int = 0) -> None:
        super().__init__(flaw, limit)
        self.flaw, self.limit = flaw, limit


class DeckError(ValueError):
    """A deck cannot be read or made. Its text says why, as a sentence."""


class SkippedFile(NamedTuple):
    """A file that was not used. The `detail` is a duplicate's twin, a limit, or a line's number."""

    file: str
    flaw: Flaw
    detail: str | int = ""


class PictureSet(NamedTuple):
    """The pictures of `folder`, or built-in ones if that is empty."""

    pictures: list[Picture]
    folder: str = ""
    skipped: tuple[SkippedFile, ...] = ()
    name: str = ""  # a deck's own, or a built-in theme


def quietly(_done: int, _total: int) -> None:
    """Be the `Progress` of work that nobody watches."""
