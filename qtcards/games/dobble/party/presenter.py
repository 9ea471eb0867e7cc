"""Dobble for several players as it is played: in a window, at one screen, or on a phone."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import ClassVar, Final

from typing_extensions import override

from qtcards.decks.sharing import sets
from qtcards.decks.words import decks
from qtcards.dobble.party.game import Game
from qtcards.dobble.party.moves import Event, Introduce, Move
from qtcards.dobble.party.places import Place
from qtcards.dobble.party.rules import Rules
from qtcards.dobble.party.view import View
from qtcards.games.dobble.cards import PictureDeal
from qtcards.games.dobble.marks import Marks
from qtcards.games.dobble.party import hints, paces, page
from qtcards.games.dobble.party.cards import deal_of, laid_out
from qtcards.games.dobble.party.controls import Seated
from qtcards.games.dobble.party.deck_clock import DeckClock
from qtcards.games.dobble.party.engine import PartyEngine
from qtcards.games.dobble.party.felt import FeltFacts, tableau, throw_of
from qtcards.games.dobble.party.late import LatePicks
from qtcards.games.dobble.party.local import OneScreen
from qtcards.games.dobble.party.people import People
from qtcards.games.dobble.party.picker import Picker
from qtcards.games.dobble.party.sight import Sight
from qtcards.games.dobble.party.timekeeper import Timekeeper
from qtcards.games.dobble.party.words import events, modes, prompts, refusals, seats
from qtcards.games.dobble.presenter import DobblePresenter
from qtcards.games.dobble.words import play
from qtcards.storage import settings
from qtcards.storage.settings import Settings
from qtcards.table.clock import Clock
from qtcards.table.commands import Button, Command
from qtcards.table.engine import Events
from qtcards.table.lessons import Manual
from qtcards.table.parts.waiting import Waiting
from qtcards.table.presenter import Cue, Display, pan_of
from qtcards.table.round_cards import At, Effects, RoundCard, RoundCards
from qtcards.table.scene import Notice, Region, Scene, SeatSummary, Spread
from qtcards.table.scene_presenter import Looker
from qtcards.table.seat import Seat, Stage, only_person
from qtcards.table.seat_presenter import SeatPresenter
from qtcards.words import players
from qtcards.words.phrasing import commas, recital, seconds, sentences
from qtcards.words.translator import tr, trn
from qtcards.words.turns import Prompt, Standing

_SHORT_PROMPT_FROM: Final = 300  # per cent


class PartyPresenter(DobblePresenter[Game, View, Move, Rules]):
    """One for a screen, however many play there. Where a `seat` is left out, it is the viewer's."""

    scope = "dobble-together"
    engine: ClassVar[PartyEngine] = PartyEngine()
    emblem = page.EMBLEM
    history_beside = False
    parts: ClassVar = {**DobblePresenter.parts, "waiting": Waiting, "timekeeper": Timekeeper}

    def __init__(self, display: Display, preferences: Settings) -> None:
        super().__init__(display, preferences)
        self.waiting, self._deck_clock = Waiting(self), DeckClock()
        self.now: Callable[[], float] = monotonic
        self.at_screen = People(self._pick_for, self._cursor_moved, lambda: self.enlarged)
        self._settings_of: Callable[[int], Settings | None] = lambda _seat: preferences
        self._timed, self._shown_at = "", 0.0
        self.timekeeper = Timekeeper(self, lambda: self.sight, lambda: self.now())
        self._late = LatePicks()
        self._last: Events = ()
        self._found: Event | None = None
        self._chosen: Place | None = None
        self._ruled_out: set[int] = set()  # by hints, on the cards in sight

    # What needs no seat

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
        return modes.description(rules, watching=False)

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
        if not sets.is_too_large(rules.pictures):
            return ""
        # i18n: Shown to a host, and on the command line. {n} is 133.
        return trn(
            "A shared table uses only the first {n} picture.",
            "A shared table uses only the first {n} pictures.",
            sets.MOST_SHARED,
        )

    glance = staticmethod(seats.glance)

    @staticmethod
    @override
    def final_scores(game: Game) -> str:
        return commas(seats.score(game.rules, each) for each in game.scores)

    @classmethod
    @override
    def manual(cls, rules: Rules | None = None) -> Manual:
        from qtcards.games.dobble.party.manual import manual  # which is not needed for play

        return manual(rules or Rules())

    # How the game stands

    @property
    def sight(self) -> Sight:
        """What the people at this screen can see."""
        return Sight(self.seat, self.paused, self._chosen)

    @property
    @override
    def people(self) -> tuple[int, ...]:
        return self.sight.people

    @property
    def showing(self) -> str:
        """A text that changes whenever the viewer's time starts again."""
        return self.engine.question(self.view)

    @property
    @override
    def cards_left(self) -> int:
        return self.view.left

    @property
    @override
    def dealt(self) -> PictureDeal:
        return deal_of(self.view)

    @property
    @override
    def won(self) -> bool:
        return bool({*self.people} & {*self.view.winners})

    @property
    @override
    def stepping(self) -> bool:
        return self.view.rules.turns and super().stepping

    @override
    def offers_pause(self) -> bool:
        return not self.replaying and (self.seat.is_local or super().offers_pause())

    @override
    def offers_hint(self) -> bool:
        """Keep the button in its place while cards turn over, and out of a crowded race."""
        in_turn = self.view.rules.turns and not self.no_picking()
        return in_turn or (len(self.people) == 1 and not (self.no_moves() or self.paused))

    @override
    def needs_a_person(self) -> bool:
        picking = any(self.view.states[seat] == "picking" for seat in self.people)
        return picking and not self.replaying

    # What is shown

    @override
    def scene(self) -> Scene:
        """Add the podium to a result. The cards stay where they are, behind it."""
        scene, view = super().scene(), self.view
        if scene.stage is Stage.PLAYING:
            return scene
        regions, won = (*scene.regions, self._spread()), self.won or not self.people
        shown = tableau(view, local=self.seat.is_local)
        scene = replace(scene, further=(self.replay.button(), *scene.further))
        return replace(scene, regions=regions, tableau=shown, won=won and bool(view.winners))

    @override
    def regions(self) -> list[Region]:
        return [self._spread(), self.seats()]

    @override
    def marks(self) -> Marks:
        return Marks(self._ruled_out)

    @override
    def felt(self) -> RoundCards:
        sight = self.sight
        waits = self.timekeeper.countdowns()
        clock = None if self.replaying else self._deck_clock.running(sight, self.now())
        felt = FeltFacts(sight, self.at_screen, self.tile, waits, self._found, self._last, clock)
        return felt.describe(covered=self.paused or (self.seat.is_local and bool(self.holds)))

    def coming(self) -> list[RoundCard]:
        """List the cards that may be turned up next."""
        if not isinstance(self.seat, OneScreen) or "closed" in self.holds:
            return []
        tops = self.seat.coming()
        cards = ((top.place, laid_out(self.view, top)) for top in tops)
        return [
            RoundCard(page.place_key(at), "", spots=[*map(self.dealt.spot, it)]) for at, it in cards
        ]

    def effects(self, events: Events) -> Effects:
        """Say how a step is shown."""
        throws = [throw_of(self.view, each) for each in events if each.kind == "found"]
        return Effects(throws, {})

    @override
    def tile(self, seat: int) -> SeatSummary:
        name, view = self._label(seat), self.view
        notes = [*filter(None, [*seats.notes(view, seat), self.seat.absence(seat)])]
        return SeatSummary(
            name, notes, commas([players.label(view, seat), *notes]), marked=view.turn == seat
        )

    @override
    def standings(self) -> list[Standing]:
        view, sign = self.view, -1 if self.view.rules.most_wins else 1
        ranked = sorted(range(len(view.players)), key=lambda seat: sign * view.scores[seat])
        scores = ((at, seats.score(view.rules, view.scores[at])) for at in ranked)
        return [
            Standing(self._label(at), n, commas([players.label(view, at), n]), at in view.winners)
            for at, n in scores
        ]

    @override
    def headline(self) -> str:
        return events.headline(self.view, by_name=self.shares_screen())

    @override
    def task(self) -> Prompt:
        view, shared = self.view, self.shares_screen()
        large = self.settings[settings.SCALE] >= _SHORT_PROMPT_FROM
        if large and view.rules.turns and view.state == "picking" and not shared:
            return Prompt(tr("Your turn."), "")  # The whole rule would have to be drawn small.
        return Prompt(self.timekeeper.why or prompts.task(view, shared=shared), "")

    # What is said

    @override
    def opening(self, *, resumed: bool) -> str:
        rules = self.view.rules
        stakes = recital([modes.stakes(rules)])
        if resumed:
            return sentences(stakes, *modes.variations(rules))
        resting = decks.sitting_out(self.dealt.resting_names())
        return sentences(stakes, resting, *modes.description(rules, watching=not self.people))

    @override
    def line_of(self, step: Events) -> Callable[[], str]:
        return partial(events.tell, step, self.view, by_name=self.shares_screen())

    @override
    def recap(self) -> str:
        return "" if self.replaying else self.scores()

    @override
    def news(self, step: Events) -> str:
        full = self.settings[settings.DETAIL] == "full"
        return self.tell(step, self.view) if full else events.briefly(step, self.view)

    @override
    def where_we_are(self) -> str:
        return sentences(self.opening(resumed=True), self.banner()[0])

    @override
    def cues(self, step: Events) -> list[Cue]:
        return self.sounds(step, (pan_of(self.view, each.seat) for each in step))

    @override
    def scores(self) -> str:
        return sentences(recital(each.spoken for each in self.standings()), self._deck())

    @override
    def no_picking(self) -> str:
        view = self.sight.view_of(self._asking)
        if (why := self.no_moves()) or (view.state == "picking" and not self.paused):
            return why
        if self.shares_screen() and not (self.paused or view.rules.turns):
            return prompts.task(view, shared=False)  # The banner is for those who can still pick.
        return self.banner()[0]

    @override
    def no_reading(self) -> str:
        view = self.view
        seen = view.source and view.top(view.source).card is not None and not self.paused
        return "" if seen else self.no_cards() or self.banner()[0]

    # What happens

    def deal(
        self, game: Game, seated: Sequence[Seated], own: Mapping[int, Settings], clock: Clock
    ) -> None:
        """Play a game at this screen. Those who have a profile keep their pace in their `own`."""
        if old := getattr(self, "seat", None):
            self._keep_paces()
            old.hold("closed", held=True)
        usual = (seat for seat, it in enumerate(seated) if not it.level and it.controls == "usual")
        heard = next(usual, only_person(game))
        self._settings_of, self.at_screen.name_switch = own.get, self.name_switch
        self.at_screen.seat(seated, lambda seat: own.get(seat, self.settings), clock)
        self.sit(OneScreen(self.engine, game, self, clock, heard, self.on_move))

    @override
    def sit(self, seat: Seat[Game, View, Move], greeting: str = "") -> None:
        self._timed, self._chosen, self._found = "", None, None
        self.reader.forget()
        self._last = seat.history(1)[-1]
        self._late = LatePicks()
        if greeting and seat.view.seat is None and not seat.is_local:  # A watcher comes in.
            greeting = sentences(greeting, *modes.description(seat.view.rules, watching=True))
        super().sit(seat, greeting)
        view = self.view
        unknown = view.pace and not (view.pace.weight or view.over or view.rules.turns)
        if unknown and not seat.is_local and (pace := paces.recall(self.settings, view)):
            assert view.seat is not None
            self.make(Introduce(view.seat, pace))

    @override
    def happened(self, events: Events, *, viewer_changed: bool = False) -> None:
        if events or self._turns_up():
            self._last = events or self._last
            self._found = next((it for it in events if it.kind == "found"), self._found)
            super().happened(events)
        elif why := self.timekeeper.news():
            self.follow((), why, fresh=False)
        else:
            self._take_in()
            self.display.refresh()

    @override
    def noted(self, said: str, line: Callable[[], str] | None = None) -> None:
        if said or line:
            super().noted(said, line)
        self.happened(())

    @override
    def follow(self, events: Events, *news: str, fresh: bool) -> None:
        view, turned = self.view, self._turns_up() and not self.replaying
        if fresh or any(each.kind == "found" for each in events):
            self._ruled_out = set()
        self._take_in()
        if self.replaying:
            then = ""
        elif turned:
            then = self._turned_up()
        else:
            then = prompts.whose_turn(view) if view.rules.turns and self.shares_screen() else ""
        offer = self.timekeeper.offer() if fresh else ""
        super().follow(events, *news, offer, self.timekeeper.news(), then, fresh=fresh)
        self.timekeeper.told(events, cards=turned, fresh=fresh)
        if turned:
            self._shown_at = self.now()
        if turned and not events:
            self.display.play(Cue("turn"))
        # A write to the disk for each card would hold up the next one.
        if view.over or (view.race % 8 == 0 and any(each.kind == "found" for each in events)):
            self._keep_paces()

    @override
    def holds_changed(self) -> None:
        self._follow_cursors()
        super().holds_changed()
        self.timekeeper.count()
        self._keep_paces()

    @override
    def voice_changed(self, *, busy: bool) -> None:
        """Hold the game only in turns. A race waits for a reading by its own rules."""
        self.seat.hold("voice", held=busy and self.view.rules.turns)
        if not busy:
            self.timekeeper.voice_ended()

    # What the players do

    def pick(self, place: Place, picture: int | None, seat: int | None = None) -> None:
        """Say that a picture on the card at `place` is the match."""
        view, reach = self.sight.view_of(seat), self.sight.reach(seat)
        heard = view.seat == self.view.seat
        if self.replaying:
            self.answer(self.no_moves())
        elif self.paused and heard:
            self.may_move("", legal=False)
        elif picture is None or place not in reach or picture not in view.top(place).pictures:
            if heard:
                self.display.answer(self.no_cards() or refusals.cannot_pick(view, place))
        elif self._late.excuses(view, place, picture, self.now()):
            self.refuse(refusals.gone())
        elif not heard or self.may_pick(picture, self.showing):
            took = self.now() - self._shown_at if self.looked is None else self.looked
            target = place if place in view.targets else view.targets[0]
            self.make(view.pick(target, picture, None if self.seat.is_local else took))

    @override
    def give_hint(self) -> None:
        view = self.sight.view_of(self._asking)
        if wait := hints.seconds_until_hint(view, self.now() - self._shown_at):
            # i18n: Shown and spoken for the H key in a race. {time} is "3 seconds".
            self.answer(tr("Look first. You can have a hint in {time}.", time=seconds(wait)))
            return
        target = (self.sight.aim if view.seat == self.view.seat else None) or view.best_target()
        self._ruled_out.update(hints.ruled_out(view, target))
        self.display.refresh()
        left = (each for each in view.top(target).pictures if each not in self._ruled_out)
        self.answer(play.one_of(map(self.dealt.name_of, left)))

    @Command(
        "Return",
        lambda: tr("Pick the picture"),
        "play",
        lambda self: self.no_moves(),
        lambda self: self.view.state == "picking",
    )
    def play(self) -> None:
        """Pick the picture under the cursor, which a page gives by its key."""
        match self.display.current():
            case At(card, picture):
                self.pick(self._place_of(card), picture)
            case str(key) if key:
                self.tap(key)
            case _:
                self.answer(self.banner()[0])

    @override
    def tap(self, key: str) -> None:
        view = self.view
        for top in view.tops:
            for picture in top.pictures:
                if page.pick_key(view, top, picture) == key:
                    return self.pick(top.place, picture)
        return self.answer(refusals.gone() if view.state == "picking" else self.banner()[0])

    def touch(self, at: At) -> None:
        """Pick for whoever has touched or clicked a picture, or ask who that was."""
        if self.paused:
            self.pause()
        elif at.picture is not None:
            place = self._place_of(at.card)
            seat = self.at_screen.toucher(self.sight, place)
            if seat is None and self.at_screen.pointers(self.sight):
                # i18n: Shown in Dobble together, when several play by touch on the same cards.
                self.answer(tr("Touch your own name first, and then the picture."))
            else:
                self.pick(place, at.picture, seat)
            self.redraw()

    def touch_plate(self, seat: int) -> None:
        """Take the next touch as that of the player whose plate was touched."""
        pointers = self.at_screen.pointers(self.sight)
        if seat in pointers and pointers[1:]:
            self.at_screen.touching = seat
            self.redraw()

    @override
    def looker(self) -> Looker | None:
        return self.at_screen.looker(self.sight)

    @override
    def controls_of(self, press: str, pad: int | None = None) -> Picker | None:
        return self.at_screen.owner_of(press, pad)

    @property
    @override
    def wants_pads(self) -> bool:
        presses = (press for each in self.at_screen.seated for press in each.presses)
        return any(press.startswith("pad:") for press in presses)

    def aim_at(self, key: str) -> None:
        """Have the viewer aim at one of their cards, without reading it."""
        self._chosen = self._place_of(key)
        self.redraw()

    @override
    def choose(self, key: str) -> None:
        """Aim at one of the viewer's cards, and read it."""
        if key in map(page.place_key, self.view.targets):
            self.aim_at(key)
            if not self.no_reading():
                self.reader.read_out(aimed=True)

    @Command(
        "C",
        # i18n: Table menu of Dobble together, and a button: reads the card that must be matched.
        lambda: tr("Read the card to match"),
        "say",
        no_reading,
        button=Button(shown=lambda self: self.view.seat is not None, icon="speaker"),
    )
    def _source(self) -> None:
        self.reader.read_out(aimed=False)

    @Command(
        "D",
        # i18n: Table menu of Dobble together, and a button: reads the card on which you pick.
        lambda: tr("Read the card to pick on"),
        "say",
        no_reading,
        button=Button(shown=lambda self: self.view.seat is not None, icon="speaker"),
    )
    def _target(self) -> None:
        self.reader.read_out(aimed=True)

    @Command(
        "X",
        # i18n: Table menu of Dobble together: moves on, where there are several cards to pick on.
        lambda: tr("Next card"),
        "say",
        no_reading,
        when=lambda self: self.view.targets[1:],
        in_rules=lambda rules: rules.mode not in ("tower", "well"),
    )
    def next_card(self) -> None:
        """Aim at the next card to pick on, and read it."""
        targets = self.view.targets
        if aim := self.sight.aim:
            self.choose(page.place_key(targets[(targets.index(aim) + 1) % len(targets)]))

    @Command(
        "T",
        # i18n: Table menu of Dobble together, under "Say".
        lambda: tr("Whose turn, or the deck's time"),
        "say",
        when=lambda self: self.view.rules.turns or self.view.rules.team,
        in_rules=lambda rules: rules.turns or rules.team,
    )
    def _turn(self) -> None:
        racing = self.view.deck_in is not None
        self.answer(sentences("" if racing else self.whose_turn(), self._deck()))

    @Command(
        "W",
        # i18n: Table menu of Dobble together, under "Say": when each player's cards turn up.
        lambda: tr("Everyone's waits"),
        "say",
        when=lambda self: any(self.view.waits),
        in_rules=lambda rules: rules.even,
    )
    def _waits(self) -> None:
        self.answer(seats.waits(self.view, partial(players.label, self.view)))

    @override
    def refuse(self, why: str) -> None:
        """Pass over a pick that came just too late: the news has been told, and a card is read."""
        if why != refusals.gone():
            super().refuse(why)

    @property
    def _asking(self) -> int | None:
        """Whose a hint is: in turns, of whoever at this screen is to pick."""
        return self.view.turn if self.view.turn in self.people else self.view.seat

    def _spread(self) -> Spread:
        cards = self.round_cards()
        return Spread(cards.title, cards, self.showing, self._latest(cards.news))

    def _latest(self, news: str) -> Notice | None:
        """Once a card has been won, show the news in place of what everyone knows to do."""
        view = self.view
        held_up = len(self.people) == 1 and view.state in ("locked", "picked", "out")
        if not view.race or self.paused or self.replaying or held_up or self.seat.remark():
            return None
        return Notice(
            sentences(news, self.banner()[0] if view.rules.turns else self.timekeeper.why)
        )

    def _take_in(self) -> None:
        sight, now, self._timed = self.sight, self.now(), self.showing
        self._late.note(map(sight.view_of, sight.people), now)
        self.timekeeper.count()
        self._follow_cursors()

    def _follow_cursors(self) -> None:
        if self.at_screen.pickers:
            self.at_screen.follow(self.sight, held=bool(self.holds or self.replaying))

    def _cursor_moved(self, seat: int) -> None:
        """Let the aim follow the viewer's own ring, since only that card may be in sight."""
        if seat == self.view.seat:
            self._chosen = self.at_screen.pickers[seat].place
        self.redraw()

    def _pick_for(self, seat: int, place: Place, picture: int) -> None:
        self.pick(place, picture, seat)

    def _place_of(self, key: str) -> Place:
        return next(top.place for top in self.view.tops if page.place_key(top.place) == key)

    def _turned_up(self) -> str:
        rules = self.view.rules
        cards = self.reader.read_changes(moves_along=rules.mode in ("tower", "well"))
        if rules.turns:
            # i18n: Spoken in Dobble together, before your cards are read.
            return sentences(tr("Your turn."), cards)
        # i18n: Spoken in a race when your cards turn up again, unchanged. Keep it to one word.
        return cards or tr("Go!")

    def _label(self, seat: int) -> str:
        view = self.view
        return (
            players.names(view.players)[seat] if self.shares_screen() else players.label(view, seat)
        )

    def _deck(self) -> str:
        clock = "" if self.replaying else self._deck_clock.told(self.sight, self.now())
        return sentences(seats.deck(self.view), clock)

    def _turns_up(self) -> bool:
        return self.showing not in ("", self._timed)

    def _keep_paces(self) -> None:
        for seat in () if self.replaying else self.people:
            if own := self._settings_of(seat):
                paces.keep(own, self.sight.view_of(seat))
