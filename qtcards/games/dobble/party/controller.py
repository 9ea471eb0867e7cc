"""Dobble together as the window keeps it, at one screen."""

from typing import TYPE_CHECKING, NamedTuple

from typing_extensions import override

from qtcards.controllers.game import GameController
from qtcards.games.dobble.party.set_up import PartyRequest
from qtcards.storage.settings import Settings
from qtcards.table import people
from qtcards.table.autosave import Resumed
from qtcards.table.commands import Command
from qtcards.words.phrasing import with_ellipsis
from qtcards.words.translator import tr

if TYPE_CHECKING:
    from qtcards.dobble.party.game import Game


class _Saved(NamedTuple):
    game: "Game"
    request: PartyRequest


class PartyController(GameController):
    """`at_screen` is imported when a game is first played."""

    _dealt: "Game | None" = None  # the last game, as it began
    _pictures_hold: object = None

    @override
    def go_on(self) -> None:
        """Go on with the stored game only: a new one needs its set-up."""
        if self.opened:
            super().go_on()
        elif request := self._stored_game():
            self.open(request)

    @override
    def again(self) -> None:
        self._start(self._request._replace(secret=""))

    @Command(
        "Ctrl+3",
        # i18n: In the Game menu, it opens the set-up for two to eight players.
        lambda: with_ellipsis(tr("Dobble together")),
        "games",
        GameController.not_local,
        by_switch=True,
    )
    def _together(self) -> None:
        self.new()

    @override
    def _start(self, request: PartyRequest | _Saved) -> None:
        from qtcards.decks.sharing import sets
        from qtcards.games.dobble.party import at_screen

        saved, self._request = request if isinstance(request, _Saved) else (None, request)
        self._pictures_hold = sets.hold(self._request.rules.pictures)
        seated = self._request.seated
        found = {seat: self._settings_of(it.name) for seat, it in enumerate(seated) if not it.level}
        own = {seat: settings for seat, settings in found.items() if settings}
        self._started(game := saved or at_screen.deal(self._request, own, self._dealt))
        self._dealt = game
        self.table.deal(game, seated, own)
        if saved:  # The cards would turn up before everyone is back at their keys.
            self.table.presenter.pause()

    @override
    def _notes(self) -> object:
        from qtcards.games.dobble.party import at_screen

        return at_screen.notes_for(self._request)

    @override
    def _revive(self, found: Resumed) -> _Saved:
        from qtcards.games.dobble.party import at_screen

        return _Saved(found.game, at_screen.recall(found.game, found.notes, self.frame.home))

    def _settings_of(self, name: str) -> Settings | None:
        profiles = self.frame.profiles
        profile = people.seated_as(profiles, name)
        if profile is self.profile:
            return self.context.settings
        return profiles.settings_of(profile) if profile else None
