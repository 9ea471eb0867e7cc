"""What is wrong with a catalog, and what of it can be used."""

import gettext
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Final, NamedTuple

import polib

from qtcards.bundled import TEMPLATE
from qtcards.catalogs import plurals
from qtcards.catalogs.reading import Catalog, Key, forms_of, header, key_of
from qtcards.words import catalogs as words
from qtcards.words.messages import Messages
from qtcards.words.phrasing import sound_of
from qtcards.words.translator import PLACEHOLDER

_BRACED: Final = re.compile(r"\{[^{}]*\}|[{}]")
_FEW: Final = 2  # A form for so few numbers may spell its number out.
_NAMES: Final = ("card, alone", "card, subject", "card, object", "picture")


class Fault(NamedTuple):
    """An error. Its `cause` is worded when it is asked for, in the language then in use."""

    line: int
    kind: str
    cause: Callable[[], str]


@cache
def template() -> dict[Key, polib.POEntry]:
    """Return every message of this release."""
    return {key_of(entry): entry for entry in polib.pofile(str(TEMPLATE))}


class Checked:
    """A catalog's `faults`, and its `sound` entries: those that are finished, and work."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.faults = [Fault(line, "syntax", words.broken) for line in catalog.broken]
        declared = header(catalog, "Plural-Forms")
        self.rule = plurals.parse(declared) or plurals.usual(catalog.language)
        if declared and not plurals.parse(declared):
            self.faults.append(Fault(catalog.plural_line, "plural", words.bad_rule))
        self.sound: dict[Key, polib.POEntry] = {}
        self.fuzzy = 0
        seen: set[Key] = set()
        for entry in catalog.entries:
            if entry.obsolete or not any(map(str.strip, forms_of(entry))):
                continue
            if entry.fuzzy:
                self.fuzzy += 1
            elif key_of(entry) in seen:
                self.faults.append(_fault(entry, "syntax", words.twice))
            elif found := [*self._faults_of(entry)]:
                self.faults += found
            elif all(map(str.strip, forms_of(entry))):
                self.sound[key_of(entry)] = entry
            seen.add(key_of(entry))

    def translations(self) -> gettext.NullTranslations:
        """Compile the sound entries."""
        compiled = polib.POFile()
        compiled.metadata = {
            "Content-Type": "text/plain; charset=utf-8",
            "Plural-Forms": self.rule.header,
        }
        compiled.extend(self.sound.values())
        return Messages(compiled.to_binary())

    def translated(self) -> int:
        """Count the messages of this release that have a sound translation."""
        return len(self.sound.keys() & template().keys())

    def all_faults(self) -> list[Fault]:
        """Add the faults that lie between messages, and sort them by line."""
        found = [*self.faults]
        for context in _NAMES:
            names = (key for key in template() if key[0] == context)
            found += self._clashes(names, sound_of, "same-name", words.same_name)
        with_keys = {key: entry for key, entry in template().items() if _mnemonic(key[1])}
        for place in {entry.occurrences[0] for entry in with_keys.values()}:
            together = (key for key, entry in with_keys.items() if entry.occurrences[0] == place)
            found += self._clashes(together, _mnemonic, "mnemonic", words.same_key)
        return sorted(found, key=lambda fault: fault.line)

    def _faults_of(self, entry: polib.POEntry) -> Iterator[Fault]:
        forms, uses = forms_of(entry), self.rule.uses
        if entry.msgid_plural and len(forms) != len(uses):
            yield _fault(entry, "plural", words.wrong_forms, len(forms), len(uses))
            return
        wanted = set(PLACEHOLDER.findall(entry.msgid_plural or entry.msgid))
        allowed = {f"{{{name}}}" for name in (*wanted, *["n"] * bool(entry.msgid_plural))}
        missing: set[str] = set()
        for form, use in zip(forms, uses, strict=False):
            spelt_out = {"n"} if entry.msgid_plural and use <= _FEW else set()
            missing |= wanted - spelt_out - set(PLACEHOLDER.findall(form)) if form else set()
        for unknown in sorted(set(_BRACED.findall("\n".join(forms))) - allowed):
            yield _fault(entry, "unknown-placeholder", words.unknown, unknown)
        for name in sorted(missing):
            yield _fault(entry, "missing-placeholder", words.missing, f"{{{name}}}")

    def _clashes(
        self, keys: Iterable[Key], mark: Callable[[str], str], kind: str, say: Callable[..., str]
    ) -> Iterator[Fault]:
        """Compare messages as they will appear, and blame a translated one."""
        first: dict[str, Key] = {}
        for key in sorted(keys, key=self.sound.__contains__):
            entry = self.sound.get(key)
            marked = mark(entry.msgstr if entry else key[1])
            if entry and marked and marked in first:
                yield _fault(entry, kind, say, key[1], first[marked][1])
            first.setdefault(marked, key)


def _fault(entry: polib.POEntry, kind: str, say: Callable[..., str], *facts: object) -> Fault:
    return Fault(entry.linenum or 1, kind, lambda: say(*facts))


def _mnemonic(text: str) -> str:
    found = re.search(r"&(\S)", text.replace("&&", ""))
    return found[1].casefold() if found else ""
