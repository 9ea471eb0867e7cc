"""Dobble's first steps as they are shown, said and played."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import ClassVar, Final, Literal, cast

from typing_extensions import override

from qtcards.dobble import steps
from qtcards.games.dobble import felt as whole_cards
from qtcards.games.dobble import listening
from qtcards.games.dobble.steps import felt, words
from qtcards.games.dobble.steps.dealing import StepPictures
from qtcards.games.dobble.steps.engine import StepsEngine
from qtcards.games.dobble.steps.saves import SavedSteps
from qtcards.games.dobble.steps.settings import CALL_AFTER, REWARD
from qtcards.games.dobble.steps.timing import CardTimer
from qtcards.storage import settings
from qtcards.table.clock import Clock
from qtcards.table.commands import Command, several
from qtcards.table.engine import Events
from qtcards.table.lessons import Manual
from qtcards.table.local import LocalSeat
from qtcards.table.parts.replay import Replay
from qtcards.table.picture_cards import PictureCards, Reward
from qtcards.table.presenter import Cue, Display
from qtcards.table.scene import Scene
from qtcards.table.scripts import Script, ScriptPart
from qtcards.table.seat import Seat, Stage
from qtcards.table.seat_presenter import SeatPresenter
from qtcards.table.thinker import Thinker
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr
from qtcards.words.turns import Prompt

_REWARD_SECONDS: Final = {"full": 3.0, "calm": 2.5, "none": 1.5}  # for which a find stays in sight
_REWARD_SOUNDS: Final = {"full": "win", "calm": "right", "none": ""}
_SOUNDS: Final = {"dealt": "draw", "hinted": "turn", "missed": "play"}  # None of them scolds.


def _choice(place: int) -> Command:
    return Command(
        str(place),
        lambda: tr("Picture {n}", n=place),
        "digits",
        lambda self: self.no_picking(),
        name=f"picture-{place}",
        values=(place - 1,),
    )


class StepsPresenter(SeatPresenter[SavedSteps, SavedSteps, steps.StepMove, steps.Rules]):
    """A find stays for its reward, and then the next card comes by itself."""

    scope, picks_with, history_beside = "dobble-steps", "pick", False
    engine = StepsEngine()
    round_art = "qtcards.games.dobble.views.card_paint:DobbleArt"
    parts: ClassVar[Mapping[str, type]] = {"replay": Replay}
    watched = (REWARD,)

    def __init__(self, display: Display, preferences: settings.Settings) -> None:
        super().__init__(display, preferences)
        self.replay = Replay(self)
        self.waiting = ""  # how the reading of a deck goes
        self.stop_waiting: Callable[[], object] = lambda: None
        self.dealt: StepPictures
        self.timer: CardTimer
        self._questions = 0  # how often the cursor has started again
        self._script: tuple[str, Script] = "", ()  # of the last news

    @classmethod
    @override
    def manual(cls, rules: steps.Rules | None = None) -> Manual:
        from qtcards.games.dobble.steps import lessons  # not needed for the first frame

        return lessons.manual()

    # What is shown

    @property
    def shown(self) -> steps.Game:
        """The game in sight, which in a replay is an earlier one."""
        return self.view.game

    @property
    def reward(self) -> Reward:
        """How much a find gets."""
        return cast(Reward, self.settings[REWARD])

    @override
    def scene(self) -> Scene:
        if self.waiting:
            return whole_cards.waiting(self.waiting)
        any_press = self.shown.rules.step == "press" and not (self.paused or self.replaying)
        if not self.seat.result:
            cards = replace(self._cards(), any_press=any_press)
            return Scene(Stage.PLAYING, self.prompt().shown, (cards,), urgent=not self.replaying)
        return Scene(
            Stage.RESULT,
            self.prompt().shown,
            (replace(felt.found(self.shown, self.dealt), any_press=any_press),),
            line=words.tally(self.shown),
            way_on=self.way_on(),
            icon="again",
            further=(self.replay.button(),),
            won=self.reward == "full",
        )

    @override
    def prompt(self) -> Prompt:
        game = self.shown
        if self.paused:
            line = sentences(self.pause_prompt(), words.menus_work())
        elif self.replaying:
            line = sentences(self.replaying.place, self._last_step())
        elif game.over:
            line = tr("Well done!")
        elif game.card.found:
            line = self._last_step()
        else:
            line = felt.task(game, self.dealt)
        return Prompt(self.waiting or line, "")

    def _cards(self) -> PictureCards:
        shown = felt.cards(self.shown, self.dealt)
        shown = replace(
            shown, reward=self.reward, question=str(self._questions), pointed=self._pointed()
        )
        return (
            felt.covered(shown) if self.paused else replace(shown, locked=bool(self.no_picking()))
        )

    def _pointed(self) -> int | None:
        """Start on the model, so that no answer is given away, unless there is nothing to scan."""
        card = self.shown.card
        left = [place for place, each in enumerate(card.choices) if each not in card.missed]
        scans = self.settings[settings.SWITCHES]
        return left[0] if len(card.choices) == 1 or (scans and len(left) == 1) else None

    # What is said

    @override
    def opening(self, *, resumed: bool) -> str:
        return "" if self.seat.result else words.opening(self.shown.rules.step)

    @override
    def where_we_are(self) -> str:
        return self.waiting or sentences(self.opening(resumed=True), self.prompt().shown)

    @override
    def recap(self) -> str:
        return self._question()

    @override
    def line_of(self, events: Events) -> Callable[[], str]:
        return partial(felt.tell, events[0], self.shown, self.dealt)

    @override
    def news(self, events: Events) -> str:
        match events[0].kind:
            case "dealt":
                return self._question()
            case "missed":
                return sentences(super().news(events), self._task_unless_focused())
            case "hinted":
                return self._call()
        return super().news(events)

    @override
    def script(self, text: str) -> Script:
        told, script = self._script
        return script if text == told else ()

    @override
    def cues(self, events: Events) -> list[Cue]:
        if not events or self.replaying:
            return []
        kind, picture = events[0]
        name = _REWARD_SOUNDS[self.reward] if kind in ("found", "ended") else _SOUNDS[kind]
        side = felt.side_of(self.shown.card, picture) if kind in ("hinted", "missed") else 0
        return [Cue(name, side)] if name else []

    def _last_step(self) -> str:
        return felt.tell(self.shown.event, self.shown, self.dealt)

    def _question(self) -> str:
        """Name the choices. The cursor then comes to the model, whose name asks for one."""
        card = self.shown.card
        if card.found:
            return self._last_step()
        left = [
            self.dealt.card(it, in_words=False).label
            for it in card.choices
            if it not in card.missed
        ]
        return sentences(words.choices(left), self._task_unless_focused())

    def _task_unless_focused(self) -> str:
        return "" if self._pointed() is None else felt.task(self.shown, self.dealt)

    def _call(self) -> str:
        card = self.shown.card
        if len(card.choices) == 1:
            return felt.task(self.shown, self.dealt)
        name, side = self.dealt.name_of(card.asked), felt.side_of(card, card.asked)
        return words.call(name, self.dealt.pictures[card.asked], side)

    # What happens

    def lay(self, game: SavedSteps, dealt: StepPictures, clock: Clock) -> None:
        """Put the first game on the table, without a word."""
        self.timer = CardTimer(clock)
        self.dealt = dealt
        self.seat = self._seat_at(game, clock)

    def deal(self, game: SavedSteps, dealt: StepPictures, clock: Clock) -> None:
        """Begin a game, or go on with one."""
        self.waiting = ""
        self.holds.discard("pictures")
        self.dealt = dealt
        self.timer.restart(game.game.card.time)
        self.sit(self._seat_at(game, clock))

    def wait_for_pictures(self, progress: str) -> None:
        """Show how the reading of a deck goes, until the next deal or an empty `progress`."""
        self.waiting = progress
        self.hold("pictures", held=bool(progress))
        self.display.refresh()

    @override
    def sit(self, seat: Seat[SavedSteps, SavedSteps, steps.StepMove], greeting: str = "") -> None:
        self.seat = seat
        self.holds.discard("pause")
        news = self.prompt().shown if self.replaying or seat.result else self._question()
        self.follow((), greeting or self.opening(resumed=False), news, fresh=True)

    @override
    def follow(self, events: Events, *news: str, fresh: bool) -> None:
        """Follow the words about a picture with its own sound, and then wait for what is next."""
        kind, picture = events[0] if events else ("dealt", 0)
        if kind in ("dealt", "missed") and not self.replaying:
            self._questions += 1
        told, card = sentences(*news), self.shown.card
        hidden = kind == "hinted" and self.shown.rules.step == "press"
        if kind in ("hinted", "missed", "found") and not hidden:
            sound = felt.sound_of(self.dealt, picture, felt.side_of(card, picture))
            self._script = told, sound and (ScriptPart(told, self._time_to_hear(told)), *sound)
        if events and kind == "dealt" and not self.replaying:
            self.timer.restart(0)
        super().follow(events, *news, fresh=fresh)
        self._plan()

    @override
    def holds_changed(self) -> None:
        self.timer.run(running=not (self.holds or self.replaying))
        self.display.refresh()

    @override
    def voice_changed(self, *, busy: bool) -> None:
        self.timer.wait_for_voice(busy=busy)

    def _seat_at(
        self, game: SavedSteps, clock: Clock
    ) -> Seat[SavedSteps, SavedSteps, steps.StepMove]:
        return LocalSeat(self.engine, game, self, clock, Thinker(), self.on_move)

    def _plan(self) -> None:
        """Wait for the end of a reward; or else, until the right picture is to call."""
        card, stored = self.shown.card, self.settings
        script = self.script(self.last_told)
        heard = sum(part.length for part in script) or self._time_to_hear(self.last_told)
        self.timer.run(running=not (self.holds or self.replaying))
        if self.replaying:
            return
        if card.found:
            go_on = None if self.shown.over else partial(self._make, "next")
            self.timer.expect(max(heard, _REWARD_SECONDS[self.reward]), go_on)
        else:
            lap = (
                stored[settings.STEP_MS] / 1000 * len(card.choices)
                if stored[settings.SWITCHES] == 1
                else 0
            )
            calls = stored[CALL_AFTER] and not card.hinted
            self.timer.expect(heard + lap + stored[CALL_AFTER], self._hint if calls else None)

    def _time_to_hear(self, text: str) -> float:
        """Guess how long a screen reader takes. The own voice says when it has finished."""
        reader = self.is_heard() and not self.display.speaks_itself
        return listening.reading_time(text, self.settings, own_voice=False) if reader else 0

    def _make(self, what: int | Literal["hint", "next"]) -> None:
        self.make(steps.StepMove(what, max(self.timer.read(), self.shown.card.time)))

    # What the player does

    def no_picking(self) -> str:
        """Say why no card can be picked now."""
        if self.waiting or self.paused:
            return self.prompt().shown
        return self.no_moves() or (self.prompt().shown if self.shown.card.found else "")

    @override
    def tap(self, key: str) -> None:
        """Pick a card. A touch that can do nothing is not answered, so a reward goes on."""
        card = self.shown.card
        picture = card.choices[int(key)]
        if self.no_picking() or picture in card.missed:
            return
        if len(card.choices) == 1 or self.confirmed(self.dealt.name_of(picture), self._questions):
            self._make(picture)

    @override
    def go_on(self) -> None:
        (self.stop_waiting if self.waiting else self.play_again)()

    @Command(
        "Return", lambda: tr("Pick the picture"), "play", when=lambda self: not self.no_picking()
    )
    def pick(self) -> None:
        """Pick the card under the cursor. From the model, go to the first that is left."""
        key, left = self.display.current(), self._cards().in_reach
        if self.paused or self.replaying or self.seat.result:
            self.answer(self.no_picking())
        elif left and (key is not None or len(self.shown.card.choices) == 1):
            self.tap(key or "0")
        elif left:
            self.display.go_to(str(left[0]))

    @Command("H", lambda: tr("Hint"), "play", no_picking)
    def _hint(self) -> None:
        if self.shown.card.hinted:
            self.display.say(self._call())
        else:
            self._make("hint")

    @Command("S", lambda: tr("The scores"), "say")
    def _score(self) -> None:
        self.display.say(words.tally(self.shown))

    @several(map(_choice, range(1, max(steps.CHOICES.values()) + 1)))
    def _go_to_choice(self, place: int) -> None:
        if place < len(self.shown.card.choices):
            self.display.go_to(str(place))
        else:
            self.display.say(self.prompt().shown)

    @override
    def can_pause(self) -> bool:
        return True

    @override
    def offers_pause(self) -> bool:
        return not self.replaying

    @override
    def pause(self) -> None:
        """Pause also at a result, since only a pause lets the window's keys work."""
        if self.waiting:
            self.stop_waiting()
        elif self.replaying:
            super().pause()
        elif self.paused:
            self.sit(self.seat, tr("The game goes on."))
        else:
            self.hold("pause", held=True)
            self.display.say(self.prompt().shown)
