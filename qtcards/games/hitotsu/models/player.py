"""What the person at the screen can do. Whatever cannot be done is answered with the reason."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from qtcards import hitotsu
from qtcards.games.hitotsu import choices
from qtcards.games.hitotsu.choices import Choice
from qtcards.games.hitotsu.models.session import Session
from qtcards.games.hitotsu.words import answers, hints, prompts, replies
from qtcards.games.hitotsu.words.refusals import explain
from qtcards.hitotsu import Jump, Play
from qtcards.hitotsu.cards import Card, colour_of, face_of
from qtcards.hitotsu.computers.counter import advise
from qtcards.words.phrasing import sentences


class Player(QObject):
    """Turns commands into moves. `changed` is for what only the screen holds: a choice, a call."""

    answered = Signal(str)
    refused = Signal()
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._choice: Choice | None = None
        session.changing.connect(self._forget_choice)

    @property
    def choice(self) -> Choice | None:
        """What must be chosen before anything else, if anything."""
        view = self._session.view
        return choices.ROULETTE if view.naming and self._session.needs_a_person() else self._choice

    def play(self) -> None:
        """Play the card under the cursor; out of turn, jump in with it."""
        view, card = self._session.view, self._session.hand.current
        if card is None:
            self.answered.emit(answers.hand(()))
            return
        if card in choices.playable(view):
            self._go_on(choices.gather(view, (card,)))
        else:
            jumps = [jump for jump in view.jump_ins if jump.card == card]
            self._go_on(choices.among(jumps or [Play(card)]))

    def jump(self) -> None:
        """Jump in with the top card's twin."""
        view = self._session.view
        self._go_on(choices.among(view.jump_ins or [Jump(view.top, view.seat or 0)]))

    def draw(self) -> None:
        """Draw, or take the pending cards."""
        self.make(hitotsu.Take() if self._session.view.pending else hitotsu.Draw())

    def make(self, move: hitotsu.Move) -> None:
        """Make a move, or say why not."""
        try:
            self._session.table.play(move)
        except hitotsu.IllegalMove as refusal:
            self.refuse(explain(refusal, self._session.view))

    def refuse(self, why: str) -> None:
        """Say why a move was not made."""
        self._forget_choice()
        self.changed.emit()
        self.refused.emit()
        self.answered.emit(why)

    def can_call(self) -> bool:
        """Tell whether the next card played might leave just one."""
        return self._session.view.could_call()

    def call(self) -> None:
        """Arm the call, which goes with the next card played."""
        self._session.called = self.can_call()
        self.changed.emit()
        self.answered.emit(replies.call(self._session.view, armed=self._session.called))

    def hint(self) -> None:
        """Say what a computer that counts cards would do, and why."""
        view = self._session.view
        self.answered.emit(
            hints.hint(view, advise(view)) if view.legal_moves else answers.whose_turn(view)
        )

    def skip_wait(self) -> None:
        """Let the table take its next step now."""
        if self._session.table.waiting:
            self._session.table.step()
        else:
            self.answered.emit(answers.whose_turn(self._session.view))

    def choose(self, option: str | int) -> None:
        """Take an option of the open choice."""
        assert self.choice is not None
        if option in self.choice.options:
            self._go_on(self.choice.after(option, self._session.view))
        else:
            self.answered.emit(self.question())

    def cancel(self) -> None:
        """Take the waiting card back."""
        self._forget_choice()
        self.changed.emit()
        self.answered.emit(replies.cancelled())

    def question(self) -> str:
        """Ask for what the waiting card needs."""
        assert self.choice is not None
        cards, session = self.choice.cards, self._session
        due = cards and not session.will_call and session.view.ways(cards)[0].call
        reminder = prompts.call_first(session.key_of) if due and cards[1:] else ""
        return sentences(replies.question(cards, self.choice.wanted), reminder)

    def go_to_colour(self, colour: str) -> None:
        """Go to the next card of a colour; in a choice, take that colour or its card."""
        if self.choice:
            options = self.choice.options
            self.choose(next((each for each in options if str(each)[:1] == colour), colour))
        else:
            self._seek(lambda card: colour_of(card) == colour, replies.no_colour(colour))

    def go_to_number(self, digit: int) -> None:
        """Go to the next card with a number; in a choice, take the option with that number."""
        if self.choice is None:
            self._seek(lambda card: face_of(card) == str(digit), replies.no_number(digit))
        else:
            seats = dict(enumerate(self.choice.options, 1))
            self.choose(seats.get(digit, -1) if self.choice.wanted in ("seat", "more") else -1)

    def go_to_playable(self, step: int) -> None:
        """Go to the next card that can be played, or with a `step` of -1 the previous."""
        playable = self._session.hand.playable
        self._seek(playable.__contains__, replies.no_playable(self._session.view), step)

    def _seek(self, wanted: Callable[[Card], bool], none: str, step: int = 1) -> None:
        hand = self._session.hand
        row, count = hand.cursor.currentIndex().row(), len(hand.rows)
        around = (hand.rows[(row + step * away) % count] for away in range(1, count + 1))
        found = next(filter(wanted, around), None)
        if found is None:
            self.answered.emit(none)
        elif found == hand.current:
            self.answered.emit(hand.name(found))  # The cursor stays, so nothing else would speak.
        else:
            hand.go_to(found)

    def _go_on(self, step: Choice | hitotsu.Move) -> None:
        """Ask the next question, or make the move."""
        if isinstance(step, Choice):
            self._choice = step
            self._session.table.hold("choice", held=True)
            self.changed.emit()
            self.answered.emit(self.question())
        elif self._session.will_call and isinstance(step, Play | Jump):
            self.make(choices.with_call(self._session.view, step))
        else:
            self.make(step)

    def _forget_choice(self) -> None:
        self._choice = None
        self._session.table.hold("choice", held=False)
