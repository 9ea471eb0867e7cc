"""Ending the wait for a computer's move."""

from qtcards.table.commands import Button, Command
from qtcards.table.engine import G, M, R, V
from qtcards.table.parts import Part
from qtcards.words import turns
from qtcards.words.translator import tr


class Waiting(Part[G, V, M, R]):
    """For a game in which computers take turns."""

    @Command(
        "N",
        # i18n: Table menu. The next computer moves at once.
        lambda: tr("Skip the wait"),
        "play",
        unless=lambda self: self.presenter.no_moves(),
        when=lambda self: self.seat.waiting,
        button=Button(
            lambda self: turns.go_on(hands_over=self.seat.shows_draw),
            lambda self: (self.presenter.stepping and not self.replaying) or self.seat.shows_draw,
            icon="forward",
        ),
        on_page=False,  # Only the host sets the pace of a shared table.
    )
    def skip(self) -> None:
        """Let the table take its next step now."""
        self.presenter.hold("pause", held=False)
        if self.seat.waiting:
            self.seat.step()
        else:
            self.answer(self.presenter.whose_turn())
