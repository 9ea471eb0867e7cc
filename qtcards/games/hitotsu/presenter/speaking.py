"""How much of a step is told, and in what form: by ear, in braille, or without the cards."""

from dataclasses import replace
from itertools import chain

from typing_extensions import override

from qtcards import hitotsu
from qtcards.games.hitotsu import choices
from qtcards.games.hitotsu.presenter.showing import Showing
from qtcards.games.hitotsu.words import answers, braille, detail, held, holding, stages, terse
from qtcards.games.hitotsu.words.events import worth_telling
from qtcards.hitotsu.events import Events, mover, seen_by
from qtcards.storage import settings
from qtcards.table.seat import HISTORY_LINES, Stage
from qtcards.table.seat_presenter import Item
from qtcards.words.phrasing import sentences

_STEPS_IN_BRAILLE = 6  # More would never fit on the line.


class Speaking(Showing):
    """Chooses the words of the news."""

    @property
    @override
    def in_braille(self) -> bool:
        """Whether cards are written as short codes, which the app's own voice could not say."""
        return self.settings[settings.BRAILLE] and not (self.display.speaks_itself or self.unspoken)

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

    @override
    def hand(self) -> list[Item]:
        items = super().hand()
        if self.unspoken:
            return [item._replace(label=holding.unspoken(n)) for n, item in enumerate(items)]
        if not self.in_braille:
            return items
        earlier = [] if self.review else self.since_my_turn(_STEPS_IN_BRAILLE)[1:-1]
        latest = [self.last_told, *(braille.told(step, self.view) for step in reversed(earlier))]
        codes = (braille.code(item.key, playable=item.marked) for item in items)
        lines = (braille.standing_line(self.view, code, latest) for code in codes)
        return [item._replace(label=line) for item, line in zip(items, lines, strict=True)]

    def hand_in_words(self) -> str:
        """Read the whole hand."""
        if self.in_braille and self.view.hand:
            return braille.hand(self.cards(), choices.playable(self.view))
        return answers.hand(self.cards())

    @override
    def recap(self) -> str:
        """Say what the viewer was given while another had the screen, and then the top card."""
        if self.unspoken or self.review or not self.shares_screen():
            return super().recap()
        steps = self.since_my_turn()
        if any(map(self.got_another_hand, steps)):
            return sentences(self.hand_in_words(), super().recap())
        events = chain.from_iterable(steps[1:])  # What they drew in their turn, they were shown.
        taken = [event for event in events if isinstance(event, hitotsu.Drew) and event.cards]
        return sentences(self.tell(taken, self.view), super().recap())

    @override
    def news(self, events: Events) -> str:
        view, result, events = self.view, self.seat.result, worth_telling(events)
        if self.unspoken:
            view, events = replace(view, seat=None), seen_by(None, events)
        if self.in_braille and not result:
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
        swapped = self.got_another_hand(events) and not self.unspoken
        return sentences(told, self.hand_in_words() if swapped else "")

    @override
    def message(self, *news: str) -> str:
        view = self.view
        if self.seat.stage is not Stage.PLAYING or self.review:
            return super().message(*news)
        if self.unspoken:
            turn = answers.whose_turn(replace(view, seat=None))
            return sentences(
                *news, self.missed_call(), turn if view.legal_moves and not view.drawn else ""
            )
        if not (self.in_braille or self._is_terse) or not view.legal_moves or view.naming:
            return super().message(*news)
        news = (*news, self.missed_call())
        if not self.in_braille:
            return sentences(*news, terse.prompt(view, called=self.will_call))
        # The line that stays has the turn and a penalty. A longer message covers it for a while.
        prompt = "" if view.pending else terse.prompt(view, called=self.will_call)
        text = sentences(prompt, *news)
        fits = len(text) < braille.SHORT_CELLS - 2
        return text if fits else sentences(answers.whose_turn(view), text)
