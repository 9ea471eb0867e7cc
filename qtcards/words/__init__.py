"""The translator, and the sentences that all games share."""

from typing import TYPE_CHECKING

from qtcards.exports import lazily
from qtcards.words.translator import languages
from qtcards.words.translator import use as use_language

if TYPE_CHECKING:
    from qtcards.games.hitotsu.words.cards import card_name
    from qtcards.games.hitotsu.words.refusals import explain
else:
    __getattr__ = lazily(
        card_name="qtcards.games.hitotsu.words.cards",
        explain="qtcards.games.hitotsu.words.refusals",
    )

__all__ = ["card_name", "explain", "languages", "use_language"]
