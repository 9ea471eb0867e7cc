"""The presenter of a game in which each seat holds a hand of cards."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from typing_extensions import override

from qtcards.art.faces import faces_of
from qtcards.storage import settings
from qtcards.table.commands import Command
from qtcards.table.engine import Events, G, M, R, V
from qtcards.table.parts.questions import Questions
from qtcards.table.parts.replay import Replay
from qtcards.table.parts.waiting import Waiting
from qtcards.table.presenter import Display
from qtcards.table.scene import Dealing, Hand, Item, OpenHands, Region, Scene, Tableau
from qtcards.table.seat import Stage
from qtcards.table.seat_presenter import SeatPresenter
from qtcards.words import players, turns
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr
from qtcards.words.turns import Prompt


class HandPresenter(SeatPresenter[G, V, M, R]):
    """People at one screen hand it over. A game must override the methods that raise here."""

    parts: ClassVar[Mapping[str, type]] = {
        "waiting": Waiting,
        "replay": Replay,
        "questions": Questions,
    }

    def __init__(self, display: Display, preferences: settings.Settings) -> None:
        super().__init__(display, preferences)
        self.waiting, self.replay, self.questions = Waiting(self), Replay(self), Questions(self)
        self._dealing = Dealing()

    def hand(self) -> list[Item]:
        """List the viewer's cards."""
        raise NotImplementedError

    def play_card(self, key: str) -> None:
        """Make the move for a card of the hand, or ask what it still needs."""
        raise NotImplementedError

    def card_name(self, item: Item) -> str:
        """Name a card that is about to be played."""
        return item.label

    def dealing(self, events: Events) -> Dealing:
        """Tell whether a step has dealt, or has passed hands on."""
        return Dealing()

    def hand_region(self) -> Hand:
        """Make a region of the `hand`."""
        # i18n: The spoken name of the list of the player's cards.
        return Hand(tr("Your hand"), tuple(self.hand()), locked=bool(self.no_moves()))

    @override
    def scene(self) -> Scene:
        """At a hand-over, leave only what is public."""
        if self.seat.result:
            further = (self.replay.button(),) if self.view.over else ()
            winners = self.view.winners or getattr(self.seat.result, "winners", ())
            faces = faces_of(self.view.players, self.view.levels)
            tableau = Tableau(faces[winners[0]] if len(winners) == 1 else None)
            return replace(super().scene(), further=further, tableau=tableau, won=self._won_here())
        if self.seat.stage is Stage.PLAYING:
            return replace(super().scene(), dealing=self._dealing)
        public = tuple(region for region in self.regions() if region.public)
        # i18n: Under "Hand over to Ben."
        line = tr("The cards stay hidden, from the screen reader too, until the button is pressed.")
        return Scene(
            Stage.HAND_OVER,
            self.prompt().shown,
            public,
            line="" if any(isinstance(region, OpenHands) for region in public) else line,
            way_on=self.way_on(),
            icon="eye",
            tableau=Tableau(faces_of(self.view.players, self.view.levels)[self.seat.movers[0]]),
        )

    @override
    def regions(self) -> list[Region]:
        return [self.hand_region(), self.seats()]

    @override
    def way_on(self) -> str:
        if self.seat.result:
            return super().way_on()
        # i18n: The button that the next person presses when nobody else can see or hear.
        return tr("Show {name}'s hand", name=self._next_person())

    @override
    def prompt(self) -> Prompt:
        if self.seat.stage is Stage.HAND_OVER:
            return Prompt(*[turns.hand_over(self._next_person())] * 2)
        if self.seat.shows_draw:
            return Prompt(*[turns.look_first(self._next_person(), self.display.key_of("skip"))] * 2)
        return super().prompt()

    @override
    def needs_a_person(self) -> bool:
        return super().needs_a_person() or self.seat.stage is Stage.HAND_OVER

    @property
    @override
    def unspoken(self) -> bool:
        view, names = self.view, self.settings[settings.UNSPOKEN]
        marked = view.seat is not None and view.players[view.seat] in names
        return marked and self.shares_screen()

    @override
    def message(self, *news: str) -> str:
        """Join some news and what to do now."""
        prompt, full = self.prompt(), self.settings[settings.DETAIL] == "full"
        return sentences(*news, prompt.shown if full and self.needs_a_person() else prompt.spoken)

    @override
    def follow(self, events: Events, *news: str, fresh: bool) -> None:
        self._dealing = self.dealing(events)
        super().follow(events, *news, fresh=fresh)

    def _can_play(self) -> bool:
        return any(item.marked and item.key == self.display.current() for item in self.hand())

    # i18n: Table menu.
    @Command("Return", lambda: tr("Play the card"), "play", lambda self: self.no_moves(), _can_play)
    def play(self) -> None:
        """Play the card under the cursor."""
        item = next((each for each in self.hand() if each.key == self.display.current()), None)
        if item is None:
            self.answer(self.prompt().shown)
        elif self.may_move(self.card_name(item), legal=item.marked):
            self.play_card(item.key)

    def _won_here(self) -> bool:
        """Tell whether a winner of the round, or else of the game, sits at this screen."""
        view = self.view
        winners = getattr(self.seat.result, "winners", view.winners)
        here = self.seat.is_local and any(not view.levels[seat] for seat in winners)
        return here or view.seat in winners

    def _next_person(self) -> str:
        return players.names(self.view.players)[self.seat.movers[0]]
