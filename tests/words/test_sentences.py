"""Every message of the template can be put into a language with cases and plural forms."""

import ast
import re

import pytest

from qtcards.catalogs.tiers import template
from qtcards.words import grammar, translator
from tests.reference import ROOT

# Here {n} names something, or is a digit to type.
LABEL = (
    r"(?i)(player|seat|round|move|number|picture|card|switch|type|no|\{picture\}) \{n\}"
    r"|\(\{n\}\)|\{n\}%"
)
COUNTED = (
    r"\{(?!key|name)\w+\} (card|picture|point|player|file|move|second|game|round|page|pixel)s\b"
)
GLUED = (
    r"^\{(move|action|verb|what)\}",  # the start of a sentence that another message supplies
    r"\{n\} \{(colour|card|picture|noun|unit|thing)s?\}",  # a number, and a word that must agree
    r"\{(rules|colour|level|shape|theme)\} (rules|card|computer|game|deck|picture)",  # an adjective
    r"\b(a|an|the) \{(card|colour|picture|level)\}",  # an article
    r"\{\w+\}(s|es|ed|ing)\b",  # an ending
)
# A fraction, which gettext cannot count, and lines whose English is fixed for scripts.
EXCUSED = ("{number} seconds", "Hitotsu for {players}, {rules} rules")
ARTICLE = "the {picture}"  # the whole of a message, in which a translator chooses the article
TRANSLATING = ("tr", "trc", "trn")


def lacks_plural(text):
    return bool("{n}" in re.sub(LABEL, "", text) or re.search(COUNTED, text))


def is_glued(text):
    return any(re.search(pattern, text) for pattern in GLUED)


def is_translated(node):
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") in TRANSLATING


def gluings(source):
    """Yield the lines where code adds to a translation, or changes its case."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.BinOp(left, ast.Add(), right) if is_translated(left) or is_translated(right):
                yield node.lineno
            case ast.FormattedValue(value) if is_translated(value):
                yield node.lineno
            case ast.Attribute(value, "lower" | "upper" | "capitalize" | "title"):
                yield from [node.lineno] * is_translated(value)


def english(*, plurals):
    entries = (each for each in template().values() if plurals or not each.msgid_plural)
    texts = (each.msgid_plural or each.msgid for each in entries)
    return [text for text in texts if not text.startswith(EXCUSED)]


def test_a_message_that_counts_has_plural_forms():
    assert [*filter(lacks_plural, english(plurals=False))] == []


def test_no_message_is_glued_from_parts():
    assert [*filter(is_glued, english(plurals=True))] == [ARTICLE]


def test_no_code_glues_a_translation():
    paths = sorted((ROOT / "qtcards").rglob("*.py"))
    assert [(path, line) for path in paths for line in gluings(path.read_text("utf-8"))] == []


def test_no_placeholder_is_a_word_of_the_translators():
    names = set(translator.PLACEHOLDER.findall(" ".join(english(plurals=True))))
    assert names.isdisjoint(grammar.KEYWORDS)


@pytest.mark.parametrize(
    ("finds", "text"),
    [
        (lacks_plural, "Hitotsu for {n}."),
        (lacks_plural, "The folder has more than {most} files."),
        (is_glued, "{move}: nothing else fits."),
        (is_glued, "{n} {colour}"),
        (is_glued, "Back to Hitotsu, {rules} rules."),
        (lambda code: [*gluings(code)], 'tr("Play") + name'),
        (lambda code: [*gluings(code)], 'tr("Play").lower()'),
    ],
)
def test_a_fault_of_each_kind_would_be_found(finds, text):
    assert finds(text)
