"""The one translator that all text goes through. It can be swapped while the app runs.

The comment above each call of `tr`, `trn` or `trc` goes to the translators.
"""

import gettext
import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache, cached_property
from pathlib import Path
from types import MethodType
from typing import TYPE_CHECKING, Final
from weakref import WeakMethod

from qtcards.bundled import CATALOGS, IN_CHECKOUT
from qtcards.words import grammar, locales, pseudo
from qtcards.words.messages import Messages

if TYPE_CHECKING:
    from babel import Locale

SOURCE_LANGUAGE: Final = "en"
PLACEHOLDER: Final = re.compile(r"\{(\w+)\}")
_GROUPED: Final = range(1000, 10**24)  # Babel fails on larger numbers, which a host may send.


class Translator:
    """One language's messages. `stand_in` makes what is used for a message that they lack."""

    def __init__(
        self, language: str, messages: gettext.NullTranslations, *, kana: bool = False
    ) -> None:
        self.language = language
        self.stand_in: Callable[[str], str] = str
        self._messages, self._kana = messages, kana
        written = messages.translations() if isinstance(messages, Messages) else ()
        self.grammar = grammar.Grammar(written)

    @cached_property
    def locale(self) -> "Locale":
        """The conventions for numbers, lists and dates: English ones, if Babel has none."""
        return locales.nearest(self.language) or locales.english()

    @cached_property
    def right_to_left(self) -> bool:
        """Whether the language is written so. The two of the first frame need not ask Babel."""
        return self.language not in ("en", "ja") and self.locale.text_direction == "rtl"

    @cached_property
    def in_kana(self) -> "Translator":
        """The same messages without kanji."""
        return Translator(self.language, self._messages, kana=True)

    def text(self, message: str, values: Mapping[str, object], context: str | None = None) -> str:
        """Translate `message` and fill in its placeholders."""
        return self._fill(self._find(message, context), message, values)

    def plural(self, one: str, many: str, n: int, values: Mapping[str, object]) -> str:
        """Translate the form that goes with `n`, which is also the placeholder `{n}`."""
        found = ""
        with suppress(ArithmeticError):  # of a catalog's own formula
            found = self._messages.ngettext(one, many, n)
        # An older catalog has one translation for a message that has since got plural forms.
        found = found or self._find(many)
        return self._fill(found, one if n == 1 else many, {"n": n, **values})

    def word(self, message: str, context: str) -> grammar.Word | None:
        """Return a message that has no placeholders in all its forms, if it is translated."""
        found = self._find(message, context)
        if not (found and _can_fill(found, {})):
            return None
        return self.grammar.word(self._without_kanji(found, {}) if self._kana else found, {})

    def items(self, message: str) -> list[str]:
        """Translate a list that has commas between its items, each a word of its own."""
        found = self._find(message)
        if found and _can_fill(found, {}):
            return [self._fill(item.strip(), "", {}).strip() for item in found.split(",")]
        return [self.stand_in(item.strip()) for item in message.split(",")]

    def joined(self, items: Sequence[str], join: Callable[[Sequence[str]], str]) -> str:
        """Join items, so that a sentence can still choose their form."""
        if not self.grammar.is_used or len(items) == 1:
            return join(items)
        return self.grammar.keep(self.grammar.joined(items, join), lasting=False)

    def written(self, value: object) -> str:
        """Write a value. Pass a number that is a name, such as a seed, as a string."""
        if isinstance(value, float) or (type(value) is int and value in _GROUPED):
            from babel.numbers import format_decimal  # slow to import

            return format_decimal(value, locale=self.locale)
        return str(value)

    def _find(self, message: str, context: str | None = None) -> str:
        messages = self._messages
        return messages.pgettext(context, message) if context else messages.gettext(message)

    def _fill(self, translation: str, english: str, values: Mapping[str, object]) -> str:
        """Fill in plain names, once: neither a translation nor a value can reach any further."""
        if not (translation and _can_fill(translation, values)):
            translation = self.stand_in(english)
        if self._kana:
            translation = self._without_kanji(translation, values)
        if "{" not in translation:
            return translation
        if self.grammar.is_used:
            words = {name: self._as_word(value) for name, value in values.items()}
            return self.grammar.keep(self.grammar.word(translation, words), lasting=not values)
        return PLACEHOLDER.sub(lambda name: self.written(values[name[1]]), translation)

    def _as_word(self, value: object) -> str | grammar.Word:
        text = self.written(value)
        if isinstance(value, int | float) and abs(value) < _GROUPED.stop:
            return grammar.Word(lambda _form: text, self.locale.plural_form(value))
        return text

    def _without_kanji(self, translation: str, values: Mapping[str, object]) -> str:
        """Fill in only the numbers first, since a counter's reading depends on them."""
        from qtcards.words.kana import readings

        written = {name: self.written(value) for name, value in values.items()}
        numbers = {name: text for name, text in written.items() if readings.NUMBER.fullmatch(text)}
        counted = PLACEHOLDER.sub(lambda name: numbers.get(name[1], name[0]), translation)
        return readings.bundled().shown(counted)


