"""A game in progress as the screen knows it: models that follow the table, and what to say."""

from collections.abc import Callable
from functools import partial
from typing import Final

from PySide6.QtCore import QObject, Signal

from qtcards import hitotsu
from qtcards.games.hitotsu import settings as own_settings
from qtcards.games.hitotsu.models.items import Hand, Piles, Scores, Seats
from qtcards.games.hitotsu.review import Review
from qtcards.games.hitotsu.words import answers, detail, learning, prompts, stages
from qtcards.games.hitotsu.words.events import tell
from qtcards.hitotsu.events import Events
from qtcards.models.alarm import QtAlarm
from qtcards.models.lines import History, Line
from qtcards.models.safety import watch
from qtcards.storage import settings
from qtcards.table.seat import HISTORY_LINES, Seat, Stage, got_another_hand
from qtcards.words.phrasing import GLANCE, sentences, speaking_time

_TIME_TO_JUMP: Final = 2.5


class Session(QObject):
    """The table's listener.

    On each move it emits `changing`, brings the models up to date, emits `changed`, and only
    then has the move `told`: a screen reader cuts off speech that comes before a change of focus.
    """

    changing = Signal()
    changed = Signal()
    occurred = Signal(object)
    told = Signal(str)

    def __init__(
        self, history: History, preferences: settings.Settings, key_of: Callable[[str], str]
    ) -> None:
        super().__init__(history.parent())
        self._settings = preferences
        self.key_of = key_of
        self.alarm = QtAlarm(self)
        self._last_told = ""
        self.called = self.waits_for_speech = False
        self.hand, self.seats, self.piles = Hand(self), Seats(self), Piles(self)
        self.scores, self.history = Scores(self), history
        self.table: Seat
        watch(preferences, self.refresh, own_settings.SORT, own_settings.AUTO_CALL)
        watch(preferences, self._pace_changed, settings.PACE)

    @property
    def view(self) -> hitotsu.View:
        """What the viewer can see."""
        return self.table.view

    @property
    def stepping(self) -> bool:
        """Whether the table waits for a key before each of its steps."""
        return self.table.paced_here and self._settings[settings.PACE] == "wait"

    @property
    def will_call(self) -> bool:
        """Whether the call goes with the next card, if that is the moment for it."""
        return self.called or self._settings[own_settings.AUTO_CALL]

    @property
    def review(self) -> Review | None:
        """The game that is being stepped through, if one is."""
        return self.table if isinstance(self.table, Review) else None

    def needs_a_person(self) -> bool:
        """Tell whether the table waits for someone at this screen to take their turn."""
        to_play = self.view.turn == self.view.seat or self.table.stage is Stage.HAND_OVER
        return to_play and not (self.table.result or self.review)

    def sit(self, table: Seat, greeting: str = "") -> None:
        """Sit down at a table, whose game may be new or under way."""
        self.alarm.cancel()
        self.table, self.called = table, False
        self._follow((), fresh=True)
        *earlier, last = table.history(2)
        news = (
            answers.top_card(self.view) if earlier and not self.view.over else tell(last, self.view)
        )
        self.occurred.emit(() if earlier else last)
        self._tell(greeting or stages.opening(self.view, resumed=bool(earlier)), news)
        table.schedule()

    def step_review(self, moves: int) -> None:
        """Go some moves on or back in the game that is being stepped through."""
        review = self.review
        assert review is not None
        before = review.shown
        review.go_to(before + moves)
        (events,), following = review.history(1), review.shown == before + 1
        self._follow(events, fresh=not following)
        self.occurred.emit(events if following else ())
        self._tell(tell(events, self.view))

    def happened(self, events: Events, *, viewer_changed: bool) -> None:
        """Show the table as it is after `events`, and tell them."""
        self.called &= self.table.stage is Stage.PLAYING and set(self.view.hand) == set(
            self.hand.rows
        )
        self._follow(events, fresh=viewer_changed)
        recap = ""
        if viewer_changed and self.view.seat is not None:
            recap = answers.top_card(self.view)
        elif self._got_another_hand(events):
            recap = answers.hand(self.hand.rows)
        self.occurred.emit(events)
        level, ended = self._settings[settings.DETAIL], self.table.result is not None
        self._tell(detail.spoken(events, self.view, level, ended=ended), recap)

    def pace(self) -> float | None:
        """Return the seconds to leave before the table's next step, or `None` to wait."""
        pace = self._settings[settings.PACE]
        if isinstance(pace, int):
            return pace / 1000
        if self.stepping:
            return None
        to_hear = 0 if self.waits_for_speech else speaking_time(self._last_told)
        return GLANCE + to_hear + _TIME_TO_JUMP * bool(self.view.jump_ins)

    def prompt(self) -> prompts.Prompt:
        """Say what the table asks for now."""
        if self.table.stage is Stage.HAND_OVER:
            return prompts.Prompt(*[stages.hand_over(self.view)] * 2)
        if review := self.review:
            return prompts.Prompt(*[learning.place_in_review(review.shown, review.total)] * 2)
        if self.table.result:
            return prompts.Prompt(stages.headline(self.view, self.table.result), "")
        return prompts.prompt(self.view, self.key_of, called=self.will_call, stepping=self.stepping)

    def way_on(self) -> str:
        """Name the button that leaves a hand-over or a result."""
        label = stages.after_result if self.table.result else stages.take_over
        return label(self.view)

    def refresh(self) -> None:
        """Show the same position again: in another order, or another language."""
        self._show_models(fresh=False)
        self.hand.refresh()
        self.changed.emit()

    def _pace_changed(self) -> None:
        self.table.schedule()
        self.changed.emit()

    def _follow(self, events: Events, *, fresh: bool) -> None:
        self.changing.emit()
        dealt = any(isinstance(event, hitotsu.Dealt) for event in events)
        self._show_models(fresh=fresh or dealt or self._got_another_hand(events))
        if fresh:
            past = self.table.history(HISTORY_LINES)
            self.history.reset([Line(partial(tell, each, self.view)) for each in past])
        elif events:
            self.history.add(partial(tell, events, self.view))
        self.changed.emit()

    def _show_models(self, *, fresh: bool) -> None:
        self.hand.show(self.view, self._settings[own_settings.SORT], fresh=fresh)
        self.seats.show(self.view)
        self.piles.show(self.view)
        self.scores.show(self.view, self.table.result)

    def _got_another_hand(self, events: Events) -> bool:
        return got_another_hand(self.view.seat, events)

    def _tell(self, *news: str) -> None:
        prompt, full = self.prompt(), self._settings[settings.DETAIL] == "full"
        self._last_told = sentences(
            *news, prompt.shown if full and self.needs_a_person() else prompt.spoken
        )
        self.told.emit(self._last_told)
