"""Stepping through a game, move by move."""

from qtcards.games.hitotsu.presenter.part import HitotsuSeat, Part
from qtcards.games.hitotsu.review import Review
from qtcards.games.hitotsu.words import learning
from qtcards.table.commands import Button, Command
from qtcards.words import turns
from qtcards.words.translator import tr


class Replay(Part):
    """Sits down at a replay of its table's game, and comes back."""

    left: HitotsuSeat  # the seat to go back to

    def _no_review(self) -> str:
        # i18n: Shown and spoken. "Step through the game" is a menu item.
        return "" if self.review else tr("Choose “Step through the game” first.")

    @Command(
        "[",
        # i18n: Table menu, and a button, while stepping through a game.
        lambda: tr("Previous move"),
        "learn",
        _no_review,
        button=Button(icon="back"),
        repeats=True,
        name="back",
        values=(-1,),
    )
    @Command(
        "]",
        # i18n: Table menu, and a button, while stepping through a game.
        lambda: tr("Next move"),
        "learn",
        _no_review,
        button=Button(icon="forward"),
        repeats=True,
        name="forward",
        values=(1,),
    )
    def step_review(self, moves: int) -> None:
        """Go some moves on or back in the game that is being stepped through."""
        review = self.review
        assert review is not None
        before = review.shown
        review.go_to(before + moves)
        (events,), following = review.history(1), review.shown == before + 1
        told = self.presenter.tell(events, self.view)
        self.presenter.follow(events if following else (), told, fresh=not following)

    @Command(
        "Ctrl+G",
        # i18n: Table menu, and a button. Shows the game move by move from its deal, or stops that.
        lambda: tr("Step through the game"),
        "learn",
        when=lambda self: self.seat.is_local or self.view.over,
        # i18n: The button that ends stepping through a game.
        button=Button(lambda _self: tr("Stop stepping"), lambda self: self.review, icon="stop"),
        name="review",
    )
    def toggle_review(self) -> None:
        """Begin or end stepping through the game."""
        if self.review:
            self.presenter.sit(self.left)
            self.seat.hold("review", held=False)
        else:
            self.step_from(0, None if self.seat.is_local else self.view.seat)

    def step_from(self, moves: int, viewer: int | None) -> None:
        """Begin stepping through the game after so many of its moves."""
        if not (game := self.seat.game):
            self.answer(turns.not_with_others())
            return
        self.left, replay = self.seat, Review(game, viewer)
        self.seat.hold("review", held=True)
        replay.go_to(moves)
        keys = map(self.display.key_of, ("forward", "back"))
        self.presenter.sit(replay, learning.how_to_review(*keys))