def _can_fill(translation: str, values: Mapping[str, object]) -> bool:
    return all(
        name in values or (rest and name in grammar.KEYWORDS)
        for name, rest in grammar.PART.findall(translation)
    )


_added: dict[str, Callable[[], gettext.NullTranslations]] = {}


def languages() -> list[str]:
    """Return the codes of the languages that have a catalog."""
    return sorted({*_bundled(), *_added})


def set_added(catalogs: Mapping[str, Callable[[], gettext.NullTranslations]]) -> None:
    """Say how to read each of the user's own languages. They outrank the bundled ones."""
    global _added
    if _added or catalogs:
        _added = dict(catalogs)
        load.cache_clear()


def find_language(name: str) -> str | None:
    """Return the language that serves a locale name such as `ja_JP.UTF-8` or `ja-JP`, if any."""
    wanted = locales.code_of(name)
    return wanted if wanted in pseudo.LANGUAGES else locales.best_match(wanted or "", languages())


def system_language() -> str:
    """Return the first of the user's languages that has a catalog, or else English."""
    return next(filter(None, map(find_language, locales.preferred())), SOURCE_LANGUAGE)


@cache
def load(language: str) -> Translator:
    """Read a language's catalog. One that has gone meanwhile reads as English."""
    if language in _added:
        return Translator(language, _added[language]())
    if language in pseudo.LANGUAGES:
        return Translator(language, pseudo.LANGUAGES[language])
    if language not in _bundled():
        return load(SOURCE_LANGUAGE)
    source, compiled = CATALOGS / f"{language}.po", CATALOGS / f"{language}.mo"
    stale = IN_CHECKOUT and not (compiled.exists() and _stamp(compiled) == _stamp(source))
    data = _compile(source, compiled) if stale else compiled.read_bytes()
    return Translator(language, Messages(data))


def _bundled() -> list[str]:
    return [path.stem for path in CATALOGS.glob("*.po")]


def _compile(source: Path, target: Path) -> bytes:
    """Compile a checkout's catalog, and keep the result if we may. A wheel's come compiled."""
    import polib

    stamp, compiled = _stamp(source), polib.pofile(source).to_binary()
    with suppress(OSError):
        target.write_bytes(compiled)
        os.utime(target, ns=(stamp, stamp))  # Only a complete file gets its source's time.
    return compiled


def _stamp(path: Path) -> int:
    return path.stat().st_mtime_ns


_current: Translator | None = None
_borrowed: ContextVar[Translator | None] = ContextVar("borrowed", default=None)
_watchers: list[WeakMethod[Callable[[], object]]] = []


def current() -> Translator:
    """Return the translator in use: the system language's until `use` is called."""
    global _current
    _current = _current or load(system_language())
    return _borrowed.get() or _current


@contextmanager
def speaking(language: str, *, kana: bool = False) -> Iterator[None]:
    """Speak another language for the length of a block, in this thread or task alone."""
    found = load(language)
    token = _borrowed.set(found.in_kana if kana and language == "ja" else found)
    try:
        yield
    finally:
        _borrowed.reset(token)


def use(language: str, *, kana: bool = False) -> None:
    """Speak `language` from now on, Japanese in `kana` alone if asked.

    Raises `LookupError` if it has no catalog.
    """
    global _current
    found = find_language(language)
    if found is None:
        raise LookupError(language)
    previous, _current = _current, load(found)
    if kana and found == "ja":
        _current = _current.in_kana
    if previous is not _current:
        _watchers[:] = [watcher for watcher in _watchers if watcher()]
        for watcher in _watchers.copy():
            if method := watcher():
                method()


def watch(method: Callable[[], object]) -> None:
    """Call a bound method after each change of language, for as long as its object lives."""
    assert isinstance(method, MethodType)
    _watchers.append(WeakMethod(method))


def tr(message: str, /, **values: object) -> str:
    """Translate a message."""
    return current().text(message, values)


def trc(context: str, message: str, /, **values: object) -> str:
    """Translate a message whose English is used in more than one sense."""
    return current().text(message, values, context)


def trn(one: str, many: str, n: int, /, **values: object) -> str:
    """Translate a message that counts `n` things."""
    return current().plural(one, many, n, values)


def tr_items(message: str, /) -> list[str]:
    """Translate a list that has commas between its items."""
    return current().items(message)
