"""The item models of a scene's regions."""

from collections.abc import Sequence

from PySide6.QtCore import QItemSelectionModel, QObject
from typing_extensions import override

from qtcards.models.rows import Rows
from qtcards.table.scene import Item, Sitter


class HeldCards(Rows[str]):
    """The keys of the viewer's cards, and their `items`."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.items: dict[str, Item] = {}

    @override
    def name(self, value: str) -> str:
        return self.items[value].label

    @override
    def line(self, value: str) -> str:
        return self.items[value].line

    def is_playable(self, card: str | None) -> bool:
        """Tell whether a card is in the hand, and can be played."""
        return card in self.items and self.items[card].marked

    @property
    def current(self) -> str | None:
        """The card under the cursor."""
        row = self.cursor.currentIndex().row()
        return self.rows[row] if row >= 0 else None

    def go_to(self, card: str) -> None:
        """Put the cursor on a card."""
        index = self.index(self.rows.index(card))
        self.cursor.setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def show(self, items: Sequence[Item], pointed: str | None, *, fresh: bool = False) -> None:
        """Show these cards. Unless the hand is a `fresh` one, the cursor keeps its place.

        Single rows are changed where that will do, since a screen reader reads the cursor's card
        again after a reset.
        """
        before, after = self.items, {item.key: item for item in items}
        self.items = before | after  # Rows are asked for their names until they have gone.
        wanted = [*after]
        current = None if fresh else self.current
        gone = [card for card in self.rows if card not in wanted]
        kept = [card for card in self.rows if card in wanted]
        if current and current in gone and wanted:
            earlier = [card for card in self.rows[: self.rows.index(current)] if card in wanted]
            self.replace(wanted, wanted.index(pointed or (earlier[-1] if earlier else wanted[0])))
        elif fresh or len(gone) > 1 or kept != [card for card in wanted if card in kept]:
            self.reset(wanted)
        elif before != after:
            for row, card in enumerate(wanted):
                if card not in kept:
                    self.insert(self._row_before(kept, wanted[row:]), card)
            for card in gone:
                self.remove(self.rows.index(card))
            self.refresh()
        self.items = after
        if wanted:
            self.go_to(pointed or self.current or (current if current in wanted else wanted[0]))

    def _row_before(self, kept: list[str], later: list[str]) -> int:
        following = next((card for card in later if card in kept), None)
        return self.rows.index(following) if following else len(self.rows)


class Items(Rows[Item]):
    """What lies in the middle."""

    @override
    def name(self, value: Item) -> str:
        return value.label


class Sitters(Rows[Sitter]):
    """Everyone at the table."""

    @override
    def name(self, value: Sitter) -> str:
        return value.tile.spoken
