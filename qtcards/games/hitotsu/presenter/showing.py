"""What a seat of Hitotsu shows and says."""

from collections.abc import Mapping
from typing import Final

from typing_extensions import override

from qtcards import hitotsu
from qtcards.art.marks import SUITS, shape_svg
from qtcards.games.hitotsu import art, choices
from qtcards.games.hitotsu.choices import Choice
from qtcards.games.hitotsu.engine import HitotsuEngine
from qtcards.games.hitotsu.presenter.cues import SOUNDS
from qtcards.games.hitotsu.review import Review
from qtcards.games.hitotsu.settings import AUTO_CALL, SORT
from qtcards.games.hitotsu.words import (
    answers,
    cards,
    held,
    learning,
    prompts,
    replies,
    results,
    seats,
    stages,
)
from qtcards.games.hitotsu.words.events import tell
from qtcards.games.hitotsu.words.house_lesson import differences
from qtcards.games.hitotsu.words.refusals import explain
from qtcards.games.hitotsu.words.stages import standings
from qtcards.hitotsu import Rules, View
from qtcards.hitotsu.cards import COLOURS, KINDS, Card, by_colour, by_face, kind_of
from qtcards.hitotsu.events import Events, mover
from qtcards.table.lessons import Manual
from qtcards.table.match import TIME_TO_INTERRUPT
from qtcards.table.presenter import Cue
from qtcards.table.seat import Seat, Stage
from qtcards.table.seat_presenter import Item, SeatPresenter, SeatSummary
from qtcards.words import players
from qtcards.words.phrasing import points_won, sentences
from qtcards.words.turns import Prompt, Standing

CANCEL: Final = "cancel"  # the option that takes the waiting cards back


