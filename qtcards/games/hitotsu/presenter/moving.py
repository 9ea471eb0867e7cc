"""The moves of Hitotsu, and taking them back. What cannot be done is answered with the reason."""

from typing_extensions import override

from qtcards.games.hitotsu import choices
from qtcards.games.hitotsu.choices import Choice
from qtcards.games.hitotsu.presenter.showing import CANCEL, Showing
from qtcards.games.hitotsu.review import last_own_move, undo
from qtcards.games.hitotsu.words import answers, hints, holding, learning, replies
from qtcards.games.hitotsu.words.cards import card_name
from qtcards.hitotsu import Call, Catch, Challenge, Draw, Jump, Move, Pass, Play, Take
from qtcards.hitotsu.cards import is_wild
from qtcards.hitotsu.computers.counter import advise
from qtcards.table.commands import Button, Command
from qtcards.table.local import LocalSeat
from qtcards.table.seat_presenter import Item
from qtcards.words import turns
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr


class Moving(Showing):
    """Turns commands into moves."""

    @property
    def _seated(self) -> bool:
        return self.view.seat is not None and not self.review

    @property
    def owes_call(self) -> bool:
        """Whether the viewer is down to one card, and can be caught."""
        return isinstance(self.view.call_or_catch, Call)

    @override
    def no_moves(self) -> str:
        return (
            self.no_cards() or self.question() or (learning.only_looking() if self.review else "")
        )

    @override
    def card_name(self, item: Item) -> str:
        return card_name(item.key, "subject")

    @override
    def play_card(self, key: str) -> None:
        if key in choices.playable(self.view):
            self._go_on(choices.gather(self.view, (key,)))
        else:
            jumps = [jump for jump in self.view.jump_ins if jump.card == key]
            self._go_on(choices.among(jumps or [Play(key)]))

    @override
    def tap(self, key: str) -> None:
        waiting = self.choice.cards if self.choice else ()
        if not waiting:
            super().tap(key)
        elif key in self.may_join():
            self._go_on(choices.gather(self.view, (*waiting, key)))
        elif key in waiting[1:]:
            self._go_on(choices.gather(self.view, tuple(each for each in waiting if each != key)))
        elif self.may_join() and key not in waiting:
            self.display.answer(replies.cannot_join(key), refused=True)
        else:
            self.choose(CANCEL)

    @override
    def choose(self, key: str) -> None:
        choice = self.choice
        options = {str(option): option for option in choice.options} if choice else {}
        if choice and key in options:
            self._go_on(choice.after(options[key], self.view))
        elif choice and choice.cards and key == CANCEL:
            self.set_choice(None)
            with self.display.answering(replies.cancelled()):
                self.display.refresh()
        else:
            self.answer(self.banner()[0])

    @Command(
        "Space",
        # i18n: Table menu.
        lambda: tr("Draw, or take the penalty cards"),
        "play",
        unless=lambda self: self.no_moves(),
        when=lambda self: {Draw(), Take()} & {*self.view.legal_moves},
        button=Button(
            lambda self: replies.draw_button(self.view), lambda self: self._seated, icon="draw"
        ),
    )
    def draw(self) -> None:
        """Draw, or take the pending cards."""
        self._attempt("draw", Take() if self.view.pending else Draw())

    @Command(
        "U",
        # i18n: Table menu.
        lambda: tr("Call Hitotsu"),
        "play",
        unless=lambda self: self.no_cards(),
        when=lambda self: not self.review and (self.view.could_call() or self.owes_call),
        button=Button(
            lambda _self: replies.call_button(),
            lambda self: self._seated and self.view.rules.call,
            lambda self: self.will_call and not self.owes_call,
            icon="call",
        ),
    )
    def call(self) -> None:
        """Call late, or else arm the call, which goes with the next card played."""
        if self.owes_call and not self.review:
            if self.may_move(replies.call_button(), legal=False):
                self.make(Call(self.view.seat or 0))
            return
        self.called = self.view.could_call()
        self.display.refresh()
        self.answer(replies.call(self.view, armed=self.called))

    def _no_catching(self) -> str:
        if not self.view.rules.catching:
            return replies.no_catching()
        return self.no_cards() or (learning.only_looking() if self.review else "")

    @Command(
        "X",
        # i18n: Table menu. Points out that another player did not call Hitotsu.
        lambda: tr("Catch a missed call"),
        "play",
        _no_catching,
        when=lambda self: isinstance(self.view.call_or_catch, Catch),
        button=Button(lambda _self: replies.catch_button(), icon="catch"),
    )
    def catch(self) -> None:
        """Catch whoever has not called."""
        self._attempt("catch", Catch(self.view.seat or 0))

    @Command(
        "P",
        # i18n: Table menu, and a button.
        lambda: tr("Pass"),
        "play",
        unless=lambda self: self.no_moves(),
        when=lambda self: Pass() in self.view.legal_moves,
        button=Button(icon="next"),
    )
    def pass_(self) -> None:
        """End the turn."""
        self._attempt("pass", Pass())

    @Command(
        "F",
        # i18n: Table menu, and a button.
        lambda: tr("Challenge"),
        "play",
        unless=lambda self: self.no_moves(),
        when=lambda self: Challenge() in self.view.legal_moves,
        button=Button(icon="question"),
    )
    def challenge(self) -> None:
        """Doubt a wild draw four."""
        self._attempt("challenge", Challenge())

    @Command(
        "J",
        # i18n: Table menu, and a button.
        lambda: tr("Jump in"),
        "play",
        unless=lambda self: self.no_moves(),
        when=lambda self: self.view.jump_ins,
        button=Button(icon="jump"),
    )
    def jump(self) -> None:
        """Jump in with the same card as the top one."""
        view = self.view
        self._attempt("jump", choices.among(view.jump_ins or [Jump(view.top, view.seat or 0)]))

    @Command(
        "H",
        lambda: tr("Hint"),
        "learn",
        unless=lambda self: self.no_cards(),
        when=lambda self: self.view.legal_moves and not self.review,
        by_switch=True,
    )
    def hint(self) -> None:
        """Say what a computer that counts cards would do, and why."""
        view = self.view
        advice = hints.hint(view, advise(view)) if view.legal_moves else answers.whose_turn(view)
        self.answer(self.missed_call() or advice)

    def _no_undo(self) -> str:
        if not self.seat.is_local:
            return turns.not_with_others()
        possible = isinstance(self.seat, LocalSeat) and last_own_move(self.seat.game) is not None
        return "" if possible else learning.no_undo()

    # i18n: Table menu.
    @Command("Ctrl+Z", lambda: tr("Undo my last move"), "learn", _no_undo, by_switch=True)
    def undo(self) -> None:
        """Go back to before the player's last move."""
        assert isinstance(self.seat, LocalSeat)
        self.seat.replace(undo(self.seat.game), learning.undone())

    @override
    def pause(self) -> None:
        if self.choice and self.choice.cards:
            self.choose(CANCEL)
        else:
            super().pause()

    def _attempt(self, command: str, step: Choice | Move) -> None:
        action = self.action(command)
        if self.may_move(action.command.label(), legal=action.applies()):
            self._go_on(step)

    def _go_on(self, step: Choice | Move) -> None:
        """Ask the next question, or make the move."""
        if isinstance(step, Choice):
            self.set_choice(step)
            coloured = [card for card in self.view.hand if not is_wild(card)]
            counts = holding.by_colour(coloured) if step.wanted == "colour" else ""
            with self.display.answering(sentences(self.question(), counts)):
                self.display.refresh()
            self.display.refresh()  # The counts are for the ear, so show the question alone.
        elif self.will_call and isinstance(step, Play | Jump):
            self.make(choices.with_call(self.view, step))
        else:
            self.make(step)
