"""Cards that stay up until this screen's players have had them read, or have pressed on."""

from typing import Final, Protocol, cast

from qtcards.storage.settings import choice
from qtcards.table.clock import PendingCall
from qtcards.table.commands import Button, Command
from qtcards.table.engine import G, M, R, V
from qtcards.table.parts import Part
from qtcards.words import grid, turns
from qtcards.words.translator import tr

WAIT_FOR_ME: Final = choice("wait_for_me", False, True)
_LOOK: Final = 1.2  # seconds to take in the cards, on top of the time to follow the step


class LingeringPresenter(Protocol):
    """What this part needs of its presenter."""

    @property
    def is_looking(self) -> bool:
        """Whether cards stay up for somebody at this screen."""

    def look_away(self) -> None:
        """Make the moves that say that they have looked enough."""


class Lingering(Part[G, V, M, R]):
    """Takes the place of `Waiting`, so that one button ends either wait.

    Its presenter calls `plan` whenever the table, a hold or the voice has changed.
    """

    _call: PendingCall | None = None
    voice_is_busy = False

    @property
    def needs_a_press(self) -> bool:
        """Whether the cards wait for a press. Nobody knows how long a braille line takes."""
        presenter = self.presenter
        asked = self.settings[WAIT_FOR_ME] or presenter.stepping or presenter.wants_braille
        return asked and self._looker.is_looking

    @property
    def _looker(self) -> LingeringPresenter:
        return cast(LingeringPresenter, self.presenter)

    def plan(self) -> None:
        """Start the wait anew, if the cards are to turn back by themselves."""
        if self._call:
            self._call.cancel()
            self._call = None
        held = self.presenter.holds or self.voice_is_busy or self.needs_a_press
        if self._looker.is_looking and not held:
            seconds = _LOOK + max(self.presenter.pace() or 0, self.presenter.time_to_follow())
            self._call = self.presenter.later(seconds, self._looker.look_away)

    def _waits(self) -> bool:
        return self._looker.is_looking or self.seat.waiting

    @Command(
        "Space",
        # i18n: Table menu. Two cards that have stayed up for you are turned back.
        lambda: tr("Go on from the cards"),
        "play",
        lambda self: self.presenter.no_moves(),
        _waits,
        button=Button(
            lambda _self: turns.go_on(hands_over=False),
            lambda self: self.needs_a_press or (self.presenter.stepping and self.seat.waiting),
            icon="forward",
        ),
    )
    @Command(
        "N",
        lambda: tr("Skip the wait"),
        "play",
        lambda self: self.presenter.no_moves(),
        _waits,
        on_page=False,
        name="skip",
    )
    def move_on(self) -> None:
        """Let the cards turn back, as far as this screen is concerned, or a computer move."""
        if self.seat.is_local:
            self.presenter.hold("pause", held=False)
        if self.presenter.paused:
            self.answer(self.presenter.banner()[0])
        elif self._looker.is_looking:
            self._looker.look_away()
        elif self.seat.waiting:
            self.seat.step()
        else:
            self.answer(self.presenter.whose_turn())

    # i18n: Table menu, and a button. Cards that have been turned stay up until you go on.
    @Command("L", lambda: tr("Keep the cards up for me"), "view", by_switch=True)
    def wait_for_me(self) -> None:
        """Turn the wait for a press on or off."""
        self.settings.set(WAIT_FOR_ME, on := not self.settings[WAIT_FOR_ME])
        self.plan()
        self.answer(grid.waiting(on=on))
