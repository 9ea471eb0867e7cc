"""What one seat is shown and told, and what it can do."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from typing_extensions import override

from qtcards.decks.painting.faces import DeckGridPresenter, spot_of
from qtcards.games.pairs import lessons, words
from qtcards.games.pairs.aids import AID_SIZES, AIDS
from qtcards.games.pairs.engine import PairsEngine, best_card
from qtcards.games.pairs.rules import Game, Move, Rules, View
from qtcards.storage.settings import Setting, Settings
from qtcards.table.commands import Command
from qtcards.table.engine import Events
from qtcards.table.lessons import Manual
from qtcards.table.parts.guide import Guided
from qtcards.table.picture_cards import GridCard
from qtcards.table.presenter import Cue, Display, pan_of
from qtcards.words import players
from qtcards.words.phrasing import recital, sentences
from qtcards.words.turns import Prompt

_SOUNDS = {"dealt": "deal", "first": "play", "second": "play", "pair": "right", "ended": "win"}


class _Guide(Guided[Game, View, Move, Rules]):
    """A few pairs against the easy computer, with the pictures of the game that is left."""

    @override
    def deal(self) -> Game:
        rules = self.view.rules
        rules = replace(rules, pairs=min(4, rules.pairs), face_up=False, team=False)
        return PairsEngine().start(players.usual_names(2), (None, "casual"), rules, 1, "guide")

    @override
    def tips(self) -> Iterable[tuple[str, str]]:
        return lessons.tips(self.view, self.display.key_of)


class PairsPresenter(DeckGridPresenter[Game, View, Move, Rules]):
    """Shows of the view only what is up, taken, or kept by the viewer's aid."""

    scope = "pairs"
    engine = PairsEngine()
    emblem = (lessons.BACK, lessons.OWL, lessons.FOX, lessons.FOX, lessons.BACK)
    watched: ClassVar[Sequence[Setting[Any]]] = (*DeckGridPresenter.watched, AIDS)
    parts: ClassVar[Mapping[str, type]] = {**DeckGridPresenter.parts, "guide": _Guide}

    def __init__(self, display: Display, preferences: Settings) -> None:
        super().__init__(display, preferences)
        self.guide = _Guide(self)

    @classmethod
    @override
    def manual(cls, rules: Rules | None = None) -> Manual:
        return lessons.manual()

    @staticmethod
    @override
    def tell(events: Events, view: View, /) -> str:
        return sentences(*(words.event(each, view) for each in events))

    @staticmethod
    @override
    def stakes(rules: Rules, size: int) -> str:
        return words.pairs(rules.pairs)

    @staticmethod
    @override
    def score(points: int) -> str:
        return words.pairs(points)

    @override
    def cards(self) -> list[GridCard]:
        view, cards = self.view, []
        recalled = view.recalled(self._aid())
        for place, (card, owner) in enumerate(zip(view.cards, view.owners, strict=True)):
            spot = card and spot_of(view.rules, *card)
            if card and owner is not None:
                cards.append(GridCard(spot, "found" if card.picture == view.found else "faded"))
            elif place in view.up:
                cards.append(GridCard(spot, "calling"))
            elif view.rules.face_up:
                cards.append(GridCard(spot))
            else:
                cards.append(GridCard(spot, "recalled") if place in recalled else GridCard())
        return cards

    @override
    def move_for(self, seat: int, place: int | None) -> Move:
        return Move(seat, place)

    @override
    def task(self) -> Prompt:
        return words.task(self.view)

    @override
    def news(self, events: Events) -> str:
        """By ear, the prompt is enough to tell that the cards have turned back."""
        return "" if events[0].kind == "hidden" else super().news(events)

    @override
    def recap(self) -> str:
        return sentences(words.left(self.view), self.cards_up())

    @override
    def headline(self) -> str:
        no_rivals = self.view.rules.team or len(self.view.players) == 1
        return words.all_found(self.view) if no_rivals else super().headline()

    @override
    def cues(self, events: Events) -> list[Cue]:
        heard = (each for each in events if each.kind in _SOUNDS)
        cues = [Cue(_SOUNDS[each.kind], pan_of(self.view, each.seat)) for each in heard]
        return cues or super().cues(events)

    @override
    def advice(self) -> tuple[int, str]:
        place, is_sure = best_card(self.view)
        return place, words.advice(self.view, place, is_sure=is_sure)

    @Command("A", lambda: words.about_aid()[0], "view", by_switch=True)
    def aid(self) -> None:
        """Go on to the next size of the viewer's aid."""
        if (seat := self.seat.view.seat) is None:
            self.answer(self.whose_turn())
            return
        name, aids = self.view.players[seat], self.settings[AIDS]
        size = next((each for each in AID_SIZES if each > aids.get(name, 0)), 0)
        self.settings.set(AIDS, {**aids, name: size})
        self.answer(recital([players.label(self.view, seat), words.aid(size)]))

    def _aid(self) -> int:
        """At a shared screen, an aid is in sight only in its player's turn."""
        view = self.seat.view
        if view.seat is None or (self.shares_screen() and view.seat != view.turn):
            return 0
        return max(0, self.settings[AIDS].get(view.players[view.seat], 0))
