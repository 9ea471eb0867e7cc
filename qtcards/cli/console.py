"""What the commands print, and how they fail."""

import io
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final

from typing_extensions import override

from qtcards import __version__
from qtcards.table.set_up import random_seed
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr

BAR: Final = "{percentage:3.0f}% |{bar}| {n}/{total} {remaining}"  # for tqdm, without its words


class Failure(Exception):
    """A command cannot do its job. The message is for the user, unless all has been said."""

    exit_code = 1


class UsageError(Failure):
    """A command, option or value is wrong."""

    exit_code = 2

    @override
    def __str__(self) -> str:
        # i18n: Command line. Follows every complaint about a command or an option.
        return sentences(super().__str__(), tr("See qtcards --help."))


def prepare() -> None:
    """Print UTF-8 and bare line feeds on every system, since scripts read the results."""
    # A windowed program on Windows has no streams.
    sys.stdout, sys.stderr = (stream or io.StringIO() for stream in (sys.stdout, sys.stderr))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")


def warn(message: str) -> None:
    """Tell the user something that is not a result."""
    print(f"qtcards: {message}", file=sys.stderr)


@contextmanager
def progress() -> Iterator[Callable[[int, int], None]]:
    """Yield a way to say how many of how many are done. A terminal shows that as a bar."""
    if not sys.stderr.isatty():
        yield lambda _done, _total: None
        return
    from tqdm import tqdm  # slow to import

    with tqdm(total=1, leave=False, delay=0.2, bar_format=BAR) as bar:

        def advance(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        yield advance


def seed_of(given: int | None, *, quiet: bool | None) -> int:
    """Return the seed that was given, or a random one, which is then named unless `quiet`."""
    seed = given or random_seed()
    if given is None and not quiet:
        # i18n: Command line. Names the random deal, so that it can be repeated.
        warn(tr("The seed is {seed}.", seed=str(seed)))
    return seed


def to_json(value: object, *, indent: int | None = None) -> str:
    """Write JSON with its text as it is. Printing escapes a lone surrogate as JSON would."""
    separators = (",", ": " if indent else ":")
    return json.dumps(value, ensure_ascii=False, separators=separators, indent=indent)


def report(**results: object) -> None:
    """Print results as JSON, after the name of the program."""
    print(to_json({"generator": f"qtcards {__version__}", **results}, indent=2))
