"""The flags of a game whose set-up is a `CountedSetUp`."""

from dataclasses import replace
from types import MappingProxyType
from typing import Any, cast

from typing_extensions import override

from qtcards.cli.arguments import Arguments
from qtcards.cli.set_up import SetUpFlags
from qtcards.decks.cli import picture_options
from qtcards.decks.cli.picture_options import IMAGES, SET, WORD_LANGUAGE, WORDS
from qtcards.decks.sharing import sets
from qtcards.decks.words import decks
from qtcards.table.engine import Rules
from qtcards.words.phrasing import sentences


class DeckFlags(SetUpFlags):
    """The deck is a path or a built-in set. A small one lowers a number that was not asked for."""

    spelled = MappingProxyType({"words": WORDS, "word_language": WORD_LANGUAGE})
    more = IMAGES, SET

    @override
    def hosted_rules(self, args: Arguments, players: int) -> Rules:
        from qtcards.decks.cli import loading  # Pillow is slow to import.

        picture_options.check(args)
        rules, counted = cast(Any, self.rules(args, players)), self.spec.part("set_up").counted
        least = args[self.by_key[counted]] or self.spec.part("needs").counts[0]
        found = loading.asked_for(
            args, least, lambda count: sentences(decks.has_some(count), decks.needs_some(least))
        )
        count = min(getattr(rules, counted), len(found.pictures))
        name = sets.share(found) if args[IMAGES] else args[SET] or "all"
        return replace(rules, pictures=name, **{counted: count})
