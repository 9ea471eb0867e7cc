"""New catalogs, and old ones brought up to date."""

import copy
import time
from collections.abc import Iterable

import polib

from qtcards import __version__
from qtcards.catalogs import plurals, similar
from qtcards.catalogs.reading import Catalog, Key, forms_of, header, key_of
from qtcards.catalogs.tiers import template


def new(language: str) -> str:
    """Return a catalog with nothing translated."""
    entries, rule = polib.POFile(), plurals.usual(language)
    entries.header = "The words of QtCards, under its MIT licence."
    entries.metadata = {
        "Project-Id-Version": f"QtCards {__version__}",
        "PO-Revision-Date": time.strftime("%Y-%m-%d %H:%M%z"),
        **dict.fromkeys(("Last-Translator", "Language-Team"), ""),
        "Language": language,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=utf-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": rule.header,
    }
    entries.extend(_blank(message, len(rule.uses)) for message in template().values())
    return str(entries)


def updated(catalog: Catalog) -> str:
    """Return a catalog with this release's messages. What no longer fits is kept, as obsolete.

    A message that is like one which has just gone gets its translation, marked as fuzzy.
    """
    gone = [
        each
        for each in catalog.entries
        if any(forms_of(each)) and not each.obsolete and key_of(each) not in template()
    ]
    known = set(map(key_of, catalog.entries))
    merged = merge(catalog, template().values())
    for old, entry in similar.pairs(gone, [each for each in merged if key_of(each) not in known]):
        _suggest(old, entry)
    return str(merged)


def merge(catalog: Catalog, messages: Iterable[polib.POEntry]) -> polib.POFile:
    """Put a catalog's translations to `messages`, and follow them with what is left over."""
    declared = header(catalog, "Plural-Forms")
    rule = plurals.parse(declared) or plurals.usual(catalog.language)
    merged = polib.POFile()
    merged.header = catalog.entries.header
    merged.metadata = {
        **{
            key: text
            for key, text in catalog.entries.metadata.items()
            if key.lower() != "content-type"
        },
        "Content-Type": "text/plain; charset=utf-8",
        **({} if declared else {"Plural-Forms": rule.header}),
    }
    written = [each for each in catalog.entries if any(forms_of(each)) or each.tcomment]
    best: dict[Key, polib.POEntry] = {}
    for old in sorted(written, key=lambda each: (not any(forms_of(each)), each.obsolete)):
        best.setdefault(key_of(old), old)
    for message in messages:
        merged.append(entry := _blank(message, len(rule.uses)))
        if (key := key_of(message)) in best and _carry_over(best[key], entry):
            written = [each for each in written if each is not best[key]]
    for left in written:
        left.obsolete = True
        merged.append(left)
    return merged


def _blank(message: polib.POEntry, forms: int) -> polib.POEntry:
    entry = copy.copy(message)
    entry.flags = [*message.flags]
    entry.msgstr_plural = dict.fromkeys(range(forms), "") if message.msgid_plural else {}
    return entry


def _carry_over(old: polib.POEntry, entry: polib.POEntry) -> bool:
    """Copy a translation, and tell whether all of it found a place."""
    forms = forms_of(old)
    if entry.msgid_plural:
        copies = 1 if old.msgid_plural else len(entry.msgstr_plural)
        entry.msgstr_plural |= dict(enumerate(forms * copies))
    else:
        entry.msgstr = forms[0]
    entry.tcomment = old.tcomment
    if old.fuzzy or old.msgid_plural != entry.msgid_plural:
        entry.flags.insert(0, "fuzzy")
        entry.previous_msgctxt, entry.previous_msgid = old.previous_msgctxt, old.previous_msgid
        entry.previous_msgid_plural = old.previous_msgid_plural
    return bool(entry.msgid_plural) or not any(forms[1:])


def _suggest(old: polib.POEntry, entry: polib.POEntry) -> None:
    """Offer the translation of another message, and name that message as editors expect."""
    _carry_over(old, entry)
    entry.flags = ["fuzzy", *(flag for flag in entry.flags if flag != "fuzzy")]
    entry.previous_msgctxt, entry.previous_msgid = old.msgctxt, old.msgid
    entry.previous_msgid_plural = old.msgid_plural or None
