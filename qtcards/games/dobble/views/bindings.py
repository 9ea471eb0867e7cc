"""What each of Dobble's commands does, and when."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from qtcards.games.dobble.words import play
from qtcards.words.phrasing import sentences

if TYPE_CHECKING:
    from qtcards.games.dobble.views.table import DobbleTable


class Bindings:
    """Binds the commands of a table. One that cannot be done says what can."""

    def __init__(self, table: "DobbleTable") -> None:
        self._table = table
        session, bind = table.session, table.commands.bind
        bind("start", self._start, lambda: not session.table.started and not table.waiting)
        bind("pause", self._escape, table.in_play)
        face_up: dict[str, Callable[[], None]] = {
            "pick": self._pick,
            "hint": lambda: session.table.hint(),
            "deck": lambda: session.read(play.deck_card(session.deck.names())),
            "pile": lambda: session.read(play.pile_card(session.pile.names())),
            **{f"picture-{n}": partial(self._go_to, n - 1) for n in range(1, 11)},
        }
        for name, run in face_up.items():
            bind(name, partial(self._if_face_up, run), table.face_up)
        bind("left", lambda: table.answer(play.cards_left(table.game.left)))
        bind("time", lambda: table.answer(play.time_left(session.seconds_left)))
        bind(
            "score",
            lambda: table.answer(sentences(play.summary(table.game), play.lives(table.game.lives))),
        )

    def _if_face_up(self, run: Callable[[], None]) -> None:
        if self._table.face_up():
            run()
        else:
            self._table.answer(self._table.prompt())

    def _start(self) -> None:
        if self._table.commands.applies("start"):
            self._table.session.start()
            self._table.context.sounds.play(("deal", 0))
        elif self._table.paused and self._table.in_play():
            self._table.toggle_pause()
        else:
            self._table.answer(self._table.prompt())

    def _escape(self) -> None:
        if self._table.waiting:
            self._table.gave_up.emit()
        elif self._table.in_play():
            self._table.toggle_pause()
        else:
            self._table.answer(self._table.prompt())

    def _pick(self) -> None:
        card = self._table.current_card()
        picture = card.source.rows[max(0, card.currentIndex().row())].number
        if self._table.confirmed(self._table.session.name_of(picture), self._table.game.turned):
            self._table.session.table.pick(picture)

    def _go_to(self, row: int) -> None:
        card = self._table.current_card()
        if row >= len(card.source.rows):
            self._table.answer(play.no_such_place(len(card.source.rows)))
        elif card.hasFocus() and row == card.currentIndex().row():
            self._table.context.announcer.say(card.currentIndex().data())
        else:
            card.go_to(row)
            card.setFocus()
