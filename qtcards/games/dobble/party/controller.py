"""Dobble together as the window keeps it, at one screen."""

import secrets
from typing import TYPE_CHECKING

from typing_extensions import override

from qtcards.controllers.game import GameController
from qtcards.games.dobble.party.set_up import PartyRequest
from qtcards.storage.settings import Settings
from qtcards.table import people
from qtcards.table.commands import Command
from qtcards.words.translator import tr

if TYPE_CHECKING:
    from qtcards.games.dobble.party.views.table import PartyTable


class PartyController(GameController):
    """Its table is imported when it is first needed."""

    table: "PartyTable"

    @override
    def takes(self, request: object) -> bool:
        return isinstance(request, PartyRequest)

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
    def _set_up(self, request: PartyRequest) -> None:
        self.table = self.spec.part("table").without_game(self.spec.seat_presenter, self.context)
        self.table.again.connect(self.again)
        self._start(request)

    @override
    def _start(self, request: PartyRequest) -> None:
        self._request, (rules, seated, secret) = request, request
        names, levels = [each.name for each in seated], [each.level for each in seated]
        game = self.spec.engine.start(names, levels, rules, 1, secret or secrets.token_hex(16))
        found = {seat: self._settings_of(it.name) for seat, it in enumerate(seated) if not it.level}
        self.table.deal(game, seated, {seat: own for seat, own in found.items() if own})

    def _settings_of(self, name: str) -> Settings | None:
        profiles = self.frame.profiles
        profile = people.seated_as(profiles, name)
        if profile is self.profile:
            return self.context.settings
        return profiles.settings_of(profile) if profile else None
