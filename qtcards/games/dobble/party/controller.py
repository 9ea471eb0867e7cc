"""Dobble together as the window keeps it, at one screen."""

from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from typing_extensions import override

from qtcards.controllers.game import GameController
from qtcards.controllers.saving import Saving
from qtcards.games.dobble.party.set_up import PartyRequest
from qtcards.storage.settings import Settings
from qtcards.table import people
from qtcards.table.autosave import Resumed
from qtcards.table.commands import Command
from qtcards.words.translator import tr

if TYPE_CHECKING:
    from qtcards.dobble.party.game import Game
    from qtcards.games.dobble.party.presenter import PartyPresenter
    from qtcards.views.scene_table import SceneTable


class _Saved(NamedTuple):
    game: "Game"
    request: PartyRequest


class PartyController(GameController):
    """Its table is imported when it is first needed."""

    table: "SceneTable[PartyPresenter]"

    @override
    def takes(self, request: object) -> bool:
        return isinstance(request, PartyRequest)

    @override
    def go_on(self) -> None:
        if self.opened:
            super().go_on()
        elif found := self._saves.resume():
            self._go_on_with(found)

    @override
    def again(self) -> None:
        self._start(self._request._replace(secret=""))

    @Command(
        "Ctrl+3",
        # i18n: Game menu. Opens the set-up of Dobble for two to eight players.
        lambda: tr("Dobble together…"),
        "games",
        GameController.not_local,
        by_switch=True,
    )
    def _together(self) -> None:
        self.new()

    @override
    def _set_up(self, request: PartyRequest | _Saved) -> None:
        self.table = self.spec.part("table").without_game(self.spec.seat_presenter, self.context)
        self.table.again.connect(self.again)
        self.table.moved.connect(self._saves.keep)
        self._start(request)

    @override
    def _start(self, request: PartyRequest | _Saved) -> None:
        from qtcards.games.dobble.party import at_screen

        saved, self._request = request if isinstance(request, _Saved) else (None, request)
        seated = self._request.seated
        found = {seat: self._settings_of(it.name) for seat, it in enumerate(seated) if not it.level}
        own = {seat: settings for seat, settings in found.items() if settings}
        game = saved or at_screen.deal(self._request, own)
        self._saves.begin(game, at_screen.notes_for(self._request))
        self.table.deal(game, seated, own)
        if saved:  # The cards would turn up before everyone is back at their keys.
            self.table.presenter.pause()

    @override
    def _go_on_with(self, found: Resumed) -> None:
        from qtcards.games.dobble.party import at_screen
        from qtcards.net.protocol.attachments import Withdrawn

        try:
            request = at_screen.recall(found.game, found.notes, self.frame.home)
        except (Withdrawn, ValueError) as error:
            if not isinstance(error, Withdrawn) or error.ended:
                with suppress(OSError):
                    self._saves.files.put_away()
            self._saves.files.release()
            # i18n: A notice, shown and spoken, for "Go on" with a saved game of Dobble together.
            why = tr("That game cannot go on, because some of its pictures are unticked or gone.")
            self.frame.notices.tell(why)
        else:
            self._deal(_Saved(found.game, request))

    @property
    def _saves(self) -> Saving:
        assert self.saving is not None
        return self.saving

    def _settings_of(self, name: str) -> Settings | None:
        profiles = self.frame.profiles
        profile = people.seated_as(profiles, name)
        if profile is self.profile:
            return self.context.settings
        return profiles.settings_of(profile) if profile else None
