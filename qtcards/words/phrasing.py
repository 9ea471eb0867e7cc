"""Joining sentences and lists as each language does, and keeping users' text harmless."""

import unicodedata
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from functools import partial, reduce
from typing import Final, Literal

from qtcards.words.translator import current, tr, trc, trn

GLANCE: Final = 0.7  # seconds to see a move, on top of the time to hear it
_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_UNSEEN = ("Cf", "Mn", "Me", "Zs")  # categories of characters that draw nothing alone
# Fillers and an empty braille cell; and what `plain` leaves of a control character.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\ufffd"
_BIDI_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def sentences(*parts: str) -> str:
    """Join whole sentences, leaving out the empty ones."""
    return reduce(_two_sentences, [part for part in parts if part] or [""])


def _two_sentences(first: str, second: str) -> str:
    # i18n: Two whole sentences in a row. Leave out the space if your language does.
    return trc("sentences", "{first} {second}", first=first, second=second)


def commas(items: Iterable[str]) -> str:
    """Join items with commas alone, which is quicker to hear than a list with "and"."""
    return current().joined(list(items) or [""], partial(reduce, _two_items))


def _two_items(first: str, second: str) -> str:
    # i18n: Two items of a list that has no "and".
    return trc("list", "{first}, {second}", first=first, second=second)


def recital(items: Iterable[str]) -> str:
    """Make a sentence of nothing but a list."""
    # i18n: Spoken. A list that stands as a sentence: "You 7, Aki 6."
    return tr("{items}.", items=commas(items))


def with_ellipsis(label: str) -> str:
    """Mark a command that opens a dialog."""
    # i18n: A menu item or a button that opens a dialog. {label} is its name, such as "Settings".
    return tr("{label}…", label=label)


def window_title(game: str) -> str:
    """Title the window or the phone's page while it shows a game."""
    # i18n: The title of the window and of the phone's page. {game} is the name of a game.
    return tr("{game} – QtCards", game=game)


def all_of(items: Sequence[str]) -> str:
    """Join items with the language's "and"."""
    return _listed(items, "standard")


def any_of(items: Sequence[str]) -> str:
    """Join items with the language's "or"."""
    return _listed(items, "or")


def _listed(items: Sequence[str], style: Literal["standard", "or"]) -> str:
    if len(items) == 1:
        return items[0]
    from babel.lists import format_list  # slow to import, and not needed for the first frame

    return current().joined(items, partial(format_list, style=style, locale=current().locale))


def plain(text: str, limit: int | None = None) -> str:
    """Make a user's text one printable line, of at most `limit` characters."""
    if limit is not None and len(text) > limit:
        text = text[: limit - 1] + "…"
    return "".join("\ufffd" if _is_control(char) else char for char in text)


def _is_control(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") or char in _BIDI_CONTROLS


def tidy(text: str) -> str:
    """Make a guest's text one printable line, or nothing if none of it can be seen."""
    line = plain(" ".join(text.split()))
    seen = (unicodedata.category(char) not in _UNSEEN and char not in _BLANKS for char in line)
    return line if any(seen) else ""


def sound_of(name: str) -> str:
    """Leave out of a name what cannot be heard: width, case, spaces, and which kana it is in."""
    folded = "".join(unicodedata.normalize("NFKC", name).casefold().split())
    return folded.translate(_TO_HIRAGANA)


def date_and_time(timestamp: float) -> str:
    """Write a moment briefly, in local time."""
    from babel.dates import format_datetime

    return format_datetime(datetime.fromtimestamp(timestamp), "short", locale=current().locale)


def long_date(day: date) -> str:
    """Write a day in full."""
    from babel.dates import format_date

    return format_date(day, "long", locale=current().locale)


def per_cent(share: float, pattern: str | None = None) -> str:
    """Write a share of 1."""
    from babel.numbers import format_percent

    return format_percent(share, pattern, locale=current().locale)


def respelt(text: str) -> str:
    """Spell anew the words that the app's own voice would misread."""
    # i18n: Never shown. Words that a voice misreads, each with how it is to be spoken, and with
    # commas between the pairs. Only the app's own voice uses them.
    for pair in trc("readings", "QtCards=Q T Cards").split(","):
        written, _, spoken = (part.strip() for part in pair.partition("="))
        text = text.replace(written, spoken) if written and spoken else text
    return text


def speaking_time(text: str) -> float:
    """Estimate the seconds that a screen reader needs for `text`, at a common rate."""
    wide = sum(unicodedata.east_asian_width(char) == "W" for char in text)
    return 0.045 * (len(text) - wide) + 0.11 * wide


def points_won(points: int) -> str:
    """Count points."""
    # i18n: Shown and spoken. A score.
    return trn("{n} point", "{n} points", points)


def seconds(count: float) -> str:
    """Write a length of time."""
    if count == int(count):
        # i18n: A length of time, as a choice in the settings.
        return trn("{n} second", "{n} seconds", int(count))
    # i18n: A length of time with a fraction, as a choice in the settings: "0.75 seconds".
    return tr("{number} seconds", number=count)
