"""What each of Hitotsu's commands does, and when."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from qtcards import hitotsu
from qtcards.access.keys import key_name
from qtcards.games.hitotsu import settings as own_settings
from qtcards.games.hitotsu.models.player import Player
from qtcards.games.hitotsu.models.session import Session
from qtcards.games.hitotsu.words import answers, learning, replies, stages
from qtcards.games.hitotsu.words.cards import card_name
from qtcards.table.seat import Stage
from qtcards.views.game_table import GameTable

T = TypeVar("T")


class Bindings:
    """Binds the commands of a table, each behind the guards that it needs."""

    def __init__(self, table: GameTable, session: Session, player: Player) -> None:
        self._table = table
        self._session = session
        self._player = player
        self._bind_moves()
        self._bind_cursor()
        self._bind_questions()
        self._with_cards("pause", self._escape)

    def _bind_moves(self) -> None:
        session, player = self._session, self._player

        def legal(*moves: hitotsu.Move) -> Callable[[], bool]:
            return lambda: any(move in session.view.legal_moves for move in moves)

        self._move("play", player.play, lambda: session.hand.current in session.hand.playable)
        self._move("draw", player.draw, legal(hitotsu.Draw(), hitotsu.Take()))
        for name, move in (("pass", hitotsu.Pass()), ("challenge", hitotsu.Challenge())):
            self._move(name, partial(player.make, move), legal(move))
        self._move("jump", player.jump, lambda: bool(session.view.jump_ins))
        self._move("skip", player.skip_wait, lambda: session.table.waiting)
        self._with_cards("call", player.call, lambda: not session.review and player.can_call())
        self._with_cards(
            "hint", player.hint, lambda: bool(session.view.legal_moves) and not session.review
        )
        for name, moves in (("forward", 1), ("back", -1)):
            step = partial(self._step_review, moves)
            self._table.commands.bind(name, step, lambda: session.review is not None)

    def _bind_cursor(self) -> None:
        player = self._player
        for name, step in (("playable", 1), ("playable-back", -1)):
            seek = partial(self._seek, player.go_to_playable, step)
            self._with_cards(name, partial(self._unless_choosing, seek))
        for colour in "RYGBW":
            self._with_cards(f"colour-{colour}", partial(self._seek, player.go_to_colour, colour))
        for digit in range(10):
            self._with_cards(f"number-{digit}", partial(self._seek, player.go_to_number, digit))
        for order in ("colour", "number"):
            self._with_cards(f"sort-{order}", partial(self._sort, order))

    def _bind_questions(self) -> None:
        session, table = self._session, self._table

        def ask(question: Callable[[hitotsu.View], str]) -> None:
            table.answer(question(session.view))

        self._with_cards("top", partial(ask, answers.top_card))
        self._with_cards("colour", partial(ask, answers.colour))
        self._with_cards("counts", partial(ask, answers.counts))
        self._with_cards("turn", partial(ask, answers.turn_and_direction))
        self._with_cards("played", partial(ask, answers.played))
        self._with_cards("played-cards", partial(ask, answers.played_in_full))
        # The hand is in plain sight, and as text it would crowd the table.
        self._with_cards(
            "hand", lambda: table.context.announcer.say(answers.hand(session.hand.rows))
        )
        table.commands.bind("scores", partial(ask, answers.scores))

    def _with_cards(
        self, name: str, run: Callable[[], None], applies: Callable[[], bool] = lambda: True
    ) -> None:
        """Bind a command that needs the cards on the table."""
        session, commands = self._session, self._table.commands

        def playing() -> bool:
            return session.table.stage is Stage.PLAYING

        def guarded() -> None:
            if playing():
                run()
            else:
                self._table.answer(stages.not_now(key_name("Return"), session.way_on()))

        commands.bind(name, guarded, lambda: playing() and applies())

    def _move(self, name: str, run: Callable[[], None], applies: Callable[[], bool]) -> None:
        """Bind a command that changes the game. It ends a pause, and waits for an open choice."""

        def move() -> None:
            card, label = self._session.hand.current, self._table.commands.label(name)
            what = card_name(card, "subject") if name == "play" and card else label
            if self._session.review:
                self._table.answer(learning.only_looking())
            elif name == "skip" or not applies() or self._table.confirmed(what, self._session.view):
                self._table.hold("pause", held=False)
                run()

        self._with_cards(
            name,
            partial(self._unless_choosing, move),
            lambda: not (self._player.choice or self._session.review) and applies(),
        )

    def _unless_choosing(self, run: Callable[[], None]) -> None:
        if self._player.choice:
            self._table.answer(self._player.question())
        else:
            run()

    def _seek(self, go_to: Callable[[T], None], wanted: T) -> None:
        go_to(wanted)
        if not self._player.choice:
            self._table.rest_focus()

    def _sort(self, order: str) -> None:
        self._table.context.settings.set(own_settings.SORT, order)
        self._table.answer(replies.sorted_by(order))

    def _step_review(self, moves: int) -> None:
        if self._session.review:
            self._session.step_review(moves)
        else:
            self._table.answer(learning.not_reviewing())

    def _escape(self) -> None:
        if self._session.review:
            self._table.commands.run("review")
        elif self._player.choice and self._player.choice.cards:
            self._player.cancel()
        else:
            self._table.toggle_pause()
