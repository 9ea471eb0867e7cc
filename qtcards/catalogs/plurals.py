"""A language's plural rule, as gettext writes it."""

import gettext
import re
from collections import Counter
from typing import Final, NamedTuple

from qtcards.words import locales

_TRIED: Final = range(1100)


class Rule(NamedTuple):
    """The header's text, and for each form how many of the numbers up to 1,100 take it."""

    header: str
    uses: tuple[int, ...]


def parse(header: str) -> Rule | None:
    """Read a `Plural-Forms` field. Return `None` if it does not work."""
    found = re.fullmatch(r"(?i)\s*nplurals\s*=\s*([1-9])\s*;\s*plural\s*=\s*([^;]+);?\s*", header)
    if found is None:
        return None
    forms, formula = range(int(found[1])), found[2].strip()
    try:
        uses = Counter(map(gettext.c2py(formula), _TRIED))
    except (ValueError, ArithmeticError, SyntaxError):
        return None
    if not set(uses) <= set(forms):
        return None
    return Rule(f"nplurals={len(forms)}; plural={formula};", tuple(uses[form] for form in forms))


def usual(language: str) -> Rule:
    """Return the rule that translators of a language know; else one made from Unicode's data."""
    from babel.messages.plurals import PLURALS, get_plural
    from babel.plural import to_gettext

    locale = locales.nearest(language) or locales.english()
    made = None if locale.language in PLURALS else parse(to_gettext(locale.plural_form))
    rule = made or parse(str(get_plural(locale)))
    assert rule is not None
    if len(rule.uses) == 3 and not rule.uses[1]:  # a form for millions, as in French
        one, _, other = rule.uses
        return Rule(f"nplurals=2; plural={'n > 1' if one == 2 else 'n != 1'};", (one, other))
    return rule
