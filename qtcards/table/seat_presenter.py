"""The presenter of a game with seats, on this machine or on another."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import Any, Generic, TypeAlias, cast

from typing_extensions import override

from qtcards.art.faces import faces_of
from qtcards.storage import settings
from qtcards.table.commentary import Commentary
from qtcards.table.engine import Events, G, M, R, V
from qtcards.table.lessons import Manual
from qtcards.table.presenter import Cue, Display
from qtcards.table.replay_seat import ReplaySeat
from qtcards.table.scene import (
    Region,
    Scene,
    Scores,
    Seats,
    SeatSummary,
    Sitter,
)
from qtcards.table.scene_presenter import ScenePresenter
from qtcards.table.seat import HISTORY_LINES, Seat, Stage
from qtcards.words import players, turns
from qtcards.words.phrasing import GLANCE, commas, sentences, speaking_time
from qtcards.words.translator import tr
from qtcards.words.turns import Prompt, Standing


class SeatPresenter(Commentary[G, V, R], ScenePresenter, Generic[G, V, M, R]):
    """Presents whatever `Seat` it is given. A game must override the methods that raise here."""

    def __init__(self, display: Display, preferences: settings.Settings) -> None:
        super().__init__(display, preferences)
        self.seat: Seat[G, V, M]
        self.last_told = ""
        self.looked: float | None = None  # seconds at these cards, if the display measures that

    # What is shown

    @property
    def view(self) -> V:
        """What the viewer can see."""
        return self.seat.view

    @property
    def replaying(self) -> ReplaySeat[G, V, M] | None:
        """The game that is being stepped through, if one is."""
        return self.seat if isinstance(self.seat, ReplaySeat) else None

    @property
    def game(self) -> object:
        """The whole game, if it is played at this screen."""
        return self.seat.game

    def scene(self) -> Scene:
        """Describe the table as it is now, from the methods below."""
        if not self.seat.result:
            prompt, urgent = self.banner()
            return Scene(Stage.PLAYING, prompt, tuple(self.regions()), urgent)
        return Scene(
            Stage.RESULT,
            self.headline(),
            # i18n: The spoken name of the list of scores under a result.
            (Scores(tr("Scores"), tuple(self.standings())),),
            line=self.subtitle(),
            way_on=self.way_on(),
            icon="again" if self.view.over else "next",
        )

    def regions(self) -> list[Region]:
        """List what lies on the table in play."""
        raise NotImplementedError

    def seats(self, *, backwards: bool = False) -> Seats:
        """Make a region of each seat's `tile`."""
        faces = faces_of(self.view.players, self.view.levels)
        sitters = (
            Sitter(seat, faces[seat], bool(self.seat.absence(seat)), self.tile(seat))
            for seat in players.from_viewer(self.view)
        )
        # i18n: The spoken name of the row of seats, and a heading for a new game.
        return Seats(tr("Players"), tuple(sitters), backwards)

    def tile(self, seat: int) -> SeatSummary:
        """Describe a seat."""
        name, score = players.label(self.view, seat), self.view.scores[seat]
        notes = [*filter(None, [self.score(score), self.seat.absence(seat)])]
        return SeatSummary(name, notes, commas([name, *notes]), short_score=str(score))

    def standings(self) -> list[Standing]:
        """List the scores under a result, the leader first."""
        view = self.view
        ranked = sorted(range(len(view.players)), key=lambda seat: -view.scores[seat])
        lines = (
            (players.label(view, seat), self.score(view.scores[seat]), seat) for seat in ranked
        )
        return [Standing(who, n, commas([who, n]), seat in view.winners) for who, n, seat in lines]

    def headline(self) -> str:
        """Head a result."""
        return turns.game_won(self.view)

    def subtitle(self) -> str:
        """Give the line under a result."""
        return self.seat.remark() or self.stakes(cast(R, self.view.rules), self.view.size)

    def way_on(self) -> str:
        """Name the button that leaves a result."""
        return turns.after_result(over=self.view.over)

    def task(self) -> Prompt:
        """Say what the cards ask of the viewer."""
        raise NotImplementedError

    def prompt(self) -> Prompt:
        """Say what the table asks for now."""
        if replay := self.replaying:
            return Prompt(replay.place, replay.place)
        return Prompt(self.headline(), "") if self.seat.result else self.task()

    def banner(self) -> tuple[str, bool]:
        """Return the line above the hand, and whether it is for the viewer to act."""
        if self.paused:
            return self.pause_prompt(), True
        if remark := self.seat.remark():
            return remark, False
        return self.prompt().shown, self.needs_a_person() or self.seat.shows_draw

    def needs_a_person(self) -> bool:
        """Tell whether the table waits for someone at this screen to take their turn."""
        return bool(self.view.legal_moves) and not self.replaying

    @override
    def how_to_play(self) -> Manual:
        return self.manual(self.view.rules)

    # What is said

    def opening(self, *, resumed: bool) -> str:
        """Introduce the game."""
        return ""

    def recap(self) -> str:
        """Say what someone who has just sat down must know."""
        return ""

    def line_of(self, events: Events) -> Callable[[], str]:
        """Return a step's line of the history, which follows a change of language."""
        return partial(self.tell, events, self.view)

    def news(self, events: Events) -> str:
        """Tell a step by ear."""
        return self.line_of(events)()

    @override
    def where_we_are(self) -> str:
        return sentences(self.opening(resumed=True), self.prompt().shown)

    def shares_screen(self) -> bool:
        """Tell whether several people take turns at this screen."""
        return self.seat.is_local and self.view.levels.count(None) > 1

    def message(self, *news: str) -> str:
        """Join some news, and anything that must be said after it."""
        return sentences(*news)

    def cues(self, events: Events) -> list[Cue]:
        """List the sounds of a step."""
        return [Cue("turn")] if self.needs_a_person() else []

    # What the table tells

    def sit(self, seat: Seat[G, V, M], greeting: str = "") -> None:
        """Sit down at a table, whose game may be new or under way."""
        self.seat = seat
        self.holds = self.holds | {"pause"} if seat.paused else self.holds - {"pause"}
        *earlier, last = seat.history(2)
        news = self.recap() if earlier and not self.view.over else self.line_of(last)()
        greeting = greeting or self.opening(resumed=bool(earlier))
        self.follow(() if earlier else last, greeting, news, fresh=True)
        seat.hold("screen", held=bool(self.holds))
        seat.schedule()

    def happened(self, events: Events, *, viewer_changed: bool = False) -> None:
        """Show the table as it is after `events`, and tell them."""
        arrived = viewer_changed and self.view.seat is not None
        news = self.news(events) if events else "", self.recap() if arrived else ""
        self.follow(events, *news, fresh=viewer_changed)

    def follow(self, events: Events, *news: str, fresh: bool) -> None:
        """Bring the display up to date, and say some news and then what to do.

        If `fresh`, nothing that it showed before may stay.
        """
        self.last_told = self.message(*news)
        lines = self.seat.history(HISTORY_LINES) if fresh else [events] if events else []
        with self.display.telling(self.last_told):
            told = [self.seat.own_line(each) or self.line_of(each) for each in lines]
            self.display.add_history(told, fresh=fresh)
            self.display.show_step(events, fresh=fresh)
            self.display.play(*self.cues(events))

    def noted(self, said: str, line: Callable[[], str] | None = None) -> None:
        """Show and tell a change that is not the cards', with its line for the history."""
        if not self.seat.is_local:
            self.hold("pause", held=self.seat.paused)
        self.display.add_history([line] if line else [])
        self.display.refresh()
        self.display.say(said)

    def refuse(self, why: str) -> None:
        """Say why a move was not made."""
        self.display.refresh()
        self.display.answer(why, refused=True)

    @property
    def stepping(self) -> bool:
        """Whether the table waits for a key before each of its steps."""
        return self.seat.is_local and self.settings[settings.PACE] == "wait"

    def pace(self) -> float | None:
        """Return the seconds to leave before the table's next step, or `None` to wait."""
        if isinstance(pace := self.settings[settings.PACE], int):
            return pace / 1000
        return None if self.stepping else self.time_to_follow()

    def time_to_follow(self) -> float:
        """Estimate the seconds needed to see and hear the last step."""
        return GLANCE + (0 if self.display.speaks_itself else speaking_time(self.last_told))

    @override
    def holds_changed(self) -> None:
        """Stop the computers, or let them go on."""
        self.seat.hold("screen", held=bool(self.holds))
        self.display.refresh()

    def voice_changed(self, *, busy: bool) -> None:
        """Hear that the own voice has begun to speak, or has finished."""
        self.seat.hold("voice", held=busy)

    def pace_changed(self) -> None:
        """Hear that the setting of the computers' pace has changed."""
        self.seat.schedule()
        self.display.refresh()

    # What the player does

    def no_cards(self) -> str:
        """Say why a command that needs the cards cannot be done, while they are off the table."""
        if self.seat.stage is Stage.PLAYING:
            return ""
        return turns.not_now(self.display.enter_key(), self.way_on())

    def no_moves(self) -> str:
        """Say why no move can be made now, whichever it is."""
        return self.no_cards() or (turns.only_looking() if self.replaying else "")

    def tap(self, key: str) -> None:
        """Answer a click or a tap on a card, which is now under the cursor."""
        self.action(self.picks_with).run()

    def go_on(self) -> None:
        """Do what the scene's `way_on` says."""
        (self.play_again if self.seat.is_local and self.view.over else self.seat.go_on)()

    def redeal(self, game: G) -> G:
        """Deal new cards to the players of a game."""
        view, secret = self.view, secrets.token_hex(16)
        return cast(G, self.engine.start(game.players, game.levels, view.rules, view.size, secret))

    def whose_turn(self) -> str:
        """Say who is to move."""
        return self.prompt().shown

    @override
    def can_pause(self) -> bool:
        """Tell whether the cards are on the table."""
        return not self.no_cards()

    @override
    def pause(self) -> None:
        """End a replay; or else pause, which at a shared table is for everyone."""
        if self.replaying:
            self.replaying.go_on()
        elif why := self.no_cards():
            self.answer(why)
        elif self.seat.is_local:
            super().pause()
        else:
            self.seat.ask_for_pause(on=not self.paused)

    @override
    def offers_pause(self) -> bool:
        return self.paused and (self.seat.is_local or self.seat.may_pause)

    @override
    def pause_prompt(self) -> str:
        if self.seat.is_local or (self.seat.may_pause and self.display.key_of("pause")):
            return super().pause_prompt()
        return self.seat.remark()

    def may_move(self, what: str, *, legal: bool) -> bool:
        """Tell whether to go ahead with a move. In a pause, its key ends only our own pause."""
        if self.paused and self.seat.is_local:
            super().pause()
            return False
        if self.paused:
            self.answer(self.pause_prompt())
            return False
        return not legal or self.confirmed(what, self.view)

    def make(self, move: M) -> None:
        """Make a move, or say why not."""
        try:
            self.seat.play(move)
        except self.engine.illegal_move as error:
            self.refuse(self.explain(error, self.view))


AnyPresenter: TypeAlias = SeatPresenter[Any, Any, Any, Any]
