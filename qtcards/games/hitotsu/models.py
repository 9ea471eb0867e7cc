"""The hand, the seats and the piles as item models. Their names come from the presenter."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QItemSelectionModel, QObject
from typing_extensions import override

from qtcards.art.faces import Face, faces_of
from qtcards.hitotsu import View
from qtcards.hitotsu.cards import Card
from qtcards.models.rows import Rows
from qtcards.table.seat_presenter import Item, SeatSummary
from qtcards.words import players


class Hand(Rows[Card]):
    """The viewer's cards."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.playable: set[Card] = set()
        self._items: Sequence[Item] = ()
        self._names: dict[Card, str] = {}

    @override
    def name(self, value: Card) -> str:
        return self._names[value]

    @property
    def current(self) -> Card | None:
        """The card under the cursor."""
        row = self.cursor.currentIndex().row()
        return self.rows[row] if row >= 0 else None

    def go_to(self, card: Card) -> None:
        """Put the cursor on a card."""
        index = self.index(self.rows.index(card))
        self.cursor.setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def show(self, items: Sequence[Item], drawn: Card | None, *, fresh: bool = False) -> None:
        """Show these cards. Unless the hand is a `fresh` one, the cursor keeps its place.

        Single rows are changed where that will do, since a screen reader reads the cursor's card
        again after a reset.
        """
        before, self._items = self._items, items
        self._names |= {item.key: item.label for item in items}
        self.playable = {item.key for item in items if item.marked}
        wanted = [item.key for item in items]
        current = None if fresh else self.current
        gone = [card for card in self.rows if card not in wanted]
        kept = [card for card in self.rows if card in wanted]
        if current and current in gone and wanted:
            earlier = [card for card in self.rows[: self.rows.index(current)] if card in wanted]
            self.replace(wanted, wanted.index(drawn or (earlier[-1] if earlier else wanted[0])))
        elif fresh or len(gone) > 1 or kept != [card for card in wanted if card in kept]:
            self.reset(wanted)
        elif before != items:
            for row, card in enumerate(wanted):
                if card not in kept:
                    self.insert(self._row_before(kept, wanted[row:]), card)
            for card in gone:
                self.remove(self.rows.index(card))
            self.refresh()
        if wanted:
            self.go_to(drawn or self.current or (current if current in wanted else wanted[0]))

    def _row_before(self, kept: list[Card], later: list[Card]) -> int:
        following = next((card for card in later if card in kept), None)
        return self.rows.index(following) if following else len(self.rows)


class SeatInView(NamedTuple):
    """A seat, in the view that describes it."""

    view: View
    seat: int
    face: Face
    absence: str  # says that the player is not here, if that is so


class Seats(Rows[SeatInView]):
    """Everyone at the table, the viewer first."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._names: dict[int, str] = {}

    @override
    def name(self, value: SeatInView) -> str:
        return self._names[value.seat]

    def show(self, view: View, tiles: Sequence[SeatSummary], absence: Callable[[int], str]) -> None:
        """Follow `view`."""
        seats = players.from_viewer(view)
        self._names |= {seat: tile.spoken for seat, tile in zip(seats, tiles, strict=True)}
        faces = faces_of(view.players)
        rows = [SeatInView(view, seat, faces[seat], absence(seat)) for seat in seats]
        self.refresh(rows)


class Pile(NamedTuple):
    """One of the things in the middle of the table."""

    view: View
    part: str  # "stock", "pile" or "colour"
    spoken: str


class Piles(Rows[Pile]):
    """The stock, the pile and the colour in force."""

    @override
    def name(self, value: Pile) -> str:
        return value.spoken

    def show(self, view: View, items: Sequence[Item]) -> None:
        """Follow `view`."""
        self.refresh([Pile(view, item.key, item.label) for item in items])
