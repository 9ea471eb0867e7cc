"""The presenter of a game in which players take turns at one grid of cards."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from math import ceil
from typing import Any, ClassVar, Protocol, cast

from typing_extensions import TypeVar, override

from qtcards.art.faces import faces_of
from qtcards.storage.settings import Setting, Settings
from qtcards.table.commands import Command
from qtcards.table.engine import Events, G, M, R, View
from qtcards.table.parts.grid_questions import GridQuestions
from qtcards.table.parts.lingering import WAIT_FOR_ME, Lingering
from qtcards.table.parts.replay import Replay, Undo
from qtcards.table.picture_cards import Grid, GridCard, PictureCard, card_name, columns_for
from qtcards.table.presenter import Display
from qtcards.table.scene import Region, Scene, SeatSummary, Tableau
from qtcards.table.seat import Seat, Stage
from qtcards.table.seat_presenter import SeatPresenter
from qtcards.words import grid, players
from qtcards.words.phrasing import recital, sentences
from qtcards.words.translator import tr
from qtcards.words.turns import Prompt


class ViewOfGrid(View, Protocol):
    """What the presenter reads from a game's view, which is a dataclass."""

    @property
    def turn(self) -> int:
        """The seat that is to turn the next card."""

    @property
    def looking(self) -> tuple[int, ...]:
        """The seats that cards stay up for, until each has moved on."""


W = TypeVar("W", bound=ViewOfGrid, default=ViewOfGrid)


