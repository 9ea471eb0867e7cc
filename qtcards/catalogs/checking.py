"""What is wrong with a catalog, and what of it can be used."""

import gettext

import polib

from qtcards.catalogs import clashes, plurals
from qtcards.catalogs.faults import Fault, fault_at, faults_of
from qtcards.catalogs.reading import Catalog, Key, forms_of, header, key_of
from qtcards.catalogs.tiers import by_tier, template
from qtcards.words import catalogs as words
from qtcards.words.messages import Messages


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
            if entry.obsolete or not any(forms_of(entry)):
                continue
            if entry.fuzzy:
                self.fuzzy += 1
            elif key_of(entry) in seen:
                self.faults.append(fault_at(entry, "syntax", words.twice))
            elif found := [*faults_of(entry, self.rule.uses)]:
                self.faults += found
            elif all(forms_of(entry)):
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

    def tiers(self) -> dict[str, tuple[int, int]]:
        """Count the same in each tier, and all of that tier's messages."""
        return {
            tier: (len(self.sound.keys() & keys), len(keys)) for tier, keys in by_tier().items()
        }

    def all_faults(self) -> list[Fault]:
        """Add the faults that lie between messages, and sort them by line."""
        return sorted([*self.faults, *clashes.between(self.sound)], key=lambda fault: fault.line)
