"""Choosing several cards of a hand for one move."""

from collections.abc import Sequence
from dataclasses import replace

from qtcards.table.scene import Item
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr, trn


class Gathering:
    """The keys of the cards that are `chosen` so far, of the `wanted` number."""

    def __init__(self, wanted: int) -> None:
        self.wanted = wanted
        self.chosen: list[str] = []

    @property
    def missing(self) -> int:
        """How many more are needed."""
        return self.wanted - len(self.chosen)

    def toggle(self, key: str, name: str) -> str:
        """Choose a card or put it back, and say what has become of it."""
        if key in self.chosen:
            self.chosen.remove(key)
            # i18n: Shown and spoken when a chosen card is put back into the hand.
            return sentences(tr("You put back {card}.", card=name), self.still_needed())
        if not self.missing:
            # i18n: Shown and spoken for one card too many.
            return tr("You have chosen enough cards. Put one back first.")
        self.chosen.append(key)
        # i18n: Shown and spoken when a card is chosen as one of several.
        return sentences(tr("You choose {card}.", card=name), self.still_needed())

    def still_needed(self) -> str:
        """Ask for the cards that are missing, if any are."""
        # i18n: Shown and spoken while several cards are being chosen.
        asked = trn("Choose {n} more card.", "Choose {n} more cards.", self.missing)
        return asked if self.missing else ""

    def shown(self, items: Sequence[Item]) -> list[Item]:
        """Give the chosen cards their numbers, and mark those that can be chosen or put back."""
        return [
            replace(item, marked=True, chosen=self.chosen.index(item.key) + 1)
            if item.key in self.chosen
            else replace(item, marked=self.missing > 0)
            for item in items
        ]
