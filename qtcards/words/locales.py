"""Languages and locales. Babel is slow to import, so each function that needs it does that."""

import locale
import os
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from babel import Locale

_CODE: Final = re.compile(r"([a-z]{2,3})((?:_[a-z0-9]{2,8}){0,3})(@[a-z]{1,12})?")
# As Babel has them, which would load a whole locale for each.
_OWN_NAMES: Final = {"en": "English", "ja": "日本語"}
_MODIFIERS: Final = {"latin": "Latn", "cyrillic": "Cyrl", "devanagari": "Deva"}
# What Windows saves text in when that is not Unicode, by language or else by script.
_CODE_PAGES: Final = {
    "cp874": "Thai",
    "cp932": "Jpan",
    "cp949": "Kore",
    "cp950": "Hant",
    "gb18030": "Hans",
    "cp1251": "Cyrl",
    "cp1253": "Grek",
    "cp1255": "Hebr",
    "cp1256": "Arab",
    "cp1250": "bs cs hr hu pl ro sk sl sq sr",
    "cp1254": "az tr uz",
    "cp1257": "et lt lv",
}
_DOS_CODE_PAGES: Final = {
    "cp1250": "cp852",
    "cp1251": "cp866",
    "cp1252": "cp850",
    "cp1253": "cp737",
    "cp1254": "cp857",
    "cp1255": "cp862",
    "cp1256": "cp720",
    "cp1257": "cp775",
}


def preferred() -> list[str]:
    """Return the names of the locales that the user has asked the system for, the best first."""
    listed = os.environ.get("LANGUAGE", "").split(":")
    named = (os.environ.get(variable, "") for variable in ("LC_ALL", "LC_MESSAGES", "LANG"))
    real = (name for name in named if name.partition(".")[0] not in ("", "C", "POSIX"))
    return [name for name in (*listed, next(real, "") or _of_the_system()) if name]


def _of_the_system() -> str:
    if sys.platform == "win32":
        import ctypes

        name = ctypes.create_unicode_buffer(85)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(name, len(name))
        return name.value
    with suppress(ValueError):
        return locale.getlocale()[0] or ""
    return ""


def tidy(code: str) -> str | None:
    """Write `pt-br` as `pt_BR`. Return `None` for what is no language's code."""
    found = _CODE.fullmatch(re.sub(r"\.[^@]*", "", code.strip()).replace("-", "_").lower())
    if found is None:
        return None
    parts = (part.upper() if len(part) < 4 else part.title() for part in found[2].split("_")[1:])
    return "_".join([found[1], *parts]) + (found[3] or "")


def language_of(code: str) -> str:
    """Return the `pt` of `pt_BR`."""
    return re.split("[_@]", code)[0]


def code_of(name: str) -> str | None:
    """Return the code for a code, for a language's name, or for Windows' `Portuguese_Brazil`."""
    words = re.fullmatch(r"(.+?)(?: \((.+)\))?(?:_(.+?))?(?:\.\w+)?", name.strip().casefold())
    if (code := tidy(name)) or not words or words[1] in ("c", "posix"):
        return code
    codes = [names.get(word) for names, word in zip(_codes_by_name(), words.groups(), strict=True)]
    return codes[0] and "_".join(filter(None, codes))


def language_called(name: str) -> str | None:
    """Return the code for the whole name of a language, such as `French` or `English (UK)`."""
    languages, scripts, territories = _codes_by_name()
    language, _, variety = (part.strip(" )") for part in name.casefold().partition("("))
    code = languages.get(language)
    is_whole = len(variety) in (0, 2) or variety in scripts or variety in territories
    return language_of(code) if code and is_whole and nearest(code) else None


@cache
def _codes_by_name() -> list[dict[str, str]]:
    """Map the English and Japanese names of languages, of scripts and of countries to codes."""
    from babel import Locale

    both = Locale("ja"), Locale("en")
    return [
        {name.casefold(): code for each in both for code, name in getattr(each, kind).items()}
        for kind in ("languages", "scripts", "territories")
    ]


def best_match(wanted: str, offered: Iterable[str]) -> str | None:
    """Choose among codes the one that serves a reader of `wanted`: same language, same script."""
    language = language_of(wanted)
    related = [code for code in offered if language_of(code) == language]
    if related in ([], [language]):
        return language if related else None
    script, territory, modifier = _parts(wanted)

    def closeness(code: str) -> tuple[bool, ...]:
        has = _parts(code)
        return code == wanted, has[0] == script, has[2] == modifier, has[1] == territory, not has[1]

    readable = (code for code in related if code == language or _parts(code)[0] == script)
    return max(readable, key=closeness, default=None)


def _parts(code: str) -> tuple[str | None, str | None, str]:
    """Return a code's script, which Babel knows if it is not written, its country and modifier."""
    from babel.core import get_global, parse_locale

    (code, _, modifier), likely = code.partition("@"), get_global("likely_subtags")
    language, territory, script = language_of(code), None, None
    with suppress(ValueError):
        territory, script = parse_locale(code)[1:3]
    usual = likely.get(f"{language}_{territory}") or likely.get(language, language)
    return script or _MODIFIERS.get(modifier) or parse_locale(usual)[2], territory, modifier


def code_page(name: str) -> str:
    """Return the encoding that Windows uses in a locale for text that is not Unicode."""
    code = code_of(name) or "en"
    marks = {language_of(code), _parts(code)[0]}
    return next((page for page, used in _CODE_PAGES.items() if marks & {*used.split()}), "cp1252")


def code_pages(language: str) -> list[str]:
    """List what the text of a user with an interface in `language` may be in, if not Unicode."""
    own = {code_page(name) for name in (language, *preferred())}
    # A short list in Japanese or Turkish passes for Western signs, if those are on offer.
    western = [] if own & {"cp932", "cp1254"} else ["cp1252"]
    return sorted({*own, "cp932", *western})


def dos_code_page(windows: str) -> str:
    """Return the encoding in which Explorer names the files of a zip, for that of its text."""
    return _DOS_CODE_PAGES.get(windows, windows)


def nearest(code: str) -> "Locale | None":
    """Return a language's locale; failing that, the one without its country."""
    from babel import Locale, UnknownLocaleError

    for each in (code.partition("@")[0], language_of(code)):
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse(each)
    return None


def english() -> "Locale":
    """Return the locale for languages that have none."""
    from babel import Locale

    return Locale("en")


def own_name(code: str) -> str:
    """Return a language's name as its own speakers write it."""
    if code in _OWN_NAMES:
        return _OWN_NAMES[code]
    found = nearest(code)
    name = (found and found.get_display_name()) or code
    name = name[0].upper() + name[1:]
    return name if not found or str(found) == code else f"{name} [{code}]"
