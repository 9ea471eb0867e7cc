"""What Dobble for several players shows: the cards, the seats and the prompt."""

from collections.abc import Mapping

from typing_extensions import override

from qtcards.dobble.party.game import Game
from qtcards.dobble.party.moves import Event
from qtcards.dobble.party.places import MIDDLE, Place
from qtcards.dobble.party.rules import Rules
from qtcards.dobble.party.view import View
from qtcards.games.dobble.party import cards, page, sets
from qtcards.games.dobble.party.cards import Shown
from qtcards.games.dobble.party.engine import PartyEngine
from qtcards.games.dobble.party.local import OneScreen
from qtcards.games.dobble.party.words import events, modes, prompts, refusals, seats
from qtcards.storage.settings import Settings
from qtcards.table.engine import Events
from qtcards.table.lessons import Manual
from qtcards.table.presenter import Display
from qtcards.table.round_cards import RoundCards
from qtcards.table.scene import Item, SeatSummary
from qtcards.table.seat_presenter import SeatPresenter
from qtcards.words import players
from qtcards.words.phrasing import commas
from qtcards.words.turns import Prompt, Standing


class PartyShowing(SeatPresenter):
    """The half of the presenter that a table draws from."""

    engine = PartyEngine()
    emblem = page.EMBLEM

    def __init__(self, display: Display, preferences: Settings) -> None:
        super().__init__(display, preferences)
        self._last: Events = ()
        self._aims: dict[int, Place] = {}

    @staticmethod
    @override
    def pictures() -> Mapping[str, str]:
        return page.pictures()

    @staticmethod
    @override
    def tell(step: Events, view: View, /) -> str:
        return events.tell(step, view)

    @staticmethod
    @override
    def house_rules(rules: Rules, /) -> list[str]:
        return [modes.how(rules.mode), *modes.variations(rules)]

    @staticmethod
    @override
    def stakes(rules: Rules, size: int) -> str:
        return modes.stakes(rules)

    @staticmethod
    @override
    def explain(error: Exception, view: View | None = None) -> str:
        return refusals.explain(error) or SeatPresenter.explain(error)

    @staticmethod
    @override
    def shared_notice(rules: Rules) -> str:
        return refusals.too_many_pictures(sets.MOST_SHARED) * sets.is_too_large(rules.pictures)

    @staticmethod
    @override
    def final_scores(game: Game) -> str:
        return commas(seats.score(game.rules, each) for each in game.scores)

    @classmethod
    @override
    def manual(cls, rules: Rules | None = None) -> Manual:
        from qtcards.games.dobble.party.manual import manual  # which is not needed for play

        return manual(rules or Rules())

    @property
    @override
    def view(self) -> View:
        view: View = self.seat.view
        return view

    @property
    def people(self) -> tuple[int, ...]:
        """The seats of those who play at this screen."""
        if self.seat.is_local:
            return tuple(seat for seat, level in enumerate(self.view.levels) if level is None)
        return () if self.view.seat is None else (self.view.seat,)

    def view_of(self, seat: int | None) -> View:
        """Return what one of the `people` can see; by default, the viewer."""
        if seat is not None and isinstance(self.seat, OneScreen):
            return self.seat.view_of(seat)
        return self.view

    def title(self) -> str:
        """Name the game."""
        return modes.name(self.view.rules.mode)

    def goal(self) -> str:
        """Say how it is won."""
        return modes.goal(self.view.rules)

    @property
    def last_news(self) -> str:
        """The last thing that happened, as the history has it."""
        return self.tell(self._last, self.view)

    def name_of(self, picture: int) -> str:
        """Name a picture."""
        return cards.name_of(self.view, picture)

    def cards(self) -> list[Shown]:
        """List the piles. One is face up once it has turned for anyone at this screen."""
        views = [*map(self.view_of, self.people)] or [self.view]
        picks = {view.seat: self._places(view) for view in views}
        shown = []
        for index, top in enumerate(self.view.tops):
            seen = [view.tops[index] for view in views]
            if top.place.kind == "seat" and self.view.rules.mode in ("tower", "well"):
                seen.append(self.view_of(top.place.number).tops[index])  # a computer's own card
            face = next((each for each in seen if each.card is not None), top)
            face = face._replace(card=None) if self.paused else face
            pickers = tuple(seat for seat in self.people if top.place in picks[seat])
            label = seats.place(self.view, top.place, by_name=self.shares_screen())
            pictures = cards.laid_out(self.view, face)
            shown.append(Shown(top.place, label, top.height, face.card, pictures, pickers))
        return shown

    def choices(self, seat: int | None = None) -> list[Shown]:
        """List the cards in which a seat looks for the match, while it can pick."""
        view = self.view_of(seat)
        return [at for at in self.cards() if at.place in view.targets and view.seat in at.pickers]

    def aim(self, seat: int | None = None) -> Place | None:
        """Return which of those is read out and counted: at first, that of whoever has fewest."""
        view = self.view_of(seat)
        if view.seat in self._aims and self._aims[view.seat] in view.targets:
            return self._aims[view.seat]
        fewest = view.scores.__getitem__
        return min(
            view.targets, key=lambda at: at.kind == "seat" and fewest(at.number), default=None
        )

    def flight(self, found: Event) -> tuple[Place, Place]:
        """Return where a find took a card from, and where to."""
        assert found.seat is not None
        assert found.place is not None
        own, mode = Place("seat", found.seat), self.view.rules.mode
        if mode in ("well", "grab"):
            return found.place, MIDDLE if mode == "well" else own
        return own if mode == "potato" else MIDDLE, found.place

    @override
    def hand(self) -> list[Item]:
        """List what the viewer can pick. Each key names both cards, so it cannot outlive them."""
        view = self.view
        return [
            Item(
                f"{pick.source}.{pick.target}.{pick.picture}",
                self.name_of(pick.picture),
                marked=True,
            )
            for pick in (() if self.paused else view.legal_moves)
        ]

    @override
    def round_cards(self) -> RoundCards:
        view = self.view
        return RoundCards(
            self.title(),
            self.goal(),
            page.round_cards(view, self.aim()),
            page.finest(view),
            self.last_news,
            page.picture_of(view, self._last),
            view.up_in if view.up_in >= 1 else None,
        )

    @override
    def tile(self, seat: int) -> SeatSummary:
        name, view = self._label(seat), self.view
        notes = [*filter(None, [*seats.notes(view, seat), self.seat.absence(seat)])]
        return SeatSummary(name, notes, commas([name, *notes]), marked=view.turn == seat)

    @override
    def standings(self) -> list[Standing]:
        view, sign = self.view, -1 if self.view.rules.most_wins else 1
        ranked = sorted(range(len(view.players)), key=lambda seat: sign * view.scores[seat])
        lines = ((self._label(at), seats.score(view.rules, view.scores[at]), at) for at in ranked)
        return [Standing(who, n, commas([who, n]), at in view.winners) for who, n, at in lines]

    @override
    def headline(self) -> str:
        return events.headline(self.view, by_name=self.shares_screen())

    @override
    def task(self) -> Prompt:
        shown = prompts.task(self.view, shared=self.shares_screen())
        return Prompt(shown, "")

    @override
    def needs_a_person(self) -> bool:
        return any(self.view.states[seat] == "picking" for seat in self.people)

    def _label(self, seat: int) -> str:
        view = self.view
        return (
            players.names(view.players)[seat] if self.shares_screen() else players.label(view, seat)
        )

    def _places(self, view: View) -> tuple[Place, ...]:
        """List where a seat may pick. Among several cards, it must show which one matches."""
        if view.state != "picking" or self.paused or view.source is None:
            return ()
        return view.targets if view.targets[1:] else (view.source, *view.targets)
