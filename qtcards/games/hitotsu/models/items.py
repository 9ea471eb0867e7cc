"""The hand, the seats, the piles and the scores as item models."""

from typing import Literal, NamedTuple

from PySide6.QtCore import QItemSelectionModel, QObject

from qtcards.games.hitotsu import choices
from qtcards.games.hitotsu.words import answers, cards, seats
from qtcards.games.hitotsu.words.standings import standings
from qtcards.hitotsu import HandEnded, View
from qtcards.hitotsu.cards import Card, by_colour, by_face
from qtcards.models.rows import Rows
from qtcards.models.standings import Standings


class Hand(Rows[Card]):
    """The viewer's cards."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.playable: set[Card] = set()
        self._twins: set[Card] = set()

    def name(self, value: Card) -> str:
        """Name a card, and say if it can be played."""
        return cards.in_hand(value, playable=value in self.playable, can_jump=value in self._twins)

    @property
    def current(self) -> Card | None:
        """The card under the cursor."""
        row = self.cursor.currentIndex().row()
        return self.rows[row] if row >= 0 else None

    def go_to(self, card: Card) -> None:
        """Put the cursor on a card."""
        index = self.index(self.rows.index(card))
        self.cursor.setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def show(self, view: View, order: str, *, fresh: bool = False) -> None:
        """Follow `view`. Unless the hand is a `fresh` one, the cursor keeps its place.

        Single rows are changed where that will do, since a screen reader reads the cursor's card
        again after a reset.
        """
        before = self.rows.copy(), self.playable, self._twins
        self._twins = {jump.card for jump in view.jump_ins}
        self.playable = self._twins | choices.playable(view)
        wanted = sorted(view.hand, key=by_colour if order == "colour" else by_face)
        current = None if fresh else self.current
        gone = [card for card in self.rows if card not in wanted]
        kept = [card for card in self.rows if card in wanted]
        if fresh or len(gone) > 1 or kept != [card for card in wanted if card in kept]:
            self.reset(wanted)
        elif before != (wanted, self.playable, self._twins):
            for row, card in enumerate(wanted):
                if card not in kept:
                    self.insert(self._row_before(kept, wanted[row:]), card)
            for card in gone:
                self.remove(self.rows.index(card))
            self.refresh()
        if wanted:
            self.go_to(view.drawn or self.current or (current if current in wanted else wanted[0]))

    def _row_before(self, kept: list[Card], later: list[Card]) -> int:
        following = next((card for card in later if card in kept), None)
        return self.rows.index(following) if following else len(self.rows)


class Spot(NamedTuple):
    """A seat, in the view that describes it."""

    view: View
    seat: int


class Seats(Rows[Spot]):
    """Everyone at the table, the viewer first."""

    def name(self, value: Spot) -> str:
        """Say all that the seat's tile shows."""
        return seats.describe(*value)

    def show(self, view: View) -> None:
        """Follow `view`."""
        self.refresh([Spot(view, seat) for seat in answers.seats_from_viewer(view)])


class Pile(NamedTuple):
    """One of the things in the middle of the table."""

    view: View
    part: Literal["stock", "pile", "colour"]


class Piles(Rows[Pile]):
    """The stock, the pile and the colour in force."""

    def name(self, value: Pile) -> str:
        """Say what lies there."""
        say = {"stock": answers.stock, "pile": answers.top_card, "colour": answers.colour}
        return say[value.part](value.view)

    def show(self, view: View) -> None:
        """Follow `view`."""
        self.refresh([Pile(view, "stock"), Pile(view, "pile"), Pile(view, "colour")])


class Scores(Standings):
    """The standings after a hand."""

    def show(self, view: View, result: HandEnded | None) -> None:
        """Follow a result."""
        self.refresh(standings(view, result) if result else [])
