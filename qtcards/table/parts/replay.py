"""Going back in a game: stepping through it, and undoing a move."""

from qtcards.table.abilities import Ticking, TimedRace, Undoing
from qtcards.table.commands import Button, Command
from qtcards.table.engine import G, M, R, V
from qtcards.table.local import LocalSeat
from qtcards.table.parts import Part
from qtcards.table.replay_seat import ReplaySeat
from qtcards.table.scene import FurtherButton
from qtcards.table.seat import only_person
from qtcards.words import turns
from qtcards.words.translator import tr


class Replay(Part[G, V, M, R]):
    """Sits down at a replay of its table's game, and comes back."""

    def button(self) -> FurtherButton:
        """Describe the way here from a result."""
        return FurtherButton("review", self.presenter.action("review").command.label(), "forward")

    def _viewer(self) -> int | None:
        """Hide the hands of people who share a screen. In a race nobody has any to hide."""
        hidden = self.seat.is_local and not isinstance(self.presenter.engine, TimedRace)
        return None if hidden else self.view.seat

    def _not_replaying(self) -> str:
        # i18n: Shown and spoken. "Step through the game" is a menu item.
        return "" if self.replaying else tr("Choose “Step through the game” first.")

    def _too_early(self) -> str:
        if self.replaying or self.view.over:
            return ""
        if not self.seat.is_local:
            return turns.not_with_others()
        # A replay would stop the clock, with the cards in sight.
        timed = isinstance(self.presenter.engine, Ticking | TimedRace)
        # i18n: Shown and spoken for "Step through the game", in a game that has a clock.
        return tr("You can step through this game once it has ended.") if timed else ""

    @Command(
        "[",
        # i18n: Table menu, and a button, while stepping through a game.
        lambda: tr("Previous move"),
        "learn",
        _not_replaying,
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
        _not_replaying,
        button=Button(icon="forward"),
        repeats=True,
        name="forward",
        values=(1,),
    )
    def step(self, steps: int) -> None:
        """Go some steps on or back."""
        replay = self.replaying
        assert replay is not None
        before = replay.shown
        replay.go_to(before + steps)
        (events,), following = replay.history(1), replay.shown == before + 1
        told = self.presenter.line_of(events)()
        self.presenter.follow(events if following else (), told, fresh=not following)

    @Command(
        "Ctrl+G",
        # i18n: Table menu, and a button. Shows the game move by move from its deal, or stops that.
        lambda: tr("Step through the game"),
        "learn",
        _too_early,
        # i18n: The button that ends stepping through a game.
        button=Button(lambda _self: tr("Stop stepping"), lambda self: self.replaying, icon="stop"),
        name="review",
    )
    def toggle(self) -> None:
        """Begin or end stepping through the game."""
        if self.replaying:
            self.replaying.go_on()
        else:
            self.begin(0, self._viewer())

    def begin(self, steps: int, viewer: int | None) -> None:
        """Begin stepping through the game after so many of its steps."""
        if not self.seat.game:
            self.answer(turns.not_with_others())
            return
        replay = ReplaySeat(self.presenter.engine, self.seat, self.presenter, viewer)
        replay.go_to(steps)
        self.presenter.sit(replay, _introduction(*map(self.display.key_of, ("forward", "back"))))


class Undo(Part[G, V, M, R]):
    """For a game whose engine is `Undoing`."""

    def _last_move(self) -> int | None:
        engine, game = self.presenter.engine, self.seat.game
        assert isinstance(engine, Undoing)
        if not (isinstance(self.seat, LocalSeat) and game) or game.over:
            return None
        seat = only_person(game)
        return None if seat is None else engine.last_move_of(game, seat)

    def _no_undo(self) -> str:
        if not self.seat.is_local:
            return turns.not_with_others()
        if self._last_move() is not None:
            return ""
        # i18n: Shown and spoken when Undo cannot be done.
        return tr("Undo takes back your last move, in an unfinished game against computers only.")

    # i18n: Table menu.
    @Command("Ctrl+Z", lambda: tr("Undo my last move"), "learn", _no_undo, by_switch=True)
    def undo(self) -> None:
        """Go back to before the player's last move."""
        engine, seat = self.presenter.engine, self.seat
        assert isinstance(engine, Undoing)
        assert isinstance(seat, LocalSeat)
        earlier = engine.undone(seat.game, self._last_move() or 0)
        # i18n: Shown and spoken after Undo. How the table now stands follows.
        seat.replace(earlier, tr("Your last move is undone."))


def _introduction(forward: str, back: str) -> str:
    if not (forward and back):
        # i18n: Spoken as stepping through a game begins, when it has no keys.
        return tr("Stepping through the game.")
    # i18n: Spoken as stepping through a game begins. Both placeholders are keys.
    return tr(
        "Stepping through the game: {forward} goes on, {back} goes back.",
        forward=forward,
        back=back,
    )
