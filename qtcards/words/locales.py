"""What Babel knows of a language. It is slow to import, so each function does that itself."""

import re
from contextlib import suppress
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from babel import Locale

_CODE: Final = re.compile(r"([a-z]{2,3})((?:_[a-z0-9]{2,8}){0,3})(@[a-z]{1,12})?")


def tidy(code: str) -> str | None:
    """Write `pt-br` as `pt_BR`. Return `None` for what is no language's code."""
    found = _CODE.fullmatch(re.sub(r"\.[^@]*", "", code.strip()).replace("-", "_").lower())
    if found is None:
        return None
    parts = (part.upper() if len(part) < 4 else part.title() for part in found[2].split("_")[1:])
    return "_".join([found[1], *parts]) + (found[3] or "")


def nearest(code: str) -> "Locale | None":
    """Return a language's locale; failing that, the one without its country."""
    from babel import Locale, UnknownLocaleError

    for each in (code.partition("@")[0], re.split("[_@]", code)[0]):
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse(each)
    return None


def english() -> "Locale":
    """Return the locale for languages that have none."""
    from babel import Locale

    return Locale("en")


def own_name(code: str) -> str:
    """Return a language's name as its own speakers write it."""
    found = nearest(code)
    name = (found and found.get_display_name()) or code
    name = name[0].upper() + name[1:]
    return name if not found or str(found) == code else f"{name} [{code}]"
