"""The faults that lie between the messages of a catalog. They cost no translation."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Final, TypeAlias

import polib

from qtcards.catalogs.faults import Fault, fault_at
from qtcards.catalogs.reading import Key, forms_of
from qtcards.catalogs.tiers import template
from qtcards.words import catalogs as words
from qtcards.words import genders, grammar
from qtcards.words.phrasing import sound_of

Sound: TypeAlias = Mapping[Key, polib.POEntry]

# The contexts whose messages a player must tell apart by ear, each with the one it falls back on.
_NAMES: Final = {
    "card, alone": "",
    "card, subject": "card, alone",
    "card, object": "card, alone",
    "colour": "",
    "colour, alone": "colour",
    "any card of a face": "",
    "level": "",
    "picture": "",
}
_COMPUTERS: Final = (None, "Aki, Ben, Cy, Dee, Emi, Finn, Gus, Hana")
_GIVEN_FORMS: Final = ("alone", "subject", "object")


def between(sound: Sound) -> Iterator[Fault]:
    """Yield them all."""
    for context in _NAMES:
        names = (key for key in template() if key[0] == context)
        yield from _clashes(sound, names, sound_of, "same-name", words.same_name)
    with_keys = {key: entry for key, entry in template().items() if _mnemonic(key[1])}
    for place in {entry.occurrences[0] for entry in with_keys.values()}:
        together = (key for key, entry in with_keys.items() if entry.occurrences[0] == place)
        yield from _clashes(sound, together, _mnemonic, "mnemonic", words.same_key)
    if _COMPUTERS in sound:
        yield from _computers(sound[_COMPUTERS])
    yield from _unknown_labels(sound)


def _clashes(
    sound: Sound,
    keys: Iterable[Key],
    mark: Callable[[str], str],
    kind: str,
    say: Callable[..., str],
) -> Iterator[Fault]:
    """Compare messages as they will appear, and blame the later of two translated ones."""
    first: dict[str, Key] = {}
    for key in sorted(keys, key=lambda key: sound[key].linenum or 1 if key in sound else 0):
        entry = sound.get(key)
        used = entry or sound.get((_NAMES.get(key[0] or ""), key[1].lower()))
        marked = mark(_plain(used.msgstr) if used else key[1])
        if entry and marked and marked in first:
            yield fault_at(entry, kind, say, key[1], first[marked][1])
        first.setdefault(marked, key)


def _computers(entry: polib.POEntry) -> Iterator[Fault]:
    names = [_plain(name).strip() for name in entry.msgstr.split(",")]
    sounds, wanted = [*map(sound_of, names)], len(entry.msgid.split(","))
    if twice := [name for place, name in enumerate(names) if sounds[place] in sounds[:place]]:
        yield fault_at(entry, "same-name", words.same_computer, twice[0])
    elif len(names) < wanted or not all(names):
        yield fault_at(entry, "same-name", words.too_few_computers, wanted)


def _unknown_labels(sound: Sound) -> Iterator[Fault]:
    """Find a form that no word offers, and a gender that no word or player has."""
    parts = [
        (entry, name, rest)
        for entry in sound.values()
        for name, rest in dict.fromkeys(grammar.PART.findall("\n".join(forms_of(entry))))
        if rest
    ]
    forms, known = {*_GIVEN_FORMS}, {"", *genders.GENDERS, *grammar.CATEGORIES}
    for _, name, rest in parts:
        forms.update(grammar.choices(rest) if name == grammar.FORM else ())
        known.update([rest.strip().lower()] if name == grammar.GENDER else ())
    for entry, name, rest in parts:
        if name in (grammar.FORM, grammar.GENDER):
            continue
        if grammar.is_choice(rest):
            for gender in sorted(grammar.choices(rest).keys() - known):
                yield fault_at(entry, "unknown-form", words.unknown_gender, gender)
        elif rest.strip().lower() not in forms:
            yield fault_at(entry, "unknown-form", words.unknown_form, rest)


def _plain(translation: str) -> str:
    """Return a word's plain form."""
    return grammar.Grammar(()).word(translation, {}).in_form("")


def _mnemonic(text: str) -> str:
    found = re.search(r"&(\S)", text.replace("&&", ""))
    return found[1].casefold() if found else ""
