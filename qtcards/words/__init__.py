"""Cards, events and refusals as words, in the language of the catalogs."""

from qtcards.words.hitotsu.cards import card_name
from qtcards.words.hitotsu.refusals import explain
from qtcards.words.translator import languages
from qtcards.words.translator import use as use_language

__all__ = ["card_name", "explain", "languages", "use_language"]
