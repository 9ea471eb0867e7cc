"""What a player knows by heart: the catalogs' messages in the language in use, as patterns."""

import re

from qtcards.words import translator
from qtcards.words.phrasing import respelt

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_GAP, _MANY = "\0", 77


def phrase(*messages, context=None, **values):
    """Match any of some messages. A placeholder with no value is a group, and matches any words.

    A message with plural forms is a pair.
    """
    words, texts = translator.current(), []
    for message in messages:
        gaps = dict.fromkeys({*_PLACEHOLDER.findall(str(message))} - {"n"}, _GAP) | values
        if isinstance(message, tuple):
            texts += [words.plural(*message, n, gaps | {"n": _GAP}) for n in (1, _MANY)]
        else:
            texts.append(words.text(message, gaps, context))
    spellings = dict.fromkeys([*texts, *map(respelt, texts)])
    return either(*(re.escape(each).replace(_GAP, r"([^.。\n]+)") for each in spellings))


def either(*patterns):
    sources = (getattr(each, "pattern", each) for each in patterns)
    return re.compile(f"(?:{'|'.join(sources)})", re.MULTILINE)


def whole(pattern):
    return either(f"^{pattern.pattern}$")


def sentences_of(text):
    return [each.strip() for each in re.findall(r"[^.。!！\n]+[.。!！]", text)]