class GridPresenter(SeatPresenter[G, W, M, R]):
    """Its engine is an `open_table` and `Undoing`. A game overrides the methods that raise here."""

    has_grid = True
    watched: ClassVar[Sequence[Setting[Any]]] = (WAIT_FOR_ME,)
    parts: ClassVar[Mapping[str, type]] = {
        "lingering": Lingering,
        "replay": Replay,
        "undo": Undo,
        "questions": GridQuestions,
    }

    def __init__(self, display: Display, preferences: Settings) -> None:
        super().__init__(display, preferences)
        self.lingering = Lingering(self)
        self.replay, self.undo, self.questions = Replay(self), Undo(self), GridQuestions(self)
        self.stop_waiting: Callable[[], object] = lambda: None
        self._progress = ""  # of a wait for pictures
        self._deals = 0

    # What a game says

    def cards(self) -> list[GridCard]:
        """List the cards row by row, as the viewer may see them."""
        raise NotImplementedError

    def move_for(self, seat: int, place: int | None) -> M:
        """Return the move that turns a card; with no `place`, that moves on from those up."""
        raise NotImplementedError

    def advice(self) -> tuple[int, str]:
        """Choose a card for the viewer, and say why."""
        raise NotImplementedError

    # What is shown

    @property
    @override
    def view(self) -> W:
        """People who share a screen all see the same, so none of them is called "you"."""
        view = self.seat.view
        shared = self.seat.is_local and view.levels.count(None) > 1
        return cast(W, replace(cast(Any, view), seat=None)) if shared else view

    def grid(self) -> Grid:
        """Make a region of the `cards`."""
        cards, named = self.cards(), []
        for place, (spot, state) in enumerate(cards):
            name = grid.in_state(card_name(place, len(cards), spot), state)
            named.append(PictureCard(name, spot, state, self.script(name) if spot else ()))
        locked = bool(self.no_moves() or self.view.looking or not self.view.legal_moves)
        return Grid(grid.name(), tuple(named), locked=locked, question=str(self._deals), pointed=0)

    @override
    def regions(self) -> list[Region]:
        return [self.grid(), self.seats()]

    @override
    def tile(self, seat: int) -> SeatSummary:
        return super().tile(seat)._replace(marked=seat == self.view.turn)

    @override
    def scene(self) -> Scene:
        if self._progress:
            return Scene(Stage.WAITING, self._progress, way_on=tr("Cancel"))
        if not self.seat.result:
            return super().scene()
        view, winners = self.view, self.view.winners
        here = self.seat.is_local and any(not view.levels[seat] for seat in winners)
        face = None if winners[1:] else faces_of(view.players, view.levels)[winners[0]]
        won, further = here or view.seat in winners, (self.replay.button(),)
        return replace(super().scene(), further=further, won=won, tableau=Tableau(face))

    def cards_up(self) -> str:
        """Read the cards that have been turned in this turn."""
        cards = self.cards()
        up = (place for place, card in enumerate(cards) if card.state == "calling")
        return sentences(*(recital([card_name(it, len(cards), cards[it].spot)]) for it in up))

    @override
    def prompt(self) -> Prompt:
        if self.replaying or self.seat.result:
            return super().prompt()
        if self.lingering.needs_a_press:
            press = grid.go_on(self.display.key_of("move-on"))
            return Prompt(sentences(self.cards_up(), press), press)
        view = self.view
        if not view.looking:
            return self.task()
        people = [players.names(view.players)[it] for it in view.looking if not view.levels[it]]
        for_others = people and not self.is_looking
        return Prompt(grid.still_looking(people) if for_others else self.cards_up(), "")

    @override
    def needs_a_person(self) -> bool:
        return self.lingering.needs_a_press if self.view.looking else super().needs_a_person()

    def wait_for_pictures(self, progress: str) -> None:
        """Show how the reading of a deck goes; with no `progress`, the game again."""
        self._progress = progress
        self.hold("pictures", held=bool(progress))
        self.display.refresh()

    # What is said

    @override
    def opening(self, *, resumed: bool) -> str:
        columns = columns_for(count := len(self.cards()))
        return grid.shape(ceil(count / columns), columns)

    @override
    def message(self, *news: str) -> str:
        if not self.seat.result:
            return sentences(*news, self.prompt().spoken)
        heading = self.headline()  # With no full stop, it would run into the name of a button.
        return sentences(*news, recital([heading]) if heading[-1].isalnum() else heading)

    # What the table tells

    @override
    def sit(self, seat: Seat[G, W, M], greeting: str = "") -> None:
        if len(seat.history(2)) == 1:
            self._deals += 1
        super().sit(seat, greeting)

    @override
    def happened(self, events: Events, *, viewer_changed: bool = False) -> None:
        """Say nothing when only one of several has moved on."""
        if events:
            super().happened(events)
        else:
            self.display.refresh()

    @override
    def follow(self, events: Events, *news: str, fresh: bool) -> None:
        super().follow(events, *news, fresh=fresh)
        self.lingering.plan()

    @override
    def refuse(self, why: str) -> None:
        """Try again later to move on, if that is what a host could not take."""
        super().refuse(why)
        self.lingering.plan()

    @override
    def holds_changed(self) -> None:
        super().holds_changed()
        self.lingering.plan()

    @override
    def voice_changed(self, *, busy: bool) -> None:
        super().voice_changed(busy=busy)
        self.lingering.voice_is_busy = busy
        self.lingering.plan()

    @override
    def pace_changed(self) -> None:
        super().pace_changed()
        self.lingering.plan()

    # What the player does

    @property
    def is_looking(self) -> bool:
        """Whether cards stay up for somebody at this screen."""
        view = self.seat.view
        is_person = not self.seat.is_local or (view.seat is not None and not view.levels[view.seat])
        return view.seat in view.looking and is_person and not self.replaying

    def look_away(self) -> None:
        """Move on, for all the people at this screen."""
        for _ in self.view.players if self.seat.is_local else range(1):
            if self.is_looking:
                self.make(self.move_for(self.seat.view.seat or 0, None))

    @override
    def no_cards(self) -> str:
        return self._progress or super().no_cards()

    @override
    def go_on(self) -> None:
        (self.stop_waiting if self._progress else super().go_on)()

    @override
    def can_pause(self) -> bool:
        return bool(self._progress) or super().can_pause()

    @override
    def pause(self) -> None:
        (self.stop_waiting if self._progress else super().pause)()

    @Command(
        "Return",
        # i18n: Table menu, in a game with a grid of cards.
        lambda: tr("Turn this card"),
        "play",
        lambda self: self.no_moves(),
        lambda self: self.view.legal_moves,
    )
    def play(self) -> None:
        """Turn the card under the cursor. While cards stay up, go on from them."""
        shown, key = self.grid(), self.display.current()
        place = next((each for each in range(len(shown.cards)) if str(each) == key), None)
        if self.is_looking:
            self.lingering.move_on()
        elif place is None or shown.locked:
            self.answer(self.prompt().shown)
        elif place not in shown.in_reach:
            self.refuse(grid.not_this_one(shown.cards[place].name))
        elif self.may_move(shown.cards[place].name, legal=True):
            self.make(self.move_for(self.view.turn, place))
