"""Hitotsu at one seat, for the window and the phone alike."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from typing_extensions import override

from qtcards import hitotsu
from qtcards.art.marks import SUITS, shape_svg
from qtcards.games.hitotsu import art, regions, set_up
from qtcards.games.hitotsu.engine import ENGINE
from qtcards.games.hitotsu.presenter.advice import Adviser
from qtcards.games.hitotsu.presenter.moves import Moves
from qtcards.games.hitotsu.presenter.part import Hands
from qtcards.games.hitotsu.presenter.questions import HitotsuQuestions
from qtcards.games.hitotsu.presenter.speech import Speech
from qtcards.games.hitotsu.settings import AUTO_CALL, SORT
from qtcards.games.hitotsu.words import answers, cards, held, learning, prompts, results, stages
from qtcards.games.hitotsu.words.events import tell
from qtcards.games.hitotsu.words.house_lesson import differences
from qtcards.games.hitotsu.words.refusals import explain
from qtcards.games.hitotsu.words.seats import glance
from qtcards.hitotsu import Rules, View
from qtcards.hitotsu.cards import COLOURS, KINDS
from qtcards.hitotsu.events import Events, mover
from qtcards.storage.settings import Settings
from qtcards.table.hand_presenter import HandPresenter
from qtcards.table.lessons import Manual
from qtcards.table.match import TIME_TO_INTERRUPT
from qtcards.table.parts.replay import Undo
from qtcards.table.presenter import Cue, Display
from qtcards.table.replay_seat import ReplaySeat
from qtcards.table.scene import (
    BACK,
    CANCEL,
    Dealing,
    Item,
    OpenChoice,
    OpenHands,
    Region,
    Scene,
    SeatSummary,
    ShownCards,
    Tips,
)
from qtcards.table.seat import Seat
from qtcards.words import turns
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr
from qtcards.words.turns import Prompt, Standing


class HitotsuPresenter(Hands):
    """Makes the scene, and leaves the commands and the speech to its parts."""

    scope = "hitotsu"
    engine = ENGINE
    emblem = ("R1", "Y1", "WW", "G1", "B1")
    watched = (SORT, AUTO_CALL)
    parts: ClassVar = {
        **HandPresenter.parts,
        "moves": Moves,
        "undo": Undo,
        "adviser": Adviser,
        "questions": HitotsuQuestions,
    }

    def __init__(self, display: Display, preferences: Settings) -> None:
        super().__init__(display, preferences)
        self.moves, self.undo, self.adviser = Moves(self), Undo(self), Adviser(self)
        self.speech = Speech(self, self.moves)
        self.questions = HitotsuQuestions(self, self.moves, self.speech)
        self._challenged: hitotsu.Challenged | None = None  # shown until the viewer's next move

    # What needs no seat

    tell = staticmethod(tell)
    house_rules = staticmethod(differences)
    stakes = staticmethod(stages.stakes)
    glance = staticmethod(glance)
    final_scores = staticmethod(results.scores)
    token = staticmethod(art.token_svg)

    @staticmethod
    @override
    def pictures() -> Mapping[str, str]:
        shapes = {f"colour-{each}": shape_svg(each, SUITS[each].ink) for each in COLOURS}
        faces = {kind: art.card_svg(kind) for kind in KINDS}
        return faces | {BACK: art.back_svg()} | shapes | art.signs()

    @classmethod
    @override
    def manual(cls, rules: Rules | None = None) -> Manual:
        from qtcards.games.hitotsu.words import lessons  # not needed for the first frame

        return Manual(lessons.title(), lessons.lessons(rules or Rules()), cls.pictures())

    @staticmethod
    @override
    def explain(error: Exception, view: View | None = None) -> str:
        assert isinstance(error, hitotsu.HitotsuError)
        return explain(error, view)

    @staticmethod
    @override
    def shared_notice(rules: Rules) -> str:
        if not rules.jump_in:
            return ""
        # i18n: Shown and spoken to the host, and on the command line.
        return tr(
            "Jumping in is off at a shared table, since a race over a network cannot be fair."
        )

    # What is shown

    @override
    def scene(self) -> Scene:
        """Add the review and the buttons that lead to it to a result."""
        scene, tips = super().scene(), tuple(self.adviser.tips())
        if not self.seat.result:
            asks = not (self.paused or self.replaying)
            return replace(scene, signs=regions.signs(self.view)) if asks else scene
        shown = (Tips(learning.advice_label(), tips), *scene.regions) if tips else scene.regions
        return replace(scene, regions=shown, further=tuple(self.adviser.buttons()))

    @override
    def regions(self) -> list[Region]:
        view, found = self.view, list[Region]()
        if decision := self.moves.decision:
            found.append(OpenChoice(self.moves.question(), regions.options(view, decision)))
        pointed = view.drawn or self.adviser.suggested_card()
        found.append(replace(self.hand_region(), pointed=pointed, when_empty=answers.hand(())))
        if lines := held.open_hands(view):
            # i18n: The spoken name of the list of the others' cards, where hands lie face up.
            found.append(OpenHands(tr("The others' cards"), tuple(lines)))
        elif self._challenged:
            line = held.shown(view, self._challenged)
            line = line._replace(spoken=line.label) if self.unspoken else line
            # i18n: The spoken name of the hand that you get to see after your challenge.
            found.append(ShownCards(tr("The challenged hand"), (line,)))
        return [*found, regions.middle(view), self.seats(backwards=view.direction < 0)]

    @override
    def hand(self) -> list[Item]:
        moves, speech = self.moves, self.speech
        return speech.named(
            regions.hand(self.view, speech.cards(), moves.waiting, moves.may_join())
        )

    @override
    def tile(self, seat: int) -> SeatSummary:
        return regions.tile(self.view, seat, self.seat.absence(seat))

    @override
    def dealing(self, events: Events) -> Dealing:
        return regions.dealing(self.view, events)

    @override
    def standings(self) -> list[Standing]:
        return stages.standings(self.view, self.seat.result)

    @override
    def headline(self) -> str:
        return turns.round_won(self.view, self.seat.result.winners)

    @override
    def subtitle(self) -> str:
        return findings.heading() if (findings := self.adviser.findings) else super().subtitle()

    @override
    def prompt(self) -> Prompt:
        return self.adviser.remark() or super().prompt()

    @override
    def task(self) -> Prompt:
        key_of, called = self.display.key_of, self.moves.will_call
        prompt = prompts.prompt(self.view, key_of, called=called, stepping=self.stepping)
        return Prompt(*(sentences(self.moves.missed_call(), each) for each in prompt))

    @override
    def banner(self) -> tuple[str, bool]:
        if question := self.moves.question():
            return question, True
        text, urgent = super().banner()
        return text, urgent or self._may_interrupt()

    # What is said

    @override
    def opening(self, *, resumed: bool) -> str:
        return stages.opening(self.view, resumed=resumed)

    @override
    def recap(self) -> str:
        return sentences(self.speech.given_meanwhile(), answers.top_card(self.view))

    @override
    def news(self, events: Events) -> str:
        return self.speech.news(events)

    @override
    def message(self, *news: str) -> str:
        short = self.speech.short_message(*news)
        return super().message(*news) if short is None else short

    @override
    def whose_turn(self) -> str:
        return answers.whose_turn(self.view)

    @override
    def cues(self, events: Events) -> list[Cue]:
        return self.speech.sounds(events) + ([] if self.view.drawn else super().cues(events))

    @override
    def time_to_follow(self) -> float:
        return super().time_to_follow() + (TIME_TO_INTERRUPT if self._may_interrupt() else 0)

    # What the table tells

    @override
    def sit(self, seat: Seat[hitotsu.Game, View, hitotsu.Move], greeting: str = "") -> None:
        back = self.adviser.findings and self.replaying and seat is self.replaying.left
        if back and seat.view.over:
            self.seat = seat  # The result has been told already.
            self.follow((), fresh=True)
            return
        if not isinstance(seat, ReplaySeat):
            self.adviser.findings = None
        self.moves.called = False
        super().sit(seat, greeting)

    @override
    def follow(self, events: Events, *news: str, fresh: bool) -> None:
        if fresh or self.seat.result or (events and mover(events) in (self.view.seat, None)):
            shown = (each for each in events if isinstance(each, hitotsu.Challenged) and each.hand)
            self._challenged = next(shown, None)
        self.moves.follow()
        self.speech.note_codes(events)
        super().follow(events, *news, fresh=fresh)
        if self.speech.codes:
            self.display.braille(self.speech.codes)

    @override
    def refuse(self, why: str) -> None:
        self.moves.ask(None)
        super().refuse(why)

    # What the player does

    @override
    def no_moves(self) -> str:
        return self.no_cards() or self.moves.question() or super().no_moves()

    @override
    def redeal(self, game: hitotsu.Game) -> hitotsu.Game:
        return set_up.again(game)

    @override
    def card_name(self, item: Item) -> str:
        return cards.card_name(item.key, "subject")

    @override
    def play_card(self, key: str) -> None:
        self.moves.play_card(key)

    @override
    def tap(self, key: str) -> None:
        if self.moves.waiting:
            self.moves.gather(key)
        else:
            super().tap(key)

    @override
    def choose(self, key: str) -> None:
        if not self.adviser.open_tip(key):
            self.moves.choose(key)

    @override
    def pause(self) -> None:
        """Take waiting cards back first."""
        if self.moves.waiting:
            self.moves.choose(CANCEL)
        else:
            super().pause()

    def _may_interrupt(self) -> bool:
        """Tell whether the viewer has a move that needs no turn."""
        return bool(self.view.jump_ins or self.view.call_or_catch)
