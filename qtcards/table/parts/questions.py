"""The questions that every game with hands of cards answers, and its hint."""

from collections.abc import Callable

from qtcards.table.commands import Command
from qtcards.table.engine import G, M, R, V
from qtcards.table.parts import Part
from qtcards.table.scene import Item
from qtcards.table.seat import Stage
from qtcards.words.phrasing import recital
from qtcards.words.translator import tr


class Questions(Part[G, V, M, R]):
    """A game's subclass may answer better, and add questions of its own."""

    def no_table(self) -> str:
        """Say why nothing can be told of the table. At a hand-over, what is public can."""
        return "" if self.seat.stage is Stage.HAND_OVER else self.no_cards()

    # i18n: Table menu, under "Say".
    @Command("T", lambda: tr("Whose turn, and who follow"), "say", no_table)
    def turn(self) -> None:
        """Say who is to move."""
        self.answer(self.presenter.whose_turn())

    # i18n: Table menu, under "Say".
    @Command("S", lambda: tr("The scores"), "say")
    def scores(self) -> None:
        """Say how everyone stands."""
        self.answer(recital(line.spoken for line in self.presenter.standings()))

    @Command(
        "H",
        # i18n: Table menu, and a button.
        lambda: tr("Hint"),
        "learn",
        unless=Part.no_cards,
        when=lambda self: self.view.legal_moves and not self.replaying,
        by_switch=True,
    )
    def hint(self) -> None:
        """Name the card that a computer would play. It is the `card` of its move."""
        if not self.view.legal_moves:
            self.answer(self.presenter.whose_turn())
            return
        engine = self.presenter.engine
        key = str(engine.levels[engine.stand_in](self.view).card)
        card = next(item.label for item in self.presenter.scene().hand if item.key == key)
        self.answer(tr("Try {card}.", card=card))

    def seek(self, wanted: Callable[[Item], bool], none: str, step: int = 1) -> None:
        """Go round the hand to the next card that is `wanted`, or answer that there is `none`."""
        hand, current = self.presenter.scene().hand, self.display.current()
        row = next((row for row, item in enumerate(hand) if item.key == current), -1)
        around = (hand[(row + step * away) % len(hand)] for away in range(1, len(hand) + 1))
        found = next(filter(wanted, around), None)
        self.display.go_to(found.key if found else None)
        if found is None:
            self.answer(none)
        elif found.key == current:
            self.answer(found.label)  # The cursor stays, so nothing else would speak.
