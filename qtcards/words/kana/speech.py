"""Whether speech is in kana, and the users' names that must not be read as words."""

from collections.abc import Callable
from typing import Final
from weakref import WeakMethod

from qtcards.words import translator
from qtcards.words.kana.latin import with_latin

_MOST_NAMES: Final = 500

_asker: WeakMethod[Callable[[], bool]] | None = None
_on_pages = False
_names: dict[str, None] = {}  # the newest last


class AsWritten(str):
    """A text that is not to be spelt out, such as codes for a braille display."""

    __slots__ = ()


def follow(wanted: Callable[[], bool]) -> None:
    """Let a bound method say whether speech is in kana, for as long as its object lives."""
    global _asker
    _asker = WeakMethod(wanted)


def is_spoken() -> bool:
    """Tell whether speech is in kana now."""
    wanted = _asker() if _asker else None
    return translator.current().language == "ja" and wanted is not None and wanted()


def set_for_pages(*, wanted: bool) -> None:
    """Say whether phones get kana too. That is the host's choice, who cannot see their voices."""
    global _on_pages
    _on_pages = wanted


def is_spoken_on_pages() -> bool:
    """Tell whether a page in the language in use speaks kana."""
    return _on_pages and translator.current().language == "ja"


def for_voice(text: str) -> str:
    """Return a text as a screen reader or the voice is to get it."""
    if isinstance(text, AsWritten):
        return str(text)
    return spoken(text) if not text.isascii() and is_spoken() else with_latin(text)


def spoken(text: str) -> str:
    """Spell Japanese as it sounds. Doing so twice changes nothing more."""
    from qtcards.words.kana import readings  # not needed for the first frame

    return readings.bundled().spoken(text, _names)


def keep_whole(name: str) -> str:
    """Note that a user wrote `name`, so that no part of it is read as a word of ours. Return it."""
    if not name.isascii():
        _names.pop(name, None)
        _names[name] = None
        if len(_names) > _MOST_NAMES:
            _names.pop(next(iter(_names.copy())), None)
    return name
