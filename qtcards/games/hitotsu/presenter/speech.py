"""How much of a step is told, and in what form: by ear, in braille, or without the cards."""

from dataclasses import replace
from itertools import chain
from typing import Final

from qtcards import hitotsu
from qtcards.games.hitotsu import choices, regions
from qtcards.games.hitotsu.presenter.moves import Moves
from qtcards.games.hitotsu.presenter.part import Hands, HitotsuPart
from qtcards.games.hitotsu.settings import SORT
from qtcards.games.hitotsu.words import answers, braille, detail, held, stages, terse
from qtcards.games.hitotsu.words.events import tell, worth_telling
from qtcards.hitotsu.cards import PENALTIES, Card, by_colour, by_face, face_of, is_wild
from qtcards.hitotsu.events import Events, mover, seen_by
from qtcards.storage import settings
from qtcards.table.presenter import Cue, pan_of
from qtcards.table.scene import Item
from qtcards.table.seat import HISTORY_LINES, Stage
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr

_SOUNDS: Final[dict[type, str]] = {
    hitotsu.Dealt: "deal",
    hitotsu.Played: "play",
    hitotsu.Drew: "draw",
    hitotsu.Reshuffled: "shuffle",
    hitotsu.Swapped: "shuffle",
    hitotsu.Rotated: "shuffle",
    hitotsu.Skipped: "skip",
    hitotsu.SkippedAll: "skip",
    hitotsu.KnockedOut: "wrong",
    hitotsu.Reversed: "reverse",
    hitotsu.Called: "call",
    hitotsu.Caught: "catch",
}
_STEPS_IN_BRAILLE = 6  # More would never fit on the line.


