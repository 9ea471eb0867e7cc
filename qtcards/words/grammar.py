"""Forms and genders, which a translation may use and the source never mentions.

    {card:object}              the value, in a form that its own translation offers
    {form:red|of=of red}       offers forms; the text with no label is the plain one
    {gender:f}                 gives a word its gender
    {name:m=he|f=she|they}     goes by the gender of a value, or with `you` of the listener
    {size:one=card|cards}      goes by Unicode's plural category of a number

Values are plain strings, which any code may store and pass on. So a `Grammar` knows a word by its
text.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Final, NamedTuple

from qtcards.words import genders

PART: Final = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
FORM: Final = "form"
GENDER: Final = "gender"
YOU: Final = "you"
KEYWORDS: Final = (FORM, GENDER, YOU)
CATEGORIES: Final = ("zero", "one", "two", "few", "many", "other")

_LABELLED: Final = re.compile(r"\s*(\w+)=(.*)", re.DOTALL)
_RECENT: Final = 500


class Word(NamedTuple):
    """A translated text. Asked for "", or for a form that it lacks, it gives its plain form.

    A number is a word too, with its plural category for a `gender`.
    """

    in_form: Callable[[str], str]
    gender: str = ""


def choices(text: str) -> dict[str, str]:
    """Read `m=he|f=she|they`. The text with no label is under ""."""
    found: dict[str, str] = {}
    for choice in text.split("|"):
        labelled = _LABELLED.fullmatch(choice)
        label, words = labelled.groups() if labelled else ("", choice)
        found.setdefault(label.lower(), words)
    return found


def is_choice(text: str) -> bool:
    """Tell whether what follows a colon lists choices, and is not the name of a form."""
    return "=" in text or "|" in text


def capitalised(text: str) -> str:
    """Give a text a capital, and leave the rest of it alone."""
    return text[:1].title() + text[1:]


class Grammar:
    """Fills in the translations of a language that uses any of this."""

    def __init__(self, translations: Iterable[str]) -> None:
        parts = [part for text in translations if ":" in text for part in PART.findall(text)]
        self.is_used = any(rest for _, rest in parts)
        self.has_genders = any(
            name != FORM and choices(rest).keys() & genders.GENDERS for name, rest in parts
        )
        self._words: dict[str, Word] = {}
        self._phrases: dict[str, Word] = {}  # those with values in them, the newest last

    def word(self, translation: str, values: Mapping[str, str | Word]) -> Word:
        """Put values into a translation. A form that is asked of it is passed on to them."""
        words = {
            name: each if isinstance(each, Word) else self._known(each)
            for name, each in values.items()
        }

        def part(name: str, rest: str, form: str) -> str:
            if name in words and not is_choice(rest):
                text = words[name].in_form(rest.strip().lower() or form)
                return capitalised(text) if rest.strip()[:1].isupper() else text
            if name == GENDER:
                return ""
            wanted = form if name == FORM else words[name].gender if name in words else listener
            offered = choices(rest)
            labels = (wanted, "", "other", *offered)
            return next(offered[label] for label in labels if label in offered)

        listener = genders.of_listener()
        return Word(
            lambda form: PART.sub(lambda found: part(found[1], found[2] or "", form), translation),
            dict(PART.findall(translation)).get(GENDER, "").strip().lower(),
        )

    def joined(self, items: Sequence[str], join: Callable[[Sequence[str]], str]) -> Word:
        """Make a list that puts each of its items in the form that is asked of it."""
        words = [*map(self._known, items)]
        return Word(lambda form: join([word.in_form(form) for word in words]))

    def keep(self, word: Word, form: str = "", *, lasting: bool = True) -> str:
        """Return one form of a word, and know the word by that text from now on."""
        text, known = word.in_form(form), self._words if lasting else self._phrases
        known.pop(text, None)
        known[text] = word._replace(in_form=lambda other: word.in_form(other) if other else text)
        if len(self._phrases) > _RECENT:
            self._phrases.pop(next(iter(self._phrases.copy())), None)
        return text

    def _known(self, text: str) -> Word:
        word = self._words.get(text) or self._phrases.get(text) or Word(lambda _form: text)
        return word._replace(gender=genders.of(text) or word.gender)
