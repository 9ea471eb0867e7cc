"""What the person at the screen can do. Whatever cannot be done is answered with the reason."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from qtcards import hitotsu
from qtcards.hitotsu import Jump, Play
from qtcards.hitotsu.cards import Card, colour_of, face_of
from qtcards.models.hitotsu.session import Session
from qtcards.words import explain
from qtcards.words.hitotsu import answers, replies


class Choice(NamedTuple):
    """A card on its way to the pile, which waits for a colour or a seat."""

    card: Card
    ways: dict[str | int, Play | Jump]

    @property
    def of_colour(self) -> bool:
        """Whether a colour is wanted, not a seat."""
        return isinstance(next(iter(self.ways)), str)


class Player(QObject):
    """Turns wishes into moves. `changed` is for what only the screen holds: a choice, a call."""

    answered = Signal(str)
    refused = Signal()
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.choice: Choice | None = None
        session.changing.connect(self._forget_choice)

    def play(self) -> None:
        """Play the card under the cursor; out of turn, jump in with it."""
        view, card = self._session.view, self._session.hand.current
        if card is None:
            self.answered.emit(answers.hand(()))
            return
        listed = (*view.legal_moves, *view.jump_ins)
        ways = [move for move in listed if isinstance(move, Play | Jump) and move.card == card]
        self._begin(ways or [Play(card)])

    def jump(self) -> None:
        """Jump in with the top card's twin."""
        view = self._session.view
        self._begin(view.jump_ins or [Jump(view.top, view.seat or 0)])

    def draw(self) -> None:
        """Draw, or take the pending cards."""
        self.make(hitotsu.Take() if self._session.view.pending else hitotsu.Draw())

    def make(self, move: hitotsu.Move) -> None:
        """Make a move, or say why not."""
        try:
            self._session.table.play(move)
        except hitotsu.IllegalMove as refusal:
            self.refused.emit()
            self.answered.emit(explain(refusal, self._session.view))

    def can_call(self) -> bool:
        """Tell whether the next card played might leave just one."""
        view = self._session.view
        return view.rules.call and len(view.hand) == 2

    def call(self) -> None:
        """Arm the call, which goes with the next card played."""
        self._session.called = self.can_call()
        self.changed.emit()
        self.answered.emit(replies.call(self._session.view, armed=self._session.called))

    def skip_wait(self) -> None:
        """Let the table take its next step now."""
        if self._session.table.waiting:
            self._session.table.step()
        else:
            self.answered.emit(answers.whose_turn(self._session.view))

    def choose(self, option: str | int) -> None:
        """Finish the play that waits for a colour or a seat."""
        assert self.choice is not None
        if way := self.choice.ways.get(option):
            self._finish(way)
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
        return replies.question(self.choice.card, of_colour=self.choice.of_colour)

    def go_to_colour(self, colour: str) -> None:
        """Go to the next card of a colour; after a wild, choose that colour."""
        if self.choice:
            self.choose(colour)
        else:
            self._seek(lambda card: colour_of(card) == colour, replies.no_colour(colour))

    def go_to_number(self, digit: int) -> None:
        """Go to the next card with a number; for a swap, choose the seat with that number."""
        if self.choice is None:
            self._seek(lambda card: face_of(card) == str(digit), replies.no_number(digit))
        else:
            seats = dict(enumerate(self.choice.ways, 1))
            self.choose(-1 if self.choice.of_colour else seats.get(digit, -1))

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

    def _begin(self, ways: Sequence[Play | Jump]) -> None:
        options = {way.colour or way.swap: way for way in ways if not way.call}
        if len(options) == 1:
            self._finish(*options.values())
            return
        self.choice = Choice(ways[0].card, {k: way for k, way in options.items() if k is not None})
        self._session.table.hold("choice", held=True)
        self.changed.emit()
        self.answered.emit(self.question())

    def _finish(self, way: Play | Jump) -> None:
        view, calling = self._session.view, replace(way, call=True)
        may_call = calling in (*view.legal_moves, *view.jump_ins)
        self.make(calling if may_call and self._session.will_call else way)

    def _forget_choice(self) -> None:
        self.choice = None
        self._session.table.hold("choice", held=False)
