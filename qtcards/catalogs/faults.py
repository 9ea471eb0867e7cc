"""The faults of one entry of a catalog. They cost its translation."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Final, NamedTuple

import polib

from qtcards.catalogs.reading import forms_of
from qtcards.words import catalogs as words
from qtcards.words import grammar
from qtcards.words.translator import PLACEHOLDER

_BRACED: Final = re.compile(r"\{[^{}]*\}|[{}]")
_FEW: Final = 2  # A form for so few numbers may spell its number out.


class Fault(NamedTuple):
    """An error. Its `cause` is worded when it is asked for, in the language then in use."""

    line: int
    kind: str
    cause: Callable[[], str]


def fault_at(entry: polib.POEntry, kind: str, say: Callable[..., str], *facts: object) -> Fault:
    """Blame an entry."""
    return Fault(entry.linenum or 1, kind, lambda: say(*facts))


def faults_of(entry: polib.POEntry, uses: Sequence[int]) -> Iterator[Fault]:
    """Yield them, given how many numbers take each of the language's plural forms."""
    forms = forms_of(entry)
    if any(form.isspace() for form in forms):
        yield fault_at(entry, "blank", words.only_spaces)
        return
    if entry.msgid_plural and len(forms) != len(uses):
        yield fault_at(entry, "plural", words.wrong_forms, len(forms), len(uses))
        return
    wanted = set(PLACEHOLDER.findall(entry.msgid_plural or entry.msgid))
    allowed = wanted | {"n"} if entry.msgid_plural else wanted
    missing: set[str] = set()
    for form, use in zip(forms, uses, strict=False):
        spelt_out = {"n"} if entry.msgid_plural and use <= _FEW else set()
        used = {name for name, rest in grammar.PART.findall(form) if not grammar.is_choice(rest)}
        missing |= wanted - spelt_out - used if form else set()
    for braced in sorted(set(_BRACED.findall("\n".join(forms)))):
        if not _is_understood(braced, allowed):
            yield fault_at(entry, "unknown-placeholder", words.unknown, braced)
    for name in sorted(missing):
        yield fault_at(entry, "missing-placeholder", words.missing, f"{{{name}}}")


def _is_understood(braced: str, placeholders: set[str]) -> bool:
    if not (part := grammar.PART.fullmatch(braced)):
        return False
    name, rest = part.groups()
    if rest is None:
        return name in placeholders
    if grammar.is_choice(rest):
        return name in (*placeholders, grammar.FORM, grammar.YOU)
    return name in (*placeholders, grammar.GENDER) and rest.strip().isidentifier()
