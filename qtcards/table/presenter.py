"""What every game's presenter has. A presenter decides what is shown, said and done at one seat."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Any, NamedTuple, Protocol, TypeVar

from qtcards.storage import settings
from qtcards.table.commands import Action, Button, Command, Device, actions
from qtcards.table.engine import Events, View
from qtcards.table.lessons import Manual
from qtcards.table.scripts import Script
from qtcards.words import aids, translator
from qtcards.words.translator import tr

T = TypeVar("T")


class Cue(NamedTuple):
    """A sound by its name in `resources/sounds`, between left (-1) and right (1)."""

    name: str
    pan: float = 0


def pan_of(view: View, seat: int | None) -> float:
    """Place the viewer in the middle, and the others from left to right as their tiles are."""
    others = len(view.players) - 1
    if seat is None or seat == view.seat or others == 1:
        return 0
    place = (seat - (view.seat or 0) - 1) % len(view.players)
    pan = round(min(0.8, -0.8 + 1.6 * place / (others - 1)), 2)
    return -pan if translator.current().right_to_left else pan


class Display(Protocol):
    """A table in a window, or a phone's page. It reads from its presenter what to draw."""

    @property
    def speaks_itself(self) -> bool:
        """Whether it holds the table until it has finished speaking."""

    @property
    def plays_sounds(self) -> bool | None:
        """Whether it plays a script's sounds, or says their names. Only a page itself knows."""

    @property
    def brailles_apart(self) -> bool:
        """Whether it can show one text in braille while it speaks another."""

    @property
    def device(self) -> Device:
        """What the player last used."""

    def key_of(self, command: str) -> str:
        """Name a command's key, if it has one and the player uses keys."""

    def enter_key(self) -> str:
        """Name the key that presses a button, if there is one."""

    def say(self, text: str) -> None:
        """Speak."""

    def telling(self, news: str) -> AbstractContextManager[None]:
        """Speak the game's news, before whatever the block moves focus to."""

    def answering(self, text: str) -> AbstractContextManager[None]:
        """Answer a key or a press, before whatever the block moves focus to."""

    def braille(self, codes: str) -> None:
        """Show codes in place of what has just been said, if it `brailles_apart`."""

    def play(self, *cues: Cue) -> None:
        """Play sounds one after another, if sounds are on."""

    def answer(self, text: str, *, refused: bool = False) -> None:
        """Answer a key or a press, by eye and by ear."""

    def add_history(self, lines: Sequence[Callable[[], str]], *, fresh: bool = False) -> None:
        """Add lines to the history; if `fresh`, in place of all that it has."""

    def refresh(self) -> None:
        """Draw the same step again."""

    def show_step(self, events: Events, *, fresh: bool = False) -> None:
        """Draw the game after `events`. With a `fresh` hand, the cursor starts again."""

    def current(self) -> Any:  # noqa: ANN401
        """Return the key of the card or picture under the cursor, if any."""

    def go_to(self, key: str | None) -> None:
        """Bring focus to the hand, and the cursor to a card if one is named.

        On a round card, the key is a picture's place, from 0.
        """

    def work(self, task: Callable[[], T], done: Callable[[T], object]) -> None:
        """Do something slow without keeping the player waiting, and pass its result on."""


class Presenter:
    """It changes the display while `telling` the news, so that the news is heard first."""

    scope = "table"

    def __init__(self, display: Display, preferences: settings.Settings) -> None:
        self.display = display
        self.settings = preferences
        self.holds: set[str] = set()
        self._unconfirmed: object = None

    @classmethod
    def manual(cls, rules: Any = None) -> Manual:  # noqa: ANN401
        """Teach the game as it is played under some rules, or else under the usual ones."""
        raise NotImplementedError

    def how_to_play(self) -> Manual:
        """Teach the game in play."""
        raise NotImplementedError

    def where_we_are(self) -> str:
        """Say how the game stands, on coming back to it."""
        raise NotImplementedError

    def script(self, text: str) -> Script:
        """Split a message into words and the sounds that stand in for names, if any do."""
        return ()

    def holds_changed(self) -> None:
        """Stop or go on, as `holds` says."""

    @property
    def in_braille(self) -> bool:
        """Whether the name of the card under the cursor is a whole line for a braille display.

        That is how a reader gets it that has no call for braille alone.
        """
        return False

    @property
    def unspoken(self) -> bool:
        """Whether the cards in sight are not to be read out, so that answers are only shown."""
        return False

    @property
    def paused(self) -> bool:
        """Whether the player asked for a pause."""
        return "pause" in self.holds

    def hold(self, reason: str, *, held: bool) -> None:
        """Stop the game for as long as any reason is held: a pause, a menu, a dialog."""
        if held != (reason in self.holds):
            self.holds ^= {reason}
            self.holds_changed()

    def can_pause(self) -> bool:
        """Tell whether there is a game to pause."""
        return True

    def offers_pause(self) -> bool:
        """Tell whether the pause has a button now."""
        return self.paused

    @Command(
        "Esc",
        # i18n: Table menu. One key does both.
        lambda: tr("Cancel a choice, or pause"),
        "play",
        when=lambda self: self.can_pause(),
        button=Button(
            lambda self: aids.pause_button(paused=self.paused),
            lambda self: self.offers_pause(),
            icon="pause",
        ),
    )
    def pause(self) -> None:
        """Pause, or go on."""
        self.hold("pause", held=not self.paused)
        # i18n: Spoken when a pause ends.
        self.display.say(self.pause_prompt() if self.paused else tr("The game goes on."))

    def pause_prompt(self) -> str:
        """Say how to end the pause."""
        key = self.display.key_of("pause")
        # i18n: Shown and spoken while the game is paused.
        return tr("Paused. Press {key} to go on.", key=key) if key else aids.paused()

    def action(self, name: str) -> Action:
        """Return one of this presenter's commands."""
        return next(each for each in actions(self) if each.command.name == name)

    def answer(self, text: str) -> None:
        """Answer a command."""
        self.display.answer(text)

    def confirmed(self, what: str, situation: object) -> bool:
        """Tell whether to make a move now. If moves are to be confirmed, ask the first time."""
        if self.settings[settings.CONFIRM] and self._unconfirmed != (what, situation):
            self._unconfirmed = what, situation
            self.answer(aids.confirm(what))
            return False
        self._unconfirmed = None
        return True