class Speech(HitotsuPart):
    """Chooses the words and the sounds of the news."""

    def __init__(self, presenter: Hands, moves: Moves) -> None:
        super().__init__(presenter)
        self._moves = moves
        self.codes = ""  # the last news, for a reader that takes braille apart from speech

    @property
    def _is_terse(self) -> bool:
        return self.settings[settings.DETAIL] == "terse" and self.settings[settings.SOUND]

    def since_my_turn(self, most: int = HISTORY_LINES) -> list[Events]:
        """Return the viewer's last step of an earlier turn, or else the deal, and all after it."""
        steps, view = self.seat.history(most), self.view
        while view.drawn and steps and mover(steps[-1]) == view.seat:
            steps.pop()
        starts = (n for n, step in enumerate(steps) if mover(step) in (view.seat, None))
        return steps[max(starts, default=0) :]

    def cards(self) -> list[Card]:
        """Return the hand in the player's order."""
        return sorted(self.view.hand, key=by_colour if self.settings[SORT] == "colour" else by_face)

    def named(self, items: list[Item]) -> list[Item]:
        """Give the hand's cards lines for braille, or names that give nothing away, if need be."""
        if self.presenter.unspoken:
            # i18n: Spoken in place of a card's name, for a player whose cards are not read out.
            return [replace(item, label=tr("card {n}", n=n + 1)) for n, item in enumerate(items)]
        if not self.presenter.wants_braille:
            return items
        earlier = [] if self.replaying else self.since_my_turn(_STEPS_IN_BRAILLE)[1:-1]
        told = (braille.told(step, self.view) for step in reversed(earlier))
        latest = [self.presenter.last_told if self.presenter.in_braille else self.codes, *told]
        codes = (braille.code(item.key, playable=item.marked) for item in items)
        lines = (braille.standing_line(self.view, code, latest) for code in codes)
        if self.presenter.in_braille:
            return [replace(item, label=line) for item, line in zip(items, lines, strict=True)]
        return [replace(item, line=line) for item, line in zip(items, lines, strict=True)]

    def note_codes(self, events: Events) -> None:
        """Put a step in codes, if they go to the braille display beside the spoken words."""
        apart = self.presenter.wants_braille and not self.presenter.in_braille
        told = braille.told(worth_telling(events), self.view) if apart else ""
        in_play = self.seat.stage is Stage.PLAYING and not self.replaying
        self.codes = self._with_prompt_in_braille(told) if told and in_play else ""

    def read_hand(self) -> None:
        """Say the whole hand."""
        self.display.say(self.hand_in_words())
        if self.presenter.wants_braille and not self.presenter.in_braille:
            self.display.braille(braille.hand(self.cards(), choices.playable(self.view)))

    def hand_in_words(self) -> str:
        """Read the whole hand."""
        if self.presenter.in_braille and self.view.hand:
            return braille.hand(self.cards(), choices.playable(self.view))
        return answers.hand(self.cards())

    def given_meanwhile(self) -> str:
        """Say what the viewer was given while another had the screen."""
        if self.presenter.unspoken or self.replaying or not self.presenter.shares_screen():
            return ""
        steps = self.since_my_turn()
        if any(map(self._got_another_hand, steps)):
            return self.hand_in_words()
        events = chain.from_iterable(steps[1:])  # What they drew in their turn, they were shown.
        taken = tuple(event for event in events if isinstance(event, hitotsu.Drew) and event.cards)
        return tell(taken, self.view)

    def news(self, events: Events) -> str:
        """Tell a step."""
        view, result, events = self.view, self.seat.result, worth_telling(events)
        if self.presenter.unspoken:
            view, events = replace(view, seat=None), seen_by(None, events)
        if self.presenter.in_braille and not result:
            told = braille.told(events, view)
        elif self._is_terse:
            told = terse.spoken(events, view)
        else:
            level = self.settings[settings.DETAIL]
            told = detail.spoken(events, view, level, ended=result is not None)
        if result:
            full = self.settings[settings.DETAIL] == "full"
            cards = held.everyone(view, result) if full else ""
            return sentences(told, cards, stages.ranking(view, result))
        swapped = self._got_another_hand(events) and not self.presenter.unspoken
        return sentences(told, self.hand_in_words() if swapped else "")

    def short_message(self, *news: str) -> str | None:
        """Join some news and what to do now, unless the usual words will do."""
        view, moves = self.view, self._moves
        if self.seat.stage is not Stage.PLAYING or self.replaying:
            return None
        if self.presenter.unspoken:
            turn = answers.whose_turn(replace(view, seat=None))
            return sentences(
                *news, moves.missed_call(), turn if view.legal_moves and not view.drawn else ""
            )
        if not view.legal_moves or view.naming:
            return None
        if self.presenter.in_braille:
            return self._with_prompt_in_braille(*news)
        prompt = moves.missed_call(), terse.prompt(view, called=moves.will_call)
        return sentences(*news, *prompt) if self._is_terse else None

    def sounds(self, events: Events) -> list[Cue]:
        """List the sounds of a step's events, and of a win."""
        view, result = self.view, self.seat.result
        cues = [
            Cue(name, pan_of(view, getattr(event, "seat", None)))
            for event in events
            if (name := _sound_of(event))
        ]
        won = result and events and (view.seat is None or view.seat in result.winners)
        return [*cues, Cue("win", pan_of(view, result.winners[0]))] if won else cues

    def _with_prompt_in_braille(self, *news: str) -> str:
        """Leave out the turn and a penalty, unless the message covers the line that has them."""
        view, moves = self.view, self._moves
        if not view.legal_moves or view.naming:
            return sentences(*news, self.presenter.prompt().spoken)
        prompt = "" if view.pending else terse.prompt(view, called=moves.will_call)
        text = sentences(prompt, *news, moves.missed_call())
        fits = len(text) < braille.SHORT_CELLS - 2
        return text if fits else sentences(answers.whose_turn(view), text)

    def _got_another_hand(self, events: Events) -> bool:
        passed = regions.dealing(self.view, events).passed
        return any(taker == self.view.seat for _, taker in passed)


def _sound_of(event: hitotsu.Event) -> str | None:
    if isinstance(event, hitotsu.Played) and PENALTIES.get(face_of(event.card), 0) >= 4:
        return "draw-four"
    if isinstance(event, hitotsu.Played) and is_wild(event.card):
        return "wild"
    return _SOUNDS.get(type(event))
