"""Hearts at one seat, for the window and the phone alike."""

from typing import ClassVar, Final, cast

from typing_extensions import override

from qtcards.games.hearts.engine import HeartsEngine
from qtcards.games.hearts.parts import HeartsGuide, HeartsQuestions
from qtcards.games.hearts.rules import Event, Game, IllegalMove, Move, Rules, View
from qtcards.games.hearts.words import answers, lessons, seats
from qtcards.games.hearts.words import events as told
from qtcards.storage.settings import Settings
from qtcards.table.engine import Events
from qtcards.table.lessons import Manual
from qtcards.table.parts.replay import Undo
from qtcards.table.playing_cards import Card
from qtcards.table.presenter import Cue, Display, pan_of
from qtcards.table.scene import Region, SeatSummary
from qtcards.table.trick_presenter import TrickPresenter
from qtcards.words import turns
from qtcards.words.home import learn
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr, trc
from qtcards.words.turns import Prompt, Standing

_SOUNDS: Final = {"dealt": "deal", "played": "play", "took": "draw", "broke": "reverse"}


class HeartsPresenter(TrickPresenter[Game, View, Move, Rules]):
    """The kit shows the hand and the trick, and chooses the cards to pass."""

    scope = "hearts"
    engine = HeartsEngine()
    emblem = ("2C", "JD", "AH", "QS", "KH")
    parts: ClassVar = {
        **TrickPresenter.parts,
        "undo": Undo,
        "guide": HeartsGuide,
        "questions": HeartsQuestions,
    }

    def __init__(self, display: Display, preferences: Settings) -> None:
        super().__init__(display, preferences)
        self.undo, self.guide, self.questions = Undo(self), HeartsGuide(self), HeartsQuestions(self)

    # What needs no seat

    tell = staticmethod(told.tell)
    in_codes = staticmethod(told.in_codes)

    @classmethod
    @override
    def manual(cls, rules: Rules | None = None) -> Manual:
        return Manual(
            learn(trc("game", "Hearts")), lessons.lessons(rules or Rules()), cls.pictures()
        )

    @staticmethod
    @override
    def house_rules(rules: Rules) -> list[str]:
        return [lessons.jack().line] if rules.jack else []

    @staticmethod
    @override
    def stakes(rules: Rules, size: int) -> str:
        name = lessons.jack().name if rules.jack else trc("game", "Hearts")
        return tr("{rules} · {length}", rules=name, length=turns.length_label(size))

    @staticmethod
    @override
    def explain(error: Exception, view: View | None = None) -> str:
        if isinstance(error, IllegalMove):
            return answers.refusal(error.reason, view)
        # i18n: Shown for a set-up of Hearts that cannot be played.
        return tr("Hearts is for four players, and goes to at most 500 points.")

    # What is shown

    @override
    def regions(self) -> list[Region]:
        view = self.view
        if view.passing:
            middle = self.middle(told.passing(view.distance), view.gave or self.to_pass.chosen)
        elif view.got and not view.plays:
            # i18n: Hearts: a note beside the three cards that were passed to you.
            middle = self.middle(tr("These cards are new."), view.got)
        else:
            middle = self.middle(told.hearts_broken(broken=view.broken))
        return [self.hand_region(), middle, self.seats()]

    @override
    def tile(self, seat: int) -> SeatSummary:
        return seats.tile(self.view, seat, self.seat.absence(seat))

    @override
    def standings(self) -> list[Standing]:
        return [*seats.standings(self.view, cast(Event, self.seat.result).points)]

    @override
    def headline(self) -> str:
        return turns.round_won(self.view, cast(Event, self.seat.result).winners)

    @override
    def task(self) -> Prompt:
        task = answers.task(self.view, chosen=not self.to_pass.missing)
        return Prompt(task, task if self.view.playable else "")

    # What is said

    @override
    def opening(self, *, resumed: bool) -> str:
        # i18n: Spoken as a game of Hearts opens.
        greeting = tr("Hearts. The fewest points win.")
        return sentences(greeting, *self.house_rules(self.view.rules))

    @override
    def recap(self) -> str:
        view = self.view
        got = Event("got", view.seat, () if self.unspoken or view.tricks else view.got)
        return sentences(told.tell([got], view), super().recap())

    @override
    def news(self, events: Events) -> str:
        view, news = self.view, super().news(events)
        if not self.seat.result:
            return news
        scores = tr("Scores: {scores}.", scores=told.figures(view, view.scores))
        return sentences(
            news, scores if view.size > 1 else "", tr("Game over.") if view.over else ""
        )

    @override
    def cues(self, events: Events) -> list[Cue]:
        view = self.view
        cues = [Cue(_SOUNDS[it.kind], pan_of(view, it.seat)) for it in events if it.kind in _SOUNDS]
        cues += [Cue("shuffle")] if any(each.kind == "got" for each in events) else []
        won = events and self.seat.result and self._won_here()
        return [*cues, Cue("win")] if won else cues + super().cues(events)

    @override
    def move_of(self, cards: tuple[Card, ...]) -> Move:
        return Move(self.view.seat or 0, cards)