class Showing(SeatPresenter):
    """Besides the view it holds a half-made move: cards that wait for a choice, and the call."""

    engine = HitotsuEngine()
    emblem = ("R1", "Y1", "WW", "G1", "B1")
    view: View
    called = False
    _choice: Choice | None = None
    _held: frozenset[Card] = frozenset()
    _shown: hitotsu.Challenged | None = None

    tell = staticmethod(tell)
    house_rules = staticmethod(differences)
    stakes = staticmethod(stages.stakes)
    final_scores = staticmethod(results.scores)

    @staticmethod
    @override
    def pictures() -> Mapping[str, str]:
        shapes = {f"colour-{each}": shape_svg(each, SUITS[each].ink) for each in COLOURS}
        return {kind: art.card_svg(kind) for kind in KINDS} | {"back": art.back_svg()} | shapes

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
        return stages.no_jumping() if rules.jump_in else ""

    @property
    def review(self) -> Review | None:
        """The game that is being stepped through, if one is."""
        return self.seat if isinstance(self.seat, Review) else None

    @property
    def will_call(self) -> bool:
        """Whether the call goes with the next card, if that is the moment for it."""
        return self.called or self.settings[AUTO_CALL]

    @property
    def choice(self) -> Choice | None:
        """What must be chosen before anything else, if anything."""
        naming = self.view.naming and self.view.legal_moves and not self.review
        return choices.ROULETTE if naming else self._choice

    def set_choice(self, choice: Choice | None) -> None:
        """Open a choice, for which the computers wait, or close it."""
        self._choice = choice
        self.seat.hold("choice", held=choice is not None)

    def question(self) -> str:
        """Ask for what the waiting cards need, if there are any."""
        if self.choice is None:
            return ""
        waiting = self.choice.cards
        due = waiting[1:] and not self.will_call and self.view.ways(waiting)[0].call
        reminder = prompts.call_first(self.display.key_of) if due else ""
        return sentences(replies.question(waiting, self.choice.wanted), reminder)

    def missed_call(self) -> str:
        """Say that the viewer can still call, or can catch someone, if that is so."""
        return "" if self.review else prompts.missed_call(self.view, self.display.key_of)

    @property
    def may_interrupt(self) -> bool:
        """Whether the viewer has a move that needs no turn."""
        return bool(self.view.jump_ins or self.view.call_or_catch)

    def may_join(self) -> tuple[Card, ...]:
        """Return the cards that may join those that are being gathered, if any are."""
        choice = self.choice
        return self.view.fellows(choice.cards) if choice and choice.wanted == "more" else ()

    def cards(self) -> list[Card]:
        """Return the hand in the player's order."""
        return sorted(self.view.hand, key=by_colour if self.settings[SORT] == "colour" else by_face)

    @override
    def hand(self) -> list[Item]:
        twins = {jump.card for jump in self.view.jump_ins}
        waiting = self.choice.cards if self.choice else ()
        fit = {*self.may_join()} or twins | choices.playable(self.view)
        return [
            Item(
                card,
                replies.chosen(card)
                if card in waiting
                else cards.in_hand(card, playable=card in fit, can_jump=card in twins),
                kind_of(card),
                card in fit,
                chosen=waiting.index(card) + 1 if card in waiting else 0,
            )
            for card in self.cards()
        ]

    @override
    def middle(self) -> list[Item]:
        view, colour = self.view, self.view.colour
        return [
            Item(
                "stock",
                answers.stock(view),
                "back",
                caption=seats.cards_held(view.stock),
                command="draw",
            ),
            Item(
                "pile", answers.top_card(view), kind_of(view.top), caption=cards.card_name(view.top)
            ),
            Item(
                "colour",
                answers.colour(view),
                f"colour-{colour}",
                caption=cards.colour_label(colour),
                colour=colour,
            ),
        ]

    @override
    def options(self) -> list[Item]:
        if (choice := self.choice) is None:
            return []
        items = []
        for option in choice.options:
            colour = str(option)[:1] if str(option)[:1] in COLOURS else ""
            picture = colour and f"colour-{colour}"
            items.append(Item(str(option), choice.label(option, self.view), picture, colour=colour))
        return [*items, Item(CANCEL, replies.cancel_button())] if choice.cards else items

    @override
    def backwards(self) -> bool:
        return self.view.direction < 0

    @override
    def tile(self, seat: int) -> SeatSummary:
        view, absence = self.view, self.seat.absence(seat)
        score = points_won(view.scores[seat]) if view.size > 1 else ""
        return SeatSummary(
            players.label(view, seat),
            [*filter(None, [seats.holding(view, seat), score, absence])],
            sentences(seats.describe(view, seat), absence),
            seat == view.turn,
            view.counts[seat],
        )

    @override
    def standings(self) -> list[Standing]:
        return standings(self.view, self.seat.result)

    @override
    def shown_cards(self) -> list[Standing]:
        """List the hand that the viewer has challenged, until their next move."""
        lines = [held.shown(self.view, self._shown)] if self._shown else []
        return [line._replace(spoken=line.label) for line in lines] if self.unspoken else lines

    @override
    def headline(self) -> str:
        return stages.headline(self.view, self.seat.result)

    @override
    def task(self) -> Prompt:
        if review := self.review:
            return Prompt(*[learning.place_in_review(review.shown, review.total)] * 2)
        key_of = self.display.key_of
        prompt = prompts.prompt(self.view, key_of, called=self.will_call, stepping=self.stepping)
        return Prompt(*(sentences(self.missed_call(), each) for each in prompt))

    @override
    def banner(self) -> tuple[str, bool]:
        if self.choice:
            return self.question(), True
        text, urgent = super().banner()
        return text, urgent or self.may_interrupt

    @override
    def needs_a_person(self) -> bool:
        return super().needs_a_person() and not self.review

    @override
    def opening(self, *, resumed: bool) -> str:
        return stages.opening(self.view, resumed=resumed)

    @override
    def recap(self) -> str:
        return answers.top_card(self.view)

    @override
    def whose_turn(self) -> str:
        return answers.whose_turn(self.view)

    @override
    def cues(self, events: Events) -> list[Cue]:
        view, result = self.view, self.seat.result
        cues = [
            Cue(name, self.pan_of(getattr(event, "seat", None)))
            for event in events
            if (name := SOUNDS.get(type(event)))
        ]
        if result and events and (view.seat is None or view.seat in result.winners):
            return [*cues, Cue("win", self.pan_of(result.winners[0]))]
        return cues if view.drawn else cues + super().cues(events)

    @override
    def time_to_follow(self) -> float:
        return super().time_to_follow() + TIME_TO_INTERRUPT * self.may_interrupt

    @override
    def sit(self, seat: Seat, greeting: str = "") -> None:
        self.called = False
        super().sit(seat, greeting)

    @override
    def follow(self, events: Events, *news: str, fresh: bool) -> None:
        self._note_shown_hand(events, fresh=fresh)
        before, self._held = self._held, frozenset(self.view.hand)
        self.called &= self.seat.stage is Stage.PLAYING and before == self._held
        self.set_choice(None)
        super().follow(events, *news, fresh=fresh)

    @override
    def is_new_hand(self, events: Events) -> bool:
        dealt = any(isinstance(event, hitotsu.Dealt) for event in events)
        return dealt or self.got_another_hand(events)

    @override
    def refuse(self, why: str) -> None:
        self.set_choice(None)
        super().refuse(why)

    def _note_shown_hand(self, events: Events, *, fresh: bool) -> None:
        if fresh or self.seat.result or (events and mover(events) in (self.view.seat, None)):
            shown = (each for each in events if isinstance(each, hitotsu.Challenged) and each.hand)
            self._shown = next(shown, None)

    def got_another_hand(self, events: Events) -> bool:
        """Tell whether the viewer's hand has been exchanged."""
        return (seat := self.view.seat) is not None and any(
            isinstance(event, hitotsu.Rotated)
            or (isinstance(event, hitotsu.Swapped) and seat in (event.seat, event.other))
            for event in events
        )
