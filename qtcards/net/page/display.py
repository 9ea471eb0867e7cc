"""A phone's page as a presenter's display. It runs on the host, in the guest's language."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from msgspec import structs

from qtcards.net.guest import club, telling
from qtcards.net.guest.seat import RemoteSeat
from qtcards.net.page import keys, screens, scripts
from qtcards.net.page.kana import for_voice
from qtcards.net.page.memory import Memory, keys_in_hand
from qtcards.net.page.messages import Screen
from qtcards.net.protocol import messages
from qtcards.net.protocol.messages import Json, Kept, PagePress
from qtcards.net.protocol.refusals import Refused
from qtcards.net.protocol.updates import Update
from qtcards.storage import settings
from qtcards.table.clock import InstantClock, Later, PendingCall
from qtcards.table.commands import Device, actions
from qtcards.table.engine import Events
from qtcards.table.presenter import Cue
from qtcards.table.seat_presenter import SeatPresenter
from qtcards.words import translator
from qtcards.words.phrasing import sentences
from qtcards.words.together import company, page


@dataclass
class _Unsent:
    """What the presenter has said and done since the last screen."""

    said: list[str] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    cues: list[Cue] = field(default_factory=list)
    news: str = ""
    answer: str = ""
    refused: bool = False
    fresh: bool = False
    cursor: str | None = None
    heard: str = ""
    chat: bool = False  # It has changed.
    aids: Json | None = None


class Page:
    """Gathers what a presenter says, and then sends it with the whole screen.

    `act` gives the referee a guest's message, and returns the reason if it is refused.
    `time_left` gives the seconds that remain of a seat's turn. `work` does a slow task apart,
    and `later` calls after some seconds.
    """

    speaks_itself = brailles_apart = False
    plays_sounds = None

    def __init__(
        self,
        show: Callable[[Screen], object],
        act: Callable[[messages.FromGuest], str],
        kept: Kept,
        time_left: Callable[[int], float | None],
        work: Callable[[Callable[[], object], Callable[[Any], object]], None],
        later: Later | None = None,
    ) -> None:
        self._later = later or InstantClock().call_later
        self._show, self._act, self._time_left, self._work = show, act, time_left, work
        self._memory = Memory(kept)
        self._update: Update | None = None
        self._table: tuple[SeatPresenter, RemoteSeat] | None = None
        self._pressed = PagePress(0, keyboard=kept.keyboard)
        self._unsent = _Unsent()
        self._due = self._taught = self.talks_to_room = False

    def follow(self, update: Update) -> None:
        """Show and tell an update."""
        update = telling.with_own_names(update)
        before, self._update, self._due = self._update, update, True
        telling.note_genders(update)
        if before is None:
            self._memory.restore_settings()
        self._unsent.heard = self._memory.chat.follow(update)
        self._unsent.chat = update.fresh or bool(update.said)
        if self._unsent.heard:
            self.play(Cue("chat"))
            self.say(heard := self._unsent.heard)
            self.add_history([lambda: heard])
            self._unsent.news = heard
        if update.view is None:
            self._table = None
            lines = [lambda: telling.news(update), lambda: club.news(before, update)]
            self.add_history(lines, fresh=update.fresh)
            self.say(telling.greeting(update) if update.fresh else telling.aside(before, update))
        else:
            if self._table is None:
                presenter = update.game.seat_presenter(self, self._memory)
                presenter.later = self._call_later
                self._table = presenter, RemoteSeat(update, presenter, self._send)
            self._table[1].follow(update)
            if update.stood_in:
                self._unsent.answer = company.stood_in_for(len(update.stood_in))
            if before is None:
                self._memory.rearm(self._table[0])
        self._flush()

    def press(self, press: PagePress) -> None:
        """Do what was pressed. Raises `Refused`."""
        self._pressed, self._due = press, True
        if press.aids is not None:
            self._take_aids(press.aids)
        elif press.room is not None:
            self.talks_to_room, self._unsent.chat = press.room, True
        elif press.mute in self._memory.chat.speakers():
            self._memory.chat.muted ^= {press.mute}
            self._unsent.chat = True
        elif self._table:
            self._press_at_table(self._table[0], press)
        else:
            raise Refused("not-dealt")
        self._flush()

    @property
    def memory(self) -> Memory:
        """The guest's settings, with what their presenter has learnt."""
        return self._memory

    def give_aids(self, aids: Json) -> None:
        """Have the page take these aids as its own, at once or with its first screen."""
        self._take_aids(aids)
        self._unsent.aids, self._due = aids, True
        self._flush()

    @property
    def shows_kana(self) -> bool:
        """Whether the guest wants Japanese without kanji."""
        return self._memory[settings.KANA_SHOWN]

    def _take_aids(self, aids: Json) -> None:
        spoken = self._memory[settings.KANA], self._memory[settings.SPEECH]
        self._memory.take_aids(aids)
        if spoken != (self._memory[settings.KANA], self._memory[settings.SPEECH]):
            self._taught, self._unsent.chat = False, True  # The voice may need their readings.

    def _press_at_table(self, presenter: SeatPresenter, press: PagePress) -> None:
        offered = {
            each.command.name: each
            for each in actions(presenter)
            if keys.is_offered(each.command) or (each.command.button and each.applies())
        }
        presenter.looked = press.took
        if press.option is not None:
            presenter.choose(press.option)
        elif action := offered.get(press.command):
            action.run()
            if action.command.group == "say":  # What the window only speaks is shown too.
                self._unsent.answer = sentences(*self._unsent.said)
        elif not press.command and (presenter.round_art or press.card in keys_in_hand(presenter)):
            presenter.tap(press.card)
        else:
            raise Refused("stale")

    # What a presenter asks of its display

    @property
    def device(self) -> Device:
        """What the guest last pressed with."""
        return "keys" if self._pressed.keyboard else "pointer"

    def key_of(self, command: str) -> str:
        """Name a command's key, if the guest uses a keyboard."""
        if not (self._table and self._pressed.keyboard):
            return ""
        named = (each for each in actions(self._table[0]) if each.command.name == command)
        return next((keys.name_of(each.command) for each in named), "")

    def enter_key(self) -> str:
        """Name the key that presses a button, likewise."""
        return self.key_of("play")

    def say(self, text: str) -> None:
        """Speak with the next screen."""
        self._unsent.said.append(text)

    @contextmanager
    def telling(self, news: str) -> Iterator[None]:
        """Speak with the next screen."""
        yield
        self._unsent.news = news
        self.say(news)

    @contextmanager
    def answering(self, text: str) -> Iterator[None]:
        """Answer with the next screen."""
        yield
        self.answer(text)

    def braille(self, codes: str) -> None:
        """Do nothing, since a browser has no call for braille."""

    def play(self, *cues: Cue) -> None:
        """Play sounds with the next screen."""
        self._unsent.cues += cues

    def answer(self, text: str, *, refused: bool = False) -> None:
        """Speak, and show the words beside the prompt."""
        self._unsent.answer, self._unsent.refused = text, refused
        if refused:
            self.play(Cue("wrong"))
        self.say(text)

    def add_history(self, lines: Sequence[Callable[[], str]], *, fresh: bool = False) -> None:
        """Add lines to the next screen's history."""
        if fresh:
            self._unsent.lines, self._unsent.fresh = [], True
        self._unsent.lines += filter(None, (line() for line in lines))

    def refresh(self) -> None:
        """Do nothing, since each screen is sent whole."""

    def show_step(self, events: Events, *, fresh: bool = False) -> None:
        """Do nothing, for the same reason."""

    def current(self) -> str:
        """Return the card that was pressed, or that had focus when a key was."""
        return self._pressed.card

    def go_to(self, key: str | None) -> None:
        """Have the page bring focus to a card."""
        self._unsent.cursor = key

    def work(self, task: Callable[[], object], done: Callable[[Any], object]) -> None:
        """Have the host do something slow, and send a screen if its result leads to any news."""
        table = self._table

        def pass_on(result: object) -> None:
            if table is self._table:
                done(result)
                self._due = bool(self._unsent.said)
                self._flush()

        self._work(task, pass_on)

    def _call_later(self, seconds: float, call: Callable[[], object]) -> PendingCall:
        """Let the presenter act by the clock, and send a screen if that makes a sound."""
        table = self._table

        def pass_on() -> None:
            if table is self._table and self._update:
                # A move that it makes answers the table as it is now.
                self._pressed = structs.replace(self._pressed, at=self._update.at)
                call()
                self._due = bool(self._unsent.cues)
                self._flush()

        return self._later(seconds, pass_on)

    def _send(self, message: messages.FromGuest) -> None:
        if isinstance(message, messages.MoveMessage):
            message.at = self._pressed.at  # The table may have moved on since that screen.
        if (reason := self._act(message)) and self._table:
            self._table[1].refused(reason)

    def _flush(self) -> None:
        if not (self._due and (update := self._update)):
            return
        screen, unsent = self._draw(update), self._unsent
        screen.say, screen.cues, screen.cursor = sentences(*unsent.said), unsent.cues, unsent.cursor
        screen.lines, screen.fresh, screen.refused = unsent.lines, unsent.fresh, unsent.refused
        screen.news, screen.aids = unsent.news, unsent.aids
        if self._table:
            screen.script = [*map(scripts.part, self._table[0].script(screen.say))]
        screen.answer = "" if unsent.answer == screen.prompt else unsent.answer
        if unsent.chat and update.chat != "off":
            screen.chat = screens.chat(self._memory.chat, update, to_room=self.talks_to_room)
            screen.heard = unsent.heard
        if not self._taught:
            screen.learn = screens.chapters(update.game, update.rules, translator.current())
            screen.keys = keys.commands(update.game.seat_presenter)
        self._unsent, self._due, self._taught = _Unsent(), False, True
        self._show(for_voice(screen, self._memory))

    def _draw(self, update: Update) -> Screen:
        presenter = self._table[0] if self._table else None
        if presenter is None:
            screen = screens.lobby(update)
        else:
            screen = (screens.result if presenter.seat.result else screens.table)(presenter, update)
        if update.seat is not None:
            screen.seconds = screen.seconds or self._time_left(update.seat)
            borrowed = update.seats[update.seat].borrowed
            screen.parting = page.parting(playing=update.playing, borrowed=borrowed)
        screen.kept = self._memory.kept(presenter, keyboard=self._pressed.keyboard)
        return screen
